#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/puzzles/hop/generator.hpp"
#include "core/puzzles/hop/overlays.hpp"
#include "core/puzzles/hop/routes.hpp"

#include <fmt/core.h>

namespace chessplan::hop {
namespace {

/// Either end's region proves it; the smaller one is easier to check by eye.
Reason whyUnreachable(const Board& board, const RouteGraph& graph) {
    const Item piece = board.at(graph.start());
    const Distances fromPiece = distancesFrom(board, graph.start(), stepsOf(piece));
    const bool pieceIsShutIn = fromPiece.order.size() <= graph.toTarget().order.size();
    const std::vector<int>& region = (pieceIsShutIn ? fromPiece : graph.toTarget()).order;
    Reason reason{.summary = fmt::format("The {} on {} cannot reach the target on {}.", nameOf(piece),
                                         nameOf(graph.start()), nameOf(*board.target())),
                  .argument =
                      fmt::format("Following every {0} move from the {1} finds a region of {2} that no move enters or "
                                  "leaves. The {3} is outside it.",
                                  nameOf(piece), pieceIsShutIn ? nameOf(piece) : "target",
                                  counted(std::ssize(region), "square"), pieceIsShutIn ? "target" : nameOf(piece))};
    for (const int index : region) {
        reason.squares.push_back(board.size().square(index));
    }
    return reason;
}

Reason whyShortest(const Board& board, const RouteGraph& graph) {
    if (graph.length() == 0) {
        return {.summary = "The piece already stands on the target.", .squares = {graph.start()}};
    }
    if (graph.length() == 1) {
        return {.summary = "The piece is not on the target yet, so it needs a move.",
                .squares = {graph.start(), *board.target()}};
    }
    Reason reason{.summary = fmt::format("No route of {} or fewer exists.", counted(graph.length() - 1, "move"))};
    reason.squares.reserve(graph.toTarget().order.size());
    for (int index = 0; index < board.size().area(); ++index) {
        if (const int moves = graph.toTarget().moves[index]; moves != kUnreachable && moves < graph.length()) {
            reason.squares.push_back(board.size().square(index));
        }
    }
    reason.argument = fmt::format(
        "A breadth-first search from the target lists the squares one move away, then two, and so on, missing none. "
        "It finds {} within {} of the target, and the {}'s square, {}, is not among them.",
        counted(std::ssize(reason.squares), "square"), counted(graph.length() - 1, "move"),
        nameOf(board.at(graph.start())), nameOf(graph.start()));
    return reason;
}

Solution shortestRoute(const Board& board, const RouteGraph& graph) {
    return graph.hasRoute() ? Solution::solved(graph.firstRoute(), whyShortest(board, graph))
                            : Solution::impossible(whyUnreachable(board, graph));
}

Solution solveAndCount(const Puzzle& puzzle, Budget& budget, const Progress& /*progress*/) {
    RouteGraph graph(puzzle.board);
    Solution solution = shortestRoute(puzzle.board, graph);
    if (graph.hasRoute()) {
        solution.routes = countRoutes(graph, budget);
        if (!solution.routes) {
            solution.status = Status::Unproven;
            solution.bound = graph.length();
            solution.caveat = "No route is shorter, but the count of routes was cut short.";
        }
    }
    return solution;
}

/// A hint has no use for the count, which is the only part that can be slow.
Solution solveOnward(const Puzzle& /*puzzle*/, const Position& position, Budget& /*budget*/) {
    return shortestRoute(position.board(), RouteGraph(position.board()));
}

} // namespace

KindSolver makeSolver() {
    return {.solve = solveAndCount,
            .solveFrom = solveOnward,
            .generator = &hopGenerator(),
            .overlays = {distanceOverlay(), waveOverlay(), allRoutesOverlay(), alternativesOverlay()}};
}

} // namespace chessplan::hop
