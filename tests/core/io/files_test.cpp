#include "core/format/reader.hpp"
#include "core/platform/files.hpp"
#include "tests/data/paths.hpp"
#include "tests/support/test_registry.hpp"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <csignal>
#include <sys/resource.h>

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
