#include "core/puzzles/capture/blocking/position_store.hpp"

#include "core/solve/random.hpp"

#include <algorithm>
#include <utility>

namespace chessplan::capture {

PositionStore::Node*& PositionStore::slotOf(std::span<const std::uint32_t> words) {
    std::uint64_t hash = 0;
    for (std::size_t place = 0; place < words.size(); ++place) {
        hash += Random(words[place] + (place < pieceCount_ ? 0 : place << 32)).next();
    }
    const auto isSame = [&](const Node* node) {
        return std::ranges::equal(node->words.subspan(pieceCount_), words.subspan(pieceCount_)) &&
               std::ranges::is_permutation(node->words.first(pieceCount_), words.first(pieceCount_));
    };
    std::size_t slot = hash & (slots_.size() - 1);
    while (slots_[slot] && !isSame(slots_[slot])) {
        slot = (slot + 1) & (slots_.size() - 1);
    }
    return slots_[slot];
}

PositionStore::Node* PositionStore::add(const Node& node, Budget& budget) {
    if (2 * count_ >= slots_.size() && budget.spend()) {
        for (Node* old : std::exchange(slots_, std::vector<Node*>(2 * slots_.size()))) {
            if (old && budget.spend(20)) {
                slotOf(old->words) = old;
            }
        }
    }
    if (!budget.spend(20 + node.words.size())) {
        return nullptr;
    }
    Node*& slot = slotOf(node.words);
    if (!slot) {
        ++count_;
    } else if (slot->moves <= node.moves) {
        return nullptr;
    } else {
        slot->isSuperseded = true;
    }
    bytes_ += sizeof(Node);
    slot = std::pmr::polymorphic_allocator<Node>(&arena_).new_object<Node>(node);
    slot->words = keep(node.words);
    return slot;
}

void PositionStore::push(Node* node, std::size_t excess) {
    queues_.resize(std::max(queues_.size(), excess + 1));
    node->nextInQueue = std::exchange(queues_[excess], node);
}

PositionStore::Node* PositionStore::pop() {
    for (; level_ < queues_.size(); ++level_) {
        while (Node* node = queues_[level_]) {
            queues_[level_] = node->nextInQueue;
            if (!node->isSuperseded) {
                return node;
            }
        }
    }
    return nullptr;
}

} // namespace chessplan::capture
