#include "core/solve/overlay.hpp"

#include "core/board/distances.hpp"
#include "core/text/text.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace chessplan {
namespace {

Overlay distancesOf(const Board& board, Square start) {
    const Size size = board.size();
    const auto found = std::make_shared<const Distances>(distancesFrom(board, start, stepsOf(board.at(start))));
    const int farthest = found->moves[found->order.back()];
    const std::string piece = fmt::format("the {} on {}", nameOf(board.at(start)), nameOf(start));

    Overlay overlay{.caption = fmt::format("Moves that {} needs, were it alone on the board.", piece),
                    .legend = {"0", counted(farthest, "move")},
                    .shades = std::vector<float>(size.area(), Overlay::kNoShade)};
    for (const int index : found->order) {
        overlay.shades[index] = static_cast<float>(found->moves[index]) / static_cast<float>(std::max(farthest, 1));
    }
    overlay.label = [found, size](Square square) {
        const int moves = found->moves[size.index(square)];
        return moves == kUnreachable ? std::string() : std::to_string(moves);
    };
    overlay.tooltip = [found, size, piece](Square square) {
        const int moves = found->moves[size.index(square)];
        return moves == kUnreachable ? fmt::format("Out of reach of {}", piece)
                                     : fmt::format("{} from {}", counted(moves, "move"), piece);
    };
    return overlay;
}

OverlaySource openDistances(const Puzzle& puzzle, const Solution& /*solution*/) {
    return [&board = puzzle.board](const OverlayQuery& query, Budget& /*budget*/) {
        if (query.selected && board.isOpen(*query.selected) && isPiece(board.at(*query.selected))) {
            return distancesOf(board, *query.selected);
        }
        const std::vector<Square> pieces = board.pieces();
        return pieces.empty() ? Overlay{.caption = "Add a piece to see its distances."}
                              : distancesOf(board, pieces.front());
    };
}

} // namespace

OverlaySpec distanceOverlay() {
    return {.id = "distance", .name = "Distances", .open = openDistances, .followsSelection = true};
}

} // namespace chessplan
