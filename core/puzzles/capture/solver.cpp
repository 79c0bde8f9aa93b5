// Splits the board into regions that cannot interact. In each, it solves the relaxed problem in which pieces pass
// through each other (search/), and plays those routes by the true rules (play/). A legal plan as short as the relaxed
// optimum is optimal; where there is none, blocking/ closes the gap. The problem is NP-hard, so the worst case is
// exponential, but a legal plan and a proven bound are at hand almost from the start.
#include "core/puzzles/capture/solver.hpp"

#include "core/puzzles/capture/reasons.hpp"

namespace chessplan::capture {
namespace {

constexpr double kSecondsBetweenReports = 0.05;
constexpr std::uint64_t kFirstTurnWork = 2'000'000;

class BoardSolver {
public:
    BoardSolver(const Board& board, Partition parts, SolverOptions options, const Progress& progress, Budget& budget)
        : board_(board), parts_(std::move(parts)), options_(options), progress_(progress), budget_(budget),
          findings_(parts_.regions.size()) {
        for (std::size_t index = 0; index < findings_.size(); ++index) {
            findings_[index].bound = findings_[index].relaxedBound = std::ssize(parts_.regions[index].pawns);
        }
    }

    Solution run() {
        if (findings_.size() > 1 || wantsRoughPlan(parts_.regions[0])) {
            for (std::size_t index = 0; index < findings_.size() && budget_.spend(); ++index) {
                findAnyPlan(sceneAt(index), findings_[index], options_, budget_);
                if (findings_[index].blockade) {
                    break;
                }
            }
            report();
        }
        // Regions take ever longer turns, so that a hard one does not starve the rest.
        for (std::uint64_t work = kFirstTurnWork; openCount() > 0 && !blocked() && !budget_.isExhausted(); work *= 8) {
            const bool isAlone = openCount() == 1;
            for (std::size_t index = 0; index < findings_.size() && budget_.spend(); ++index) {
                if (!findings_[index].isFinal()) {
                    takeTurn(index, isAlone ? budget_.part() : budget_.part(work));
                }
            }
        }
        if (const std::optional<std::size_t> index = blocked()) {
            return Solution::impossible(
                explainBlockade(board_, parts_, parts_.regions[*index], *findings_[*index].blockade));
        }
        Solution solution = soFar();
        if (openCount() == 0) {
            solution.status = Status::Solved;
            solution.proof = explainOptimum(board_, parts_, findings_);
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
        return tableWork > kNegligibleWork + 20 * area || !budget_.fits(64 * area + 4000 * nodes + tableWork);
    }

    Scene sceneAt(std::size_t index) {
        Scene scene = sceneOf(board_, parts_.regions[index]);
        budget_.spend(scene.grid.cellCount());
        return scene;
    }

    void takeTurn(std::size_t index, Budget turn) {
        solveRegion(
            sceneAt(index), findings_[index], options_, [this] { report(); }, turn);
        budget_.spend(turn.spent());
        if (turn.shortage() == Budget::Shortage::Memory) {
            budget_.giveUpForMemory();
        }
    }

    [[nodiscard]] std::ptrdiff_t openCount() const { return std::ranges::count(findings_, false, &Findings::isFinal); }

    [[nodiscard]] std::optional<std::size_t> blocked() const {
        const auto found =
            std::ranges::find_if(findings_, [](const Findings& part) { return part.blockade.has_value(); });
        return found == findings_.end() ? std::nullopt : std::optional(found - findings_.begin());
    }

    /// The length of the best plan, kEndless or more if there is none, and the bound.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> totals() const {
        std::pair<std::int64_t, std::int64_t> sums;
        for (const Findings& part : findings_) {
            sums.first += part.length();
            sums.second += part.bound;
        }
        return sums;
    }

    [[nodiscard]] Solution soFar() const {
        const auto [length, bound] = totals();
        Solution solution{.bound = bound};
        if (length < kEndless) {
            Plan plan;
            plan.reserve(length);
            for (std::size_t index = 0; index < findings_.size(); ++index) {
                for (const Move move : *findings_[index].plan) {
                    plan.push_back({parts_.regions[index].toBoard(move.from), parts_.regions[index].toBoard(move.to)});
                }
            }
            solution.setPlan(std::move(plan));
        }
        return solution;
    }

    void report() {
        if (!progress_ || budget_.elapsedSeconds() < nextReport_) {
            return;
        }
        if (const auto now = totals(); now != reported_ && now.first < kEndless && now.first > now.second) {
            const double began = budget_.elapsedSeconds();
            reported_ = now;
            progress_(soFar());
            const double ended = budget_.elapsedSeconds();
            nextReport_ = ended + std::max(kSecondsBetweenReports, 10 * (ended - began));
        }
    }

    const Board& board_;
    Partition parts_;
    SolverOptions options_;
    const Progress& progress_;
    Budget& budget_;
    std::vector<Findings> findings_;
    std::pair<std::int64_t, std::int64_t> reported_;
    double nextReport_ = 0;
};

} // namespace

Solution solveBoard(const Board& board, Budget& budget, const Progress& progress, SolverOptions options) {
    const int pawnCount = board.count(Item::Pawn);
    if (pawnCount == 0) {
        Solution solution = Solution::solved({}, {.summary = "There are no pawns to capture."});
        solution.bound = 0;
        return solution;
    }
    // The first searches over the board, before any table.
    constexpr std::size_t kBytesPerSquare = 24;
    if (!budget.fits(kBytesPerSquare * board.size().area())) {
        budget.giveUpForMemory();
    }
    std::optional<Partition> parts = budget.spend() ? partition(board, budget) : std::nullopt;
    if (!parts) {
        return {.bound = pawnCount};
    }
    if (!parts->unreachablePawns.empty()) {
        return Solution::impossible(explainUnreachable(board, *parts));
    }
    return BoardSolver(board, std::move(*parts), options, progress, budget).run();
}

} // namespace chessplan::capture
