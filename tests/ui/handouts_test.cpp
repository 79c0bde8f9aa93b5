// Worksheets, strips and slides.
#include "tests/support/shell_job.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

using namespace chessplan;
using namespace chessplan::test;

class HandoutsTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    /// The text of each page of o.pdf.
    [[nodiscard]] QStringList pagesFrom(const QString& arguments, int status = 0) const {
        ShellJob job(CHESSPLAN_BIN_DIR "/chessplan",
                     "E=" CHESSPLAN_SOURCE_DIR "/resources/examples; \"$0\" " + arguments +
                         " 2>/dev/null; status=$?; pdftotext -raw o.pdf -; exit $status",
                     sandbox_.path({}));
        QStringList pages = job.finish() == status ? job.output().split(u'\f', Qt::SkipEmptyParts) : QStringList();
        std::ranges::for_each(pages,
                              [](QString& page) { page = page.simplified().replace(QStringLiteral("ﬁ"), "fi"); });
        return pages;
    }

private slots:
    void initTestCase() {
        sandbox_.write("set",
                       "chessplan 1\ntitle: Long\nK...P\nchessplan 1\n?\nchessplan 1\ntitle: Short\ntask: Go.\nKP\n");
    }

    void questionsAreFairAndAnswersWhole() {
        const QStringList pages =
            pagesFrom("--worksheet o.pdf $E/{game/02,tour/05,survival/02,capture/07,tour/02,capture/05}*");
        QCOMPARE(pages.size(), 3);
        QVERIFY(pages[0].contains("does the first player win or the second?"));
        QCOMPARE(pages[0].count("Or show that it cannot be done."), 2);
        QCOMPARE(pages[0].count("Par:"), 2);
        QVERIFY(pages[0].contains("The smallest square with a tour") && !pages.join(u' ').contains(u'…'));
        QVERIFY(pages[1].contains("Exactly 1/16.") && pages[1].contains("32 light"));
        QVERIFY(pages[2].contains("107. ") && !pages[2].contains("more"));
    }

    void aCollectionIsOrderedAndItsBrokenPartLeftOut() {
        const QStringList pages = pagesFrom("--worksheet o.pdf set --order shortest --no-pars --no-name", 2);
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].contains("1. Short Go. Capture") && pages[0].contains("2. Long"));
        QVERIFY(!pages[0].contains("Par") && !pages[0].contains("Name"));
    }

    void theSeedIsPrintedAndDifficultyRises() {
        const QStringList pages = pagesFrom("--worksheet o.pdf --puzzle hop --difficulty rising --count 3 --seed 41");
        QVERIFY(pages.value(0).contains("Seed 41: 3 puzzles, Hop to a target, easy to hard"));
        QVERIFY(pages[0].contains(QRegularExpression("Par: 3 .*Par: 6 .*Par: 11 ")));
    }

    void exportsTakeACollectionAndMakeSlides() {
        QCOMPARE(pagesFrom("set --export o.pdf", 2).size(), 2);
        QCOMPARE(ShellJob(CHESSPLAN_BIN_DIR "/chessplan", "\"$0\" set --export p.png", sandbox_.path({})).finish(), 2);
        QCOMPARE(QDir(sandbox_.path({})).entryList({"p*.png"}), (QStringList{"p-1.png", "p-3.png"}));
        const QStringList slides = pagesFrom("- --slides --export o.pdf <<<K.P");
        QCOMPARE(slides.size(), 3);
        QVERIFY(slides[2].contains("2 of 2: Kb1×c1"));
        QVERIFY(pagesFrom("- --strip --export o.pdf <<<K.P").value(0).contains("After move 2"));
        QVERIFY(!pagesFrom("- --slides --export o.png <<<K.P", 2).isEmpty());
    }

    void theDialogPreviewsAndRemembers() {
        WindowDriver user;
        user.expect([](QDialog& dialog) {
            auto* preview = dialog.findChild<QLabel*>("preview");
            QTRY_VERIFY_WITH_TIMEOUT(preview->isEnabled(), 60'000);
            const QImage before = preview->pixmap().toImage();
            dialog.findChild<QCheckBox*>("pars")->click();
            QTRY_VERIFY_WITH_TIMEOUT(preview->isEnabled(), 60'000);
            QVERIFY(!before.isNull() && preview->pixmap().toImage() != before);
            dialog.findChild<QLineEdit*>("title")->setText("Class 5");
            dialog.findChild<QSpinBox*>("seed")->setValue(77);
            QTest::keyClick(dialog.findChild<QComboBox*>("per page"), Qt::Key_Up);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.expect(&QDialog::reject);
        user.find<QAction>("worksheet")->trigger();

        user.expect([&](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QLineEdit*>("title")->text(), "Class 5");
            QCOMPARE(dialog.findChild<QSpinBox*>("seed")->value(), 77);
            QCOMPARE(dialog.findChild<QComboBox*>("per page")->currentText(), "4");
            QVERIFY(!dialog.findChild<QCheckBox*>("pars")->isChecked());
            user.expectFileDialog(sandbox_.write("no.pdf", QByteArray("%PDF\0", 5)));
            QTest::keyClick(dialog.findChild<QComboBox*>("source"), Qt::Key_Down);
            const auto* problems = dialog.findChild<QLabel*>("problems");
            QTRY_VERIFY2(problems->text().contains("this is a PDF"), qPrintable(problems->text()));
            QVERIFY(!dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
            dialog.reject();
        });
        user.find<QAction>("worksheet")->trigger();
    }

    void theExportsFormatStays() {
        WindowDriver user;
        user.expect([](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("format"), Qt::Key_Down);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.expect(&QDialog::reject);
        user.expect([](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QComboBox*>("format")->currentText(), "SVG drawing");
            dialog.reject();
        });
        user.press("Ctrl+E Ctrl+E");
        QVERIFY(user.waitForDialogs());
    }
};

CHESSPLAN_TEST(HandoutsTest)
#include "handouts_test.moc"
