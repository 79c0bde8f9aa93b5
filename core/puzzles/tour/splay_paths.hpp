#pragma once

#include <array>
#include <span>
#include <vector>

namespace chessplan::tour {

/// Vertices strung into paths and cycles, which can be cut and joined in amortised logarithmic time.
/// Each such piece is a splay tree of its vertices in order.
class SplayPaths {
public:
    /// Every vertex starts as a path of its own.
    explicit SplayPaths(int vertexCount) : nodes_(vertexCount + 1) { nodes_.front().size = 0; }

    /// Strings vertices that are still on their own into a cycle, in linear time.
    void addCycle(std::span<const int> vertices);
    /// Joins two ends of paths. Those of one path make a cycle.
    void join(int one, int other);
    /// Removes the edge between two neighbours.
    void cut(int one, int other);

    [[nodiscard]] int cycleCount() const { return cycleCount_; }
    [[nodiscard]] bool areTogether(int one, int other);
    [[nodiscard]] int sizeOfPiece(int vertex);
    /// The vertex at this place in the given vertex's piece, counting from an arbitrary end.
    [[nodiscard]] int vertexAt(int vertex, int place);

private:
    /// Vertex n is at index n + 1, so that 0 can stand for none.
    struct Node {
        std::array<int, 2> children{};
        int parent = 0;
        int size = 1;
        bool isReversed = false;
        /// Kept at the root.
        bool isCycle = false;
    };

    int buildTree(std::span<const int> vertices);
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
    int cycleCount_ = 0;
};

} // namespace chessplan::tour
