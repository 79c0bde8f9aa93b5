#pragma once

#include "core/puzzles/tour/link_graph.hpp"

namespace chessplan::tour {

/// The exact method for narrow boards: dynamic programming along the board's length.
///
/// Once the links of the squares so far are chosen, all that matters is the pattern at the front: which of the next
/// squares are full, and which pairs are the ends of one path. The patterns are few on a narrow board, so keeping
/// every one takes time linear in the length.
class Sweep {
public:
    /// The graph and the states must outlive it. It holds no more than about `bytes`.
    Sweep(const LinkGraph& graph, std::span<const LinkState> states, Size size, std::size_t bytes);

    /// Cannot tell when there are too many patterns to keep.
    Finding run(Budget& budget);
    [[nodiscard]] std::vector<std::uint8_t> chosen() const;
    /// The proof, after Finding::NoTour.
    [[nodiscard]] Reason reason() const;

private:
    /// Four bits for each slot at the front: the slot of its path's other end, its own when it has no link, or kFull.
    using Pattern = std::uint64_t;
    /// How a pattern arose: from which pattern of the stage before, by which of the stage's links.
    struct Origin {
        std::uint32_t parent : 22;
        std::uint32_t links : 10;
    };
    /// One node, and the choice among its links to later nodes.
    struct Stage {
        int node = 0;
        std::vector<Arc> arcs;
        std::vector<Origin> origins;
    };

    bool admit(int node);
    bool beginStage(int node);
    [[nodiscard]] std::optional<Pattern> linked(Pattern pattern, int one, int other) const;
    void extend(std::uint32_t parent, Pattern pattern);
    void keep(Pattern pattern, Origin origin);
    void endStage();

    const LinkGraph& graph_;
    std::span<const LinkState> states_;
    std::size_t mostOrigins_;
    std::vector<int> order_;
    /// By node: its slot at the front, or that it has yet to come or has gone.
    std::vector<std::int8_t> slots_;
    unsigned takenSlots_ = 0;
    int admittedCount_ = 0;

    std::vector<Stage> stages_;
    /// The patterns before the last stage, how many of them it has extended, and what came of those.
    std::vector<Pattern> patterns_{~Pattern{0}};
    std::size_t extendedCount_ = 0;
    bool isInStage_ = false;
    std::vector<Pattern> nextPatterns_;
    /// An open-addressed hash table of places in nextPatterns_.
    std::vector<int> table_;
    std::size_t originCount_ = 0;
};

} // namespace chessplan::tour
