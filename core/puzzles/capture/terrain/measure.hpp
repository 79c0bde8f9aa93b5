#pragma once

#include "core/base/budget.hpp"
#include "core/puzzles/capture/relaxed/problem.hpp"
#include "core/puzzles/capture/terrain/scene.hpp"

namespace chessplan::capture {

enum class Accuracy {
    Exact,
    /// Exact between each pawn and those nearest to it, and perhaps too low further out. Bounds stay valid.
    Nearby
};

/// The scene's relaxed problem, with pawns and pieces in the same order. Nothing when the budget runs out.
std::optional<Problem> measure(const Scene& scene, Accuracy accuracy, Budget& budget);

/// About how much work an exact measure() spends on searching the board.
std::uint64_t searchWorkToMeasure(const Scene& scene);

} // namespace chessplan::capture
