#pragma once

#include "core/base/json_text.hpp"
#include "core/kind/kind_list.hpp"
#include "core/kind/plan_list.hpp"
#include "core/kind/story.hpp"

namespace chessplan {

struct GeneratorSpec;

/// How many best plans there are, in decimal. docs/command-line.md says what counts as another one.
struct PlanCount {
    std::string plans = "0";
    /// The different answers to who captures which pawns in which order. Only with KindSolver::countsOrders.
    std::string orders = "0";
};

/// What is known from a position nearby: its proven best plan, and legal moves from there to here.
struct Lead {
    Plan best;
    Plan since;
};

/// What a kind of puzzle works out.
struct KindSolver {
    /// Gets only puzzles with no problem. Out of budget, it returns its best plan and bound as unproven.
    Solution (*solve)(const Puzzle&, Budget&, const Progress&) = nullptr;
    /// The best way on from an incomplete position that legal moves led to; counts and plan cover only the moves
    /// still to make. When unset, `solve` gets the position as its board.
    Solution (*solveFrom)(const Puzzle&, const Position&, Budget&) = nullptr;
    /// As `solve`, with less work. For kinds of fewest moves in which every move can be taken back.
    Solution (*solveWithLead)(const Puzzle&, const Lead&, Budget&) = nullptr;
    /// The `proof` of a certificate, as docs/certificates/ defines it, for what `solve` gave: that nothing is better
    /// than the answer, or than the bound of an unproven one. Nothing if it is too large, or out of budget.
    std::optional<JsonText> (*certify)(const Puzzle&, const Solution&, Budget&) = nullptr;
    /// Set for kinds whose best plans can be counted. It gets a proven plan, and gives nothing when out of budget.
    std::optional<PlanCount> (*count)(const Puzzle&, const Solution& best, Budget&) = nullptr;
    bool countsOrders = false;
    /// Set with `count`, and gets the same. It may stop at `most` plans, or when the budget runs out.
    PlanList (*list)(const Puzzle&, const Solution& best, std::size_t most, Budget&) = nullptr;
    /// Runs the textbook method on a board of up to Story::kMostSquares. False if it does not get to the answer, for
    /// want of budget or for a reason that it has said.
    bool (*tellMethod)(Story&, Budget&) = nullptr;
    /// Tells the simplest argument for a proven answer, up to its conclusion. When unset, it is the solver's.
    void (*tellProof)(Story&, Budget&) = [](Story& story, Budget&) { story.sayArgument(); };
    /// Set for kinds of which new puzzles can be made.
    const GeneratorSpec* generator = nullptr;
    std::vector<OverlaySpec> overlays;

    [[nodiscard]] const OverlaySpec* findOverlay(OverlaySpec::Role role) const {
        const auto found = std::ranges::find(overlays, role, &OverlaySpec::role);
        return found == overlays.end() ? nullptr : &*found;
    }
    [[nodiscard]] const OverlaySpec* findOverlay(std::string_view id) const {
        const auto found = std::ranges::find(overlays, id, &OverlaySpec::id);
        return found == overlays.end() ? nullptr : &*found;
    }
};

/// All that the rest of the program knows about a kind of puzzle. Nothing outside its folder asks which kind it is.
struct PuzzleKind : KindRules, KindSolver {};

} // namespace chessplan
