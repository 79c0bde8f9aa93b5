#include "core/puzzles/placement/search.hpp"

#include "core/puzzles/placement/branching.hpp"
#include "core/puzzles/placement/covers.hpp"
#include "core/puzzles/placement/groups.hpp"
#include "core/puzzles/placement/local_search.hpp"

namespace chessplan::placement {
namespace {

/// One part, and how far its search has come.
struct Contest {
    Part part;
    std::vector<int> cells;
    Plan plan;
    int most = 0;
    /// What shows that bound, in the proof.
    SearchedPart* facts = nullptr;

    [[nodiscard]] int found() const { return static_cast<int>(plan.size()); }
    [[nodiscard]] bool isOpen() const { return found() < most; }

    /// Each turn has twice the work of the one before.
    void takeTurn(int turn, LocalSearch& local, Budget& budget) {
        const std::uint64_t work = std::uint64_t{40} * part.graph.arcCount() << std::min(turn, 30);
        if (turn == 0) {
            coverAttacks(part, budget);
        }
        lowerBound(work, budget);
        if (Plan rounded = part.round(); rounded.size() > plan.size()) {
            plan = std::move(rounded);
        }
        local.improve(cells, plan, most, work, budget);
        // A wide gap would take more branches than the turn has work for.
        if (isOpen() && most - found() <= turn) {
            std::int64_t branches = 0;
            const auto search = [&](Budget& lent) { branches = branchAndBound(part, plan, lent); };
            if (const auto shortage = budget.lend(8 * work, search); shortage == Budget::Shortage::None) {
                settle(found(), branches);
            } else if (shortage == Budget::Shortage::Memory) {
                budget.giveUpForMemory();
            }
        }
    }

    void lowerBound(std::uint64_t work, Budget& budget) {
        constexpr int kRounds = 5;
        const std::uint64_t end = budget.spent() + work;
        while (isOpen() && budget.spent() < end && budget.spend()) {
            if (const int bound = part.weighing.tune(found(), kRounds, budget).most(); bound < most) {
                settle(bound, 0);
            }
            if (isOpen() && budget.hold(3 * part.bytes())) {
                // Splitting drops the cuts that have no weight.
                part = std::move(part.split(Part::Kept(cells.size(), 1)).front());
                addCuts(part, budget);
            }
        }
    }

    void settle(int bound, std::int64_t branches) {
        const Weighing& weighing = part.weighing;
        SearchedPart result{.squares = part.graph.squares, .most = bound, .branches = branches};
        for (int index = 0; index < weighing.members.size(); ++index) {
            if (const Weighing::Group group = weighing.groups[index]; group.units() > 0) {
                for (const int vertex : weighing.members.arcs(index)) {
                    result.groups.addArc(part.graph.squares[vertex]);
                }
                result.groups.endList();
                result.capacities.push_back(group.capacity);
                result.weights.push_back(group.units());
            }
        }
        if (branches > 0) {
            result.root = std::make_shared<const Part>(std::move(part));
        }
        *facts = std::move(result);
        most = bound;
    }
};

/// Fills in the proof's reductions, and strikes the squares that they drop.
std::vector<Contest> reduceAndSplit(Attacks& attacks, SearchBound& proof, Budget& budget) {
    std::optional<MoveGraph<>> graph = attackGraph(attacks, budget);
    if (!graph) {
        return {};
    }
    const Part whole{std::move(*graph)};
    if (!budget.hold(3 * whole.bytes())) {
        return {};
    }
    Part::Kept kept(whole.graph.size(), 1);
    std::ranges::transform(whole.reduce(kept, &proof.dropped, budget), std::back_inserter(proof.squares), &Move::to);
    std::ranges::for_each(proof.dropped, [&](Move move) { attacks.strike(attacks.cellOf(move.to)); });
    std::vector<Part> parts = budget.isExhausted() ? std::vector<Part>() : whole.split(kept);
    proof.parts.resize(parts.size());
    std::vector<Contest> contests;
    for (Part& part : parts) {
        std::vector<int> cells(part.graph.size());
        std::ranges::transform(part.graph.squares, cells.begin(),
                               [&](Square square) { return attacks.cellOf(square); });
        const int most = part.graph.size();
        contests.push_back(
            {.part = std::move(part), .cells = std::move(cells), .most = most, .facts = &proof.parts[contests.size()]});
    }
    return contests;
}

} // namespace

bool searchExactly(Attacks attacks, SearchBound& proof, const Standing& report, Budget& budget) {
    std::vector<Contest> contests = reduceAndSplit(attacks, proof, budget);
    // The local search, the reductions, and copies of the plan.
    std::size_t bytes = std::size_t{48} * attacks.cellCount();
    std::ranges::for_each(contests, [&](const Contest& contest) { bytes += 2 * contest.part.bytes(); });
    if (budget.isExhausted() || !budget.hold(bytes)) {
        return false;
    }
    const Budget::Reservation held(budget, bytes);
    LocalSearch local(attacks);
    for (int turn = 0; turn == 0 || std::ranges::any_of(contests, &Contest::isOpen); ++turn) {
        if (budget.isExhausted()) {
            return false;
        }
        Plan plan(proof.squares.size());
        std::ranges::transform(proof.squares, plan.begin(), Move::placing);
        auto most = static_cast<int>(plan.size());
        for (Contest& contest : contests) {
            if (contest.isOpen() && budget.spend()) {
                contest.takeTurn(turn, local, budget);
            }
            plan.insert(plan.end(), contest.plan.begin(), contest.plan.end());
            most += contest.most;
        }
        report(std::move(plan), most);
    }
    return true;
}

} // namespace chessplan::placement
