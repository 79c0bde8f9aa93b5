#pragma once

// The methods that need no search. Each covers the free squares with groups that hold one piece at most.

#include "core/base/budget.hpp"
#include "core/puzzles/placement/proofs.hpp"
#include "core/puzzles/placement/rules.hpp"

namespace chessplan::placement {

/// A legal placement, and a bound.
struct Covered {
    Plan plan;
    CliqueCover cover;

    [[nodiscard]] bool isProven() const { return cover.groups.size() == std::ssize(plan); }
};

/// A proven placement if one of the methods has it. Otherwise a first one, with the lines as the bound if the piece
/// slides. Nothing when the budget runs out.
std::optional<Covered> coverBoard(const Attacks& attacks, Budget& budget);

/// At least the arcs of attackGraph(). Linear in the area.
std::int64_t countAttacks(const Attacks& attacks);
/// The free squares in the order of Size::index, with an arc each way for each attack. Nothing when the budget runs
/// out.
std::optional<MoveGraph<>> attackGraph(const Attacks& attacks, Budget& budget);

} // namespace chessplan::placement
