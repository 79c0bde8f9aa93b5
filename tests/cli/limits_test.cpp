// The program under the shell's limits on memory, and under its own.
#include "core/base/random.hpp"
#include "core/platform/process.hpp"
#include "tests/support/test_registry.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <fmt/format.h>

using namespace chessplan;

class LimitsTest : public QObject {
    Q_OBJECT

    static constexpr const char* kCrowdedSwap = "NnNNnNnN\nnNnnNnNn\nNNnN#nNn\nnnNn.NnN\nNnNnNnNn\nnNnNnNnN\n";

    /// `before` is what the shell does first, or a program that runs ours.
    static ProgramRun shell(std::string_view before, std::string_view arguments, std::string_view input) {
        return runProgram(
            {"sh", "-c", fmt::format("{} \"$0\" {}", before, arguments), CHESSPLAN_BIN_DIR "/chessplan-cli"}, input,
            {.seconds = 300, .outputBytes = 100'000'000});
    }

    static QJsonObject answerOf(const ProgramRun& run) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(run.output)).object();
    }

    /// The first row starts with `corner`, and the items are scattered over the others.
    static std::string square(int side, const std::string& header, std::string_view corner,
                              std::string_view items = "") {
        std::string grid;
        for (int rank = 0; rank < side; ++rank) {
            grid += std::string(side, '.') + '\n';
        }
        grid.replace(0, corner.size(), corner);
        Random random(1);
        for (const char item : items) {
            grid[random.between(1, side - 1) * (side + 1) + random.below(side)] = item;
        }
        return "chessplan 1\npuzzle: " + header + "\n\n" + grid;
    }

    /// With two types of piece, no machine proves it in seconds.
    static std::string thousandPawns() { return square(128, "capture", "K", fmt::format("{:P<1007}", "KKKNNNN")); }

private slots:
    void keepsItsPlanUnderALimitOnAddressSpace_data() {
        QTest::addColumn<std::string>("puzzle");
        QTest::addColumn<int>("kilobytes");
        QTest::addColumn<int>("threads");
        QTest::newRow("too little for the threads") << thousandPawns() << 100'000 << 64;
        QTest::newRow("too little for the search") << std::string(kCrowdedSwap) << 60'000 << 1;
    }

    void keepsItsPlanUnderALimitOnAddressSpace() {
        QFETCH(const std::string, puzzle);
        QFETCH(const int, kilobytes);
        QFETCH(const int, threads);
        const ProgramRun run = shell(fmt::format("ulimit -v {};", kilobytes),
                                     fmt::format("solve - --json --time-limit 3 --threads {}", threads), puzzle);
        QCOMPARE(run.errors, "");
        QCOMPARE(run.code, 3);
        const QJsonObject answer = answerOf(run);
        QCOMPARE(answer["status"].toString(), "unproven");
        QVERIFY(answer["bound"].toInt() < answer["value"].toInt());
        QCOMPARE(answer["moves"].toArray().size(), answer["value"].toInt());
    }

    // GMP would abort if it were the one to be refused.
    void survivesEveryLimitOnItsData() {
        const std::string puzzle = square(16, "survival\nmoves: 3400", "N");
        bool hasFraction = false;
        int answers = 0;
        for (int kilobytes = 1000; !hasFraction; kilobytes += 40) {
            QVERIFY(kilobytes < 20'000);
            const ProgramRun run = shell(fmt::format("ulimit -d {};", kilobytes), "solve - --json", puzzle);
            // With too little, the program is not even loaded.
            answers += run.output.empty() ? 0 : 1;
            QVERIFY2(answers == 0 || run.code == 0 || run.code == 3, run.errors.c_str());
            hasFraction = answerOf(run).contains("fraction");
        }
        QVERIFY(answers > 1);
    }

    void holdsNoMoreThanItsLimit_data() {
        QTest::addColumn<std::string>("puzzle");
        QTest::newRow("capture") << thousandPawns();
        QTest::newRow("hop") << square(1000, "hop", fmt::format("K{:.>999}", '*'));
        QTest::newRow("swap") << square(1000, "swap", "NNnn");
        QTest::newRow("tour") << square(800, "tour", "N");
        QTest::newRow("placement") << square(1000, "placement", "#");
        QTest::newRow("survival") << square(780, "survival\nmoves: 100", "N");
        QTest::newRow("game") << square(1000, "game", "N");
    }

    void holdsNoMoreThanItsLimit() {
        QFETCH(const std::string, puzzle);
        const auto kilobytesFor = [](const std::string& input) {
            const ProgramRun run =
                shell("env time --quiet --format %M", "solve - --json --memory-limit 20 --time-limit 3", input);
            return answerOf(run).contains("status") ? std::stoi(run.errors) : std::numeric_limits<int>::max();
        };
        // The board itself, and code that a small puzzle never runs, come on top.
        constexpr int kMostKilobytes = 23'000'000 / 1024;
        const int added = kilobytesFor(puzzle) - kilobytesFor("K.P");
        QVERIFY2(added > 0 && added <= kMostKilobytes, std::to_string(added).c_str());
    }
};

CHESSPLAN_TEST(LimitsTest)
#include "limits_test.moc"
