// Splits the board into regions that cannot interact. In each, it solves the relaxed problem in which pieces pass
// through each other (search/), and plays those routes by the true rules (play/). A legal plan as short as the relaxed
// optimum is optimal; where there is none, blocking/ closes the gap. The problem is NP-hard, so the worst case is
// exponential, but a legal plan and a proven bound are at hand almost from the start.
#include "core/puzzles/capture/solver.hpp"

#include "core/kind/components.hpp"
#include "core/puzzles/capture/proofs.hpp"
#include "core/puzzles/capture/terrain/regions.hpp"

namespace chessplan::capture {
namespace {

constexpr std::uint64_t kFirstTurnWork = 2'000'000;

std::vector<Square> onBoard(const Region& region, std::vector<Square> squares) {
    std::ranges::transform(squares, squares.begin(), [&](Square square) { return region.toBoard(square); });
    return squares;
}

/// The stuck pieces are part of the evidence.
Premises premisesOf(const Board& board, const Partition& parts, std::vector<Square> evidence) {
    evidence.insert(evidence.end(), parts.stuckPieces.begin(), parts.stuckPieces.end());
    return {board, parts.stuckPieces, std::move(evidence)};
}

class RegionDriver final : ComponentDriver {
public:
    RegionDriver(const Board& board, Partition parts, SolverOptions options, const Progress& progress, Budget& budget)
        : ComponentDriver(parts.regions.size(), Reports::PacedPlans, progress, budget), board_(board),
          parts_(std::move(parts)), options_(options), findings_(parts_.regions.size()),
          lacksMemory_(findings_.size()) {
        for (std::size_t index = 0; index < findings_.size(); ++index) {
            findings_[index].bound = findings_[index].relaxedBound = std::ssize(parts_.regions[index].pawns);
        }
    }

    Solution run() {
        if (findings_.size() > 1 || wantsRoughPlan(parts_.regions[0])) {
            for (std::size_t index = 0; index < findings_.size() && budget_.spend(); ++index) {
                findRoughPlan(index, budget_);
                if (findings_[index].blockade) {
                    break;
                }
            }
            report();
        }
        Solution solution = takeTurns();
        if (solution.status == Status::Unproven && std::ranges::count(lacksMemory_, true) > 0) {
            budget_.giveUpForMemory();
        }
        if (solution.status == Status::Unproven) {
            budget_.attempt([&] { solution.proof = BoundsSoFar{{findings_.begin(), findings_.end()}}; });
        }
        return solution;
    }

private:
    /// Whether a rough plan would come much sooner than the first good one, or that might not fit in memory.
    [[nodiscard]] bool wantsRoughPlan(const Region& region) const {
        constexpr std::size_t kNegligibleWork = 200'000;
        const std::size_t area = board_.size().area();
        const std::size_t nodes = region.pawns.size() + region.pieces.size();
        const std::size_t tableWork =
            region.pawns.size() * (10 * nodes + (board_.count(Item::Wall) > 0 ? 4 * area : 0));
        return tableWork > kNegligibleWork + 20 * area || !budget_.fits(40 * area + 4000 * nodes + tableWork);
    }

    void findRoughPlan(std::size_t index, Budget& budget) {
        budget.attempt([&] { findAnyPlan(instanceAt(index), findings_[index], options_, budget); });
    }

    Instance instanceAt(std::size_t index) {
        Instance instance = instanceOf(board_, parts_.regions[index]);
        budget_.spend(instance.scanWork());
        return instance;
    }

    [[nodiscard]] Standing standingOf(std::size_t index) const override {
        const Findings& part = findings_[index];
        return {.bound = part.bound,
                .length = part.plan ? std::optional(part.length()) : std::nullopt,
                .isOpen = !part.isFinal() && !lacksMemory_[index],
                .isImpossible = part.blockade.has_value()};
    }

