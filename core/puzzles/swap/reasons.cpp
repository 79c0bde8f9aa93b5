#include "core/puzzles/swap/reasons.hpp"

#include "core/base/text.hpp"

#include <fmt/core.h>

namespace chessplan::swapping {

Reason whyShortest(std::span<const RegionSolver> solvers) {
    if (solvers.empty()) {
        return {.summary = "The knights already stand as the goal has them."};
    }
    std::array<std::int64_t, 2> alone{};
    std::int64_t moves = 0;
    std::int64_t positions = 0;
    std::int64_t ringMoves = 0;
    Reason reason;
    for (const RegionSolver& solver : solvers) {
        const auto [white, black] = solver.assignmentBounds();
        alone[0] += white;
        alone[1] += black;
        moves += solver.bound();
        const int extra = solver.bound() - white - black;
        // On a path the order costs nothing, so a single file with extra moves is a ring.
        const bool isByOrder = extra > 0 && solver.isSingleFile();
        ringMoves += isByOrder ? extra : 0;
        positions += extra > 0 ? solver.positions() : 0;
        const std::vector<Square> squares = isByOrder ? solver.region().squares : solver.region().misplaced();
        reason.squares.insert(reason.squares.end(), squares.begin(), squares.end());
    }
    const std::int64_t bound = alone[0] + alone[1];
    const std::string pairing =
        fmt::format("Suppose that knights never blocked each other, and pair each with a goal square of its colour in "
                    "the cheapest way. White would still need {} and black {}, so no plan is shorter than {}.",
                    counted(alone[0], "move"), grouped(alone[1]), grouped(bound));
    if (moves == bound) {
        reason.summary = fmt::format("Even with nothing in their way, the knights need {}.", counted(moves, "move"));
        reason.argument = pairing + " This plan meets that bound.";
        return reason;
    }
    reason.summary = fmt::format("No plan of fewer than {} exists.", counted(moves, "move"));
    reason.argument = pairing;
    if (ringMoves > 0) {
        reason.argument += fmt::format(" But knights on a ring of knight moves cannot pass each other, so they must go "
                                       "round it in order. The cheapest turn of the ring that gives the goal's colours "
                                       "adds {}.",
                                       counted(ringMoves, "move"));
    }
    if (positions > 0) {
        reason.argument += fmt::format(" {} they need {} more to make way for each other. Here the proof is a search: "
                                       "working from the start and from the goal, it went through {} and ruled out "
                                       "every shorter plan.",
                                       ringMoves > 0 ? "Elsewhere" : "In fact",
                                       counted(moves - bound - ringMoves, "move"), counted(positions, "position"));
    }
    return reason;
}

Reason whyUnreachable(const RegionSolver& solver) {
    return {"No sequence of moves reaches the goal.",
            fmt::format("The proof is a search of {} on these {}. It went through everything that the knights can "
                        "reach from one end of the puzzle, and the other end was not there.",
                        counted(solver.positions(), "position"), counted(solver.region().size(), "square")),
            solver.region().squares};
}

Reason whyNotSearched(const RegionSolver& solver) {
    return {"There are too many knights to search for a proof.",
            fmt::format("No plan was found that meets the bound. Only a search could close the gap, and that takes at "
                        "most {} knights of one colour in a region.",
                        RegionSolver::kMostKnightsSearched),
            solver.region().misplaced()};
}

} // namespace chessplan::swapping
