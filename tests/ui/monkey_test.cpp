#include "core/board/replay.hpp"
#include "core/format/reader.hpp"
#include "core/format/writer.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"

#include <QComboBox>

using namespace chessplan;
using namespace chessplan::test;

class MonkeyTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    static QString anyPuzzle(Random& random) {
        const int side = random.below(10) == 0 ? 70 : 7;
        Puzzle puzzle = newPuzzle(random.pick(allKinds()), {random.between(1, side), random.between(1, side)});
        const Size size = puzzle.board.size();
        for (int count = random.below(9); count > 0; --count) {
            placeItem(puzzle, Side::Start, size.square(random.below(size.area())), random.pick(kindOf(puzzle).items));
        }
        return QString::fromStdString(writePuzzle(puzzle));
    }

    static void act(WindowDriver& user, Random& random) {
        static const QStringList keys =
            QString(
                "1 2 3 4 5 Space Space Left Right Up Down Home End + - Return K N B P W T Del Esc H F R Backspace ? "
                "Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+3 Ctrl+0 Ctrl++ Ctrl+- Ctrl+. F5 F6 Ctrl+M Ctrl+Del")
                .split(u' ');
        const Size size = user.puzzle().board.size();
        const char* board = user.find("goal")->isVisible() && random.below(3) == 0 ? "goal" : "board";
        const QRect inside = user.find(board)->rect().translated(user.find(board)->mapTo(&user.window(), QPoint()));
        const auto anyPoint = [&] {
            const QPoint point = user.pointOf(size.square(random.below(size.area())), board);
            return inside.contains(point) ? point : inside.topLeft();
        };
        const int choice = random.below(100);
        if (choice < 45) {
            user.press(random.pick(keys));
        } else if (choice < 80) {
            const QPoint from = anyPoint();
            const std::array buttons{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton};
            user.drag(from, choice < 68 ? from : anyPoint(), random.pick(buttons));
        } else if (choice < 83) {
            user.choose("kind", random.below(static_cast<int>(allKinds().size())));
        } else if (choice < 89) {
            user.choose("overlay", random.below(user.find<QComboBox>("overlay")->count()));
        } else if (choice < 93) {
            user.paste(anyPuzzle(random));
        } else if (choice < 97) {
            user.push("scrubber");
        } else {
            QTest::qWait(5);
        }
    }

    static void checkAnswer(WindowDriver& user) {
        const ui::Scene scene = sceneOf(user.session());
        const ui::Answer& answer = user.session().solver().answer();
        QVERIFY(answer.puzzle->asksTheSame(user.puzzle()));
        QVERIFY(scene.timeline->startBoard() == user.puzzle().board);
        QVERIFY(!scene.overlay || scene.overlay->shades.empty() ||
                std::ssize(scene.overlay->shades) == user.puzzle().board.size().area());
        QVERIFY2(answer.solution->reason().summary.text().find("failed") == std::string::npos,
                 answer.solution->reason().summary.text().c_str());
        Position position = answer.kind().start(user.puzzle());
        QVERIFY(!replay(position, scene.timeline->moves()));
        if (answer.solution->status != Status::Unproven && user.session().mode() != ui::Mode::Try) {
            const Solution fresh = solveNow(user.puzzle(), {.work = 100'000});
            QVERIFY(fresh.status == Status::Unproven ||
                    user.text("headline").toStdString() == headline(*answer.puzzle, fresh).text());
        }
    }

private slots:
    void survivesRandomUse_data() {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("CHESSPLAN_MONKEY_SEED");
        for (int seed = first; seed < first + 3; ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }
    void survivesRandomUse() {
        QFETCH(int, seed);
        Random random(seed);
        WindowDriver user;
        user.drop(sandbox_.write("monkey.chessplan", "chessplan 1\npuzzle: capture\n// kept\nK...\n.N..\n...P\n"));
        const Puzzle start = user.puzzle();
        for (int action = 1; action <= 1500 && !QTest::currentTestFailed(); ++action) {
            act(user, random);
            checkAnswer(user);
            QCoreApplication::processEvents();
            checkAnswer(user);
            if (random.below(40) == 0) {
                user.press("Ctrl+S");
                QVERIFY(readPuzzle(sandbox_.read("monkey.chessplan").toStdString()).puzzle == user.puzzle());
            }
        }
        user.press("Ctrl+1");
        for (int steps = user.session().document().history().index(); steps > 0; --steps) {
            user.press("Ctrl+Z");
        }
        QVERIFY(user.puzzle() == start);
    }
};

CHESSPLAN_TEST(MonkeyTest)
#include "monkey_test.moc"
