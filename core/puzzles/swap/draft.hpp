#pragma once

#include "core/puzzles/swap/region.hpp"

#include <cassert>

namespace chessplan::swapping {

/// A legal route in the making, and the arrangement that it has led to.
class Draft {
public:
    explicit Draft(Arrangement start) : arrangement_(std::move(start)) {}

    [[nodiscard]] const Arrangement& arrangement() const { return arrangement_; }
    [[nodiscard]] Item at(int vertex) const { return arrangement_[vertex]; }
    [[nodiscard]] bool isEmpty(int vertex) const { return at(vertex) == Item::Empty; }
    [[nodiscard]] const Route& route() const { return route_; }

    void play(Hop hop) {
        assert(!isEmpty(hop.from) && isEmpty(hop.to));
        std::swap(arrangement_[hop.from], arrangement_[hop.to]);
        route_.push_back(hop);
    }
    void play(const Route& route) {
        for (const Hop hop : route) {
            play(hop);
        }
    }

    /// Empties the path's first vertex and fills its last, in one move for each step: every knight on the path
    /// goes on to the place of the next.
    void shiftAlong(std::span<const int> path) {
        std::size_t vacancy = path.size() - 1;
        for (std::size_t place = vacancy; place-- > 0;) {
            if (!isEmpty(path[place])) {
                for (std::size_t step = place; step < vacancy; ++step) {
                    play({path[step], path[step + 1]});
                }
                vacancy = place;
            }
        }
    }

private:
    Arrangement arrangement_;
    Route route_;
};

} // namespace chessplan::swapping
