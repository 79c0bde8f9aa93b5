#include "ui/session/live_solver.hpp"

#include "ui/render/strings.hpp"

namespace chessplan::ui {
namespace {

/// The better plan and the better bound of the two. An unchanged plan keeps its timeline.
Answer improve(const Answer& known, Solution found) {
    const Solution& old = *known.solution;
    if (found.status == Status::Unproven) {
        found.bound = std::max(found.bound, old.bound);
        const bool wantsMore = known.kind().objective == Objective::MostMoves;
        if (old.count() &&
            (!found.count() || (wantsMore ? found.count() <= old.count() : found.count() >= old.count()))) {
            found.setPlan(old.moves);
        }
    } else if (found.count() && found.count() == old.count()) {
        found.setPlan(old.moves);
    }
    if (found.moves == old.moves) {
        return {known.puzzle, std::make_shared<const Solution>(std::move(found)), known.timeline};
    }
    return Answer::of(known.puzzle, std::move(found));
}

} // namespace

LiveSolver::LiveSolver(Document& document) : document_(document) {
    connect(&document, &Document::changed, this, &LiveSolver::onDocumentChanged);
    restart();
}

void LiveSolver::onDocumentChanged() {
    if (!document_.puzzle().asksTheSame(*answer_.puzzle)) {
        restart();
    }
}

void LiveSolver::restart() {
    background_.cancel();
    answer_ = Answer::of(document_.snapshot());
    problem_ = toQString(findProblem(*answer_.puzzle).value_or(""));
    isSolving_ = false;
    if (problem_.isEmpty()) {
        // With nothing to aim at there is no search, only a calculation of bounded length.
        search(answer_.kind().objective == Objective::None ? Limits::kNoTimeLimit : kLiveSeconds);
    }
    emit restarted();
    emit changed();
}

void LiveSolver::keepSearching() {
    if (canKeepSearching()) {
        search(Limits::kNoTimeLimit);
        emit changed();
    }
}

void LiveSolver::search(double seconds) {
    isSolving_ = true;
    background_.replace([this, seconds, start = answer_](const std::stop_token& stop, const Background::Post& post) {
        Answer best = start;
        const auto deliver = [&](Solution solution, bool isLast) {
            best = improve(best, std::move(solution));
            post([this, answer = best, isLast] {
                answer_ = answer;
                isSolving_ = !isLast;
                emit changed();
            });
        };
        Budget budget({.seconds = seconds, .threads = availableThreads()}, stop);
        try {
            deliver(solve(*start.puzzle, budget, [&](const Solution& soFar) { deliver(soFar, false); }), true);
        } catch (const std::exception& error) {
            deliver({.reason = {.summary = tr("The solver failed: %1.").arg(error.what()).toStdString()}}, true);
        }
    });
}

} // namespace chessplan::ui
