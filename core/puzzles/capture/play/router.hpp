#pragma once

#include "core/puzzles/capture/play/plan_builder.hpp"

namespace chessplan::capture {

/// Chooses among the shortest ways between two squares: first the one that meets the fewest pieces, and then the one
/// that heads most directly for its goal.
class Router {
public:
    /// `tolls` says, for each piece, how bad it is to cross its square.
    Router(PlanBuilder& builder, std::vector<int> tolls) : builder_(builder), tolls_(std::move(tolls)) {}

    /// Appends the cells after `from`, up to `to`. False if there is no way, or no budget.
    bool appendWay(int piece, int from, int to, std::vector<int>& walk, Budget& budget);

private:
    [[nodiscard]] int tollOf(int piece, int cell) const;
    bool appendDirectWay(int piece, int from, int to, std::vector<int>& walk) const;
    bool appendSearchedWay(int piece, int from, int to, std::vector<int>& walk, Budget& budget);

    PlanBuilder& builder_;
    std::vector<int> tolls_;
    /// By cell: the least toll from there to the goal, or -1 where that is not known.
    std::vector<int> tollsAhead_;
};

} // namespace chessplan::capture
