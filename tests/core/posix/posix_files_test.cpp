#include "tests/core/io/old_file.hpp"
#include "tests/support/test_registry.hpp"

#include <QProcess>
#include <QScopeGuard>
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <sys/xattr.h>

using namespace chessplan;
using namespace chessplan::test;
namespace fs = std::filesystem;

class PosixFilesTest : public QObject, OldFile {
    Q_OBJECT

    static QByteArray run(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished(-1);
        return process.exitCode() == 0 && process.error() == QProcess::UnknownError ? process.readAll() + "done" : "";
    }

private slots:
    void init() { makeAfresh(); }

    void keepsPermissionsAndLinks() {
        constexpr fs::perms kPrivate = fs::perms::owner_read | fs::perms::owner_write;
        fs::permissions(oldFile, kPrivate);
        fs::create_symlink("puzzle", home / "link");
        writeFileAtomically(home / "link", "new");
        QCOMPARE(readFile(oldFile), "new");
        QCOMPARE(fs::status(oldFile).permissions(), kPrivate);
        QVERIFY(fs::is_symlink(home / "link"));
    }

    void keepsTheAclAndAttributes() {
        const QString name = oldFile.c_str();
        if (setxattr(oldFile.c_str(), "user.a", "1", 1, 0) != 0) {
            QSKIP("the temporary folder has no extended attributes");
        }
        // First with no ACL of its own, in a folder that hands one down.
        for (const QStringList& change :
             {QStringList{"-dm", "u:nobody:r", home.c_str()}, QStringList{"-m", "u:nobody:rw,g::-", name}}) {
            QCOMPARE(run("setfacl", change), "done");
            const QByteArray before = run("getfacl", {name});
            QVERIFY(before.contains("group::"));
            writeFileAtomically(oldFile, "new");
            QCOMPARE(run("getfacl", {name}), before);
            QCOMPARE(getxattr(oldFile.c_str(), "user.a", nullptr, 0), 1);
        }
    }

    void noSignalLeavesAPartialFile() {
        for (const int signal : {SIGHUP, SIGKILL}) {
            const pid_t writer = fork();
            if (writer == 0) {
                AtomicFile replaced(oldFile);
                AtomicFile made(home / "new");
                replaced.write("half");
                made.write("half");
                std::signal(signal, SIG_DFL);
                std::raise(signal);
                _exit(0);
            }
            int status = 0;
            QCOMPARE(waitpid(writer, &status, 0), writer);
            QCOMPARE(WTERMSIG(status), signal);
            expectOnlyTheOldFile();
        }
    }

    void anAbsoluteNameMeansTheSameFile() {
        const fs::path folder = fs::canonical(home);
        fs::create_directories(folder / "far/sub");
        fs::create_symlink("far/sub", folder / "link");
        QCOMPARE(absoluteName(folder / "link/../x"), folder / "far/x");
        QCOMPARE(absoluteName(folder / "./link/x"), folder / "link/x");
        QCOMPARE(absoluteName(folder / "absent/../x"), folder / "absent/../x");
        QCOMPARE(absoluteName("x"), fs::current_path() / "x");
    }

    void leavesTheOldFileWhenWritingFails() {
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        {
            const rlimit tiny{.rlim_cur = 2, .rlim_max = before.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            const auto restore = qScopeGuard([&] {
                setrlimit(RLIMIT_FSIZE, &before);
                std::signal(SIGXFSZ, handler);
            });
            setrlimit(RLIMIT_FSIZE, &tiny);
            QVERIFY_THROWS_EXCEPTION(FileError, writeFileAtomically(oldFile, "too long"));
        }
        expectOnlyTheOldFile();
    }

    void refusesAnEndlessDevice() { QVERIFY_THROWS_EXCEPTION(FileError, readFile("/dev/zero")); }
};

CHESSPLAN_TEST(PosixFilesTest)
#include "posix_files_test.moc"
