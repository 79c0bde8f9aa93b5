#pragma once

#include "core/format/reader.hpp"

// Puzzles one after another in one file, each from its own line "chessplan N".
namespace chessplan {

constexpr int kMostCollected = 100'000;
/// Of all its boards, since a few bytes can name a million squares.
constexpr std::int64_t kMostCollectedSquares = 200'000'000;

/// As readPuzzle() for an input with one puzzle. Of several, one that cannot be read costs only itself: it comes back
/// with Puzzle::unread. Lines are counted through the whole input.
std::vector<ReadResult> readCollection(std::string_view bytes, std::string_view kind = {},
                                       const OptionValues& overrides = {}, std::string_view piece = {});

Collection puzzlesOf(std::vector<ReadResult> results);

/// Whether any of them has the line "open-as: pupil".
bool opensForPupils(const Collection& puzzles);

/// As writePuzzle() for one puzzle. Several are all in version 2.
std::string writeCollection(const Collection& puzzles);

} // namespace chessplan
