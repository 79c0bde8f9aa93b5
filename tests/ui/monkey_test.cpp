#include "core/board/replay.hpp"
#include "core/format/reader.hpp"
#include "core/format/writer.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"

#include <QComboBox>
#include <QPushButton>

using namespace chessplan;
using namespace chessplan::test;

class MonkeyTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    static QString anyPuzzle(Random& random) {
        const int side = random.below(10) == 0 ? 70 : 7;
        Puzzle puzzle = newPuzzle(random.pick(allKinds()), {random.between(1, side), random.between(1, side)});
        const Size size = puzzle.board.size();
        if (random.below(2) == 0) {
            definePiece(puzzle, random.pick(std::string_view("CWT")), randomMoves(PieceRange::Any, random));
        }
        for (int count = random.below(9); count > 0; --count) {
            placeItem(puzzle, Side::Start, size.square(random.below(size.area())), random.pick(ui::brushesOf(puzzle)));
        }
        return QString::fromStdString(writePuzzle(puzzle));
    }

    /// Invents a piece, or changes or removes one.
    static void useThePieceDialog(WindowDriver& user, Random& random) {
        const std::span<const ItemType> invented = user.puzzle().board.pieceSet().invented();
        const QWidget* old =
            invented.empty() ? nullptr : user.find((std::string("brush ") + random.pick(invented).name).c_str());
        const bool changes = old && random.below(2) == 0;
        if (!changes && (!user.find("new piece button")->isVisible() || invented.size() == PieceSet::kMostInvented)) {
            return;
        }
        user.expect([&random](QDialog& dialog) {
            auto* steps = dialog.findChild<QWidget*>("steps");
            for (int clicks = random.between(1, 3); clicks > 0; --clicks) {
                QTest::mouseClick(steps, Qt::LeftButton, {}, {random.between(90, 270), random.between(70, 250)});
            }
            if (auto* remove = dialog.findChild<QPushButton*>("remove"); remove && random.below(2) == 0) {
                QTest::mouseClick(remove, Qt::LeftButton);
            }
            for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Escape}) {
                if (dialog.isVisible()) {
                    QTest::keyClick(steps, key);
                }
            }
        });
        changes ? user.push(qPrintable(old->objectName()), Qt::RightButton) : user.press("Ctrl+Shift+N");
        QVERIFY(user.waitForDialogs());
    }

    static void act(WindowDriver& user, Random& random) {
        static const QStringList keys =
            QString(
                "1 2 3 4 5 6 7 8 9 Q A C Shift+W Space Space Left Right Up Down Home End + - Return K N B P W T Del "
                "Esc H F R Backspace ? V Ctrl+H Ctrl+L Ctrl+R Ctrl+F Ctrl+Up "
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
        } else if (choice < 94) {
            useThePieceDialog(user, random);
        } else if (choice < 95 && user.find("piece")->isVisible()) {
            user.choose("piece", random.below(user.find<QComboBox>("piece")->count()));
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
