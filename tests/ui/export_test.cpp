#include "core/platform/interruption.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/ui/paint_record.hpp"
#include "tests/ui/window_driver.hpp"
#include "ui/export/exporter.hpp"
#include "ui/export/worksheet.hpp"
#include "ui/render/viewport.hpp"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFontInfo>
#include <QImageReader>
#include <QLineEdit>
#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSvgRenderer>
#include <QXmlStreamReader>
#include <sys/resource.h>

using namespace chessplan;
using namespace chessplan::test;

class ExportTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;
    static constexpr const char* kCorners = "P......P/......../......../......../...KK.../......../......../P......P";
    static constexpr const char* kAwkwardTitle = "<b>Tom & (Jerry\\ é";

    static ui::Subject subjectOf(Puzzle puzzle) {
        puzzle.title = kAwkwardTitle;
        const Solution solution = solveNow(puzzle);
        return {ui::Answer::of(std::make_shared<const Puzzle>(std::move(puzzle)), solution)};
    }

    /// The share of pixels that differ visibly.
    static double difference(const QImage& first, const QImage& second) {
        int differing = 0;
        for (int y = 0; y < first.height(); ++y) {
            for (int x = 0; x < first.width(); ++x) {
                differing += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 40 ? 1 : 0;
            }
        }
        return static_cast<double>(differing) / (first.width() * first.height());
    }

    static QImage expectedImage(const ui::Subject& subject, double time) {
        return ui::Picture(subject, {}).image(time);
    }

    struct Run {
        int status = 0;
        QString output;
    };
    static Run run(const QString& program, const QStringList& arguments) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        return {process.waitForFinished(120'000) ? process.exitCode() : -1, process.readAll()};
    }

private slots:
    void thePngIsTheWidgetsOwnPicture() {
        WindowDriver user;
        user.paste(QString(kCorners).replace(u'/', u'\n'));
        QVERIFY(user.waitForAnswer());
        user.choose("overlay", 1);
        user.push("scrubber");
        QTRY_VERIFY(user.session().shown().overlay());
        auto* board = user.find<ui::BoardView>("board");
        board->setFixedSize(500, 500);
        ui::exportPicture(user.session().subject(), {ui::Moment::Current, 500, false}, sandbox_.path("step.png"));
        const QImage screen = board->grab().toImage().convertToFormat(QImage::Format_RGB32);
        const QRect squares = board->viewport().boardRect().toRect();
        QCOMPARE(QImage(sandbox_.path("step.png")).convertToFormat(QImage::Format_RGB32).copy(squares),
                 screen.copy(squares));
        user.press("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->image().width(), 640);
    }

    void theSvgDrawsTheSameAndEscapesItsTitle() {
        const ui::Subject subject = subjectOf(puzzleOf("capture", kCorners));
        ui::exportPicture(subject, {}, sandbox_.path("plan.svg"));
        QXmlStreamReader xml(sandbox_.read("plan.svg"));
        QVERIFY(xml.readNextStartElement() && xml.readNextStartElement());
        QCOMPARE(xml.readElementText(), kAwkwardTitle);
        QSvgRenderer svg(sandbox_.path("plan.svg"));
        QImage drawn(svg.viewBox().size(), QImage::Format_RGB32);
        QPainter painter(&drawn);
        svg.render(&painter);
        QCOMPARE_LT(difference(drawn, expectedImage(subject, 0)), 0.01);
        QCOMPARE_GT(difference(drawn, expectedImage(subject, 20)), 0.02);
    }

    void theSvgNamesARealFontAndAGenericOne() {
        ui::exportPicture(subjectOf(puzzleOf("capture", "K.P")), {}, sandbox_.path("font.svg"));
        QSet<QString> families;
        for (QXmlStreamReader xml(sandbox_.read("font.svg")); !xml.atEnd(); xml.readNext()) {
            families << xml.attributes().value("font-family").toString();
        }
        QCOMPARE(families, QSet<QString>({"", u'\'' + QFontInfo(QFont()).family() + "', sans-serif"}));
    }

    void noTitleBreaksAnExport_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("U+FFFE") << QByteArray("\xef\xbf\xbe");
        QTest::newRow("U+FFFF") << QByteArray("\xef\xbf\xbf");
        QTest::newRow("control") << QByteArray("\x01");
        QTest::newRow("null") << QByteArray(1, '\0');
        QTest::newRow("surrogate") << QByteArray("\xed\xa0\x80");
        QTest::newRow("not UTF-8") << QByteArray("\xff");
    }

    void noTitleBreaksAnExport() {
        QFETCH(QByteArray, bytes);
        Puzzle puzzle = puzzleOf("capture", "K.P");
        puzzle.title = ("]]>" + bytes + "<&\")").toStdString();
        const ui::Subject subject{ui::Answer::of(std::make_shared<const Puzzle>(puzzle), solveNow(puzzle))};
        for (const char* name : {"title.svg", "title.png", "title.pdf"}) {
            ui::exportPicture(subject, {}, sandbox_.path(name));
        }
        ui::writeWorksheet({.count = 1, .title = QString::fromStdString(puzzle.title)}, sandbox_.path("sheet.pdf"));
        const QRegularExpression title("]]>\\x{FFFD}+<&\"[)]");
        QXmlStreamReader xml(sandbox_.read("title.svg"));
        int titles = 0;
        for (; !xml.atEnd(); xml.readNext()) {
            titles += xml.text().toString().contains(title) ? 1 : 0;
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(titles, 2); // in the head, and drawn
        QVERIFY(QImage(sandbox_.path("title.png")).text("Title").contains(title));
        QVERIFY(run("pdfinfo", {sandbox_.path("title.pdf")}).output.contains(title));
        QVERIFY(run("pdfinfo", {sandbox_.path("sheet.pdf")}).output.contains(title));
    }

    void thePdfDrawsTheSameOnOnePage() {
        const ui::Subject subject = subjectOf(puzzleOf("capture", kCorners));
        const QString path = sandbox_.path("plan.pdf");
        ui::exportPicture(subject, {}, path);
        const QString info = run("pdfinfo", {path}).output.simplified();
        QVERIFY2(info.contains("Pages: 1 ") && info.contains(kAwkwardTitle), qPrintable(info));
        QCOMPARE(run("pdftoppm", {"-png", "-r", "96", "-singlefile", path, sandbox_.path("page")}).status, 0);
        const QImage expected = expectedImage(subject, 0);
        QCOMPARE_LT(difference(expected, QImage(sandbox_.path("page.png")).copy(expected.rect())), 0.02);
    }

    void theGifLoopsAndHoldsItsLastFrame() {
        if (!CHESSPLAN_HAS_GIF) {
            QSKIP("this build has no cgif");
        }
        const ui::Subject subject = subjectOf(puzzleOf("capture", kCorners));
        ui::exportPicture(subject, {}, sandbox_.path("plan.gif"));
        QCOMPARE_LT(sandbox_.read("plan.gif").size(), 1'000'000);
        QImageReader gif(sandbox_.path("plan.gif"));
        QCOMPARE(gif.imageCount(), 1 + 20 * 6);
        QCOMPARE(gif.loopCount(), -1);
        for (int frame = 0; frame <= 120; ++frame) {
            const QImage image = gif.read();
            QCOMPARE(gif.nextImageDelay(), frame == 0 ? 1000 : frame == 120 ? 2000 : frame % 6 == 0 ? 300 : 40);
            QVERIFY(frame % 40 != 0 || difference(image, expectedImage(subject, frame / 6.0)) < 0.001);
        }
    }

    void theWholePlanOfASwapShowsEveryMove() {
        const ui::Subject subject = subjectOf(puzzleOf("swap", "N.N/.../n.n"));
        const QImage firstRun = ui::Picture(subject, {.moment = ui::Moment::Current}).image(0);
        QCOMPARE_GT(difference(expectedImage(subject, 0), firstRun), 0.02);

        ui::Picture picture(subject, {.hasCaption = false});
        PaintRecord record(picture.size());
        QPainter painter(&record);
        picture.paint(painter, picture.stillStep());
        constexpr int kArrowCorners = 7;
        std::erase_if(record.polygons, [](const auto& shape) { return shape.corners.size() != kArrowCorners; });
        const ui::Scene scene = subject.answer.scene();
        QCOMPARE(scene.timeline->length(), 16);
        QCOMPARE(record.polygons.size(), 16U);
        for (int index = 0; const Move move : scene.timeline->moves()) {
            const auto& [corners, colour] = record.polygons[index];
            const QLineF arrow((corners.front() + corners.back()) / 2, corners[kArrowCorners / 2]);
            const QLineF step(move.from.file, -move.from.rank, move.to.file, -move.to.rank);
            QCOMPARE_LT(std::abs(arrow.angle() - step.angle()), 1);
            QCOMPARE(colour.rgb(), subject.theme->pieceColour(scene.colourOfMove(index++)).rgb());
        }
    }

    void aLongPlanIsSampled() {
        if (!CHESSPLAN_HAS_GIF) {
            QSKIP("this build has no cgif");
        }
        ui::exportPicture(subjectOf({.kind = "tour", .board = Board({40, 40})}), {.width = 160},
                          sandbox_.path("long.gif"));
        QCOMPARE(QImageReader(sandbox_.path("long.gif")).imageCount(), ui::kMostGifFrames);
    }

    void aCancelledOrFailedExportLeavesNothing() {
        const Sandbox empty;
        const ui::Subject subject = subjectOf(puzzleOf("capture", kCorners));
        std::stop_source cancel;
        const ui::Task task{cancel.get_token(), [&](int done, int) { done == 10 && cancel.request_stop(); }};
        const QString name = CHESSPLAN_HAS_GIF ? "old.gif" : "old.pdf";
        const ui::PictureOptions options{.moment = CHESSPLAN_HAS_GIF ? ui::Moment::WholePlan : ui::Moment::Slides};
        QVERIFY_THROWS_EXCEPTION(ui::Task::Cancelled,
                                 ui::exportPicture(subject, options, empty.write(name, "old"), task));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, ui::exportPicture(subject, {}, empty.path("no folder/a.png")));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, ui::exportPicture(subject, {}, empty.path("a.jpeg")));
        QCOMPARE(empty.read(name), "old");
        QCOMPARE(QDir(empty.path({})).entryList(QDir::Files | QDir::Hidden), {name});
    }

    void saysWhichFormatTheBuildLacks() {
        const Sandbox own;
        WindowDriver user;
        user.expect([](QDialog& dialog) {
            auto* formats = dialog.findChild<QComboBox*>("format");
            QTest::keyClick(formats, Qt::Key_End);
            QCOMPARE(formats->currentText(), CHESSPLAN_HAS_GIF ? "Animated GIF" : "PDF page");
            QCOMPARE(formats->itemText(3).contains("built without cgif"), !CHESSPLAN_HAS_GIF);
            dialog.reject();
        });
        user.press("Ctrl+E");
        QVERIFY(user.waitForDialogs());
        if (!CHESSPLAN_HAS_GIF) {
            QVERIFY_THROWS_EXCEPTION(ui::Task::Failure, ui::requireExportable({}, "plan.gif"));
        }
    }

    void exportsFromTheFileMenu() {
        const Sandbox own;
        WindowDriver user;
        QVERIFY(user.waitForAnswer());
        user.expect([](QDialog& dialog) {
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Down);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.expectFileDialog(own.path("menu"));
        user.press("Ctrl+E");
        QTRY_VERIFY(own.read("menu.svg").contains("</svg>"));

        user.expect([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        user.expectFileDialog(own.path("sheet"));
        user.window().findChild<QAction*>("worksheet")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(own.read("sheet.pdf").startsWith("%PDF"), 30'000);
    }

    void printsAWholeFileOrSaysWhyNot() {
        const Sandbox own;
        // The dialog must not look for real printers, through CUPS or Avahi.
        qputenv("CUPS_SERVER", own.path("no-cups").toUtf8());
        qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + own.path("no-bus").toUtf8());
        WindowDriver user;
        QVERIFY(user.waitForAnswer());
        const auto expectPrintDialog = [&] {
            user.expect([&](QDialog& dialog) {
                auto* printers = dialog.findChild<QComboBox*>("printers");
                QTest::keyClick(printers, Qt::Key_End); // Print to File
                dialog.findChild<QLineEdit*>("filename")->setText(own.path("page.pdf"));
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
        };
        {
            const ProgramSignals asInMain;
            rlimit before{};
            getrlimit(RLIMIT_FSIZE, &before);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &before); });
            const rlimit small{4096, before.rlim_max};
            QCOMPARE(setrlimit(RLIMIT_FSIZE, &small), 0);
            expectPrintDialog();
            user.expectMessage("OK");
            user.press("Ctrl+P");
            QVERIFY(user.waitForDialogs());
        }
        QVERIFY2(user.lastMessage().contains("Printing failed"), qPrintable(user.lastMessage()));
        QCOMPARE(QDir(own.path({})).entryList(QDir::Files | QDir::Hidden), QStringList());

        expectPrintDialog();
        user.press("Ctrl+P");
        QTRY_VERIFY_WITH_TIMEOUT(own.read("page.pdf").contains("%%EOF"), 60'000);
        const QString info = run("pdfinfo", {own.path("page.pdf")}).output.simplified();
        QVERIFY2(info.contains("Pages: 1 ") && info.contains(QRegularExpression("[(](A4|letter)[)]")),
                 qPrintable(info));
        QVERIFY(run("pdftotext", {own.path("page.pdf"), "-"}).output.contains("Garden walls"));
    }

    void exportsEveryKindWithNoDisplay() {
        for (const PuzzleKind& kind : allKinds()) {
            const QDir examples(CHESSPLAN_SOURCE_DIR "/resources/examples/" + QString::fromUtf8(kind.id));
            const Run result =
                run(CHESSPLAN_BIN_DIR "/chessplan", {examples.entryInfoList(QDir::Files).front().filePath(), "--export",
                                                     sandbox_.path("kind.png"), "--size", "300"});
            QVERIFY2(result.status == 0, qPrintable(result.output));
            QCOMPARE(QImage(sandbox_.path("kind.png")).width(), 300);
        }
        const Run refusal = run(CHESSPLAN_BIN_DIR "/chessplan",
                                {sandbox_.write("bad.txt", "K.P\n.?."), "--export", sandbox_.path("bad.png")});
        QCOMPARE(refusal.status, 2);
        QVERIFY2(refusal.output.contains("bad.txt:2: "), qPrintable(refusal.output));
    }

    void exportsUnderNamesThatAreNotUtf8() {
        const Run result = run("bash", {"-c", R"(cd "$1" && echo K.P >$'caf\xe9.txt' &&
            "$0" $'caf\xe9.txt' --export $'o\xe9.png' && test -s $'o\xe9.png' &&
            "$0" --worksheet $'w\xe9.pdf' $'caf\xe9.txt' && test -s $'w\xe9.pdf')",
                                        CHESSPLAN_BIN_DIR "/chessplan", sandbox_.path({})});
        QVERIFY2(result.status == 0, qPrintable(result.output));
    }

    void aWorksheetHasItsAnswersOnPagesOfTheirOwn() {
        const QString path = sandbox_.path("sheet.pdf");
        QCOMPARE(run(CHESSPLAN_BIN_DIR "/chessplan",
                     {"--worksheet", path, "--puzzle", "hop", "--count", "5", "--per-page", "4", "--paper", "letter"})
                     .status,
                 0);
        QVERIFY(run("pdfinfo", {path}).output.contains("(letter)"));
        const QStringList pages = run("pdftotext", {path, "-"}).output.split(u'\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 4);
        for (int page = 0; page < 4; ++page) {
            const QString text = pages[page].simplified();
            QCOMPARE(text.count("Par: 6 moves"), page == 0 ? 4 : page == 1 ? 1 : 0);
            QCOMPARE(text.contains("Answer key"), page >= 2);
        }
    }
};

CHESSPLAN_TEST(ExportTest)
#include "export_test.moc"
