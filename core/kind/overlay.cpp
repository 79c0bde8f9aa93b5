#include "core/kind/overlay.hpp"

#include "core/base/text.hpp"
#include "core/board/distances.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace chessplan {
namespace {

Overlay distancesOf(const Board& board, Item item, Square start) {
    const Size size = board.size();
    const auto found = std::make_shared<const Distances>(distancesFrom(board, start, stepsOf(item)));
    const int farthest = found->moves[found->order.back()];
    const std::string piece = fmt::format("the {} on {}", nameOf(item), nameOf(start));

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

OverlaySource openDistances(const Puzzle& puzzle, const Solution& solution) {
    return [&board = puzzle.board, &moves = solution.moves](const OverlayQuery& query, Budget& /*budget*/) {
        const std::vector<Square> pieces = board.pieces();
        if (pieces.empty() && moves.empty()) {
            return Overlay{.caption = "Add a piece to see its distances."};
        }
        // A plan may bring its own knight, as a tour with no given start does.
        Square square = pieces.empty() ? moves.front().from : pieces.front();
        square = query.selected && std::ranges::count(pieces, *query.selected) > 0 ? *query.selected : square;
        const Item item = pieces.empty() ? Item::Knight : board.at(square);
        for (const Move move : std::span(moves).first(std::min<std::size_t>(query.step, moves.size()))) {
            square = move.from == square ? move.to : square;
        }
        return distancesOf(board, item, square);
    };
}

} // namespace

OverlaySpec distanceOverlay() {
    return {
        .id = "distance", .name = "Distances", .open = openDistances, .followsSteps = true, .followsSelection = true};
}

} // namespace chessplan
