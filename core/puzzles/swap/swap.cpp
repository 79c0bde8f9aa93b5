#include "core/puzzles/swap/swap.hpp"

#include "core/base/text.hpp"
#include "core/puzzles/swap/generator.hpp"
#include "core/puzzles/swap/graph_overlay.hpp"
#include "core/puzzles/swap/obstacles.hpp"
#include "core/puzzles/swap/search.hpp"
#include "core/puzzles/swap/solver.hpp"

#include <fmt/core.h>
#include <stdexcept>

namespace chessplan {

KindSolver swapping::makeSolver() {
    return {.solve = [](const Puzzle& puzzle, Budget& budget,
                        const Progress& progress) { return solve(puzzle.board, goalOf(puzzle), budget, progress); },
            .generator = &swapGenerator(),
            .overlays = {graphOverlay(), distanceOverlay()}};
}

std::optional<int> fewestSwapMoves(const Board& start, const Board& goal, int limit) {
    Budget budget;
    int moves = 0;
    for (const swapping::Region& region : swapping::unfinishedRegions(start, goal, budget)) {
        if (swapping::findObstacle(region, budget)) {
            return std::nullopt;
        }
        const std::optional<swapping::Route> route = swapping::shortestRoute(region, limit - moves, budget);
        if (budget.shortage() != Budget::Shortage::None) {
            throw std::length_error("the search for the fewest moves passed the memory cap");
        }
        if (!route) {
            return std::nullopt;
        }
        moves += static_cast<int>(route->size());
    }
    return moves <= limit ? std::optional(moves) : std::nullopt;
}

} // namespace chessplan
