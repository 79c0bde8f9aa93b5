#pragma once

#include "core/board/puzzle.hpp"
#include "ui/export/task.hpp"

#include <QString>

// Every function here waits for the disk, so none is for the UI thread.
namespace chessplan::ui {

/// A file, and what it held when it was read or written.
struct DiskVersion {
    /// Absolute, or empty for no file.
    QString path;
    QByteArray digest;
    /// False for another form, such as FEN, which saving would turn into a puzzle file.
    bool isPuzzleFile = false;

    /// Both throw FileError. A write that fails or is cancelled changes nothing.
    static std::pair<DiskVersion, std::string> read(const QString& path, const Task& task);
    static DiskVersion write(const QString& path, const Collection& puzzles, const Task& task);

    /// The digest of what the file holds now. Empty if that is the same, or if no ordinary file is there.
    [[nodiscard]] QByteArray changedDigest(const Task& task) const;
};

} // namespace chessplan::ui
