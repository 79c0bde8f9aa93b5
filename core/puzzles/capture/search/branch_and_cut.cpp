// Asks whether routes within a target at or just above the bound exist, and raises the bound each time they do not.
// Such a narrow target rules out most edges by their reduced costs, so the programs shrink quickly as the search goes
// deeper. It is exact because a case is closed only by a SafeDualBound, and a split leaves out nothing. Its cost is
// exponential at worst, and grows mainly with the gap between the first bound and the optimum.
#include "core/puzzles/capture/search/branch_and_cut.hpp"

#include "core/base/threads.hpp"
#include "core/kind/proof.hpp"
#include "core/puzzles/capture/search/node_solver.hpp"
#include "core/puzzles/capture/search/root_program.hpp"

#include <algorithm>
#include <cassert>

namespace chessplan::capture {
namespace {

/// Some milliseconds. A search that ends sooner would lose by starting threads.
constexpr std::uint64_t kWorkBeforeThreads = 3'000'000;
constexpr std::size_t kRoomyBytes = 40'000'000;
/// What a thread needs to shake routes, before it has any case.
constexpr std::size_t kHelperBytesPerNode = 2000;

/// The cases still to examine for one target. Any thread may use it.
class OpenNodes {
public:
    struct Case {
        LinearProgram program;
        std::int64_t target = 0;
        double bound = 0;
        std::shared_ptr<ProofLog> log;
        int trail = 0;
    };

    void add(Case added) {
        const std::scoped_lock lock(mutex_);
        bytes_ += added.program.bytes();
        cases_.push_back(std::move(added));
        ++unclosed_;
    }
    /// The taker must call close() for it, unless the search is given up.
    std::optional<Case> take() {
        const std::scoped_lock lock(mutex_);
        if (cases_.empty()) {
            return std::nullopt;
        }
        // The lowest bound is the likeliest to hold routes, but the newest case keeps the list from growing.
        const auto chosen =
            bytes_ < kRoomyBytes ? std::ranges::min_element(cases_, {}, &Case::bound) : cases_.end() - 1;
        Case taken = std::move(*chosen);
        cases_.erase(chosen);
        bytes_ -= taken.program.bytes();
        return taken;
    }
    void close() {
        ++examined_;
        --unclosed_;
    }

    [[nodiscard]] bool areAllClosed() const { return unclosed_ == 0; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] std::int64_t examined() const { return examined_; }

private:
    std::mutex mutex_;
    std::vector<Case> cases_;
    std::atomic<int> unclosed_ = 0;
    std::atomic<std::size_t> bytes_ = 0;
    std::atomic<std::int64_t> examined_ = 0;
};

/// One thread's part in the search: it follows the likelier side of each split down, and leaves the other side open.
class Diver {
public:
    Diver(const RouteModel& model, Incumbent& incumbent, OpenNodes& cases, PrimalHeuristic& heuristic)
        : model_(model), cases_(cases), heuristic_(heuristic), solver_(model, incumbent, heuristic) {}

    /// Examines one case or, when none is free, looks for better routes. Says whether it closed a case.
    bool step(Budget& budget) {
        if (!held_) {
            held_ = cases_.take();
        }
        if (!held_) {
            heuristic_.passTime(budget);
            return false;
        }
        ProofLog* const log = held_->log.get();
        const NodeSolver::Verdict verdict = solver_.examine(held_->program, held_->target, budget, log, held_->trail);
        if (verdict.kind == NodeSolver::Verdict::Kind::Split) {
            OpenNodes::Case second{held_->program, held_->target, verdict.secondBound, held_->log};
            if (log) {
                const Edge column = model_.edgeOf(held_->program.columns[verdict.column].tag);
                second.trail = log->fork(held_->trail, column, verdict.firstValue);
            }
            second.program.columns[verdict.column].fix(!verdict.firstValue);
            held_->program.columns[verdict.column].fix(verdict.firstValue);
            cases_.add(std::move(second));
        } else if (verdict.kind == NodeSolver::Verdict::Kind::Closed) {
            if (log) {
                log->end(held_->trail);
            }
            held_.reset();
            cases_.close();
        }
        return !held_;
    }

private:
    const RouteModel& model_;
    OpenNodes& cases_;
    PrimalHeuristic& heuristic_;
    NodeSolver solver_;
    std::optional<OpenNodes::Case> held_;
};

class Search {
public:
    Search(const Problem& problem, const Neighbours& neighbours, Incumbent& incumbent, Budget& budget, Steps* steps)
        : neighbours_(neighbours), incumbent_(incumbent), budget_(budget), steps_(steps), model_(problem),
          startingWork_(budget.spent()) {}

    [[nodiscard]] std::int64_t examined() const { return cases_.examined(); }

