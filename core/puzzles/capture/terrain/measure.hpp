#pragma once

#include "core/puzzles/capture/terrain/instance.hpp"

namespace chessplan::capture {

constexpr int kNearbyPawns = 40;

enum class Accuracy {
    Exact,
    /// Exact between each pawn and so many nearest to it, and perhaps too low further out. Bounds stay valid.
    Nearby
};

/// The instance's relaxed problem, with pawns and pieces in the same order. Nothing when the budget runs out.
std::optional<Problem> measure(const Instance& instance, Accuracy accuracy, Budget& budget);

/// About how much work an exact measure() spends on searching the board.
std::uint64_t searchWorkToMeasure(const Instance& instance);

} // namespace chessplan::capture