    // Each turn is eight times as long as the last.
    void takeTurn(std::size_t index, int round, bool isAlone) override {
        const std::uint64_t work = isAlone ? budget_.limits().work : kFirstTurnWork << 3 * std::min(round, 13);
        const std::function<void()> heartbeat = [this] { report(); };
        const auto solve = [&](Budget& turn) {
            turn.attempt([&] { solveRegion(instanceAt(index), findings_[index], options_, heartbeat, turn); });
        };
        if (budget_.lend(work, solve) == Budget::Shortage::Memory) {
            if (!findings_[index].plan && !findings_[index].isFinal()) {
                // A jam could otherwise take all the time that the other regions have.
                budget_.lend(kFirstTurnWork, [&](Budget& part) { findRoughPlan(index, part); });
            }
            lacksMemory_[index] = !budget_.shedThreads();
        }
    }

    void appendPlan(std::size_t index, Plan& plan) const override {
        for (const Move move : *findings_[index].plan) {
            plan.push_back({parts_.regions[index].toBoard(move.from), parts_.regions[index].toBoard(move.to)});
        }
    }

    [[nodiscard]] Proof whyImpossible(std::size_t index) const override {
        Blockade blockade = *findings_[index].blockade;
        blockade.pawn = parts_.regions[index].toBoard(blockade.pawn);
        std::vector<Square> evidence = blockade.proof.pieces = onBoard(parts_.regions[index], blockade.proof.pieces);
        evidence.push_back(blockade.pawn);
        for (std::vector<Square>& group : blockade.groups) {
            group = onBoard(parts_.regions[index], group);
        }
        return ExhaustedSearch{premisesOf(board_, parts_, std::move(evidence)), std::move(blockade)};
    }

    [[nodiscard]] Proof whyOptimal() const override {
        std::vector<SumOfBounds::Part> sum;
        std::vector<Square> evidence;
        for (const Region& region : parts_.regions) {
            auto& part = sum.emplace_back(SumOfBounds::Part{findings_[sum.size()], region.pawns});
            part.hasSlider = std::ranges::any_of(
                region.pieces, [&](Square piece) { return !board_.movesOf(board_.at(piece)).onlyLeaps(); });
            part.blocking.pieces = onBoard(region, part.blocking.pieces);
            if (sum.size() + SumOfBounds::kMostExplained > findings_.size()) {
                std::ranges::copy(part.bound > part.relaxedBound ? part.blocking.pieces : part.pawns,
                                  std::back_inserter(evidence));
            }
        }
        if (std::ranges::all_of(sum, [](const auto& part) { return part.bound == std::ssize(part.pawns); })) {
            return CountingBound{board_.squaresOf(Item::Pawn)};
        }
        return SumOfBounds{premisesOf(board_, parts_, std::move(evidence)), std::move(sum)};
    }

    const Board& board_;
    Partition parts_;
    SolverOptions options_;
    std::vector<Findings> findings_;
    /// By region. One that is out of memory on a single thread gets no more turns, but the others do.
    std::vector<bool> lacksMemory_;
};

} // namespace

Solution solveBoard(const Board& board, Budget& budget, const Progress& progress, SolverOptions options) {
    const int pawnCount = board.count(Item::Pawn);
    if (pawnCount == 0) {
        Solution solution = Solution::solved({}, Evident{{"There are no pawns to capture."}});
        solution.bound = 0;
        return solution;
    }
    // The searches over the board, which come before any table and go on beside it.
    constexpr std::size_t kBytesPerSquare = 24;
    budget.hold(kBytesPerSquare * board.size().area());
    const Budget::Reservation searches(budget, kBytesPerSquare * board.size().area());
    std::optional<Partition> parts = budget.spend() ? partition(board, budget) : std::nullopt;
    if (!parts) {
        return {.bound = pawnCount};
    }
    if (!parts->unreachablePawns.empty()) {
        return Solution::impossible(
            UnreachablePawns{premisesOf(board, *parts, parts->unreachablePawns), parts->unreachablePawns});
    }
    return RegionDriver(board, std::move(*parts), options, progress, budget).run();
}

} // namespace chessplan::capture
