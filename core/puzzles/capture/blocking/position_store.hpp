#pragma once

#include "core/base/budget.hpp"
#include "core/graph/hash_index.hpp"
#include "core/graph/rows.hpp"

#include <optional>

namespace chessplan::capture {

/// The nodes of an A* search, numbered from 0, and their queue. A node is a position, as a key of fixed width, and a
/// way to it. A node's level is a lower bound on the length of any plan through it.
class PositionStore {
public:
    using Key = std::span<const std::uint64_t>;
    static constexpr int kNoParent = -1;

    explicit PositionStore(std::size_t keyWidth) : keyWidth_(keyWidth), keys_(keyWidth) {}

    /// Adds the position one move after its parent, unless it has been reached in as few moves.
    std::optional<int> add(Key key, int parent, Budget& budget);
    /// Starts to fetch what add() will read.
    void prefetch(Key key) const;
    /// Queues a node that is not in the queue. A level below level() is raised to it.
    void push(int node, std::int64_t level);
    /// The newest node of the lowest level, if that is below the cutoff. Skips those since reached in fewer moves.
    std::optional<int> pop(std::int64_t cutoff);

    [[nodiscard]] Key keyOf(int node) const { return {keys_[node], keyWidth_}; }
    [[nodiscard]] int parentOf(int node) const { return nodes_[node]->parent; }
    [[nodiscard]] int movesTo(int node) const { return nodes_[node]->moves; }
    /// That of the last node popped. Nothing in the queue is lower.
    [[nodiscard]] std::int64_t level() const { return firstLevel_ + lowest_; }
    [[nodiscard]] int size() const { return nodes_.size(); }
    [[nodiscard]] std::size_t bytes() const { return keys_.bytes() + nodes_.bytes() + index_.bytes(); }

private:
    static constexpr int kEnd = -1;

    struct Node {
        int parent;
        int moves;
        int nextInQueue;
        bool isSuperseded;
    };

    std::size_t keyWidth_;
    Rows<std::uint64_t> keys_;
    Rows<Node> nodes_;
    HashIndex index_;
    /// The newest node of each level, from that of the first node pushed.
    std::vector<int> queues_;
    std::int64_t firstLevel_ = 0;
    std::int64_t lowest_ = 0;
};

} // namespace chessplan::capture
