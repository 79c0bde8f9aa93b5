#pragma once

#include "app/cli/commands.hpp"
#include "core/engine/analysis.hpp"
#include "core/engine/review.hpp"

// How answers are printed. `file` names where the puzzle came from, and is left out when empty.
namespace chessplan::cli {

std::string answerForPeople(const Puzzle& puzzle, const Solution& solution, bool printsAllMoves);
/// "63 moves, at least 61 needed".
std::string standingOf(const Puzzle& puzzle, const Solution& solution);

// Each of these is one line.
void printAnswerAsJson(const Puzzle& puzzle, const Solution& solution, std::string_view file,
                       std::span<const Warning> warnings);
std::string reviewAsJson(const Review& review, std::span<const Warning> warnings);
std::string censusAsJson(const Puzzle& puzzle, const Census& census, std::span<const Warning> warnings);
std::string valuesAsJson(const MoveValues& values, std::span<const Warning> warnings);
/// readPuzzle() reads it back. Unknown keys become comments.
std::string puzzleAsJson(const Puzzle& puzzle);
std::string errorAsJson(const InputError& error, std::string_view file);

} // namespace chessplan::cli
