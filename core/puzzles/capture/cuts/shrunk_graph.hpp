#pragma once

#include "core/puzzles/capture/cuts/cut.hpp"

namespace chessplan::capture {

/// The edges of a fractional solution, in one layer or in all, between sets of nodes. At first each node is a set.
/// Shrinking merges sets of pawns that a whole edge's worth joins, which no broken loop cut need divide.
class ShrunkGraph {
public:
    /// All the edges between two sets, which are named after a member each.
    struct Link {
        int low = 0;
        int high = 0;
        double value = 0;
    };

    ShrunkGraph(const Problem& problem, const FractionalRoutes& routes, int layer);

    /// Merges along all such links at once, and says whether there were any. A set with a loop in it stays as it is.
    bool shrink();

    /// Sorted by their lower names.
    [[nodiscard]] const std::vector<Link>& links() const { return links_; }
    [[nodiscard]] int nameOf(int node) const { return names_[node]; }
    [[nodiscard]] int sizeOf(int name) const { return sizes_[name]; }
    void appendMembers(int name, std::vector<int>& nodes) const;

private:
    void mergeLinks();

    int pawnCount_;
    std::vector<Link> links_;
    std::vector<int> names_;
    /// The members of a set form a ring.
    std::vector<int> nextMembers_;
    /// By name: its members, and how far the edges among them fall short of joining them up.
    std::vector<int> sizes_;
    std::vector<double> slacks_;
};

} // namespace chessplan::capture
