#include "core/puzzles/hop/overlays.hpp"

#include "core/base/text.hpp"
#include "core/puzzles/hop/route_shares.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace chessplan::hop {
namespace {

/// More lines than this would only blacken the board.
constexpr std::size_t kMostLinks = 100'000;

Distances waveOf(const Board& board) {
    const Square start = board.pieces().front();
    return distancesFrom(board, start, stepsOf(board.at(start)));
}

/// The wave ends at the target or, when that is out of reach, where it finds nothing new.
int lastRing(const Board& board, const Distances& wave) {
    const int atTarget = wave.moves[board.size().index(*board.target())];
    return atTarget != kUnreachable ? atTarget : wave.moves[wave.order.back()];
}

Overlay drawWave(const Board& board, const std::shared_ptr<const Distances>& wave, int ring) {
    const Size size = board.size();
    const int last = lastRing(board, *wave);
    Overlay overlay{.legend = {"start", counted(last, "move")},
                    .shades = std::vector<float>(size.area(), Overlay::kNoShade)};
    int newSquares = 0;
    for (int index = 0; index < size.area(); ++index) {
        if (const int moves = wave->moves[index]; moves != kUnreachable && moves <= ring) {
            overlay.shades[index] = static_cast<float>(moves) / static_cast<float>(std::max(last, 1));
            newSquares += moves == ring ? 1 : 0;
        }
    }
    const bool arrives = wave->moves[size.index(*board.target())] == ring;
    const std::string_view ending = arrives        ? ", and the target is reached"
                                    : ring == last ? ", and the wave dies out short of the target"
                                                   : "";
    overlay.caption =
        ring == 0 ? fmt::format("The wave starts on the piece's own square{}.", ending)
                  : fmt::format("Move {} finds {}{}.", grouped(ring), counted(newSquares, "new square"), ending);
    const auto movesTo = [wave, size, ring](Square square) {
        const int moves = wave->moves[size.index(square)];
        return moves <= ring ? moves : kUnreachable;
    };
    overlay.label = [movesTo](Square square) {
        return movesTo(square) == kUnreachable ? std::string() : std::to_string(movesTo(square));
    };
    overlay.tooltip = [movesTo, ring](Square square) {
        return movesTo(square) == kUnreachable
                   ? fmt::format("Not reached within {}", counted(ring, "move"))
                   : fmt::format("First reached after {}", counted(movesTo(square), "move"));
    };
    return overlay;
}

OverlaySource openWave(const Puzzle& puzzle, const Solution& solution) {
    return [&board = puzzle.board, &solution, wave = std::shared_ptr<const Distances>()](const OverlayQuery& query,
                                                                                         Budget& /*budget*/) mutable {
        if (!wave) {
            wave = std::make_shared<const Distances>(waveOf(board));
        }
        const int last = lastRing(board, *wave);
        Overlay overlay = drawWave(board, wave, std::clamp(query.step, 0, last));
        if (query.step >= last) {
            overlay.route = solution.moves;
        }
        return overlay;
    };
}

int lastWaveStep(const Puzzle& puzzle, const Solution& solution) {
    return solution.count() ? static_cast<int>(solution.moves.size()) : lastRing(puzzle.board, waveOf(puzzle.board));
}

using Shares = std::shared_ptr<const RouteShares>;

/// What both pictures of routes show: each square shaded by its share of them.
Overlay shadeShares(const Shares& shares) {
    const Size size = shares->graph().size();
    Overlay overlay{.legend = {"few routes", "half", "all routes"},
                    .shades = std::vector<float>(size.area(), Overlay::kNoShade)};
    for (const Square square : shares->graph().nodes()) {
        const double share = shares->through(square).dividedBy(shares->total());
        overlay.shades[size.index(square)] = std::min(static_cast<float>(share), 1.0F);
    }
    overlay.tooltip = [shares](Square square) {
        const RouteGraph& graph = shares->graph();
        if (graph.nodeAt(square) == kUnreachable) {
            return std::string("On no shortest route");
        }
        return fmt::format("On {} out of {}, {} from the start", shares->through(square).text(), shares->total().text(),
                           counted(graph.length() - graph.movesLeft(square), "move"));
    };
    return overlay;
}

Overlay drawAllRoutes(const Shares& shares, int /*step*/) {
    const RouteGraph& graph = shares->graph();
    Overlay overlay = shadeShares(shares);
    for (const Square from : graph.nodes()) {
        if (overlay.links.size() <= kMostLinks) {
            graph.forEachOnward(from, [&](Square to) { overlay.links.push_back({from, to}); });
        }
    }
    const bool tooMany = overlay.links.size() > kMostLinks;
    if (tooMany) {
        overlay.links = Plan();
    }
    overlay.caption = fmt::format("How many shortest routes pass through each square, out of {}{}.",
                                  shares->total().text(), tooMany ? ": too many to draw as lines" : "");
    overlay.label = [shares](Square square) {
        return shares->graph().nodeAt(square) == kUnreachable ? std::string() : shares->through(square).label();
    };
    return overlay;
}

Overlay drawAlternative(const Shares& shares, int step) {
    const std::int64_t total = shares->total().atMost(kMostAlternatives + 1);
    const std::int64_t number = std::clamp<std::int64_t>(step, 0, std::min<std::int64_t>(total, kMostAlternatives) - 1);
    Overlay overlay = shadeShares(shares);
    overlay.route = shares->route(number);
    overlay.caption = total <= kMostAlternatives
                          ? fmt::format("Shortest route {} of {}.", grouped(number + 1), grouped(total))
                          : fmt::format("Shortest route {} of the first {}, out of {}.", grouped(number + 1),
                                        grouped(kMostAlternatives), shares->total().text());
    return overlay;
}

template <Overlay (*Draw)(const Shares&, int)>
OverlaySource openShares(const Puzzle& puzzle, const Solution& /*solution*/) {
    return [&board = puzzle.board, shares = std::shared_ptr<RouteShares>()](const OverlayQuery& query,
                                                                            Budget& budget) mutable {
        if (!shares) {
            shares = std::make_shared<RouteShares>(board);
        }
        if (!shares->graph().hasRoute()) {
            return Overlay{.caption = "No route reaches the target."};
        }
        return shares->count(budget) ? Draw(shares, query.step) : Overlay{};
    };
}

int lastAlternative(const Puzzle& /*puzzle*/, const Solution& solution) {
    const std::int64_t routes = solution.routes ? parseInteger(*solution.routes).value_or(1) : 1;
    return static_cast<int>(std::clamp<std::int64_t>(routes, 1, kMostAlternatives)) - 1;
}

} // namespace

OverlaySpec waveOverlay() {
    return {.id = "wave", .name = "Search wave", .open = openWave, .followsSteps = true, .lastStep = lastWaveStep};
}

OverlaySpec allRoutesOverlay() {
    return {.id = "routes", .name = "All shortest routes", .open = openShares<drawAllRoutes>};
}

OverlaySpec alternativesOverlay() {
    return {.id = "alternatives",
            .name = "Shortest routes one by one",
            .open = openShares<drawAlternative>,
            .followsSteps = true,
            .lastStep = lastAlternative};
}

} // namespace chessplan::hop
