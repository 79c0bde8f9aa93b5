#include "core/puzzles/placement/local_search.hpp"

#include <utility>

namespace chessplan::placement {

LocalSearch::LocalSearch(const Attacks& attacks)
    : attacks_(attacks), loads_(attacks.cellCount()), isInBest_(loads_.size()), hasChanged_(loads_.size()) {}

void LocalSearch::note(int cell) {
    loads_[cell] ^= kPlaced;
    if (!hasChanged_[cell]) {
        hasChanged_[cell] = true;
        changed_.push_back(cell);
    }
}

void LocalSearch::add(int cell) {
    note(cell);
    ++count_;
    std::uint64_t visits = 1;
    attacks_.forEachAttacked(cell, [&, loads = loads_.data()](int other) {
        ++visits;
        if (++loads[other] >= kPlaced) {
            rivals_.push_back(other);
        }
    });
    visits_ += 2 * visits;
}

void LocalSearch::remove(int cell) {
    note(cell);
    --count_;
    attacks_.forEachAttacked(cell, [&, loads = loads_.data()](int other) {
        if (--loads[other] == 0) {
            freed_.push_back(other);
        }
    });
}

void LocalSearch::force(int cell) {
    add(cell);
    for (const int rival : rivals_) {
        if (loads_[rival] >= kPlaced) {
            remove(rival);
        }
    }
    random_.shuffle(freed_);
    for (const int freed : freed_) {
        if (loads_[freed] == 0) {
            add(freed);
        }
    }
    rivals_.clear();
    freed_.clear();
}

void LocalSearch::keepIfBest() {
    if (count_ > best_) {
        best_ = count_;
        for (const int cell : changed_) {
            isInBest_[cell] = loads_[cell] >= kPlaced;
            hasChanged_[cell] = false;
        }
        changed_.clear();
    }
}

void LocalSearch::improve(std::span<const int> cells, Plan& plan, int enough, std::uint64_t work, Budget& budget) {
    changed_.clear();
    for (const int cell : cells) {
        loads_[cell] = 0;
        isInBest_[cell] = hasChanged_[cell] = false;
    }
    count_ = best_ = 0;
    std::ranges::for_each(plan, [&](Move placing) { add(attacks_.cellOf(placing.to)); });
    for (const int cell : cells) {
        if (loads_[cell] == 0) {
            add(cell);
        }
    }
    keepIfBest();
    // It cools in stages, each with twice as many level steps between two steps down.
    constexpr int kStages = 8;
    constexpr int kFirstPatience = 16;
    int levelSteps = 0;
    for (int stage = 0; stage < kStages; ++stage) {
        const std::uint64_t end = budget.spent() + work / kStages;
        while (best_ < enough && budget.spent() < end && budget.spend(std::exchange(visits_, 0))) {
            const int mostLoad = levelSteps < kFirstPatience << stage ? 1 : 2;
            // Where no square will do, any may be taken.
            int cell = random_.pick(cells);
            for (std::size_t tries = 0; loads_[cell] > (tries < cells.size() ? mostLoad : kPlaced - 1); ++tries) {
                cell = random_.pick(cells);
                ++visits_;
            }
            levelSteps = loads_[cell] == 1 ? levelSteps + 1 : 0;
            force(cell);
            keepIfBest();
        }
    }
    Plan found;
    found.reserve(best_);
    for (const int cell : cells) {
        if (isInBest_[cell]) {
            found.push_back(Move::placing(attacks_.squareOf(cell)));
        }
    }
    plan = std::move(found);
}

} // namespace chessplan::placement
