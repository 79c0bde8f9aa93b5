#include "core/board/position.hpp"

#include <algorithm>
#include <cassert>

namespace chessplan {

Position::Position(Board start, Rules rules) : board_(std::move(start)), rules_(rules) {
    if (rules_.visitsOnce) {
        visited_.resize(board_.size().area());
        unvisitedCount_ = board_.openCount();
        for (const Square piece : board_.pieces()) {
            visit(piece);
        }
    }
}

std::span<const Step> Position::steps(Item piece) const {
    return piece == Item::Knight ? rules_.knightSteps : stepsOf(piece);
}

Item Position::moverAt(Square from) const {
    if (!board_.isOpen(from)) {
        return Item::Empty;
    }
    if (rules_.visitsOnce && !origin_) {
        return Item::Knight;
    }
    return isPiece(board_.at(from)) ? board_.at(from) : Item::Empty;
}

std::optional<Square> Position::attackerOf(Square square) const {
    for (const Step step : rules_.knightSteps) {
        if (board_.size().contains(square + step) && isPiece(board_.at(square + step))) {
            return square + step;
        }
    }
    return std::nullopt;
}

Position::Fault Position::faultOf(Move move) const {
    if (!board_.size().contains(move.from) || !board_.size().contains(move.to)) {
        return Fault::OffBoard;
    }
    if (!rules_.placesKnights) {
        const Item mover = moverAt(move.from);
        if (mover == Item::Empty) {
            return Fault::NoPiece;
        }
        if (const auto allowed = steps(mover); std::ranges::find(allowed, move.to - move.from) == allowed.end()) {
            return Fault::WrongStep;
        }
    } else if (!move.isPlacing()) {
        return Fault::MustPlace;
    }
    if (board_.at(move.to) == Item::Wall) {
        return Fault::Wall;
    }
    if (isPiece(board_.at(move.to))) {
        return Fault::Occupied;
    }
    if (rules_.visitsOnce && wasVisited(move.to)) {
        const bool closes = rules_.returnsToStart && unvisitedCount_ == 0 && move.to == origin_;
        return closes ? Fault::None : Fault::Visited;
    }
    return rules_.placesKnights && attackerOf(move.to) ? Fault::Attacked : Fault::None;
}

Message Position::objection(Move move) const {
    const std::string from = nameOf(move.from);
    const std::string to = nameOf(move.to);
    switch (faultOf(move)) {
    case Fault::OffBoard:
        return {"{} is off the board", board_.size().contains(move.from) ? to : from};
    case Fault::NoPiece:
        return {"no king or knight stands on {}", from};
    case Fault::WrongStep:
        return {"the {} cannot move from {} to {}", nameOf(moverAt(move.from)), from, to};
    case Fault::Wall:
        return {"{} is a wall", to};
    case Fault::Occupied:
        return {"a {} already stands on {}", nameOf(board_.at(move.to)), to};
    case Fault::Visited:
        return {"{} has been visited already", to};
    case Fault::Attacked:
        return {"the knight on {} attacks {}", nameOf(*attackerOf(move.to)), to};
    case Fault::MustPlace:
        return "knights are placed in this puzzle, not moved";
    case Fault::None:
        break;
    }
    return {};
}

Plan Position::legalMovesFrom(Square from) const {
    Plan moves;
    for (const Step step : steps(moverAt(from))) {
        if (isLegal({from, from + step})) {
            moves.push_back({from, from + step});
        }
    }
    return moves;
}

void Position::visit(Square square) {
    origin_ = origin_.value_or(square);
    if (!wasVisited(square)) {
        visited_[board_.size().index(square)] = true;
        --unvisitedCount_;
    }
}

bool Position::play(Move move) {
    assert(isLegal(move));
    const Item mover = move.isPlacing() ? Item::Knight : moverAt(move.from);
    const bool captures = board_.at(move.to) == Item::Pawn;
    board_.put(move.from, Item::Empty);
    board_.put(move.to, mover);
    if (rules_.visitsOnce) {
        visit(move.from);
        visit(move.to);
    }
    ++movesMade_;
    return captures;
}

} // namespace chessplan
