#pragma once

#include "core/kind/kind.hpp"
#include "core/rules/registry.hpp"

namespace chessplan {

/// As allRules(), each with its solver.
std::span<const PuzzleKind> allKinds();
/// The rules must be one of allRules().
inline const PuzzleKind& kindOf(const KindRules& rules) {
    return allKinds()[findRules(rules.id) - allRules().data()];
}
inline const PuzzleKind& kindOf(const Puzzle& puzzle) {
    return kindOf(rulesOf(puzzle));
}
/// Null when there is no such kind.
inline const PuzzleKind* findKind(std::string_view id) {
    return findRules(id) ? &kindOf(*findRules(id)) : nullptr;
}

} // namespace chessplan
