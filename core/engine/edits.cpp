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

/// So that the puzzle stays about this piece when it leaves the board.
void remember(Puzzle& puzzle, Item item) {
    if (isPiece(item) && kindOf(puzzle).namesPiece) {
        puzzle.piece = item;
    }
}

void replaceAll(Board& board, Item old, Item item) {
    for (const Square square : board.squaresOf(old)) {
        board.put(square, item);
    }
}

void shareSetWithGoal(Puzzle& puzzle) {
    if (puzzle.goal) {
        puzzle.goal->pieceSet() = puzzle.board.pieceSet();
    }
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
    remember(puzzle, isPiece(item) ? item : puzzle.board.at(square));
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
    remember(puzzle, mainPiece(puzzle));
    puzzle.board = Board(puzzle.board.size(), puzzle.board.pieceSet());
    puzzle.goal.reset();
    puzzle.plan.clear();
}

void resizeBoard(Puzzle& puzzle, Size size) {
    remember(puzzle, mainPiece(puzzle));
    puzzle.board = puzzle.board.resized(size);
    if (puzzle.goal) {
        puzzle.goal = puzzle.goal->resized(size);
    }
}

void moveBoard(Puzzle& puzzle, Motion motion) {
    const Size size = puzzle.board.size();
    const auto image = [&](Square square) {
        const auto [file, rank] = square;
        const auto [width, height] = size;
        const std::array<Square, 8> byMotion{{{height - 1 - rank, file},
                                              {rank, width - 1 - file},
                                              {width - 1 - file, rank},
                                              {file, height - 1 - rank},
                                              {(file + width - 1) % width, rank},
                                              {(file + 1) % width, rank},
                                              {file, (rank + 1) % height},
                                              {file, (rank + height - 1) % height}}};
        return size.contains(square) ? byMotion[static_cast<int>(motion)] : square;
    };
    const auto moved = [&](const Board& board) {
        Board result(motion <= Motion::TurnRight ? Size{size.height, size.width} : size, board.pieceSet());
        for (int index = 0; index < size.area(); ++index) {
            result.put(image(size.square(index)), board.items()[index]);
        }
        if (board.target()) {
            result.put(image(*board.target()), Item::Target);
        }
        return result;
    };
    puzzle.board = moved(puzzle.board);
    if (puzzle.goal) {
        puzzle.goal = moved(*puzzle.goal);
    }
    for (Move& move : puzzle.plan) {
        move = {image(move.from), image(move.to)};
    }
}

Item mainPiece(const Puzzle& puzzle) {
    const auto found = std::ranges::find_if(puzzle.board.items(), isPiece);
    return found == puzzle.board.items().end() ? puzzle.piece : *found;
}

void choosePiece(Puzzle& puzzle, Item piece) {
    for (const Square square : puzzle.board.pieces()) {
        puzzle.board.put(square, piece);
    }
    remember(puzzle, piece);
}

void definePiece(Puzzle& puzzle, char letter, const MoveSet& moves, std::optional<Item> old) {
    if (old) {
        puzzle.board.pieceSet().forget(*old);
    }
    const Item piece = puzzle.board.pieceSet().define(letter, moves);
    if (old) {
        replaceAll(puzzle.board, *old, piece);
        puzzle.piece = puzzle.piece == old ? piece : puzzle.piece;
    }
    shareSetWithGoal(puzzle);
}

void removePiece(Puzzle& puzzle, Item piece) {
    replaceAll(puzzle.board, piece, Item::Empty);
    puzzle.board.pieceSet().forget(piece);
    puzzle.piece = puzzle.piece == piece ? Item::Knight : puzzle.piece;
    shareSetWithGoal(puzzle);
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
    const Item former = mainPiece(puzzle);
    puzzle.piece = kind.namesPiece && kind.takes(former, board.pieceSet()) ? former : Item::Knight;
    bool hasPiece = false;
    for (int index = 0; index < board.size().area(); ++index) {
        const Item item = convertItem(board.items()[index], kind, board.pieceSet());
        board.put(board.size().square(index), isPiece(item) && hasPiece && kind.hasOnePiece ? Item::Empty : item);
        hasPiece = hasPiece || isPiece(item);
    }
    remember(puzzle, mainPiece(puzzle));
    std::erase_if(puzzle.options, [&](const auto& option) { return !kind.findOption(option.first); });
    std::erase_if(puzzle.unknownKeys, [&](const auto& entry) {
        const OptionSpec* option = kind.findOption(entry.first);
        return option && option->formatVersion == 1; // a newer key is saved with no effect
    });
    for (const OptionSpec& option : kind.options) {
        if (option.type == OptionSpec::Type::Number) {
            puzzle.options.emplace(option.key, option.initial);
        }
    }
}

} // namespace chessplan
