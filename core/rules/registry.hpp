#pragma once

#include "core/kind/rules.hpp"

namespace chessplan {

/// The rules of every kind, in the order of the window's menu. The first is the main one.
std::span<const KindRules> allRules();
/// Null when there is no such kind.
const KindRules* findRules(std::string_view id);
/// Throws Refusal when the puzzle names no kind.
const KindRules& rulesOf(const Puzzle& puzzle);

/// One sentence that says why the puzzle cannot be solved as it stands, or nothing when it can.
std::optional<Message> findProblem(const Puzzle& puzzle);

} // namespace chessplan
