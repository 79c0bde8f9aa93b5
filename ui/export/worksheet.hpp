#pragma once

#include "core/engine/generator.hpp"
#include "ui/export/task.hpp"

#include <QImage>
#include <QPageSize>
#include <QStringList>

namespace chessplan::ui {

struct WorksheetRequest {
    static constexpr int kMostPuzzles = 600;
    enum class Order { AsGiven, ShortestFirst, Shuffled };

    /// When there is neither, puzzles are generated.
    QStringList files;
    Collection puzzles;
    /// Of generated puzzles, and of files that name none. Null: the main kind, or what a file's board implies.
    const PuzzleKind* kind = nullptr;
    /// Absent: it rises from easy to hard.
    std::optional<Difficulty> difficulty = Difficulty::Medium;
    /// In place of the usual pieces.
    std::optional<ItemType> piece;
    int count = 6;
    /// For generating and shuffling.
    std::uint64_t seed = 1;

    QString title;
    Order order = Order::AsGiven;
    bool showsPars = true;
    bool hasNameLine = true;
    /// 1, 4 or 6.
    int perPage = 6;
    QPageSize::PageSizeId paper = QPageSize::A4;
    /// For each puzzle. One that is not proven by then fails the worksheet, since its par could be wrong.
    double secondsEach = 60;
};

/// A black-and-white PDF of the puzzles, and then of their answers. It writes the whole file or nothing, and returns a
/// line for each puzzle of a collection that was left out as unreadable or unfinished.
/// Throws Task::Cancelled, or a std::exception with a sentence for the user: std::logic_error if a file's plan refutes
/// its answer.
QStringList writeWorksheet(const WorksheetRequest& request, const QString& path, const Task& task = {});

/// Its first page beside the first of its key, so high, and those lines. Throws as writeWorksheet() does.
std::pair<QImage, QStringList> previewWorksheet(const WorksheetRequest& request, int height, const Task& task);

} // namespace chessplan::ui
