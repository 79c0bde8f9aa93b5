#include "core/board/position.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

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

bool Position::letsPass(Square square) const {
    return board_.at(square) == Item::Empty || (board_.at(square) == Item::Wall && !rules_.wallsBlock);
}

Square Position::obstacleTo(Move move) const {
    Square obstacle;
    std::ignore = board_.movesOf(moverAt(move.from)).allows(move.from, move.to, [&](Square square) {
        obstacle = square;
        return letsPass(square);
    });
    return obstacle;
}

Item Position::moverAt(Square from) const {
    if (!board_.isOpen(from)) {
        return Item::Empty;
    }
    if (rules_.visitsOnce && !origin_) {
        return rules_.piece;
    }
    return isPiece(board_.at(from)) ? board_.at(from) : Item::Empty;
}

std::optional<Square> Position::attackerOf(Square square) const {
    const MoveSet& moves = board_.movesOf(rules_.piece);
    const Size size = board_.size();
    const int reach = moves.reach();
    const bool isInside = size.contains(square + Step{reach, reach}) && size.contains(square + Step{-reach, -reach});
    const Item* const here = &board_.items()[size.index(square)];
    for (const Step step : moves.leaps()) {
        if ((isInside || size.contains(square + step)) && isPiece(here[step.ranks * size.width + step.files])) {
            return square + step;
        }
    }
    for (const Step step : moves.slides()) {
        Square end = square + step;
        while (size.contains(end) && letsPass(end)) {
            end = end + step;
        }
        if (size.contains(end) && isPiece(board_.at(end))) {
            return end;
        }
    }
    return std::nullopt;
}

Position::Fault Position::faultOf(Move move) const {
    if (!board_.size().contains(move.from) || !board_.size().contains(move.to)) {
        return Fault::OffBoard;
    }
    if (!rules_.placesPieces) {
        const Item mover = moverAt(move.from);
        if (mover == Item::Empty) {
            return Fault::NoPiece;
        }
        if (!rules_.onlySteps.empty() && std::ranges::count(rules_.onlySteps, move.to - move.from) == 0) {
            return Fault::WrongStep;
        }
        if (const MoveSet& moves = board_.movesOf(mover);
            !moves.allows(move.from, move.to, [this](Square over) { return letsPass(over); })) {
            return moves.allows(move.from, move.to, [](Square) { return true; }) ? Fault::Blocked : Fault::WrongStep;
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
    return rules_.placesPieces && attackerOf(move.to) ? Fault::Attacked : Fault::None;
}

Message Position::objection(Move move) const {
    const std::string from = nameOf(move.from);
    const std::string to = nameOf(move.to);
    switch (faultOf(move)) {
    case Fault::OffBoard:
        return {"{} is off the board", board_.size().contains(move.from) ? to : from};
    case Fault::NoPiece:
        return {"no piece stands on {}", from};
    case Fault::WrongStep:
        return {"the {} cannot move from {} to {}", board_.nameOf(moverAt(move.from)), from, to};
    case Fault::Blocked:
        return {"the {} cannot slide past the {} on {}", board_.nameOf(moverAt(move.from)),
                board_.nameOf(board_.at(obstacleTo(move))), nameOf(obstacleTo(move))};
    case Fault::Wall:
        return {"{} is a wall", to};
    case Fault::Occupied:
        return {"a {} already stands on {}", board_.nameOf(board_.at(move.to)), to};
    case Fault::Visited:
        return {"{} has been visited already", to};
    case Fault::Attacked:
        return {"the {} on {} attacks {}", board_.nameOf(rules_.piece), nameOf(*attackerOf(move.to)), to};
    case Fault::MustPlace:
        return {"{}s are placed in this puzzle, not moved", board_.nameOf(rules_.piece)};
    case Fault::None:
        break;
    }
    return {};
}

Plan Position::legalMovesFrom(Square from) const {
    Plan moves;
    const auto add = [&](Square to) {
        if (isLegal({from, to})) {
            moves.push_back({from, to});
        }
    };
    if (rules_.onlySteps.empty()) {
        board_.movesOf(moverAt(from))
            .forEachMove(
                from, board_.size(), [this](Square over) { return letsPass(over); }, add);
    }
    std::ranges::for_each(rules_.onlySteps, [&](Step step) { add(from + step); });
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
    const Item mover = move.isPlacing() ? rules_.piece : moverAt(move.from);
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
