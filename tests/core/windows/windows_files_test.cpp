#include "tests/core/io/old_file.hpp"
#include "tests/support/test_registry.hpp"

#include <QDir>
#include <fstream>
#include <thread>

using namespace chessplan;
using namespace chessplan::test;
namespace fs = std::filesystem;

class WindowsFilesTest : public QObject, OldFile {
    Q_OBJECT

    static std::string whyNotSaved(const fs::path& path) {
        try {
            writeFileAtomically(path, "new");
            return "saved";
        } catch (const FileError& error) {
            return error.cause.text();
        }
    }

private slots:
    void init() { makeAfresh(); }

    void keepsAFileThatAnotherProgramHolds() {
        const std::ifstream held(oldFile);
        QCOMPARE(whyNotSaved(oldFile), "another program has it open");
        expectOnlyTheOldFile();
    }

    void waitsForOneThatHoldsItBriefly() {
        std::ifstream held(oldFile);
        AtomicFile file(oldFile);
        file.write("new");
        const std::jthread scanner([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            held.close();
        });
        file.commit();
        QCOMPARE(readFile(oldFile), "new");
    }

    void namesWhatIsWrongWithAName() {
        QCOMPARE(whyNotSaved("NUL"), "it is not an ordinary file");
        QCOMPARE(whyNotSaved(home), "it is a folder");
        QCOMPARE(whyNotSaved(home / "absent/puzzle"), "its folder does not exist");
        QVERIFY(whyNotSaved(home / "why?").starts_with("Windows allows none"));
        expectOnlyTheOldFile();
    }

    void anAbsoluteNameKeepsItsServer() {
        QCOMPARE(absoluteName("//server/share/a/../b").string(), R"(\\server\share\b)");
        QCOMPARE(absoluteName("x"), fs::current_path() / "x");
    }
};

CHESSPLAN_TEST(WindowsFilesTest)
#include "windows_files_test.moc"
