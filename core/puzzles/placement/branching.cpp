#include "core/puzzles/placement/branching.hpp"

#include "core/puzzles/placement/groups.hpp"

namespace chessplan::placement {
namespace {

/// Each function gives a largest placement if that has more pieces than `floor`, and otherwise nothing. With a log,
/// it ends by writing the lemma that none has more pieces than that placement, or else than `floor`.
class Brancher {
public:
    explicit Brancher(Budget& budget, LemmaLog* log = nullptr) : budget_(budget), log_(log) {}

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
        LemmaLog::Argument argument;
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
            argument.cases.at(takes ? 0 : 1) = log_ ? log_->last() : 0;
        }
        if (log_) {
            argument.pivot = bound.most() > floor ? std::optional(part.graph.squares[chosen]) : std::nullopt;
            log_->add(part, floor, std::move(argument));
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
        std::vector<Square> squares;
        for (int vertex = 0; log_ && vertex < whole.graph.size(); ++vertex) {
            if (kept[vertex] != 0) {
                squares.push_back(whole.graph.squares[vertex]);
            }
        }
        LemmaLog::Argument argument;
        Plan plan = whole.reduce(kept, log_ ? &argument.drops : nullptr, budget_);
        std::vector<Part> parts = whole.split(kept);
        std::vector<int> bounds;
        int unsolved = 0;
        for (const Part& part : parts) {
            unsolved += bounds.emplace_back(part.weighing.bound().most());
        }
        bool canBeat = true;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            unsolved -= bounds[index];
            if (!canBeat) {
                logWeights(parts[index]);
            } else if (const auto found = solvePart(parts[index], floor - static_cast<int>(plan.size()) - unsolved)) {
                plan.insert(plan.end(), found->begin(), found->end());
            } else {
                canBeat = false;
            }
            if (log_) {
                argument.weigh(log_->last());
            }
        }
        canBeat = canBeat && std::ssize(plan) > floor;
        if (log_) {
            log_->add(squares, canBeat ? static_cast<int>(plan.size()) : floor, argument);
        }
        return canBeat ? std::optional(std::move(plan)) : std::nullopt;
    }

    std::optional<Plan> solvePart(Part& part, int floor) {
        constexpr int kRounds = 3;
        constexpr int kPasses = 2;
        for (int pass = 1; part.weighing.tune(floor, kRounds, budget_).most() > floor; ++pass) {
            if (pass == kPasses || !addCuts(part, budget_)) {
                return branch(part, floor);
            }
            if (log_) {
                log_->addGroups(part);
            }
        }
        logWeights(part);
        return std::nullopt;
    }

    void logWeights(const Part& part) {
        if (log_) {
            log_->add(part, part.weighing.bound().most(), {});
        }
    }

    Budget& budget_;
    LemmaLog* log_;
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

void logBranches(const Part& part, int most, LemmaLog& log, Budget& budget) {
    Brancher(budget, &log).branch(part, most);
}

} // namespace chessplan::placement
