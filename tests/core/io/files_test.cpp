#include "core/format/reader.hpp"
#include "core/platform/file_lock.hpp"
#include "tests/core/io/old_file.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;
namespace fs = std::filesystem;

class FilesTest : public QObject, OldFile {
    Q_OBJECT

private slots:
    void init() { makeAfresh(); }

    void takesNamesInAnyScript() {
        const fs::path folder = home / "шахматы 棋";
        makePrivateFolder(folder / "𝒜");
        writeFileAtomically(folder / "𝒜/ίππος", "a\r\n\x1a\n");
        QCOMPARE(readFile(folder / "𝒜/ίππος"), "a\r\n\x1a\n");
        QCOMPARE(QFileInfo(scratch->filePath("шахматы 棋/𝒜/ίππος")).size(), 5);
    }

    void aStampShowsAChange() {
        const std::optional<FileStamp> before = stampOf(oldFile);
        QVERIFY(before->isOrdinary && before == stampOf(home / "./puzzle"));
        QVERIFY(abs(before->written - std::chrono::system_clock::now().time_since_epoch()) < std::chrono::hours(1));
        writeFileAtomically(oldFile, "new");
        QVERIFY(stampOf(oldFile) != before && !stampOf(home)->isOrdinary && !stampOf(home / "absent"));
    }

    void aLockHasOneOwnerAndANoteForAll() {
        std::optional<FileLock> first(home / "lock");
        first->sign("mine");
        QCOMPARE(first->state(), FileLock::State::Mine);
        QCOMPARE(FileLock(home / "lock").state(), FileLock::State::Taken);
        QCOMPARE(readFile(home / "lock"), "mine");
        first.reset();
        QCOMPARE(FileLock(home / "lock").state(), FileLock::State::Mine);
        QCOMPARE(FileLock(home / "absent/lock").state(), FileLock::State::Unknown);
    }

    void aTemporaryFolderGoesWithAllInIt() {
        std::optional<TemporaryFolder> folder(std::in_place);
        const fs::path path = folder->path();
        makePrivateFolder(path / "a/b");
        writeFileAtomically(path / "a/b/c", "");
        folder.reset();
        QVERIFY(!stampOf(path));
    }

    void changesNothingWithoutCommit() {
        AtomicFile(oldFile).write("new");
        expectOnlyTheOldFile();
    }

    void refusesWhatItMustNotReplace() {
        fs::permissions(oldFile, fs::perms::owner_read);
        for (const fs::path& path : {oldFile, home, home / "absent/puzzle"}) {
            QVERIFY_THROWS_EXCEPTION(FileError, writeFileAtomically(path, "new"));
        }
        expectOnlyTheOldFile();
    }

    void refusesToReadPastTheLimit() {
        fs::resize_file(oldFile, kMaxInputBytes + 1);
        for (const fs::path& path : {oldFile, home, home / "absent"}) {
            QVERIFY_THROWS_EXCEPTION(FileError, readFile(path));
        }
    }
};

CHESSPLAN_TEST(FilesTest)
#include "files_test.moc"
