#pragma once

#include "app/cli/commands.hpp"
#include "core/contest/submission.hpp"
#include "core/engine/analysis.hpp"
#include "core/engine/marking.hpp"
#include "core/engine/review.hpp"
#include "core/format/reader.hpp"

// How answers are printed.
namespace chessplan::cli {

/// Where a puzzle came from. Each part is left out unless it is set.
struct Origin {
    std::string file;
    /// In a collection, from 1.
    int index = 0;
};

/// The names of the files.
struct SavedFailure {
    std::string puzzle;
    std::string input;
};

std::string answerForPeople(const Puzzle& puzzle, const Solution& solution, bool printsAllMoves);
/// "63 moves, at least 61 needed".
std::string standingOf(const Puzzle& puzzle, const Solution& solution);

// Each of these is one line.
void printAnswerAsJson(const Puzzle& puzzle, const Solution& solution, const Origin& origin,
                       std::span<const Warning> warnings);
std::string reviewAsJson(const Review& review, std::span<const Warning> warnings);
std::string markAsJson(const Origin& origin, std::string_view pupil, Mark mark, const std::optional<Review>& review,
                       std::span<const Warning> warnings);
std::string censusAsJson(const Puzzle& puzzle, const Census& census, std::span<const Warning> warnings);
std::string valuesAsJson(const MoveValues& values, std::span<const Warning> warnings);
/// readPuzzle() reads it back. Tags and unknown keys become comments.
std::string puzzleAsJson(const Puzzle& puzzle);
std::string errorAsJson(const InputError& error, const Origin& origin);
std::string stressAsJson(const StressResult& result, const std::optional<SavedFailure>& saved);
std::string buildErrorAsJson(const BuildError& error);

/// `review` for any number of files and puzzles. The first file may have been read already.
Exit reviewClass(const SolveArguments& arguments, std::optional<std::vector<ReadResult>> first);

} // namespace chessplan::cli
