#include "core/engine/edits.hpp"

namespace chessplan {
namespace {

Item shownItem(const Puzzle& puzzle, Side side, Square square) {
    return side == Side::Start ? puzzle.board.topItem(square) : boardOn(puzzle, side).topItem(square);
}

Item convertItem(Item item, const PuzzleKind& kind, const PieceSet& set) {
    if (kind.allows(item, set)) {
        return item;
    }
    return item == Item::BlackKnight && kind.allows(Item::Knight) ? Item::Knight : Item::Empty;
}

} // namespace

Puzzle newPuzzle(const PuzzleKind& kind, Size size) {
    Puzzle puzzle{.board = Board(size)};
    changeKind(puzzle, kind);
    return puzzle;
}

Board boardOn(const Puzzle& puzzle, Side side) {
    return side == Side::Start ? puzzle.board : kindOf(puzzle).goalOf(puzzle).value();
}

void placeItem(Puzzle& puzzle, Side side, Square square, Item item) {
    if (puzzle.board.at(square) == Item::Wall || item == Item::Wall) {
        const Item ground = item == Item::Wall ? Item::Wall : Item::Empty;
        puzzle.board.put(square, ground);
        if (puzzle.goal) {
            puzzle.goal->put(square, ground);
        }
        if (item == ground) {
            return;
        }
    }
    const Item shown = shownItem(puzzle, side, square);
    if (shown == item) {
        return;
    }
    if (side == Side::Goal && !puzzle.goal) {
        puzzle.goal = boardOn(puzzle, side);
    }
    Board& board = side == Side::Goal ? *puzzle.goal : puzzle.board;
    if (item == Item::Empty && shown == Item::Target) {
        board.removeTarget();
        return;
    }
    if (isPiece(item) && kindOf(puzzle).hasOnePiece) {
        for (const Square other : board.pieces()) {
            board.put(other, Item::Empty);
        }
    }
    board.put(square, item);
}

void carryItem(Puzzle& puzzle, Side side, Square from, Square to) {
    const Item item = shownItem(puzzle, side, from);
    if (item != Item::Empty && from != to) {
        placeItem(puzzle, side, from, Item::Empty);
        placeItem(puzzle, side, to, item);
    }
}

void clearBoard(Puzzle& puzzle) {
    puzzle.board = Board(puzzle.board.size(), puzzle.board.pieceSet());
    puzzle.goal.reset();
    puzzle.plan.clear();
}

void resizeBoard(Puzzle& puzzle, Size size) {
    puzzle.board = puzzle.board.resized(size);
    if (puzzle.goal) {
        puzzle.goal = puzzle.goal->resized(size);
    }
}

void changeKind(Puzzle& puzzle, const PuzzleKind& kind) {
    if (puzzle.kind == kind.id) {
        return;
    }
    puzzle.kind = kind.id;
    puzzle.plan.clear();
    puzzle.goal.reset();
    Board& board = puzzle.board;
    if (!kind.allows(Item::Target)) {
        board.removeTarget();
    }
    if (!kind.namesPiece || !kind.takes(puzzle.piece, board.pieceSet())) {
        puzzle.piece = Item::Knight;
    }
    bool hasPiece = false;
    for (int index = 0; index < board.size().area(); ++index) {
        const Item item = convertItem(board.items()[index], kind, board.pieceSet());
        board.put(board.size().square(index), isPiece(item) && hasPiece && kind.hasOnePiece ? Item::Empty : item);
        hasPiece = hasPiece || isPiece(item);
    }
    std::erase_if(puzzle.options, [&](const auto& option) { return !kind.findOption(option.first); });
    std::erase_if(puzzle.unknownKeys, [&](const auto& entry) { return kind.findOption(entry.first); });
    for (const OptionSpec& option : kind.options) {
        if (option.type == OptionSpec::Type::Number) {
            puzzle.options.emplace(option.key, option.initial);
        }
    }
}

} // namespace chessplan
