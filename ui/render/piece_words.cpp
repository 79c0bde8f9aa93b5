#include "ui/render/piece_words.hpp"

#include "ui/render/strings.hpp"

#include <QStringList>

namespace chessplan::ui {
namespace {

/// The board shows only a preset's letter, so its name needs that beside it.
Message nameWithLetter(const ItemType& piece) {
    const bool isPreset = piece.glyph == 0 && std::ranges::count(kPresetPieces, piece.moves, &ItemType::moves) > 0;
    return isPreset ? Message("{} ({})", piece.name, piece.symbol) : piece.name;
}

Message leapWords(Step step) {
    const Message squares = counted(step.ranks, "square");
    return step.files == 0            ? Message("{} along a rank or file", squares)
           : step.files == step.ranks ? Message("{} diagonally", squares)
                                      : Message("{} one way and {} to the side", squares, step.files);
}

Message slideWords(Step step) {
    return step.ranks > 1    ? Message("in repeated steps of {}", leapWords(step))
           : step.files == 0 ? "along a rank or file"
                             : "along a diagonal";
}

Message eitherOf(std::span<const Step> steps, Message (*wordsFor)(Step)) {
    Message all;
    for (const Step step : steps) {
        if (step == MoveSet::written(step)) {
            all = all.empty() ? wordsFor(step) : Message("{}, or {}", all, wordsFor(step));
        }
    }
    return all;
}

QStringList describeUsed(const Puzzle& puzzle, bool (*isWanted)(Item)) {
    const Board& board = puzzle.board;
    QStringList sentences;
    for (const Item piece : board.pieceSet().where(isWanted)) {
        if (board.count(piece) > 0 || (puzzle.piece == piece && board.pieces().empty())) {
            sentences << describeMoves(board.pieceSet().typeOf(piece));
        }
    }
    return sentences;
}

} // namespace

QString pieceLabel(const ItemType& piece) {
    const QString name = toQString(nameWithLetter(piece));
    return name.left(1).toUpper() + name.mid(1);
}

QString describeMoves(const ItemType& piece) {
    if (piece.moves == builtIn(Item::King).moves) {
        return toQString({"The {} steps to any square next to it, diagonally too.", nameWithLetter(piece)});
    }
    const Message leaps("leaps {}, over anything", eitherOf(piece.moves.leaps(), leapWords));
    const Message slides("slides {}, as far as the way is clear", eitherOf(piece.moves.slides(), slideWords));
    if (piece.moves.onlyLeaps() || piece.moves.leaps().empty()) {
        return toQString({"The {} {}.", nameWithLetter(piece), piece.moves.onlyLeaps() ? leaps : slides});
    }
    return toQString({"The {} {}. It also {}.", nameWithLetter(piece), slides, leaps});
}

QString describeInventedPieces(const Puzzle& puzzle) {
    return describeUsed(puzzle, isInvented).join(u' ');
}

QString describePieces(const Puzzle& puzzle) {
    QStringList sentences = describeUsed(puzzle, [](Item item) { return isPiece(item) && !isBlack(item); });
    if (puzzle.board.count(Item::Pawn) > 0) {
        sentences << toQString(Message("Pawns never move: land on one to capture it."));
    }
    if (puzzle.board.count(Item::Wall) > 0) {
        sentences << toQString(Message("No piece lands on a black wall."));
    }
    return sentences.join(u' ');
}

} // namespace chessplan::ui
