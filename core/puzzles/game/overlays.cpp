#include "core/puzzles/game/overlays.hpp"

#include "core/base/text.hpp"
#include "core/puzzles/game/analysis.hpp"

#include <fmt/core.h>

namespace chessplan::game {
namespace {

std::string describeOutcome(const Analysis& analysis, Square square) {
    if (!analysis.isOpen(square)) {
        return {};
    }
    const std::optional<Square> best = analysis.bestMove(square);
    if (!best) {
        return "The player to move is stuck here, and loses";
    }
    const std::string length = counted(analysis.movesLeft(square), "move");
    return analysis.wins(square)
               ? fmt::format("The player to move wins by going to {}; best play lasts {}", nameOf(*best), length)
               : fmt::format("The player to move loses whatever they do; best play lasts {}", length);
}

Overlay drawOutcomes(const Board& board, Budget& budget) {
    std::optional<Analysis> found = Analysis::of(board, budget);
    if (!found) {
        return {};
    }
    const auto analysis = std::make_shared<const Analysis>(std::move(*found));
    const Size size = board.size();
    Overlay overlay{.caption = "Who wins with the knight on each square. To win, always move it to an L.",
                    .scale = Overlay::Scale::Classes,
                    .legend = {"W: the player to move wins", "L: the player to move loses"},
                    .shades = std::vector<float>(size.area(), Overlay::kNoShade)};
    for (int index = 0; index < size.area(); ++index) {
        if (const Square square = size.square(index); analysis->isOpen(square)) {
            overlay.shades[index] = analysis->wins(square) ? 0 : 1;
        }
    }
    overlay.label = [analysis](Square square) -> std::string {
        return !analysis->isOpen(square) ? "" : analysis->wins(square) ? "W" : "L";
    };
    overlay.tooltip = [analysis](Square square) { return describeOutcome(*analysis, square); };
    return overlay;
}

OverlaySource openOutcomes(const Puzzle& puzzle, const Solution& /*solution*/) {
    return
        [&board = puzzle.board](const OverlayQuery& /*query*/, Budget& budget) { return drawOutcomes(board, budget); };
}

} // namespace

OverlaySpec outcomeOverlay() {
    return {.id = "outcomes",
            .name = "Winning and losing squares",
            .open = openOutcomes,
            .keepsRoutes = true,
            .isDefault = true};
}

} // namespace chessplan::game
