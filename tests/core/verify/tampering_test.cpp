// Real certificates, with a claim that is false and then with each of their parts changed. None may pass.
#include "core/engine/refutation.hpp"
#include "core/format/writer.hpp"
#include "tests/breeding/breeder.hpp"
#include "tests/oracles/certificates.hpp"
#include "tests/support/test_registry.hpp"

#include <fmt/format.h>

using namespace chessplan;
using namespace chessplan::test;

class TamperingTest : public QObject {
    Q_OBJECT

    static constexpr std::uint64_t kWork = 2'000'000;

    /// With no plan where a bound can stand alone, so that it is the proof that must be refused.
    static std::string withClaim(const Puzzle& puzzle, const Solution& solution, const std::string& text,
                                 int overstated) {
        const Objective objective = kindOf(puzzle).objective;
        if (!solution.count() || (objective != Objective::FewestMoves && objective != Objective::MostMoves)) {
            return text;
        }
        return fmt::format(R"({{"certificate":1,"puzzle":"{}","status":"unproven","bound":{},"plan":[],{})",
                           puzzle.kind,
                           *solution.count() + (objective == Objective::MostMoves ? -overstated : overstated),
                           text.substr(text.find(R"("proof":)")));
    }

    static bool isFalseOf(const Puzzle& puzzle, const Solution& claimed, const Solution& truth) {
        if (truth.status != Status::Solved || claimed.status == Status::Impossible) {
            return truth.status == Status::Solved;
        }
        if (const auto* winner = std::get_if<Winner>(&claimed.value)) {
            return *winner != std::get<Winner>(truth.value);
        }
        return claimed.count() ? isBetter(kindOf(puzzle), *truth.count(), *claimed.count())
                               : claimed.fraction != truth.fraction;
    }

    /// The text itself, and with each number, word or list of the proof changed in turn. A long one is sampled.
    static std::vector<std::string> forgeriesOf(const std::string& text, Random& random) {
        constexpr std::size_t kMostParts = 60;
        std::vector<std::pair<std::size_t, std::size_t>> parts;
        std::vector<std::size_t> opened;
        for (std::size_t at = text.find(R"("proof":)") + 8; at + 2 < text.size(); ++at) {
            if (text[at] == '[' || text[at] == '{') {
                opened.push_back(at);
            } else if (text[at] == ']' || text[at] == '}') {
                parts.emplace_back(opened.back(), at + 1 - opened.back());
                opened.pop_back();
            } else if (text[at] != ',' && text[at] != ':') {
                at += parts.emplace_back(at, text.find_first_of(",:]}", at) - at).second - 1;
            }
        }
        std::vector<std::string> forgeries{text};
        for (std::size_t index = 0; index < std::min(parts.size(), kMostParts); ++index) {
            const auto [at, length] = parts.size() > kMostParts ? random.pick(parts) : parts[index];
            const std::string old = text.substr(at, length);
            const std::int64_t number = std::atoll(old.c_str());
            const std::array odd{"0", "-1", "[]", "null", "1.5", "1099511627776", "9223372036854775807"};
            for (const std::string& part : {std::to_string(number + 1), std::to_string(number - 1),
                                            fmt::format("{0},{0}", old), std::string(random.pick(odd))}) {
                forgeries.push_back(std::string(text).replace(at, length, part));
            }
            forgeries.push_back(std::string(text).erase(at, length + (text[at + length] == ',' ? 1 : 0)));
        }
        return forgeries;
    }

    static std::string firstToPass(const Puzzle& puzzle, const std::string& text, Random& random) {
        for (const std::string& forgery : forgeriesOf(text, random)) {
            if (verdictOn(puzzle, forgery, kWork).outcome == verify::Outcome::Proven) {
                return writePuzzle(puzzle) + forgery;
            }
        }
        return "";
    }

private slots:
    void passesNoFalseClaim_data() {
        QTest::addColumn<int>("number");
        for (int number = 0; const Species& species : allSpecies()) {
            if (findKind(species.name) || species.name == "capture-cases" || species.name == "capture-sliders") {
                QTest::newRow(std::string(species.name).c_str()) << number;
            }
            ++number;
        }
    }
    void passesNoFalseClaim() {
        QFETCH(const int, number);
        const Species& species = allSpecies()[number];
        Random random(1);
        const std::vector<Puzzle> puzzles = breed(species, 2, species.quickCount / 10).survivors;
        int falseClaims = 0;
        for (int trial = 0; trial < 2000 && falseClaims < 24; ++trial) {
            const Puzzle& puzzle = random.pick(puzzles);
            const Solution solution = solveOnly(puzzle, {.work = kWork});
            Puzzle easier = puzzle;
            species.mutate(easier, random);
            if (solution.status == Status::Unproven || findProblem(easier) ||
                easier.board.size() != puzzle.board.size() ||
                !isFalseOf(easier, solution, solveOnly(easier, {.work = kWork}))) {
                continue;
            }
            ++falseClaims;
            const std::string text = certificateOf(puzzle, solution);
            QCOMPARE(firstToPass(easier, withClaim(puzzle, solution, text, 0), random), "");
            if (const std::string overstated = withClaim(puzzle, solution, text, 1); overstated != text) {
                QCOMPARE(firstToPass(puzzle, overstated, random), "");
            }
        }
        QVERIFY(falseClaims >= 10);
    }

    void refusesAFalseClaimOrPlan() {
        const Puzzle puzzle = puzzleOf("capture", "K.P");
        const auto cause = [&](std::string_view claim) {
            return verdictOn(puzzle, fmt::format(R"({{"certificate":1,"puzzle":"capture",{},"proof":null}})", claim))
                .cause;
        };
        QCOMPARE(cause(R"("status":"solved","value":2,"plan":[0,1,1,2])"), "it holds no proof that nothing is better");
        QCOMPARE(cause(R"("status":"solved","value":1,"plan":[0,1,1,2])"),
                 "its plan has the length 2, which is not its value");
        QCOMPARE(cause(R"("status":"solved","value":1,"plan":[0,1])"), "its plan does not finish the puzzle");
        QCOMPARE(cause(R"("status":"solved","value":2,"bound":1,"plan":[0,1,1,2])"), "its bound is not its value");
        QCOMPARE(cause(R"("status":"solved","plan":[])"), "its value does not go with its status");
        QVERIFY(cause(R"("status":"solved","value":1,"plan":[0,2])").starts_with("its plan is illegal at"));
    }
};

CHESSPLAN_TEST(TamperingTest)
#include "tampering_test.moc"
