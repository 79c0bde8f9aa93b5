#pragma once

#include "core/puzzles/capture/region_solver.hpp"

// As in region_solver.hpp, for an instance in which some piece slides.
namespace chessplan::capture::sliding {

void findAnyPlan(const Instance& instance, Findings& findings, Budget& budget);
void solveRegion(const Instance& instance, Findings& findings, SolverOptions options,
                 const std::function<void()>& heartbeat, Budget& budget);

} // namespace chessplan::capture::sliding
