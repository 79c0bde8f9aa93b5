#include "tests/liar/liar.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/ui/paint_record.hpp"
#include "tests/ui/pseudo_language.hpp"
#include "tests/ui/window_driver.hpp"
#include "ui/render/strings.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QSpinBox>

using namespace chessplan;
using namespace chessplan::test;

/// Puzzles, titles and file names are somebody's own words, so those used here have none in Latin letters.
class TranslatingTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;
    PseudoLanguage language_;
    std::set<QString> faults_;

    void look(QWidget& window) { faults_.merge(proofread(window)); }
    void read(const QString& text) {
        if (hasEnglish(text)) {
            faults_.insert("untranslated: " + text);
        }
    }

    void expectAndLook(WindowDriver& user) {
        user.expect([this](QDialog& dialog) {
            for (QCheckBox* box : dialog.findChildren<QCheckBox*>("details")) {
                box->setChecked(true);
            }
            look(dialog);
            dialog.reject();
        });
    }

    void lookAtBoard(WindowDriver& user) {
        look(user.window());
        const Size size = user.puzzle().board.size();
        for (int index = 0; index < std::min(size.area(), 100); ++index) {
            read(user.find<ui::BoardView>("board")->describe(size.square(index)));
        }
    }

    void lookAtAnswer(WindowDriver& user) {
        ui::Session& session = user.session();
        QVERIFY(user.waitForAnswer());
        lookAtBoard(user);
        for (const OverlaySpec& spec : session.document().kind().overlays) {
            session.setOverlaySpec(&spec);
            const std::vector<Square> pieces = session.shown().timeline().pieces();
            for (const std::optional<Square> piece :
                 {std::optional<Square>(), pieces.empty() ? std::nullopt : std::optional(pieces.front())}) {
                session.shown().select(piece);
                QTRY_VERIFY_WITH_TIMEOUT(!session.shown().activeOverlay() || session.subject().shownOverlay, 120'000);
                lookAtBoard(user);
            }
        }
        session.setOverlaySpec(nullptr);
        ui::Picture picture(session.subject(), {});
        PaintRecord record(picture.size());
        QPainter painter(&record);
        picture.paint(painter, 0);
        for (const PaintRecord::Text& each : record.texts) {
            read(each.text);
        }
    }

    /// Clicks everywhere, which makes bad moves and illegal ones, and then has it finished.
    void lookAtAttempt(WindowDriver& user) {
        ui::Session& session = user.session();
        const auto lookAtVerdict = [&] {
            QVERIFY(user.waitForVerdict());
            look(user.window());
        };
        session.setMode(ui::Mode::Try);
        session.attempt().showHint();
        lookAtVerdict();
        const Size size = user.puzzle().board.size();
        for (int index = 0; index < size.area(); ++index) {
            const std::size_t made = session.attempt().moves().size();
            user.find<ui::BoardView>("board")->activate(size.square(index));
            if (session.attempt().moves().size() != made && made < 4) {
                lookAtVerdict();
            }
        }
        lookAtVerdict();
        session.attempt().finish();
        lookAtVerdict();
    }

private slots:
    void initTestCase() { QVERIFY(QCoreApplication::installTranslator(&language_)); }
    void cleanup() {
        for (const QString& fault : faults_) {
            qWarning().noquote() << fault;
        }
        QCOMPARE(std::exchange(faults_, {}).size(), 0U);
    }

    void proofreadingFindsPlantedFaults() {
        QLabel label(ui::toQString(Message("Add a {}.", Board().nameOf(Item::Knight))));
        label.show();
        QVERIFY(proofread(label).empty());
        const auto isFound = [&label](const char* fault) {
            const std::set<QString> faults = proofread(label);
            return faults.size() == 1 && faults.begin()->startsWith(fault);
        };
        label.resize(30, 20);
        QVERIFY(isFound("clipped"));
        label.setWordWrap(true);
        label.resize(70, 20);
        QVERIFY(isFound("clipped"));
        label.resize(300, 20);
        label.setText(ui::toQString(Message("Add a {}.", std::string("knight"))));
        QVERIFY(isFound("untranslated"));
        label.clear();
        label.setToolTip("Plain English");
        QVERIFY(isFound("untranslated"));
    }

    void aCountChoosesItsPlural() {
        QCOMPARE(ui::toQString(counted(1, "pawn")), "[1 þååŵñ]");
        QCOMPARE(ui::toQString(counted(2500, "pawn")), "[2,500 þååŵñš]");
        QCOMPARE(ui::toQString(counted(4'294'967'297, "pawn")), "[4,294,967,297 þååŵñš]");
    }

    void everyKind_data() {
        QTest::addColumn<int>("row");
        for (const PuzzleKind& kind : allKinds()) {
            QTest::newRow(std::string(kind.id).c_str()) << static_cast<int>(&kind - allKinds().data());
        }
    }
    void everyKind() {
        QFETCH(int, row);
        WindowDriver user;
        connect(&user.session(), &ui::Session::said, this, &TranslatingTest::read);
        user.window().filing().start(newPuzzle(allKinds()[row], {4, 4}));
        lookAtAnswer(user);

        emit user.find<QMenu>("examples")->aboutToShow();
        const QList<QAction*> examples = user.find<QMenu>("examples")->actions()[row]->menu()->actions();
        QVERIFY(!examples.isEmpty());
        for (QAction* example : examples) {
            example->trigger();
            if (user.puzzle().board.size().area() <= 200) {
                lookAtAnswer(user);
            }
            if (user.session().canTry() && example == examples.front()) {
                lookAtAttempt(user);
            }
        }
    }

    void unprovenAndRefutedAnswers() {
        WindowDriver user;
        for (const char* lie : {"detour", "bound", "impossible"}) {
            for (const char* plan : {"", "a2-b2 b2-c2 c2-d2"}) {
                user.paste(QString::fromStdString(lyingHop(lie, plan)));
                user.session().document().edit({}, [](Puzzle& puzzle) { puzzle.title.clear(); });
                look(user.window());
                QVERIFY(user.waitForAnswer());
                look(user.window());
            }
        }
    }

    void noticesAndErrors() {
        WindowDriver user;
        connect(&user.window().filing(), &ui::Filing::said, this, &TranslatingTest::read);
        QVERIFY(user.window().filing().open(
            sandbox_.write("1.chessplan", "chessplan 1\npuzzle: capture\nplan: a1-c1\nж: 1\n\nK.P\n")));
        user.push("show warnings");
        look(user.window());
        user.press("Ctrl+S");
        user.find<QAction>("load plan")->trigger();
        look(user.window());
        for (const char* text : {"K.P\n.?.", "K.P\n..", "", "...\n.N."}) {
            expectAndLook(user);
            user.paste(text);
            QVERIFY(user.waitForDialogs());
        }
        expectAndLook(user);
        QVERIFY(!user.window().filing().open(sandbox_.path("2")));
        user.paste("K#P");
        lookAtAnswer(user);
        expectAndLook(user);
        user.press("Ctrl+N");
    }

    void lessonsAndCollections() {
        WindowDriver user;
        user.press("Ctrl+D F2");
        look(user.window());
        user.press("Esc Ctrl+Z");
        for (QAction* lesson : user.window().findChildren<QAction*>("lesson").sliced(5)) {
            lesson->trigger();
            for (const char* keys : {"H", "1", "PgDown H", "PgDown PgDown PgDown PgDown PgDown H"}) {
                QVERIFY(user.waitForAnswer());
                user.press(keys);
                look(user.window());
            }
            user.push("show me button");
            look(user.window());
        }
    }

    void menusAndDialogs() {
        WindowDriver user;
        for (const char* command :
             {"generate", "import", "export", "worksheet", "resize", "new piece", "add random", "shortcuts"}) {
            expectAndLook(user);
            user.find<QAction>(command)->trigger();
            QVERIFY2(user.waitForDialogs(), command);
        }
        user.expect([](QDialog& dialog) {
            dialog.findChild<QPlainTextEdit*>()->setPlainText("?");
            dialog.accept();
            dialog.setProperty("isServed", false); // it comes back after the error
        });
        expectAndLook(user);
        expectAndLook(user);
        user.find<QAction>("import")->trigger();

        user.expect([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("pawns")->setValue(1000);
            dialog.accept();
        });
        expectAndLook(user);
        user.find<QAction>("generate")->trigger();
        QVERIFY(user.waitForDialogs());

        for (QMenu* menu : user.window().findChildren<QMenu*>()) {
            menu->popup({});
            look(*menu);
            menu->hide();
        }
        user.find<QAction>("check")->trigger();
        auto* command = user.find<QLineEdit>("command");
        for (const char* typed : {"", "echo 1"}) {
            command->setText(typed);
            QTest::keyClick(command, Qt::Key_Return);
            command->clear();
            look(*command->window());
            QTRY_VERIFY_WITH_TIMEOUT(!command->window()->findChild<QProgressBar*>()->isVisible(), 120'000);
            look(*command->window());
        }
    }
};

CHESSPLAN_TEST(TranslatingTest)
#include "translating_test.moc"
