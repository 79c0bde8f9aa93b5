#pragma once

#include "core/puzzles/capture/blocking/position_store.hpp"
#include "core/puzzles/capture/findings.hpp"

namespace chessplan::capture {

/// A* over the positions of all the pieces and pawns of a small instance, under the true rules. It can be resumed.
class JointSearch {
public:
    /// So that a distance fits in a byte.
    static constexpr int kMostSquares = 255;

    /// Whether the pieces can reach few enough squares.
    static bool suits(const Instance& instance);

    /// The instance must suit it, and every pawn must be within some piece's reach, blocking aside.
    JointSearch(const Instance& instance, Budget& budget);

    /// Goes on until the findings are final or the budget runs out. Each call's findings must be about its instance.
    void advance(Findings& findings, Budget& budget);

private:
    using Bits = std::vector<std::uint64_t>;
    /// Distances to sixteen pawns, in one register.
    using Distances [[gnu::vector_size(16)]] = std::uint8_t;

    /// By square: the next one in some direction, or else 255.
    using Slide = std::array<std::uint8_t, kMostSquares>;

    void measureLayer(int layer, Bits& start, Budget& budget);
    [[nodiscard]] const Distances* distancesFrom(std::size_t layer, int square) const {
        return &distances_[(layer * cells_.size() + square) * rowWidth_];
    }
    void findNearestPieces(PositionStore::Key position);
    /// A lower bound on the moves that capture these pawns. It uses up `nearest_`.
    int estimate(PositionStore::Key pawns, Budget& budget);
    void addChild(PositionStore::Key position, std::size_t layer, int from, int to, Budget& budget);
    void expand(int node, std::int64_t cutoff, Budget& budget);
    [[nodiscard]] Plan planTo(int node) const;
    [[nodiscard]] BlockingProof proof() const;

    const Instance& instance_;
    std::vector<Item> types_;
    /// The squares within reach, the pawns' first. A square's number is its place here.
    std::vector<int> cells_;
    /// A position is the set of squares of each type of piece, and then of the pawns, each in this many words.
    int setWords_;
    int rowWidth_;
    PositionStore store_;
    /// By type and square: the set of squares one leap away.
    Bits steps_;
    /// By type.
    std::vector<std::vector<Slide>> slides_;
    /// By type and square: the distances to the pawns.
    std::vector<Distances> distances_;
    /// By pawn: the distances to the others, for the type that is quickest.
    std::vector<Distances> links_;
    /// The pawns that no position so far has lost.
    Bits untouched_;
    /// The position being expanded: each pawn's distances from its two nearest pieces, its estimate, and its children
    /// with theirs.
    std::vector<Distances> least_;
    std::vector<Distances> secondLeast_;
    int estimate_ = 0;
    Bits children_;
    std::vector<int> childEstimates_;
    /// Each pawn's distance from its nearest piece, in the position being estimated.
    std::vector<Distances> nearest_;
};

} // namespace chessplan::capture
