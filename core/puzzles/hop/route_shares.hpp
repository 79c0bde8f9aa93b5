#pragma once

#include "core/puzzles/hop/routes.hpp"

namespace chessplan::hop {

/// A count of any size in fixed space: exact below 2^53, and rounded above.
class RoughCount {
public:
    explicit RoughCount(double value = 0) : value_(value) {}

    RoughCount& operator+=(RoughCount other);
    friend RoughCount operator*(RoughCount left, RoughCount right);

    [[nodiscard]] double dividedBy(RoughCount whole) const;
    [[nodiscard]] std::int64_t atMost(std::int64_t cap) const;
    /// "1,250 routes" or "about 1.23e45 routes".
    [[nodiscard]] std::string text() const;
    /// "1250" or "1e45".
    [[nodiscard]] std::string label() const;

private:
    void normalise();
    [[nodiscard]] std::string scientific(int decimals) const;

    /// The count is value_ × 2^exponent_.
    double value_;
    int exponent_ = 0;
};

/// How a graph's routes are spread over its squares. Exact numbers for every square could fill gigabytes.
class RouteShares {
public:
    explicit RouteShares(const Board& board) : graph_(board) {}

    /// Must succeed once before the counts are read.
    bool count(Budget& budget);

    [[nodiscard]] const RouteGraph& graph() const { return graph_; }
    [[nodiscard]] RoughCount total() const { return onward_.front(); }
    [[nodiscard]] RoughCount through(Square square) const;
    /// The route with this number, counted from 0, in the order of their moves. The number is below total().
    [[nodiscard]] Plan route(std::int64_t number) const;

private:
    RouteGraph graph_;
    std::vector<RoughCount> arriving_;
    std::vector<RoughCount> onward_;
};

} // namespace chessplan::hop
