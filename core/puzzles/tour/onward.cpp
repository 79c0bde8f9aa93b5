#include "core/puzzles/tour/onward.hpp"

#include "core/base/text.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace chessplan::tour {
namespace {

/// What stands in place of a count.
constexpr int kOnWall = -1;
constexpr int kLeftBehind = -2;

/// By Size::index, after these moves: the unvisited squares a move away, for the knight's square and those to come.
std::vector<std::int8_t> countOnward(const Board& board, std::span<const Move> played, std::optional<Square> knight,
                                     Budget& budget) {
    const Size size = board.size();
    // A margin of two squares all round spares the tests for the edge.
    const Size padded{size.width + 4, size.height + 4};
    const auto placeOf = [&](Square square) { return padded.index(square + Step{2, 2}); };
    std::vector<std::int8_t> isAhead(padded.area());
    for (int rank = 0; rank < size.height; ++rank) {
        for (int file = 0; file < size.width; ++file) {
            isAhead[placeOf({file, rank})] = board.at({file, rank}) == Item::Wall ? 0 : 1;
        }
    }
    for (const Move move : played) {
        isAhead[placeOf(move.from)] = 0;
    }
    if (knight) {
        isAhead[placeOf(*knight)] = 0;
    }
    std::vector<std::int8_t> counts(size.area());
    for (int rank = 0; rank < size.height && budget.spend(size.width); ++rank) {
        for (int file = 0; file < size.width; ++file) {
            const Square square{file, rank};
            int count = board.at(square) == Item::Wall ? kOnWall : kLeftBehind;
            if (isAhead[placeOf(square)] != 0 || square == knight) {
                count = 0;
                for (const Step step : kKnightSteps) {
                    count += isAhead[placeOf(square + step)];
                }
            }
            counts[size.index(square)] = static_cast<std::int8_t>(count);
        }
    }
    return counts;
}

Overlay onwardAt(const Board& board, const Plan& plan, int step, Budget& budget) {
    const Size size = board.size();
    const auto played = std::span(plan).first(std::clamp(step, 0, static_cast<int>(plan.size())));
    std::optional<Square> knight;
    if (!plan.empty()) {
        knight = played.empty() ? plan.front().from : played.back().to;
    } else if (const std::vector<Square> pieces = board.pieces(); !pieces.empty()) {
        knight = pieces.front();
    }
    const auto counts = std::make_shared<const std::vector<std::int8_t>>(countOnward(board, played, knight, budget));

    Overlay overlay{.caption =
                        fmt::format("Moves from each square to squares not yet visited, {}.",
                                    played.empty() ? "at the start" : "after " + counted(std::ssize(played), "move")),
                    .legend = {"0", "2", "4", "6", "8 moves"},
                    .shades = std::vector<float>(size.area())};
    std::ranges::transform(*counts, overlay.shades.begin(), [](std::int8_t count) {
        return count < 0 ? Overlay::kNoShade : static_cast<float>(count) / kKnightSteps.size();
    });
    overlay.label = [counts, size](Square square) {
        const std::int8_t count = (*counts)[size.index(square)];
        return count < 0 ? std::string() : std::to_string(count);
    };
    overlay.tooltip = [counts, size](Square square) -> std::string {
        const std::int8_t count = (*counts)[size.index(square)];
        if (count < 0) {
            return count == kOnWall ? "A wall" : "Visited already";
        }
        return counted(count, "onward move") + " left";
    };
    return overlay;
}

OverlaySource openOnward(const Puzzle& puzzle, const Solution& solution) {
    return [&board = puzzle.board, &plan = solution.moves](const OverlayQuery& query, Budget& budget) {
        return onwardAt(board, plan, query.step, budget);
    };
}

} // namespace

OverlaySpec onwardOverlay() {
    return {.id = "onward", .name = "Onward moves", .open = openOnward, .followsSteps = true, .keepsRoutes = true};
}

} // namespace chessplan::tour
