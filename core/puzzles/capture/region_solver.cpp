#include "core/puzzles/capture/region_solver.hpp"

#include "core/puzzles/capture/blocking/blocker_search.hpp"
#include "core/puzzles/capture/blocking/joint_search.hpp"
#include "core/puzzles/capture/blocking/rescue.hpp"
#include "core/puzzles/capture/play/player.hpp"
#include "core/puzzles/capture/sliding/sliding_solver.hpp"
#include "core/puzzles/capture/terrain/measure.hpp"

namespace chessplan::capture {
namespace {

/// A search that ends within this, about a millisecond, plays only its last routes.
constexpr std::uint64_t kWorkBeforePlaying = 200'000;
/// The first turn of the joint search, and the most that a rescue may take before it, about a millisecond.
constexpr std::uint64_t kFirstJointWork = 100'000;

bool allowsJointSearch(const Instance& instance, SolverOptions options) {
    return options.usesJointSearch && JointSearch::suits(instance);
}

/// Captures what the builder has left, and offers the plan. A jam that the joint search can take is soon left to it.
void finishPlan(PlanBuilder& builder, Findings& findings, SolverOptions options, Budget& budget) {
    captureGreedily(builder, budget);
    if (builder.pawnsLeft() > 0 && !findings.plan && !findings.blockade) {
        if (!allowsJointSearch(builder.instance(), options)) {
            findings.blockade = finishSomehow(builder, budget);
        } else if (options.usesCases) {
            budget.lend(kFirstJointWork, [&](Budget& part) { findings.blockade = finishSomehow(builder, part); });
        }
    }
    findings.offer(builder);
}

class RegionSolver {
public:
    RegionSolver(const Instance& instance, Findings& findings, SolverOptions options,
                 const std::function<void()>& heartbeat)
        : instance_(instance), findings_(findings), options_(options), heartbeat_(heartbeat) {}

    void run(Budget& budget) {
        if (const std::uint64_t work = searchWorkToMeasure(instance_); work > kSlowMeasuringWork) {
            budget.lend(2 * work, [&](Budget& part) { relax(Accuracy::Nearby, part); });
        }
        if (!findings_.isFinal() && !budget.isExhausted()) {
            relax(Accuracy::Exact, budget);
        }
        if (!findings_.isFinal() && !budget.isExhausted()) {
            heartbeat_();
            BlockerSearch cases(instance_, routes_, findings_);
            if (options_.usesCases && !instance_.isPacked()) {
                budget.lend(kFirstJointWork, [&](Budget& turn) { advance(cases, turn); });
            }
            if (!findings_.isFinal() && allowsJointSearch(instance_, options_)) {
                takeTurns(cases, budget);
            }
            advance(cases, budget);
        }
    }

private:
    /// Nothing tells beforehand which search suits a small board. They take ever longer turns, and the one that last
    /// raised the bound gets more. It also ends when the joint search is out of memory.
    void takeTurns(BlockerSearch& cases, Budget& budget) {
        constexpr int kLead = 5;
        JointSearch joint(instance_, budget);
        const auto advanceJoint = [&](Budget& turn) { joint.advance(findings_, turn); };
        int jointShare = 1;
        int casesShare = 1;
        for (std::uint64_t work = kFirstJointWork; !findings_.isFinal() && !budget.isExhausted(); work += work / 2) {
            const std::int64_t before = findings_.bound;
            if (budget.lend(work * jointShare, advanceJoint) == Budget::Shortage::Memory) {
                return;
            }
            heartbeat_();
            const std::int64_t between = findings_.bound;
            if (options_.usesCases) {
                budget.lend(work * casesShare, [&](Budget& turn) { advance(cases, turn); });
            }
            if (findings_.bound > before) {
                casesShare = findings_.bound > between ? kLead : 1;
                jointShare = kLead / casesShare;
            }
        }
    }

    void advance(BlockerSearch& cases, Budget& budget) {
        if (!findings_.plan && !findings_.isFinal() && budget.spend()) {
            findAnyPlan(instance_, findings_, {.usesJointSearch = false}, budget);
        }
        if (findings_.plan && budget.spend()) {
            cases.advance(heartbeat_, budget);
        }
    }

    void relax(Accuracy accuracy, Budget& budget) {
        const std::optional<Problem> problem = measure(instance_, accuracy, budget);
        if (!problem) {
            return;
        }
        playedCost_ = kEndless;
        nextPlay_ = kWorkBeforePlaying;
        const RelaxationRequest request{
            .knownBound = findings_.relaxedBound,
            .hint = routes_,
            .usesFirstPass = options_.usesFirstPass,
            .heartbeat = [&](const Incumbent& incumbent) { return follow(incumbent, budget); },
            .keepsSteps = budget.limits().keepsSteps};
        Relaxation relaxation;
        const std::int64_t boundBefore = findings_.bound;
        try {
            relaxation = solveRelaxation(*problem, request, budget);
        } catch (const std::bad_alloc&) {
            findings_.bound = boundBefore; // What follow() has added has lost its explanation.
            throw;
        }
        if (relaxation.proof != Relaxation::Proof::Given) {
            findings_.credit(relaxation, accuracy);
        }
        findings_.relaxedBound = std::max(findings_.relaxedBound, relaxation.bound);
        findings_.bound = std::max(findings_.bound, relaxation.bound);
        if (relaxation.cost == kEndless || findings_.blockade) {
            return;
        }
        routes_ = std::move(relaxation.routes);
        if (relaxation.cost < playedCost_) {
            Budget grace({.work = kGraceWork, .memoryBytes = budget.limits().memoryBytes});
            play(routes_, budget.spend() ? budget : grace);
        }
    }

    /// Passes on a search's progress, and says whether it should go on. Playing is paced by work and not by the clock,
    /// so that runs repeat.
    bool follow(const Incumbent& incumbent, Budget& budget) {
        findings_.bound = std::max(findings_.bound, incumbent.bound());
        if (const std::int64_t cost = incumbent.cost(); cost < playedCost_ && budget.spent() >= nextPlay_) {
            const std::uint64_t before = budget.spent();
            play(incumbent.routes(), budget);
            playedCost_ = budget.spend() ? cost : playedCost_;
            nextPlay_ = budget.spent() + kWorkBeforePlaying + 20 * (budget.spent() - before);
        }
        heartbeat_();
        return !findings_.isFinal();
    }

    void play(const Routes& routes, Budget& budget) {
        budget.spend(instance_.scanWork() / 2);
        PlanBuilder builder(instance_);
        playRoutes(builder, routes, budget);
        finishPlan(builder, findings_, options_, budget);
    }

    const Instance& instance_;
    Findings& findings_;
    SolverOptions options_;
    const std::function<void()>& heartbeat_;
    Routes routes_;
    std::int64_t playedCost_ = kEndless;
    std::uint64_t nextPlay_ = 0;
};

} // namespace

void findAnyPlan(const Instance& instance, Findings& findings, SolverOptions options, Budget& budget) {
    if (instance.hasSlider()) {
        return sliding::findAnyPlan(instance, findings, budget);
    }
    PlanBuilder builder(instance);
    finishPlan(builder, findings, options, budget);
}

void solveRegion(const Instance& instance, Findings& findings, SolverOptions options,
                 const std::function<void()>& heartbeat, Budget& budget) {
    if (instance.hasSlider()) {
        return sliding::solveRegion(instance, findings, options, heartbeat, budget);
    }
    RegionSolver(instance, findings, options, heartbeat).run(budget);
}

} // namespace chessplan::capture
