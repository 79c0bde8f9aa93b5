#include "core/puzzles/hop/overlays.hpp"

#include "core/base/text.hpp"
#include "core/puzzles/hop/routes.hpp"

#include <cmath>
#include <fmt/format.h>

namespace chessplan::hop {
namespace {

/// More lines than this would only blacken the board.
constexpr std::size_t kMostLinks = 100'000;

/// The wave ends at the target or, when that is out of reach, where it finds nothing new.
int lastRing(const Board& board, const DistanceMap& wave) {
    return std::min(wave.movesTo(*board.target()), wave.farthest());
}

Overlay drawWave(const Board& board, const std::shared_ptr<const DistanceMap>& wave, int ring) {
    const int last = lastRing(board, *wave);
    const Message ending = wave->movesTo(*board.target()) == ring ? ", and the target is reached"
                           : ring == last                         ? ", and the wave dies out short of the target"
                                                                  : "";
    const std::int64_t newSquares = std::ssize(wave->cells(ring)) - std::ssize(wave->cells(ring - 1));
    Overlay overlay = shadeDistances(wave, ring, last);
    overlay.legend.front() = "start";
    overlay.caption = ring == 0
                          ? Message("The wave starts on the piece's own square{}.", ending)
                          : Message("Move {} finds {}{}.", grouped(ring), counted(newSquares, "new square"), ending);
    overlay.tooltip = [wave, ring](Square square) {
        const int moves = wave->movesTo(square);
        return moves <= ring ? Message("First reached after {}", counted(moves, "move"))
                             : Message("Not reached within {}", counted(ring, "move"));
    };
    return overlay;
}

OverlaySource openWave(const Puzzle& puzzle, const Solution& solution) {
    return [&board = puzzle.board, &solution, wave = std::shared_ptr<const DistanceMap>()](const OverlayQuery& query,
                                                                                           Budget& /*budget*/) mutable {
        if (!wave) {
            wave = std::make_shared<const DistanceMap>(board);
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
    return solution.count() ? static_cast<int>(solution.moves.size())
                            : lastRing(puzzle.board, DistanceMap(puzzle.board));
}

/// "1.23e45", with a fixed number of decimals.
std::string scientific(WideFloat count, int decimals) {
    const double logarithm = std::log10(count.value) + count.exponent * std::log10(2.0);
    const double power = std::floor(logarithm);
    const std::string digits = fmt::format("{:.{}f}", std::pow(10.0, logarithm - power), decimals);
    return digits.starts_with("10") ? fmt::format("1e{:.0f}", power + 1) : fmt::format("{}e{:.0f}", digits, power);
}

Message describeRoutes(WideFloat count) {
    const std::int64_t exact = capped(count);
    return exact < kFirstInexact ? counted(exact, "route") : Message("about {} routes", scientific(count, 3));
}

std::string labelRoutes(WideFloat count) {
    constexpr std::int64_t kFirstTooLong = 100'000;
    return capped(count) < kFirstTooLong ? std::to_string(capped(count)) : scientific(count, 0);
}

using Shares = std::shared_ptr<const RouteShares>;

/// Each square shaded by its share of the routes.
Overlay shadeShares(const Shares& shares) {
    const Size size = shares->size();
    Overlay overlay{.legend = {"few routes", "half", "all routes"},
                    .shades = std::vector<float>(size.area(), Overlay::kNoShade)};
    for (const Square square : shares->nodes()) {
        const double share = shares->through(square).dividedBy(shares->total());
        overlay.shades[size.index(square)] = std::min(static_cast<float>(share), 1.0F);
    }
    overlay.tooltip = [shares](Square square) {
        if (!shares->isNode(square)) {
            return Message("On no shortest route");
        }
        return Message("On {} out of {}, {} from the start", describeRoutes(shares->through(square)),
                       describeRoutes(shares->total()), counted(shares->length() - shares->movesLeft(square), "move"));
    };
    return overlay;
}

Overlay drawAllRoutes(const Shares& shares, Budget& budget) {
    Overlay overlay = shadeShares(shares);
    for (const Square from : shares->nodes()) {
        if (overlay.links.size() <= kMostLinks && budget.spend()) {
            shares->forEachOnward(from, [&](Square to) { overlay.links.push_back({from, to}); });
        }
    }
    const bool tooMany = overlay.links.size() > kMostLinks;
    if (tooMany) {
        overlay.links = Plan();
    }
    overlay.caption = Message("How many shortest routes pass through each square, out of {}{}.",
                              describeRoutes(shares->total()), tooMany ? ": too many to draw as lines" : "");
    overlay.label = [shares](Square square) {
        return shares->isNode(square) ? labelRoutes(shares->through(square)) : "";
    };
    return overlay;
}

OverlaySource openRoutes(const Puzzle& puzzle, const Solution& /*solution*/) {
    return [&board = puzzle.board, shares = std::shared_ptr<RouteShares>()](const OverlayQuery& /*query*/,
                                                                            Budget& budget) mutable {
        if (!shares) {
            shares = std::make_shared<RouteShares>(board);
        }
        if (!shares->hasRoute()) {
            return Overlay{.caption = "No route reaches the target."};
        }
        return shares->count(budget) ? drawAllRoutes(shares, budget) : Overlay{};
    };
}

} // namespace

std::vector<OverlaySpec> overlays() {
    return {distanceOverlay(),
            {.id = "wave", .name = "Search wave", .open = openWave, .followsSteps = true, .lastStep = lastWaveStep},
            {.id = "routes", .name = "All shortest routes", .open = openRoutes}};
}

PlanList listRoutes(const Puzzle& puzzle, const Solution& /*best*/, std::size_t /*most*/, Budget& budget) {
    const auto shares = std::make_shared<RouteShares>(puzzle.board);
    if (!shares->count(budget)) {
        return {};
    }
    const std::int64_t total = capped(shares->total());
    return {static_cast<int>(std::min<std::int64_t>(total, kMostAlternatives)), total <= kMostAlternatives,
            [shares](int number, Budget&) { return shares->route(number); }};
}

void tellProof(Story& story, Budget& /*budget*/) {
    if (story.solution.count().value_or(0) < 2) {
        return story.sayArgument();
    }
    constexpr int kFirstRingsShown = 4;
    const auto wave = std::make_shared<const DistanceMap>(story.board);
    const Message piece = nameOfPiece(story.board, story.board.pieces().front());
    const int last = lastRing(story.board, *wave) - 1;
    for (int ring = 1; ring <= last; ring = ring < kFirstRingsShown || ring == last ? ring + 1 : last) {
        story.stage = drawWave(story.board, wave, ring);
        story.light({*story.board.target()});
        const Message squares = counted(std::ssize(wave->cells(ring)) - 1, "square");
        story.say(ring == 1 ? Message("In one move {} reaches just {}, and the target is not there.", piece, squares)
                            : Message("Every move from those is tried in turn. That makes {} within {}, and still "
                                      "not the target.",
                                      squares, counted(ring, "move")));
    }
}

} // namespace chessplan::hop
