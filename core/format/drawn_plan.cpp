#include "core/format/drawn_plan.hpp"

#include "core/import/definitions.hpp"

namespace chessplan::io {
namespace {

/// The piece whose leaps a tour is made of. A few that fit no piece are a knight's slips, for a review to mark.
Item tourerOf(const Plan& plan, PieceSet& pieces, int line) {
    std::vector<Step> steps;
    for (const Move move : plan) {
        const Step step = MoveSet::written(move.to - move.from);
        if (step == Step{} || step.ranks > MoveSet::kLongestStep || steps.size() > MoveSet::kMostWrittenSteps) {
            return Item::Knight;
        }
        steps.insert(steps.end(), std::ranges::count(steps, step) == 0 ? 1 : 0, step);
    }
    const std::vector<Item> able = pieces.where([&](Item item) {
        const MoveSet& moves = pieces.typeOf(item).moves;
        return moves.onlyLeaps() && std::ranges::all_of(steps, [&](Step step) { return moves.contains(step); });
    });
    if (!able.empty()) {
        // Whoever defines a piece means that one, unless the tour is plainly a knight's.
        return isInvented(able.back()) && able.front() != Item::Knight ? able.back() : able.front();
    }
    return steps.size() == 1 && plan.size() > 2 ? pieceMoving(pieces, MoveSet(steps, {}), line) : Item::Knight;
}

} // namespace

void placeTourer(Puzzle& puzzle, bool isNamed, int line, Warnings& warnings) {
    Board& board = puzzle.board;
    if (puzzle.plan.empty() || !board.pieces().empty() || !board.isOpen(puzzle.plan.front().from)) {
        return;
    }
    const Item piece = isNamed ? puzzle.piece : tourerOf(puzzle.plan, board.pieceSet(), line);
    if (piece != puzzle.piece) {
        warnings.add(line, {"by its steps this was taken as the {}'s tour: for another piece, add a line \"piece:\"",
                            board.nameOf(piece)});
    }
    board.put(puzzle.plan.front().from, piece);
}

void takePlacement(Puzzle& puzzle, bool isNamed, int line, Warnings& warnings) {
    Board& board = puzzle.board;
    if (const std::vector<Square> pieces = board.pieces();
        !isNamed && !pieces.empty() && !isBlack(board.at(pieces.front()))) {
        puzzle.piece = board.at(pieces.front());
    }
    for (const Square square : board.squaresOf(puzzle.piece)) {
        puzzle.plan.push_back(Move::placing(square));
        board.put(square, Item::Empty);
    }
    if (!puzzle.plan.empty()) {
        warnings.add(line,
                     {"the {}s were taken as a plan, since a placement starts with none", board.nameOf(puzzle.piece)});
    }
}

} // namespace chessplan::io
