#include "tests/support/test_registry.hpp"
#include "tests/ui/paint_record.hpp"
#include "tests/ui/window_driver.hpp"
#include "ui/board/board_view.hpp"

#include <QFile>
#include <QLabel>
#include <QScreen>
#include <QTableView>

using namespace chessplan;
using namespace chessplan::test;

class ExplainingTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    static void open(WindowDriver& user, const QString& example) {
        QFile file(":/examples/" + example + ".chessplan");
        QVERIFY(file.open(QIODevice::ReadOnly));
        user.paste(file.readAll());
        QVERIFY(user.waitForAnswer());
    }
    /// Of the step that the bar is at.
    static QString caption(WindowDriver& user) {
        const bool isThere = QTest::qWaitFor([&] { return user.session().subject().shownOverlay != nullptr; }, 120'000);
        return isThere ? QString::fromStdString(user.session().shown().overlay()->caption.text()) : "no picture";
    }
    static QString firstListed(WindowDriver& user) {
        return user.find<QTableView>("moves")->model()->index(0, 1).data().toString();
    }
    static std::vector<PaintRecord::Text> textsOn(QWidget& widget) {
        PaintRecord record(widget.size());
        widget.render(&record);
        return record.texts;
    }
    static QStringList wordsOf(const ui::Subject& subject, ui::PictureOptions options = {}) {
        ui::Picture picture(subject, options);
        PaintRecord record(picture.size());
        QPainter painter(&record);
        picture.paint(painter, picture.stillStep());
        QStringList words;
        std::ranges::transform(record.texts, std::back_inserter(words), &PaintRecord::Text::text);
        return words;
    }

private slots:
    void theFirstScreenOnlyOffersTheQuestions() {
        WindowDriver user;
        QVERIFY(user.waitForAnswer());
        for (const char* button : {"why button", "how button", "how many button"}) {
            QVERIFY2(user.find(button)->isVisible(), button);
        }
        for (const char* part : {"legend", "table", "beside", "argument"}) {
            QVERIFY2(!user.find(part)->isVisible(), part);
        }
    }

    void boardListAndCounterAgreeOnEachBestPlan() {
        WindowDriver user;
        open(user, "hop/02-corner-to-corner");
        user.push("how many button");
        QCOMPARE(caption(user), "One of 108 best plans. This is number 1 of 108.");
        QCOMPARE(user.text("counter"), "1 / 108");
        QCOMPARE(firstListed(user), "Na1–b3");
        user.press("End");
        QVERIFY(caption(user).endsWith("number 108 of 108."));
        QCOMPARE(user.text("counter"), "108 / 108");
        QCOMPARE(firstListed(user), "Na1–c2");
        const Plan chosen = sceneOf(user.session()).timeline->moves();
        QCOMPARE(nameOf(chosen[0].to), "c2");

        user.push("how many button"); // the plan stays, to be played
        user.press("Right");
        QCOMPARE(user.text("counter"), "1 / 6");
        QCOMPARE(sceneOf(user.session()).timeline->moves(), chosen);
        QVERIFY(!user.find("newer plan")->isVisible());
    }

    void countsReadAsSentences_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("orders") << "P.K.P\n....."
                                << "One of 32 best plans, in 2 orders of capture. This is order 1 of 2.";
        QTest::newRow("one") << "K.P"
                             << "There is just 1 best plan.";
        QTest::newRow("none") << "K#P"
                              << "There is no plan, and so none to count.";
        QTest::newRow("long") << "P" + QString(39, u'.') + "KK" + QString(39, u'.') + "P"
                              << "One of 107 507 208 733 336 176 461 620 best plans, in 1 order of capture.";
        QTest::newRow("swap")
            << "puzzle: swap\n\nn.n\n...\nN.N"
            << "One of 4,726,784 best plans. Apart from how the pieces take turns, this is number 1 of 2.";
        QTest::newRow("queens") << "chessplan 2\npuzzle: placement\npiece: queen\nsize: 8x8"
                                << "One of 92 best placements. This is number 1 of 92.";
    }
    void countsReadAsSentences() {
        QFETCH(QString, text);
        QFETCH(QString, sentence);
        WindowDriver user;
        user.paste(text);
        QVERIFY(user.waitForAnswer());
        user.press("Ctrl+L");
        QCOMPARE(caption(user), sentence);
    }

    void moveValuesAreAHintOnlyWhenAskedFor() {
        WindowDriver user;
        user.paste("P.K...P");
        QVERIFY(user.waitForAnswer());
        user.press("V");
        QVERIFY(caption(user).startsWith("From here it takes 8 moves."));
        const auto labelOn = [&](int file) { return user.session().shown().overlay()->label({file, 0}); };
        QCOMPARE(labelOn(1) + labelOn(3), "★+2");
        user.press("Ctrl+3");
        QVERIFY(!user.session().shown().overlay());
        user.click("d1");
        QVERIFY(user.waitForVerdict());
        QVERIFY(user.text("attempt message").contains("You can now finish with 10 moves in all (9 more)."));
        user.push("values button");
        QVERIFY(caption(user).startsWith("From here it takes 9 moves."));
        QCOMPARE(labelOn(2) + labelOn(4), "★★");
        user.click("e1");
        QVERIFY(caption(user).startsWith("From here it takes 8 moves.")); // never those of the position before
    }

    void aClickOnAnEntryShowsItsRoute() {
        WindowDriver user;
        user.paste("P.K...P");
        QVERIFY(user.waitForAnswer());
        user.push("how button");
        QVERIFY(caption(user).startsWith("The textbook method"));
        user.press("Right Right Right Right Right");
        QVERIFY(caption(user).startsWith("To take A B with B last"));
        auto* table = user.find<QTableView>("table");
        QVERIFY(table->isVisible() && table->model()->rowCount() == 3);
        const QModelIndex entry = table->model()->index(2, 1);
        QCOMPARE(entry.data().toString(), "10");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(entry).center());
        QVERIFY(caption(user).startsWith("To take A B with A last, the king on c1 needs 10 moves: 4 from the row B"));
        QCOMPARE(user.session().shown().overlay()->route.size(), 10U);
        QVERIFY(wordsOf(user.session().subject(), {.moment = ui::Moment::Current}).contains("10"));
        user.press("Right");
        QVERIFY(caption(user).startsWith("The table's answer is 8 moves."));
    }

    void nearestFirstStandsBesideTheBestPlan() {
        WindowDriver user;
        user.paste("P..K.P....P");
        QVERIFY(user.waitForAnswer());
        user.press("Ctrl+H");
        caption(user);
        user.press("End");
        QCOMPARE(caption(user),
                 "Nearest-first takes 17 moves. It goes wrong at move 1, Kd1-e1. The best plan takes 13 moves.");
        QVERIFY(user.find("beside")->isVisible());
        QVERIFY(wordsOf(user.session().subject()).contains("Nearest pawn first"));
        user.push("brush pawn");
        user.click("b1");
        QTRY_VERIFY(!user.find("beside")->isVisible());
    }

    void tryingLeavesAStoryBehind() {
        WindowDriver user;
        open(user, "hop/02-corner-to-corner");
        user.press("Ctrl+L");
        caption(user);
        user.press("Ctrl+3");
        QCOMPARE(user.session().shown().timeline().length(), 0);
        QCOMPARE(sceneOf(user.session()).marks.destinations.size(), 2U);
    }

    void aMethodSaysWhenItFallsShort_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("large") << "puzzle: tour\nsize: 40x40"
                               << "too large to follow";
        QTest::newRow("endless") << "puzzle: tour\nclosed: yes\nsize: 9x9"
                                 << "give the answer: Impossible.";
    }
    void aMethodSaysWhenItFallsShort() {
        QFETCH(QString, text);
        QFETCH(QString, words);
        WindowDriver user;
        user.paste(text);
        QVERIFY(user.waitForAnswer());
        user.push("how button");
        caption(user);
        user.press("End");
        QVERIFY2(caption(user).contains(words), qPrintable(caption(user)));
    }

    void whyCountsWhereItCanAndElseShowsRivals() {
        WindowDriver user;
        user.paste("KP..\nPP..\n....\n....\n...P");
        QVERIFY(user.waitForAnswer());
        user.press("?");
        QVERIFY(caption(user).startsWith("A move captures one pawn at most"));
        user.press("Right");
        QVERIFY(caption(user).startsWith("The pawn on d1 is at least 3 moves from every piece and every other pawn"));
        QCOMPARE(nameOf(user.session().shown().overlay()->lit.evidence().front()), "d1");
        open(user, "capture/01-garden-walls");
        QTRY_VERIFY(user.text("argument").contains("a computer's search"));
        QVERIFY(user.text("argument").contains(QRegularExpression("Taking .. first, .* costs 14 moves")));
    }

    void whyOfAHopSpreadsFromThePiece() {
        WindowDriver user;
        open(user, "hop/02-corner-to-corner");
        user.push("why button");
        QVERIFY(caption(user).startsWith("In one move the knight on a1 reaches just 2 squares"));
        QCOMPARE(user.session().shown().overlay()->label({1, 2}), "1");
        QCOMPARE(user.session().shown().overlay()->lit.evidence().size(), 1U);
    }

    void aProofIsExportedWithItsMarks() {
        WindowDriver user;
        open(user, "tour/04-four-ranks");
        user.push("why button");
        caption(user);
        const ui::Subject subject = user.session().subject();
        QVERIFY(wordsOf(subject).join(u' ').contains("From the two outer ranks"));
        const QImage image = ui::Picture(subject, {}).image(0);
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        QVERIFY(std::count(pixels, pixels + image.width() * image.height(), ui::Theme::light().evidence.rgb()) > 500);
    }

    void aTangleIsExportedWithEveryMove() {
        WindowDriver user;
        open(user, "swap/02-ten-squares");
        const QStringList words = wordsOf(user.session().subject(), {.hasCaption = false});
        for (int move = 1; move <= 40; ++move) {
            QVERIFY2(words.contains(QString::number(move)), qPrintable(QString::number(move)));
        }
    }

    void numbersLeaveSmallPawnsInSight() {
        WindowDriver user;
        open(user, "capture/07-four-fields");
        user.window().resize(1100, 800);
        auto* board = user.find<ui::BoardView>("board");
        const ui::Viewport& view = board->viewport();
        QTRY_VERIFY(view.cell() >= ui::kSmallestNumberedCell);
        const std::vector<PaintRecord::Text> texts = textsOn(*board);
        const std::vector<Square> pawns = user.puzzle().board.squaresOf(Item::Pawn);
        QVERIFY(texts.size() > pawns.size());
        for (const Square pawn : pawns) {
            const double rim = view.cell() * 0.3;
            const QRectF body = view.box(pawn).adjusted(rim, rim * 0.7, -rim, -rim * 0.7);
            QVERIFY(std::ranges::none_of(texts, [&](const auto& text) { return text.box.intersects(body); }));
        }
    }

    void aZoomedViewFollowsTheMove() {
        WindowDriver user;
        open(user, "capture/07-four-fields");
        user.press("Ctrl++ Ctrl++ Ctrl++ Ctrl++");
        const ui::Viewport& view = user.find<ui::BoardView>("board")->viewport();
        QVERIFY(view.isZoomed());
        for (const Move move : user.session().shown().timeline().moves()) {
            user.press("Right");
            QVERIFY(view.area().contains(view.centre(move.to)));
        }
    }

    void aTourNumbersItsSquaresByMove() {
        WindowDriver user;
        open(user, "tour/02-five-by-five");
        user.press("Right Right Right");
        QTRY_VERIFY(!user.session().playback().isMoving());
        auto* board = user.find<ui::BoardView>("board");
        const Square third = user.session().shown().timeline().moves()[2].to;
        QVERIFY(board->describe(third).contains("move 3"));
        QVERIFY(std::ranges::any_of(textsOn(*board), [&](const PaintRecord::Text& text) {
            return text.text == "3" && board->viewport().box(third).contains(text.box);
        }));
    }

    void aSmallWindowGivesTheBoardMostRoom() {
        WindowDriver user;
        open(user, "swap/05-back-ranks");
        user.window().resize(800, 600);
        const ui::Viewport& view = user.find<ui::BoardView>("board")->viewport();
        QTRY_VERIFY(user.window().width() == 800 && view.cell() > 34);
        QVERIFY(view.boardRect().width() > user.find("moves")->width());
    }

    void theFirstWindowLeavesRoomForItsFrame() {
        WindowDriver user;
        const QSize screen = user.window().screen()->availableSize();
        QVERIFY(user.window().minimumSizeHint().height() <= 430 - 48 && user.window().minimumSizeHint().width() <= 683);
        QVERIFY(ui::MainWindow().height() <= screen.height() - 32);
    }

    void editShowsNoMoveDots() {
        WindowDriver user;
        open(user, "hop/02-corner-to-corner");
        user.push("brush knight");
        user.click("a2");
        QVERIFY(sceneOf(user.session()).marks.destinations.empty());
        QVERIFY(user.waitForAnswer());
        user.press("Ctrl+2");
        user.click("a2");
        QCOMPARE(sceneOf(user.session()).marks.destinations.size(), 3U);
    }
};

CHESSPLAN_TEST(ExplainingTest)
#include "explaining_test.moc"
