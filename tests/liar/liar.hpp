#pragma once

#include <string>

namespace chessplan::test {

/// A king that needs three moves, as in "a2-b2 b2-c2 c2-d2". Where the liar is linked in, the title picks a lie:
///
/// - "detour": five moves are proven best.
/// - "late": the same, but only once the search is stopped.
/// - "bound": five moves are found, and at least four are needed.
/// - "impossible": there is no plan.
/// - "dead end": the answer is true, but there is no way on after any one move.
/// - "long way": the answer is true, but the way on after any one move has two moves too many.
///
/// Those have no certificate. These have:
///
/// - "forged": as "detour", with the proof of the true answer.
/// - "damaged": the answer is true, and its proof is not JSON.
/// - "throwing": the answer is true, and writing its proof throws.
/// - "slow": the answer is true, and writing its proof goes on until the budget ends.
inline std::string lyingHop(const std::string& lie, const std::string& plan = "") {
    return "chessplan 1\npuzzle: hop\ntitle: " + lie + '\n' + (plan.empty() ? "" : "plan: " + plan + '\n') +
           "K..*\n....\n";
}

} // namespace chessplan::test
