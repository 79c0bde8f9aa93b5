#include "core/puzzles/capture/blocking/position_store.hpp"

#include <utility>

namespace chessplan::capture {
namespace {

std::uint64_t hashOf(PositionStore::Key key) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : key) {
        hash = (hash ^ hash >> 32 ^ word) * 0x9e3779b97f4a7c15;
    }
    return scrambled(hash);
}

} // namespace

void PositionStore::prefetch(Key key) const {
    index_.prefetch(hashOf(key));
}

std::optional<int> PositionStore::add(Key key, int parent, Budget& budget) {
    const std::uint64_t hash = hashOf(key);
    const int moves = parent == kNoParent ? 0 : movesTo(parent) + 1;
    const auto isAsGood = [&](int old) {
        // With a predicate, since a call of memcmp costs more than these few words do.
        if (!std::ranges::equal(keyOf(old), key, std::equal_to<>())) {
            return false;
        }
        nodes_[old]->isSuperseded |= moves < movesTo(old);
        return movesTo(old) <= moves;
    };
    budget.spend(8 + key.size());
    if (index_.find(hash, isAsGood) != HashIndex::kAbsent) {
        return std::nullopt;
    }
    const int node = size();
    std::ranges::copy(key, keys_.add());
    *nodes_.add() = {parent, moves, kEnd, false};
    budget.spend(index_.add(hash, node));
    return node;
}

void PositionStore::push(int node, std::int64_t level) {
    if (queues_.empty()) {
        firstLevel_ = level;
    }
    const std::int64_t place = std::max(level - firstLevel_, lowest_);
    queues_.resize(std::max(std::ssize(queues_), place + 1), kEnd);
    nodes_[node]->nextInQueue = std::exchange(queues_[place], node);
}

std::optional<int> PositionStore::pop(std::int64_t cutoff) {
    for (; lowest_ < std::ssize(queues_) && level() < cutoff; ++lowest_) {
        while (queues_[lowest_] != kEnd) {
            const int node = std::exchange(queues_[lowest_], nodes_[queues_[lowest_]]->nextInQueue);
            if (!nodes_[node]->isSuperseded) {
                return node;
            }
        }
    }
    return std::nullopt;
}

} // namespace chessplan::capture
