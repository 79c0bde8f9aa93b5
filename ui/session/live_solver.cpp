#include "ui/session/live_solver.hpp"

#include "core/engine/refutation.hpp"
#include "ui/render/strings.hpp"
#include "ui/session/proof_check.hpp"

namespace chessplan::ui {
namespace {

/// The better plan and the better bound of the two. An unchanged plan keeps its timeline.
Answer improve(const Answer& known, Solution found) {
    const Solution& old = *known.solution;
    if (std::optional<Solution> left = Audit().note(known.kind(), old, {}, found)) {
        return Answer::of(known.puzzle, std::move(*left));
    }
    if (found.status == Status::Unproven) {
        found.bound = std::max(found.bound, old.bound);
        if (old.count() && (!found.count() || !isBetter(known.kind(), *found.count(), *old.count()))) {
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

std::optional<Message> LiveSolver::problemOf(const Puzzle& puzzle) {
    if (puzzle.unread) {
        return Message("This puzzle cannot be read: {}. Its text is kept. Copy it, mend it, and paste it back.",
                       puzzle.unread->cause);
    }
    const Message& invitation = kindOf(puzzle).look.invitation;
    const bool isInviting = !invitation.empty() && puzzle.board.count(Item::Empty) == puzzle.board.openCount();
    return isInviting ? invitation : findProblem(puzzle);
}

void LiveSolver::onDocumentChanged() {
    const Puzzle& puzzle = document_.puzzle();
    if (!puzzle.asksTheSame(*answer_.puzzle)) {
        restart();
    } else if (const auto stored = problem_.isEmpty() ? finishedPart(puzzle, puzzle.plan) : std::nullopt) {
        challenge(*stored);
    }
}

void LiveSolver::cancelWork() {
    background_.cancel();
    checker_.cancel();
    isSolving_ = false;
    check_ = Check::None;
}

void LiveSolver::restart() {
    cancelWork();
    answer_ = Answer::of(document_.snapshot());
    rival_.reset();
    problem_ = toQString(problemOf(*answer_.puzzle).value_or(Message()));
    if (problem_.isEmpty()) {
        // With no plan to find there is no search, only a calculation of bounded length.
        search(answer_.look().style == PlanStyle::None ? Limits::kNoTimeLimit : kLiveSeconds);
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

void LiveSolver::challenge(const Plan& finished) {
    if (!rival_ || isBetter(answer_.kind(), std::ssize(finished), std::ssize(*rival_))) {
        rival_ = finished;
    }
    if (const std::optional<Solution> left = refute(answer_.kind(), *answer_.solution, *rival_)) {
        retract(*left);
    }
}

void LiveSolver::retract(const Solution& left) {
    cancelWork();
    answer_ = Answer::of(answer_.puzzle, left);
    emit changed();
}

void LiveSolver::accept(const Answer& answer, bool isLast) {
    const std::optional<Solution> left = rival_ ? refute(answer.kind(), *answer.solution, *rival_) : std::nullopt;
    if (left || answer.solution->refutation) {
        retract(left ? *left : *answer.solution);
        return;
    }
    answer_ = answer;
    isSolving_ = !isLast;
    if (isLast && answer.solution->status != Status::Unproven) {
        startCheck();
    }
    emit changed();
}

void LiveSolver::startCheck() {
    check_ = Check::Running;
    checker_.replace([this, answer = answer_](const std::stop_token& stop, const Background::Post& post) {
        post([this, result = checkProof(answer, stop)] {
            check_ = result.hasPassed ? Check::Passed : Check::None;
            result.left ? retract(*result.left) : emit checked();
        });
    });
}

void LiveSolver::search(double seconds) {
    isSolving_ = true;
    background_.replace([this, seconds, start = answer_](const std::stop_token& stop, const Background::Post& post) {
        Answer best = start;
        const auto deliver = [&](Solution solution, bool isLast) {
            best = improve(best, std::move(solution));
            post([this, answer = best, isLast] { accept(answer, isLast); });
        };
        Budget budget({.seconds = seconds, .threads = availableThreads()}, stop);
        try {
            deliver(solve(*start.puzzle, budget, [&](const Solution& soFar) { deliver(soFar, false); }), true);
        } catch (const std::exception& error) {
            deliver({.caveat = {"The solver failed: {}.", messageOf(error)}}, true);
        }
    });
}

} // namespace chessplan::ui
