#pragma once

#include "core/kind/solution.hpp"
#include "core/platform/file_lock.hpp"
#include "ui/document/disk_version.hpp"

#include <QDateTime>

namespace chessplan::ui {

/// What a crash would lose.
struct UnsavedWork {
    std::shared_ptr<const Collection> puzzles;
    /// Of the one that the attempt is at.
    int index = 0;
    /// False when only the attempt is unsaved.
    bool isEdited = true;
    /// The moves made in Try it, and in a game the person's side.
    Plan attempt;
    Winner side = Winner::First;
};

/// Unsaved work on disk, for its owner's eyes only. Its lock says that a running program has it in hand, so other
/// copies of the program leave it alone. All but the const accessors wait for the disk.
class RecoveryCopy {
public:
    /// A new one, not yet written. Throws FileError.
    static std::shared_ptr<RecoveryCopy> create();
    /// The newest copy that no program is known to have in hand, or null.
    static std::shared_ptr<RecoveryCopy> claimOrphan();

    /// With the file that it belongs to. One that was written after the copy counts as changed by another program.
    /// Both throw what reading and writing puzzle files does.
    [[nodiscard]] std::pair<UnsavedWork, DiskVersion> read(const Task& task) const;
    void write(const UnsavedWork& work, const QString& originalPath);
    void remove() const;

    [[nodiscard]] QString path() const;
    /// The file that the work was opened from, or empty.
    [[nodiscard]] const QString& originalPath() const { return originalPath_; }
    /// Of an orphan.
    [[nodiscard]] QDateTime written() const;
    /// Its program may still be running: on another machine, or where there are no locks.
    [[nodiscard]] bool mayBeInUse() const { return mayBeInUse_; }

    explicit RecoveryCopy(std::filesystem::path stem);

private:
    [[nodiscard]] std::filesystem::path part(const char* ending) const { return stem_.string() + ending; }
    /// Empty if it cannot be read.
    [[nodiscard]] std::string readPart(const char* ending) const;
    void readAttempt(UnsavedWork& work) const;

    std::filesystem::path stem_;
    FileLock lock_;
    QString originalPath_;
    std::chrono::nanoseconds written_{};
    bool mayBeInUse_ = false;
};

} // namespace chessplan::ui
