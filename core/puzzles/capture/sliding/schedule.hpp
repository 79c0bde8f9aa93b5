#pragma once

#include "core/board/move.hpp"
#include "core/puzzles/capture/terrain/instance.hpp"

namespace chessplan::capture {

struct Schedule {
    std::optional<Plan> plan;
    std::int64_t positions = 0;
};

/// A legal plan of at most so many moves in which each piece captures just its route, in that order. If it finds none,
/// there is none, unless the budget has run out.
Schedule schedule(const Instance& instance, const Routes& routes, int mostMoves, Budget& budget);

} // namespace chessplan::capture
