#pragma once

#include <array>
#include <span>
#include <vector>

namespace chessplan::tour {

/// Nodes strung into paths and loops, which can be cut and joined in amortised logarithmic time.
/// Each strand is a splay tree of its nodes in order.
class Strands {
public:
    /// Every node starts as a path of its own.
    explicit Strands(int nodeCount) : nodes_(nodeCount + 1) { nodes_.front().size = 0; }

    /// Strings nodes that are still on their own into a loop, in linear time.
    void addLoop(std::span<const int> nodes);
    /// Links two ends of paths. Those of one path make a loop.
    void join(int one, int other);
    /// Removes the link between two neighbours.
    void cut(int one, int other);

    [[nodiscard]] int loopCount() const { return loopCount_; }
    [[nodiscard]] bool areTogether(int one, int other);
    [[nodiscard]] int sizeOfStrand(int node);
    /// The node at this place in the given node's strand, counting from an arbitrary end.
    [[nodiscard]] int nodeAt(int node, int place);

private:
    /// Node n is at index n + 1, so that 0 can stand for none.
    struct Node {
        std::array<int, 2> children{};
        int parent = 0;
        int size = 1;
        bool isReversed = false;
        /// Kept at the root.
        bool isLoop = false;
    };

    int buildTree(std::span<const int> nodes);
    void attach(int parent, int side, int child);
    int detach(int parent, int side);
    void passDown(int index);
    void rotate(int index);
    void splay(int index);
    int placeOf(int index);
    int select(int root, int place);
    void turnToEnd(int index, int side);

    std::vector<Node> nodes_;
    std::vector<int> ancestors_;
    int loopCount_ = 0;
};

} // namespace chessplan::tour
