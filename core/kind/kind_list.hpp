#pragma once

#include "core/kind/rules.hpp"

/// The registry: a row for each kind, by its namespace, in the order of the window's menu. The first is the main one.
/// It is a macro so that one row serves both the list of rules and the list of solvers, which are linked apart.
#define CHESSPLAN_KINDS(ROW) ROW(capture) ROW(hop) ROW(swapping) ROW(tour) ROW(placement) ROW(survival) ROW(game)

namespace chessplan {

struct KindSolver;

#define CHESSPLAN_DECLARE_KIND(kind)                                                                                   \
    namespace kind {                                                                                                   \
    KindRules makeRules();                                                                                             \
    KindSolver makeSolver();                                                                                           \
    }
CHESSPLAN_KINDS(CHESSPLAN_DECLARE_KIND)

} // namespace chessplan
