#pragma once

#include "core/solve/budget.hpp"

#include <memory_resource>
#include <span>
#include <vector>

namespace chessplan::capture {

/// The positions of a best-first search, each kept once, with a queue by estimated total. All of them are freed in a
/// few blocks, so even a huge search ends at once.
class PositionStore {
public:
    struct Node {
        const Node* parent = nullptr;
        /// One for each piece, in an order that means nothing, and then the bits of the captured pawns.
        std::span<const std::uint32_t> words;
        int moves = 0;
        /// The piece that moved last, by place in `words`.
        int mover = 0;
        /// The routes that finish the position when blocking is ignored, each ended by -1; or empty until known.
        std::span<const int> routes;
        Node* nextInQueue = nullptr;
        bool isSuperseded = false;
    };

    explicit PositionStore(std::size_t pieceCount) : pieceCount_(pieceCount), slots_(64) {}

    /// A stored copy of the node, or null if its position has been reached in as few moves, or the budget runs out.
    Node* add(const Node& node, Budget& budget);
    template <typename Element>
    std::span<const Element> keep(std::span<const Element> elements) {
        bytes_ += elements.size_bytes();
        auto* copy = static_cast<Element*>(arena_.allocate(elements.size_bytes(), alignof(Element)));
        std::uninitialized_copy(elements.begin(), elements.end(), copy);
        return {copy, elements.size()};
    }

    /// `excess` is the node's estimate above the first one's. It must not be below level().
    void push(Node* node, std::size_t excess);
    /// The newest of the nodes with the least excess, or null.
    Node* pop();
    /// The excess of the last node popped.
    [[nodiscard]] std::size_t level() const { return level_; }
    [[nodiscard]] std::size_t bytes() const { return 2 * bytes_ + 3 * slots_.size() * sizeof(void*); }

private:
    Node*& slotOf(std::span<const std::uint32_t> words);

    std::size_t pieceCount_;
    std::pmr::monotonic_buffer_resource arena_;
    std::size_t bytes_ = 0;
    std::vector<Node*> slots_;
    std::size_t count_ = 0;
    std::vector<Node*> queues_;
    std::size_t level_ = 0;
};

} // namespace chessplan::capture
