// The relaxed optimum is still a bound, but its routes often cannot be played, as a slide stops at the first pawn.
// Nothing tells beforehand which method will close the gap, so they take ever longer turns.
#include "core/puzzles/capture/sliding/sliding_solver.hpp"

#include "core/puzzles/capture/blocking/joint_search.hpp"
#include "core/puzzles/capture/blocking/rescue.hpp"
#include "core/puzzles/capture/sliding/guided_search.hpp"
#include "core/puzzles/capture/sliding/order_search.hpp"
#include "core/puzzles/capture/sliding/slide_player.hpp"
#include "core/puzzles/capture/terrain/measure.hpp"

namespace chessplan::capture::sliding {
namespace {

/// About a twentieth of a millisecond.
constexpr std::uint64_t kFirstTurn = 10'000;
constexpr std::uint64_t kLongestTurn = std::uint64_t{1} << 50;
/// What a jam may take, about a millisecond, outside the turns that are meant for it.
constexpr std::uint64_t kRescueWork = 100'000;

/// Joins single steps of one piece into slides.
Plan joined(const Instance& instance, const Plan& steps) {
    PlanBuilder replayed(instance);
    Plan plan;
    Step last;
    for (const Move move : steps) {
        const int piece = replayed.occupantOf(instance.grid.cellOf(move.from));
        const Step step = move.to - move.from;
        if (step == last && plan.back().to == move.from) {
            plan.back().to = move.to;
        } else {
            plan.push_back(move);
        }
        const bool goesOn = !replayed.hasPawn(instance.grid.cellOf(move.to)) &&
                            std::ranges::count(instance.grid.movesOf(replayed.typeOf(piece)).slides(), step) > 0;
        last = goesOn ? step : Step{};
        replayed.move(piece, instance.grid.cellOf(move.to));
    }
    return plan;
}

/// Captures what the builder has left, and offers the plan. A slide is a row of steps, so pieces that only step can
/// capture just what the real ones can: that settles jams.
void finish(const Instance& instance, PlanBuilder& builder, Findings& findings, bool isPatient, Budget& budget) {
    SlidePlayer(instance, builder, budget).captureGreedily();
    if (builder.pawnsLeft() == 0) {
        findings.offer(builder);
        return;
    }
    budget.lend(isPatient ? budget.limits().work : kRescueWork + 40 * instance.scanWork(),
                [&](Budget& part) { findings.blockade = finishSomehow(builder, part); });
    if (builder.pawnsLeft() == 0) {
        if (Plan plan = joined(instance, builder.plan()); std::ssize(plan) < findings.length()) {
            findings.plan = std::move(plan);
        }
    }
}

class Solver {
public:
    Solver(const Instance& instance, Findings& findings, SolverOptions options, const std::function<void()>& heartbeat)
        : instance_(instance), stepwise_(instance.stepwise()), findings_(findings), options_(options),
          heartbeat_(heartbeat) {}

    void run(Budget& budget) {
        if (const std::uint64_t work = searchWorkToMeasure(instance_); work > kSlowMeasuringWork) {
            takeTurns(Accuracy::Nearby, work, budget);
        }
        takeTurns(Accuracy::Exact, budget.limits().work, budget);
    }

private:
    struct Method {
        std::uint64_t share = 0;
        std::function<void(Budget&)> advance;
    };

    void takeTurns(Accuracy accuracy, std::uint64_t mostWork, Budget& budget) {
        const std::optional<Problem> problem =
            findings_.isFinal() ? std::nullopt : measure(instance_, accuracy, budget);
        if (!problem) {
            return;
        }
        const Budget::Reservation table(budget, problem->bytes());
        std::optional<GuidedSearch> guided;
        isRelaxed_ = !options_.usesFirstPass;
        routesCost_ = kEndless;
        const bool isSmall = problem->pawnCount <= 24;
        std::vector<Method> methods{
            {isSmall ? 1U : 4U, [&](Budget& turn) { relax(*problem, accuracy, guided, turn); }}};
        if (options_.usesFirstPass) {
            methods.push_back({isSmall ? 1U : 4U, [&](Budget& turn) { guide(*problem, guided, turn); }});
        }
        if (options_.usesCases) {
            methods.push_back({16, [&](Budget& turn) { rescue(turn); }});
        }
        if (accuracy == Accuracy::Exact && options_.usesCases && OrderSearch::suits(instance_)) {
            methods.push_back(
                {isSmall ? 16U : 2U, [&, orders = std::make_shared<std::optional<OrderSearch>>()](Budget& turn) {
                     if (findings_.plan) {
                         (*orders ? **orders : orders->emplace(instance_, *problem)).advance(findings_, turn);
                     }
                 }});
        }
        if (accuracy == Accuracy::Exact && options_.usesJointSearch && JointSearch::suits(instance_)) {
            methods.push_back({instance_.isPacked() ? 16U : 1U,
                               [&, joint = std::make_shared<std::optional<JointSearch>>()](Budget& turn) {
                                   (*joint ? **joint : joint->emplace(instance_, turn)).advance(findings_, turn);
                               }});
        }
        const std::uint64_t before = budget.spent();
        for (std::uint64_t work = kFirstTurn + problem->bytes() + instance_.scanWork();
             budget.spent() - before < mostWork; work = std::min(2 * work, kLongestTurn)) {
            const std::uint64_t spent = budget.spent();
            for (Method& method : methods) {
                if (findings_.isFinal() || budget.isExhausted()) {
                    return;
                }
                const auto advance = [&](Budget& turn) { turn.attempt([&] { method.advance(turn); }); };
                if (method.advance && budget.lend(method.share * work, advance) == Budget::Shortage::Memory) {
                    method.advance = nullptr; // That frees its tables for the others.
                }
                heartbeat_();
            }
            if (budget.spent() == spent) {
                budget.giveUpForMemory();
            }
        }
    }

