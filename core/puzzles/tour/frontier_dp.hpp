#pragma once

#include "core/puzzles/tour/graph.hpp"

namespace chessplan::tour {

/// The exact method for narrow boards: dynamic programming along the board's length.
///
/// Once the edges of the squares so far are chosen, all that matters is the pattern at the front: which of the next
/// squares are full, and which pairs are the ends of one path. The patterns are few on a narrow board, so keeping
/// every one takes time linear in the length.
class FrontierDp {
public:
    /// The graph and the states must outlive it. It holds no more than about `bytes`.
    FrontierDp(const TourGraph& graph, std::span<const EdgeState> states, Size size, std::size_t bytes);

    /// The vertices along the board's length, and then the dummies.
    static std::vector<int> orderOf(const TourGraph& graph, Size size);

    /// Cannot tell when there are too many patterns to keep, or the front is too long.
    Finding run(Budget& budget);
    [[nodiscard]] std::vector<std::uint8_t> chosen() const;
    /// The proof, after Finding::NoTour.
    [[nodiscard]] Proof proof() const;

private:
    /// Four bits for each slot at the front: the slot of its path's other end, its own when it has no edge, or kFull.
    using Pattern = std::uint64_t;
    /// How a pattern arose: from which pattern of the stage before, by which of the stage's edges.
    struct Origin {
        std::uint32_t parent : 22;
        std::uint32_t edges : 10;
    };
    /// One vertex, and the choice among its edges to later vertices.
    struct Stage {
        int vertex = 0;
        std::vector<Arc> arcs;
        std::vector<Origin> origins;
    };

    bool admit(int vertex);
    bool beginStage(int vertex);
    [[nodiscard]] std::optional<Pattern> joined(Pattern pattern, int one, int other) const;
    void extend(std::uint32_t parent, Pattern pattern);
    void keep(Pattern pattern, Origin origin);
    void endStage();

    const TourGraph& graph_;
    std::span<const EdgeState> states_;
    std::size_t mostOrigins_;
    std::vector<int> order_;
    /// By vertex: its slot at the front, or that it has yet to come or has gone.
    std::vector<std::int8_t> slots_;
    unsigned takenSlots_ = 0;
    int admittedCount_ = 0;

    std::vector<Stage> stages_;
    /// The patterns before the last stage, how many of them it has extended, and what came of those.
    std::vector<Pattern> patterns_{~Pattern{0}};
    std::size_t extendedCount_ = 0;
    bool isInStage_ = false;
    std::vector<Pattern> nextPatterns_;
    /// Places in nextPatterns_, hashed. It is sized for each stage: with HashIndex, long boards take 1.5 times as long.
    std::vector<int> table_;
    std::size_t originCount_ = 0;
};

} // namespace chessplan::tour
