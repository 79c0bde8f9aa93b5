#include "core/puzzles/capture/terrain/flood.hpp"

namespace chessplan::capture {

Flood::Flood(const Grid& grid)
    : grid_(grid), isSeen_(grid.walls()), moves_(grid.cellCount(), kFar), reached_(grid.size().area() + 1) {}

void Flood::start(Item type, int cell) {
    if (count_ > grid_.cellCount() / 8) {
        isSeen_ = grid_.walls();
        std::ranges::fill(moves_, kFar);
    } else {
        for (const int old : reached()) {
            isSeen_[old] = 0;
            moves_[old] = kFar;
        }
    }
    offsets_ = grid_.offsetsOf(type);
    reached_[0] = cell;
    isSeen_[cell] = 1;
    moves_[cell] = 0;
    count_ = 1;
    ringStart_ = radius_ = 0;
}

bool Flood::grow(Budget& budget) {
    if (!budget.spend(4 * ring().size() + 1)) {
        return false;
    }
    std::uint8_t* const isSeen = isSeen_.data();
    const std::array<int, 8> offsets = offsets_;
    int* next = reached_.data() + count_;
    // No branch in here: whether a neighbour is new cannot be predicted.
    for (const int cell : ring()) {
        for (const int offset : offsets) {
            *next = cell + offset;
            next += 1 - isSeen[cell + offset];
            isSeen[cell + offset] = 1;
        }
    }
    ringStart_ = count_;
    count_ = static_cast<int>(next - reached_.data());
    const int radius = ++radius_;
    for (const int cell : ring()) {
        moves_[cell] = radius;
    }
    return ringStart_ < count_;
}

} // namespace chessplan::capture