    /// On a jammed board, a plan in single steps is far easier to find.
    void rescue(Budget& budget) {
        if (!findings_.plan) {
            Findings stepped;
            capture::solveRegion(
                stepwise_, stepped, options_, [] {}, budget);
            findings_.blockade = std::move(stepped.blockade);
            if (stepped.plan) {
                findings_.plan = joined(instance_, *stepped.plan);
            }
        }
    }

    /// It starts again on each turn, from the best routes and bound so far.
    void relax(const Problem& problem, Accuracy accuracy, std::optional<GuidedSearch>& guided, Budget& budget) {
        if (isRelaxed_) {
            return;
        }
        Relaxation relaxation = solveRelaxation(problem,
                                                {.knownBound = findings_.bound,
                                                 .cutoff = findings_.length(),
                                                 .hint = routes_,
                                                 .keepsSteps = budget.limits().keepsSteps},
                                                budget);
        if (relaxation.bound > findings_.bound) {
            findings_.credit(relaxation, accuracy);
            findings_.bound = findings_.relaxedBound = relaxation.bound;
        }
        isRelaxed_ = relaxation.cost <= relaxation.bound;
        if (relaxation.cost < routesCost_) {
            routes_ = std::move(relaxation.routes);
            routesCost_ = relaxation.cost;
            if (guided) {
                guided->adopt(routes_);
            }
            Budget grace({.work = kGraceWork, .memoryBytes = budget.limits().memoryBytes});
            play(problem, routes_, budget.spend() ? budget : grace);
        }
    }

    void guide(const Problem& problem, std::optional<GuidedSearch>& guided, Budget& budget) {
        if (!guided && budget.hold(problem.workingBytes())) {
            guided.emplace(instance_, problem, budget);
            if (!budget.spend()) {
                guided.reset();
            } else if (!routes_.empty()) {
                guided->adopt(routes_);
            }
        }
        while (guided && !findings_.isFinal() && budget.spend()) {
            if (const std::optional<Routes> routes = guided->propose(budget)) {
                Budget grace({.work = kGraceWork, .memoryBytes = budget.limits().memoryBytes});
                guided->penalise(play(problem, *routes, budget.spend() ? budget : grace));
                heartbeat_();
            }
        }
    }

    std::vector<Edge> play(const Problem& problem, const Routes& routes, Budget& budget) {
        budget.spend(instance_.scanWork() / 2);
        PlanBuilder builder(stepwise_);
        std::vector<Edge> detours = SlidePlayer(instance_, builder, budget).follow(problem, routes);
        finish(instance_, builder, findings_, false, budget);
        return detours;
    }

    const Instance& instance_;
    Instance stepwise_;
    Findings& findings_;
    SolverOptions options_;
    const std::function<void()>& heartbeat_;
    /// The best relaxed routes so far, and whether the relaxation has no more to give.
    Routes routes_;
    std::int64_t routesCost_ = kEndless;
    bool isRelaxed_ = false;
};

} // namespace

void findAnyPlan(const Instance& instance, Findings& findings, Budget& budget) {
    const Instance stepwise = instance.stepwise();
    PlanBuilder builder(stepwise);
    finish(instance, builder, findings, !JointSearch::suits(instance), budget);
}

void solveRegion(const Instance& instance, Findings& findings, SolverOptions options,
                 const std::function<void()>& heartbeat, Budget& budget) {
    if (!findings.plan && options.usesCases) {
        findAnyPlan(instance, findings, budget);
    }
    Solver(instance, findings, options, heartbeat).run(budget);
}

} // namespace chessplan::capture::sliding
