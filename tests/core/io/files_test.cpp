#include "core/format/reader.hpp"
#include "core/platform/files.hpp"
#include "tests/data/paths.hpp"
#include "tests/support/test_registry.hpp"

#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <sys/xattr.h>

using namespace chessplan;
using namespace chessplan::test;
namespace fs = std::filesystem;

class FilesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> scratch_;
    fs::path folder_;
    fs::path file_;

    void expectOnlyTheOldFile() {
        QCOMPARE(readFile(file_), "old");
        QCOMPARE(filesIn(folder_), std::vector{file_});
    }

    static QByteArray run(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished(-1);
        return process.exitCode() == 0 && process.error() == QProcess::UnknownError ? process.readAll() + "done" : "";
    }

private slots:
    void init() {
        folder_ = scratch_.emplace().path().toStdString();
        file_ = folder_ / "puzzle";
        writeFileAtomically(file_, "old");
    }

    void keepsPermissionsAndLinks() {
        constexpr fs::perms kPrivate = fs::perms::owner_read | fs::perms::owner_write;
        fs::permissions(file_, kPrivate);
        fs::create_symlink("puzzle", folder_ / "link");
        writeFileAtomically(folder_ / "link", "new");
        QCOMPARE(readFile(file_), "new");
        QCOMPARE(fs::status(file_).permissions(), kPrivate);
        QVERIFY(fs::is_symlink(folder_ / "link"));
    }

    void keepsTheAclAndAttributes() {
        const QString name = file_.c_str();
        if (setxattr(file_.c_str(), "user.a", "1", 1, 0) != 0) {
            QSKIP("the temporary folder has no extended attributes");
        }
        // First with no ACL of its own, in a folder that hands one down.
        for (const QStringList& change :
             {QStringList{"-dm", "u:nobody:r", folder_.c_str()}, QStringList{"-m", "u:nobody:rw,g::-", name}}) {
            QCOMPARE(run("setfacl", change), "done");
            const QByteArray before = run("getfacl", {name});
            QVERIFY(before.contains("group::"));
            writeFileAtomically(file_, "new");
            QCOMPARE(run("getfacl", {name}), before);
            QCOMPARE(getxattr(file_.c_str(), "user.a", nullptr, 0), 1);
        }
    }

    void noSignalLeavesAPartialFile() {
        for (const int signal : {SIGHUP, SIGKILL}) {
            const pid_t writer = fork();
            if (writer == 0) {
                AtomicFile replaced(file_);
                AtomicFile made(folder_ / "new");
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
        const fs::path folder = fs::canonical(folder_);
        fs::create_directories(folder / "far/sub");
        fs::create_symlink("far/sub", folder / "link");
        QCOMPARE(absoluteName(folder / "link/../x"), folder / "far/x");
        QCOMPARE(absoluteName(folder / "./link/x"), folder / "link/x");
        QCOMPARE(absoluteName(folder / "absent/../x"), folder / "absent/../x");
        QCOMPARE(absoluteName("x"), fs::current_path() / "x");
    }

    void changesNothingWithoutCommit() {
        AtomicFile(file_).write("new");
        expectOnlyTheOldFile();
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
            QVERIFY_THROWS_EXCEPTION(FileError, writeFileAtomically(file_, "too long"));
        }
        expectOnlyTheOldFile();
    }

    void refusesWhatItMustNotReplace() {
        fs::permissions(file_, fs::perms::owner_read);
        for (const fs::path& path : {file_, folder_, folder_ / "absent/puzzle"}) {
            QVERIFY_THROWS_EXCEPTION(FileError, writeFileAtomically(path, "new"));
        }
        expectOnlyTheOldFile();
    }

    void refusesToReadPastTheLimit() {
        fs::resize_file(file_, kMaxInputBytes + 1);
        for (const fs::path& path : {file_, folder_, folder_ / "absent", fs::path("/dev/zero")}) {
            QVERIFY_THROWS_EXCEPTION(FileError, readFile(path));
        }
    }
};

CHESSPLAN_TEST(FilesTest)
#include "files_test.moc"
