#include "core/puzzles/placement/branching.hpp"

#include "core/puzzles/placement/groups.hpp"

namespace chessplan::placement {
namespace {

/// Each function gives a largest placement if that has more pieces than `floor`, and otherwise nothing.
class Brancher {
public:
    explicit Brancher(Budget& budget) : budget_(budget) {}

    [[nodiscard]] std::int64_t branches() const { return branches_; }

    /// For a connected part whose weights are tuned.
    std::optional<Plan> branch(const Part& part, int floor) {
        const Weighing::Bound bound = part.weighing.bound();
        std::optional<Plan> best;
        const auto keep = [&](Plan plan) {
            if (std::ssize(plan) > floor) {
                floor = static_cast<int>(plan.size());
                best = std::move(plan);
            }
        };
        keep(part.round());
        const int chosen = choose(part, bound, floor);
        for (const bool takes : {true, false}) {
            if (bound.most() <= floor || !budget_.spend()) {
                break;
            }
            Part::Kept kept(part.graph.size());
            for (int vertex = 0; vertex < part.graph.size(); ++vertex) {
                kept[vertex] = bound.mostWith(vertex) > floor ? 1 : 0;
            }
            if (takes) {
                std::ranges::for_each(part.graph.arcs(chosen), [&](int other) { kept[other] = 0; });
            }
            kept[chosen] = takes ? 1 : 0;
            ++branches_;
            if (std::optional<Plan> plan = solveKept(part, kept, floor)) {
                keep(std::move(*plan));
            }
        }
        return best;
    }

private:
    /// A vertex with a large share, whose piece would displace many others.
    static int choose(const Part& part, const Weighing::Bound& bound, int floor) {
        const std::vector<float>& shares = part.weighing.shares;
        int chosen = 0;
        float highest = -1;
        for (int vertex = 0; vertex < part.graph.size(); ++vertex) {
            float attacked = 0;
            std::ranges::for_each(part.graph.arcs(vertex), [&](int other) { attacked += shares[other]; });
            const float score = shares[vertex] * attacked;
            if (score > highest && bound.mostWith(vertex) > floor) {
                highest = score;
                chosen = vertex;
            }
        }
        return chosen;
    }

    std::optional<Plan> solveKept(const Part& whole, Part::Kept& kept, int floor) {
        if (!budget_.spend(whole.bytes() / 4) || !budget_.hold(2 * whole.bytes())) {
            return std::nullopt;
        }
        const Budget::Reservation held(budget_, whole.bytes());
        Plan plan = whole.reduce(kept, nullptr, budget_);
        std::vector<Part> parts = whole.split(kept);
        std::vector<int> bounds;
        int unsolved = 0;
        for (const Part& part : parts) {
            unsolved += bounds.emplace_back(part.weighing.bound().most());
        }
        for (std::size_t index = 0; index < parts.size(); ++index) {
            unsolved -= bounds[index];
            const std::optional<Plan> found = solvePart(parts[index], floor - static_cast<int>(plan.size()) - unsolved);
            if (!found) {
                return std::nullopt;
            }
            plan.insert(plan.end(), found->begin(), found->end());
        }
        return std::ssize(plan) > floor ? std::optional(std::move(plan)) : std::nullopt;
    }

    std::optional<Plan> solvePart(Part& part, int floor) {
        constexpr int kRounds = 3;
        constexpr int kPasses = 2;
        for (int pass = 1; part.weighing.tune(floor, kRounds, budget_).most() > floor; ++pass) {
            if (pass == kPasses || !addCuts(part, budget_)) {
                return branch(part, floor);
            }
        }
        return std::nullopt;
    }

    Budget& budget_;
    std::int64_t branches_ = 0;
};

} // namespace

std::int64_t branchAndBound(const Part& part, Plan& plan, Budget& budget) {
    Brancher brancher(budget);
    if (std::optional<Plan> better = brancher.branch(part, static_cast<int>(plan.size()))) {
        plan = std::move(*better);
    }
    return brancher.branches();
}

} // namespace chessplan::placement
