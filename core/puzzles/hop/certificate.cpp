#include "core/puzzles/hop/certificate.hpp"

#include "core/graph/grid_bfs.hpp"

#include <utility>

namespace chessplan::hop {

std::optional<JsonText> writeProof(const Puzzle& puzzle, const Solution& solution, Budget& budget) {
    // The search, and the text.
    constexpr std::size_t kBytesPerSquare = 24;
    const Board& board = puzzle.board;
    const bool isImpossible = solution.status == Status::Impossible;
    const auto bound =
        static_cast<int>((solution.status == Status::Solved ? solution.count() : solution.bound).value_or(0));
    if (!isImpossible && bound == 0) {
        return JsonText::object();
    }
    if (!budget.hold(kBytesPerSquare * board.size().area())) {
        return std::nullopt;
    }
    const WallGrid grid(board);
    GridBfs search(grid);
    search.start(board.at(board.pieces().front()), grid.cellOf(*board.target()));
    // No label need be above the bound, so the search ends short of it.
    for (int radius = 1; (isImpossible || radius < bound) && search.grow(budget); ++radius) {
    }
    JsonText labels = JsonText::array();
    int label = 0;
    int count = 0;
    const auto endRun = [&] {
        if (count > 3) {
            labels.add(std::array{label, std::exchange(count, 0)});
        }
        for (; count > 0; --count) {
            labels.add(label);
        }
    };
    for (int rank = 0; rank < board.size().height; ++rank) {
        for (int file = 0; file < board.size().width; ++file, ++count) {
            const int cell = grid.cellOf({file, rank});
            const int moves = search.distanceTo(cell);
            const int own = !isImpossible ? std::min(moves, bound) : moves == Bfs::kUnreached ? -1 : 0;
            if (own != label && !grid.isWall(cell)) {
                endRun();
                label = own;
            }
        }
    }
    endRun();
    return budget.isExhausted() ? std::nullopt : std::optional(JsonText::object({{"labels", std::move(labels)}}));
}

} // namespace chessplan::hop
