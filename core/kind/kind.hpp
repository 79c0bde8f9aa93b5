#pragma once

#include "core/base/json_text.hpp"
#include "core/kind/kind_list.hpp"
#include "core/kind/overlay.hpp"

namespace chessplan {

struct GeneratorSpec;

/// How many best plans there are, in decimal. docs/command-line.md says what counts as another one.
struct PlanCount {
    std::string plans = "0";
    /// The different answers to who captures which pawns in which order. Only with KindSolver::countsOrders.
    std::string orders = "0";
};

/// What a kind of puzzle works out.
struct KindSolver {
    /// Gets only puzzles with no problem. Out of budget, it returns its best plan and bound as unproven.
    Solution (*solve)(const Puzzle&, Budget&, const Progress&) = nullptr;
    /// The best way on from an incomplete position that legal moves led to; counts and plan cover only the moves
    /// still to make. When unset, `solve` gets the position as its board.
    Solution (*solveFrom)(const Puzzle&, const Position&, Budget&) = nullptr;
    /// The `proof` of a certificate, as docs/certificates/ defines it, for what `solve` gave: that nothing is better
    /// than the answer, or than the bound of an unproven one. Nothing if it is too large, or out of budget.
    std::optional<JsonText> (*certify)(const Puzzle&, const Solution&, Budget&) = nullptr;
    /// Set for kinds whose best plans can be counted. It gets a proven plan, and gives nothing when out of budget.
    std::optional<PlanCount> (*count)(const Puzzle&, const Solution& best, Budget&) = nullptr;
    bool countsOrders = false;
    /// Set for kinds of which new puzzles can be made.
    const GeneratorSpec* generator = nullptr;
    std::vector<OverlaySpec> overlays;

    [[nodiscard]] const OverlaySpec* findOverlay(std::string_view id) const {
        const auto found = std::ranges::find(overlays, id, &OverlaySpec::id);
        return found == overlays.end() ? nullptr : &*found;
    }
};

/// All that the rest of the program knows about a kind of puzzle. Nothing outside its folder asks which kind it is.
struct PuzzleKind : KindRules, KindSolver {};

} // namespace chessplan
