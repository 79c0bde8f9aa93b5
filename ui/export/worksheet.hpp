#pragma once

#include "core/engine/generator.hpp"
#include "ui/export/task.hpp"

#include <QPageSize>
#include <QStringList>

namespace chessplan::ui {

struct WorksheetRequest {
    static constexpr int kMostPuzzles = 600;

    /// When there are none, puzzles are generated.
    QStringList files;
    /// Of generated puzzles, and of files that name none. Null: the main kind, or what a file's board implies.
    const PuzzleKind* kind = nullptr;
    Difficulty difficulty = Difficulty::Medium;
    /// In place of the usual pieces.
    std::optional<ItemType> piece;
    int count = 6;
    std::uint64_t seed = 1;

    QString title;
    /// 1, 4 or 6.
    int perPage = 6;
    QPageSize::PageSizeId paper = QPageSize::A4;
    /// For each puzzle. One that is not proven by then fails the worksheet, since its par could be wrong.
    double secondsEach = 60;
};

/// A black-and-white PDF of the puzzles, and then of their answers. It writes the whole file or nothing.
/// Throws Task::Cancelled, or a std::exception with a sentence for the user: std::logic_error if a file's plan refutes
/// its answer.
void writeWorksheet(const WorksheetRequest& request, const QString& path, const Task& task = {});

} // namespace chessplan::ui
