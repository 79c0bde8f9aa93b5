#include "core/platform/files.hpp"
#include "tests/cli/reply.hpp"
#include "tests/support/test_registry.hpp"

#include <QRegularExpression>

using namespace chessplan;
using namespace chessplan::test;

namespace {

QString projectText(const std::string& name) {
    return QString::fromStdString(readFile(CHESSPLAN_SOURCE_DIR "/" + name));
}

QString manPage(const std::string& program) {
    return projectText("resources/man/" + program + ".1").replace("\\-", "-");
}

/// The first group of each match, sorted and once each.
QStringList allMatches(const char* pattern, const QString& text) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        found << match.captured(1);
    }
    found.sort();
    found.removeDuplicates();
    return found;
}

/// From the line that starts so to the next heading.
QString manSection(const QString& page, const QString& heading) {
    return page.section('\n' + heading, 1).section("\n.S", 0, 0);
}

void compareWithHelp(const QString& section, const QString& help) {
    const QString listed = allMatches("^ {2,10}(-.*)", help).join('\n');
    QStringList options = allMatches("(?:^|, *)(--[a-z-]+)", listed) +
                          allMatches("^  chessplan (?:FILE )?(--[a-z]+)", help) + allMatches("^  SIZE,(--size)", help);
    options.removeAll("--help");
    options.sort();
    options.removeDuplicates();
    QStringList documented = allMatches("(--[a-z-]+)", allMatches("^\\.TP\\n(.*)", section).join(' '));
    documented.removeAll("--help");
    QCOMPARE(documented.join(' '), options.join(' '));
    for (const QString& value : allMatches("\\(default:? (\\w+)\\)", help)) {
        QVERIFY2(section.contains(value + " by default"), qPrintable(value));
    }
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void theManPageHasEachCommandsOptions() {
        const QString page = manPage("chessplan-cli");
        const QStringList commands = allMatches("^  ([a-z]+)  ", cli("--help").output);
        QCOMPARE(allMatches("^\\.SS ([a-z]+)", page), commands);
        for (const QString& command : commands) {
            QString section = manSection(page, ".SS " + command);
            for (const QString& group : allMatches("\\b([A-Z]+ OPTIONS)", section)) {
                section += manSection(page, ".SH " + group);
            }
            compareWithHelp(section, cli(command.toStdString() + " --help").output);
        }
        QCOMPARE(allMatches("^\\.TP\\n\\.B (\\S+)", manSection(page, ".SH JUDGE FORMATS")),
                 allMatches("^  (\\S+)  ", cli("judge --help").output.section("Judge formats", 1)));
    }

    void theManPagesHaveEachProgramsOptionsAndStatuses() {
        for (const std::string program : {"chessplan", "chessplan-cli", "chessplan-verify"}) {
            const std::string file = CHESSPLAN_BIN_DIR "/" + program;
            if (!stampOf(file)) {
                continue; // a build with no window
            }
            const QString help = cli("--help", "", file.c_str()).output;
            const QString page = manPage(program);
            compareWithHelp(page.section("\n.SH OPTIONS", 1).section("\n.SH", 0, 0), help);
            QCOMPARE(allMatches("^\\.TP\\n(\\d+)", manSection(page, ".SH EXIT STATUS")),
                     allMatches("(\\d+)", help.section("Exit", 1)));
        }
    }

    void theLibrarysPageShowsTheExampleThatIsCompiled() {
        QVERIFY(projectText("docs/library.md").contains(projectText("tests/consumer/main.cpp")));
    }
};

CHESSPLAN_TEST(ManualTest)
#include "manual_test.moc"
