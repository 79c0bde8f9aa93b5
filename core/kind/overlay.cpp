#include "core/kind/overlay.hpp"

#include "core/graph/distance_map.hpp"

#include <algorithm>

namespace chessplan {

Overlay shadeDistances(const std::shared_ptr<const DistanceMap>& map, int radius, int last) {
    const Size size = map->grid().size();
    Overlay overlay{.legend = {"0", counted(last, "move")},
                    .shades = std::vector<float>(size.area(), Overlay::kNoShade)};
    for (const int cell : map->cells(radius)) {
        overlay.shades[size.index(map->grid().squareOf(cell))] =
            static_cast<float>(map->movesTo(cell)) / static_cast<float>(std::max(last, 1));
    }
    overlay.label = [map, radius](Square square) {
        return map->movesTo(square) <= radius ? std::to_string(map->movesTo(square)) : "";
    };
    return overlay;
}

Overlay distancesOf(const Board& board, Item item, Square start) {
    const auto map = std::make_shared<const DistanceMap>(board, start, item);
    const Message piece("the {} on {}", board.nameOf(item), nameOf(start));
    Overlay overlay = shadeDistances(map, map->farthest(), map->farthest());
    overlay.caption = {"Moves that {} needs, were it alone on the board.", piece};
    overlay.tooltip = [map, piece](Square square) {
        return map->reaches(square) ? Message("{} from {}", counted(map->movesTo(square), "move"), piece)
                                    : Message("Out of reach of {}", piece);
    };
    return overlay;
}

namespace {

OverlaySource openDistances(const Puzzle& puzzle, const Solution& solution) {
    return [&board = puzzle.board, named = puzzle.piece, &moves = solution.moves](const OverlayQuery& query,
                                                                                  Budget& /*budget*/) {
        const std::vector<Square> pieces = board.pieces();
        if (pieces.empty() && moves.empty()) {
            return Overlay{.caption = "Add a piece to see its distances."};
        }
        // A plan may bring its own piece, as a tour with no given start does.
        Square square = pieces.empty() ? moves.front().from : pieces.front();
        square = query.selected && std::ranges::count(pieces, *query.selected) > 0 ? *query.selected : square;
        const Item item = pieces.empty() ? named : board.at(square);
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