    void run(PrimalHeuristic& heuristic, const std::function<void()>& heartbeat) {
        const auto afterStep = [&] {
            startHelpersIfDue(heuristic);
            // The case that a failed helper held would never be closed.
            helpers_.rethrowFailure();
            heartbeat();
        };
        RootProgram root(model_, neighbours_, incumbent_.routes(), [&](const RootProgram& priced) {
            if (const std::shared_ptr<ProofLog> log = startLog(priced)) {
                log->end(0);
                *steps_ = log->text();
            }
        });
        root.tighten(incumbent_, heuristic, afterStep, budget_);
        Diver diver(model_, incumbent_, cases_, heuristic);
        // Its charge suits one target, so the goal must not fall below that while it is tried.
        const bool alternates = !incumbent_.isSettled() && model_.problem().alternatesColours();
        std::int64_t stride = 1;
        for (std::uint64_t lastWork = 0; !incumbent_.isSettled() && !budget_.isExhausted();) {
            // The model grows only here, when no other thread has a case.
            assert(cases_.areAllClosed());
            const std::int64_t target = std::min(incumbent_.bound() + (alternates ? 1 : stride), incumbent_.goal()) - 1;
            const std::uint64_t before = budget_.spent();
            std::optional<LinearProgram> program = root.programFor(target, budget_);
            if (!program) {
                break;
            }
            const std::size_t workingBytes = 10 * (helpers_.count() + 2) * program->bytes();
            const std::shared_ptr<ProofLog> log = startLog(root);
            if (alternates) {
                model_.chargeWrongColour(*program, target);
            }
            cases_.add({std::move(*program), target, 0, log});
            while (!cases_.areAllClosed() && !incumbent_.isSettled() && !budget_.isExhausted()) {
                diver.step(budget_);
                afterStep();
                budget_.hold(workingBytes + cases_.bytes());
            }
            if (cases_.areAllClosed() && !incumbent_.isSettled()) {
                if (log) {
                    *steps_ = log->text(alternates ? std::optional(target) : std::nullopt);
                }
                incumbent_.raiseBound(std::min(target + 1, incumbent_.goal()));
            }
            // Where distances are long, one move more changes little. Each target should cost several times the last.
            const std::uint64_t work = budget_.spent() - before;
            stride = work < 2 * lastWork ? 2 * stride : work > 8 * lastWork ? (stride + 1) / 2 : stride;
            lastWork = work;
        }
    }

private:
    [[nodiscard]] std::shared_ptr<ProofLog> startLog(const RootProgram& root) const {
        if (!steps_) {
            return nullptr;
        }
        const std::size_t room = std::min(2 * kMaxCertificateBytes, budget_.limits().memoryBytes / 6);
        auto log = std::make_shared<ProofLog>(model_.problem(), room);
        root.writeTo(*log);
        return log;
    }

    void startHelpersIfDue(PrimalHeuristic& own) {
        if (hasCalledHelpers_ || budget_.spent() - startingWork_ < kWorkBeforeThreads) {
            return;
        }
        hasCalledHelpers_ = true;
        const auto latest = std::make_shared<LatestSolution>();
        const auto help = [this, latest](std::size_t number, const std::stop_token& stop) {
            Budget budget({}, stop);
            PrimalHeuristic heuristic(model_.problem(), neighbours_, incumbent_, number + 2);
            heuristic.shareThrough(latest);
            Diver diver(model_, incumbent_, cases_, heuristic);
            while (!incumbent_.isSettled() && !budget.isExhausted()) {
                if (diver.step(budget)) {
                    incumbent_.countSharedCase();
                }
            }
        };
        helpers_.start(budget_, kHelperBytesPerNode * model_.problem().nodeCount(), help);
        own.shareThrough(helpers_.count() > 0 ? latest : nullptr);
    }

    const Neighbours& neighbours_;
    Incumbent& incumbent_;
    Budget& budget_;
    Steps* steps_;
    RouteModel model_;
    std::uint64_t startingWork_;
    OpenNodes cases_;
    bool hasCalledHelpers_ = false;
    /// Last, so that they end before all that they use.
    Helpers helpers_;
};

} // namespace

std::int64_t branchAndCut(const Problem& problem, const Neighbours& neighbours, Incumbent& incumbent,
                          PrimalHeuristic& heuristic, const std::function<void()>& heartbeat, Budget& budget,
                          Steps* steps) {
    Search search(problem, neighbours, incumbent, budget, steps);
    // A case that is cut short stays unclosed, and the incumbent changes whole or not at all.
    budget.attempt([&] { search.run(heuristic, heartbeat); });
    return search.examined();
}

} // namespace chessplan::capture
