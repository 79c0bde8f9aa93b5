// Asks whether routes within a target at or just above the bound exist, and raises the bound each time they do not.
// Such a narrow target rules out most legs by their reduced costs, so the programs shrink quickly as the search goes
// deeper. It is exact because a case is closed only by a Certificate, and a split leaves out nothing. Its cost is
// exponential at worst, and grows mainly with the gap between the first bound and the optimum.
#include "core/puzzles/capture/search/branch_and_cut.hpp"

#include "core/puzzles/capture/search/node_solver.hpp"
#include "core/puzzles/capture/search/root_program.hpp"

#include <thread>

namespace chessplan::capture {
namespace {

/// Some milliseconds. A search that ends sooner would lose by starting threads.
constexpr std::uint64_t kWorkBeforeThreads = 3'000'000;
constexpr int kShakesWhileWaiting = 20;

/// The cases still to examine for one target, last in, first out. Any thread may use it.
class OpenCases {
public:
    struct Case {
        LinearProgram program;
        std::int64_t target = 0;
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
        Case taken = std::move(cases_.back());
        cases_.pop_back();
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

/// Examines one case or, when none is free, looks for better routes.
void workOnce(OpenCases& cases, NodeSolver& solver, Improver& improver, Budget& budget) {
    std::optional<OpenCases::Case> taken = cases.take();
    if (!taken) {
        improver.shakeBest(kShakesWhileWaiting, budget);
        return;
    }
    const NodeSolver::Verdict verdict = solver.examine(taken->program, taken->target, budget);
    if (verdict.kind == NodeSolver::Verdict::Kind::Unfinished) {
        return;
    }
    if (verdict.kind == NodeSolver::Verdict::Kind::Split) {
        OpenCases::Case second = *taken;
        second.program.columns[verdict.column].fix(!verdict.firstValue);
        taken->program.columns[verdict.column].fix(verdict.firstValue);
        cases.add(std::move(second));
        cases.add(std::move(*taken));
    }
    cases.close();
}

class Search {
public:
    Search(const Problem& problem, const Neighbours& neighbours, Standing& standing, Budget& budget)
        : neighbours_(neighbours), standing_(standing), budget_(budget), model_(problem),
          startingWork_(budget.spent()) {}

    std::int64_t run(Improver& improver, const std::function<void()>& heartbeat) {
        const auto afterStep = [&] {
            startHelpersIfDue();
            heartbeat();
        };
        RootProgram root(model_, neighbours_, standing_.routes());
        root.tighten(standing_, improver, afterStep, budget_);
        NodeSolver solver(model_, standing_, improver);
        std::int64_t stride = 1;
        for (std::uint64_t lastWork = 0; !standing_.isSettled() && !budget_.isExhausted();) {
            // The model grows only here, when no other thread has a case.
            const std::int64_t target = std::min(standing_.bound() + stride, standing_.goal()) - 1;
            const std::uint64_t before = budget_.spent();
            std::optional<LinearProgram> program = root.programFor(target, budget_);
            if (!program) {
                break;
            }
            const std::size_t workingBytes = model_.problem().bytes() + 10 * (helpers_.size() + 2) * program->bytes();
            cases_.add({std::move(*program), target});
            while (!cases_.areAllClosed() && !standing_.isSettled() && !budget_.isExhausted()) {
                workOnce(cases_, solver, improver, budget_);
                afterStep();
                if (!budget_.fits(workingBytes + cases_.bytes())) {
                    budget_.giveUpForMemory();
                }
            }
            if (cases_.areAllClosed() && !standing_.isSettled()) {
                standing_.raiseBound(std::min(target + 1, standing_.goal()));
            }
            // Where distances are long, one move more changes little. Each target should cost several times the last.
            const std::uint64_t work = budget_.spent() - before;
            stride = work < 2 * lastWork ? 2 * stride : work > 8 * lastWork ? (stride + 1) / 2 : stride;
            lastWork = work;
        }
        for (std::jthread& helper : helpers_) {
            helper.request_stop();
        }
        return cases_.examined();
    }

private:
    void startHelpersIfDue() {
        if (budget_.spent() - startingWork_ < kWorkBeforeThreads) {
            return;
        }
        while (std::ssize(helpers_) + 1 < budget_.limits().threads) {
            helpers_.emplace_back([this, seed = helpers_.size() + 2](const std::stop_token& stop) {
                Budget budget({}, stop);
                Improver improver(model_.problem(), neighbours_, standing_, seed);
                NodeSolver solver(model_, standing_, improver);
                while (!standing_.isSettled() && !budget.isExhausted()) {
                    workOnce(cases_, solver, improver, budget);
                }
            });
        }
    }

    const Neighbours& neighbours_;
    Standing& standing_;
    Budget& budget_;
    RouteModel model_;
    std::uint64_t startingWork_;
    OpenCases cases_;
    /// Last, so that they end before all that they use.
    std::vector<std::jthread> helpers_;
};

} // namespace

std::int64_t branchAndCut(const Problem& problem, const Neighbours& neighbours, Standing& standing, Improver& improver,
                          const std::function<void()>& heartbeat, Budget& budget) {
    return Search(problem, neighbours, standing, budget).run(improver, heartbeat);
}

} // namespace chessplan::capture
