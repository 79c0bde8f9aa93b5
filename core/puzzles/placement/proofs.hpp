#pragma once

#include "core/board/move.hpp"
#include "core/graph/move_graph.hpp"
#include "core/kind/proof.hpp"

namespace chessplan::placement {

struct Part;

/// Lists of squares.
using Groups = MoveGraph<Square>;

/// Every free square is in a group, and any two squares of a group attack each other. So no placement has more pieces
/// than there are groups.
struct CliqueCover {
    /// What the groups are, and how they were found.
    enum class Method { Pairs, Lines, QueenLines, Sweep };

    Method method = Method::Pairs;
    Message piece;
    Groups groups;
    std::vector<Square> squares;
    /// What found the placement, if the method itself did not: "A local search".
    Message finder;

    [[nodiscard]] bool hasLines() const { return method == Method::Lines || method == Method::QueenLines; }
    [[nodiscard]] int singleCount() const;
    [[nodiscard]] Explanation explain() const;
};

/// A part of the board that no attack joins to the rest.
struct SearchedPart {
    std::vector<Square> squares;
    /// Each group holds `capacities` pieces at most. With their weights, in units of 1 / Weighing::kOne, they give the
    /// bound from which the search began.
    Groups groups;
    std::vector<int> capacities;
    std::vector<int> weights;
    /// The most pieces that it holds, and the branches that it took to show it.
    int most = 0;
    std::int64_t branches = 0;
    /// Where it branched: what the search began with, so that it can be repeated.
    std::shared_ptr<const Part> root;
};

/// The reductions, and then an exact search of each part that they leave.
struct SearchBound {
    Message piece;
    /// In order: `to` is dropped, since a piece there could always move to `from`.
    std::vector<Move> dropped;
    /// Those that then attack no square that is left.
    std::vector<Square> squares;
    /// One that has no bound yet has no squares.
    std::vector<SearchedPart> parts;

    [[nodiscard]] Explanation explain() const;
};

/// What is known when the budget ends.
struct OpenGap {
    Message piece;
    int found = 0;
    int most = 0;
    /// The CliqueCover or SearchBound that shows `most`. Reports of progress have none.
    Proof grounds;

    [[nodiscard]] Explanation explain() const;
};

/// "1 queen", "8 queens".
Message countedPieces(std::int64_t count, const Message& piece);

} // namespace chessplan::placement
