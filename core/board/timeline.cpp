#include "core/board/timeline.hpp"

#include "core/board/replay.hpp"

#include <algorithm>

namespace chessplan {
namespace {

constexpr int kNoMover = -1;

} // namespace

Timeline::Timeline(Position start, Plan plan)
    : start_(std::move(start)), moves_(std::move(plan)), arrivals_(startBoard().size().area(), kNever) {
    const Size size = startBoard().size();
    std::vector<int> standing(moves_.empty() ? 0 : size.area(), kNoMover);
    if (start_.origin()) {
        arrivals_[size.index(*start_.origin())] = 0;
    }
    moverIndices_.reserve(moves_.size());
    for (int index = 0; index < length(); ++index) {
        const Move move = moves_[index];
        int mover = standing[size.index(move.from)];
        if (mover == kNoMover && !move.isPlacing()) {
            mover = static_cast<int>(movers_.size());
            const auto place = std::ranges::lower_bound(pieces_, size.index(move.from), {},
                                                        [size](Square square) { return size.index(square); });
            movers_.push_back({start_.moverAt(move.from), move.from, static_cast<int>(place - pieces_.begin())});
            if (rules().visitsOnce) {
                arrivals_[size.index(move.from)] = 0;
            }
        }
        if (mover != kNoMover) {
            movers_[mover].moves.push_back(index);
        }
        moverIndices_.push_back(mover);
        standing[size.index(move.from)] = kNoMover;
        standing[size.index(move.to)] = mover;
        int& arrival = arrivals_[size.index(move.to)];
        arrival = std::min(arrival, index + 1);
    }
}

const Timeline::Mover* Timeline::moverOf(int moveIndex) const {
    return moverIndices_[moveIndex] == kNoMover ? nullptr : &movers_[moverIndices_[moveIndex]];
}

bool Timeline::captures(int moveIndex) const {
    const Square to = moves_[moveIndex].to;
    return startBoard().at(to) == Item::Pawn && arrivalAt(to) == moveIndex + 1;
}

Square Timeline::squareAt(const Mover& mover, int step) const {
    const auto next = std::ranges::lower_bound(mover.moves, step);
    return next == mover.moves.begin() ? mover.start : moves_[*(next - 1)].to;
}

Item Timeline::itemAt(Square square, int step) const {
    bool wasLeft = false;
    for (const Mover& mover : movers_) {
        if (squareAt(mover, step) == square) {
            return mover.item;
        }
        wasLeft = wasLeft || mover.start == square;
    }
    const bool wasReached = arrivalAt(square) <= step && arrivalAt(square) > 0;
    if (wasReached && rules().placesPieces) {
        return rules().piece;
    }
    if (wasLeft || wasReached) {
        return startBoard().target() == square ? Item::Target : Item::Empty;
    }
    return startBoard().topItem(square);
}

std::string Timeline::describe(int moveIndex) const {
    const Mover* mover = moverOf(moveIndex);
    return symbolOf(mover ? mover->item : rules().piece) + notationOf(moves_[moveIndex], captures(moveIndex));
}

} // namespace chessplan
