#include "ui/session/shown_plan.hpp"

namespace chessplan::ui {

ShownPlan::ShownPlan(const Tools& tools, const LiveSolver& solver, Playback& playback)
    : tools_(tools), solver_(solver), playback_(playback) {
    connect(&playback_, &Playback::changed, this, [this] {
        if (tools_.mode != Mode::Try && playback_.step() != selectedStep_) {
            selection_ = {};
        }
        redraw();
    });
    connect(&overlays_, &OverlayFeed::changed, this, &ShownPlan::followOverlay);
}

void ShownPlan::followOverlay() {
    if (const int last = answer_.lastStep(activeOverlay(), overlay().get());
        isStory() && last != playback_.lastStep()) {
        playback_.reset(last, playback_.step());
    }
    emit overlayChanged();
    emit sceneChanged();
    if (isStory()) {
        emit changed();
    }
}

bool ShownPlan::hasNewerPlan() const {
    return tools_.mode != Mode::Try && !isChosen_ && answer_.timeline != solver_.answer().timeline;
}

void ShownPlan::showNewestPlan() {
    answer_ = solver_.answer();
    isChosen_ = false;
    rewind();
}

void ShownPlan::choosePlanFor(const OverlaySpec* next) {
    if (next && next->isStory()) {
        answer_ = std::exchange(isChosen_, false) ? solver_.answer() : answer_;
    } else if (replay() && activeOverlay() && activeOverlay()->role == OverlaySpec::Role::Plans) {
        Solution chosen = *answer_.solution;
        chosen.moves = timeline().moves();
        answer_ = {answer_.puzzle, std::make_shared<const Solution>(std::move(chosen)), replay()->timeline};
        isChosen_ = true;
    }
}

void ShownPlan::followSolver() {
    const Answer& newest = solver_.answer();
    if (!isBeingWatched() || newest.solution->refutation) {
        showNewestPlan();
    } else {
        if (newest.timeline == answer_.timeline &&
            newest.lastStep(activeOverlay(), overlay().get()) == playback_.lastStep()) {
            answer_ = newest;
        }
        refresh();
    }
    if (playsWhenReady_ && playback_.lastStep() > 0) {
        togglePlaying();
    }
}

void ShownPlan::followAttempt(const Attempt& attempt, bool extended) {
    answer_ = attempt.played();
    playback_.setReading(false, 0);
    const int made = timeline().length();
    // The piece just moved stays in hand, since it most often moves again.
    const std::vector<Square> pieces = made == 0 ? timeline().pieces() : std::vector{attempt.moves().back().to};
    const bool keepsPiece =
        pieces.size() == 1 && !attempt.isComplete() && answer_.look().style != PlanStyle::Placements;
    selectAt(keepsPiece ? std::optional(pieces.front()) : std::nullopt, made);
    extended ? playback_.extend(made) : playback_.reset(made, made);
}

void ShownPlan::togglePlaying() {
    if (playback_.isPlaying()) {
        playback_.pause();
        return;
    }
    if (hasNewerPlan() && playback_.step() == playback_.lastStep()) {
        showNewestPlan();
    }
    playsWhenReady_ = playback_.lastStep() == 0 && solver_.isSolving() && tools_.mode != Mode::Try;
    playback_.play();
}

int ShownPlan::restingStep() const {
    return answer_.buildsUp(activeOverlay()) ? answer_.lastStep(activeOverlay(), nullptr) : 0;
}

void ShownPlan::rewind() {
    selectAt(selected(), restingStep());
    entry_.reset();
    playback_.setReading(isStory(), isStory() && activeOverlay()->role != OverlaySpec::Role::Method ? 1 : 0);
    playback_.reset(answer_.lastStep(activeOverlay(), overlay().get()), restingStep());
    refresh();
}

void ShownPlan::refresh() {
    redraw();
    emit changed();
}

void ShownPlan::redraw() {
    const int step = tools_.mode == Mode::Try || isStory() ? playback_.step() : static_cast<int>(playback_.time());
    entry_ = step == entryStep_ ? entry_ : std::nullopt;
    overlays_.show(answer_, activeOverlay(), {step, tracked_, entry_});
    emit sceneChanged();
}

bool ShownPlan::canShow(const OverlaySpec* spec) const {
    if (spec && tools_.mode == Mode::Try && (!spec->followsSteps || spec->hasOwnSteps())) {
        return false;
    }
    return solver_.answer().bearsOut(spec);
}

const OverlaySpec* ShownPlan::activeOverlay() const {
    return solver_.problem().isEmpty() && canShow(tools_.overlay) ? tools_.overlay : nullptr;
}

Marks ShownPlan::selectionMarks() const {
    Marks marks = playback_.step() == selectedStep_ && !playback_.isMoving() ? selection_ : Marks{};
    if (tools_.mode == Mode::Edit) {
        marks.destinations.clear(); // a click there would not be a move
    }
    return marks;
}

void ShownPlan::pick(Table::Entry entry) {
    playback_.seek(playback_.step());
    entry_ = entry;
    entryStep_ = playback_.step();
    redraw();
}

void ShownPlan::select(std::optional<Square> square) {
    selectAt(square, playback_.step());
    if (square) {
        const auto mover = std::ranges::find(timeline().movers(), *square, [this](const Timeline::Mover& each) {
            return timeline().squareAt(each, movesShown());
        });
        tracked_ = mover == timeline().movers().end() ? *square : mover->start;
    }
    redraw();
}

void ShownPlan::selectAt(std::optional<Square> square, int step) {
    selection_ = {square};
    selectedStep_ = step;
    if (square) { // here and not in each frame, since it replays the plan
        Position position = answer_.kind().start(*answer_.puzzle);
        chessplan::replay(position, std::span(timeline().moves()).first(movesAt(step)));
        selection_.inHand = position.moverAt(*square);
        for (const Move move : position.legalMovesFrom(*square)) {
            selection_.destinations.push_back(move.to);
        }
    }
}

void ShownPlan::letGo(bool isNewPuzzle) {
    selection_ = {};
    playsWhenReady_ = false;
    tracked_ = isNewPuzzle ? std::nullopt : tracked_;
}

Subject ShownPlan::subject() const {
    return {.answer = answer_,
            .overlay = activeOverlay(),
            .selected = tracked_,
            .step = playback_.step(),
            .shownOverlay = playback_.isMoving() ? nullptr : overlays_.currentOverlay(),
            .isAttempt = tools_.mode == Mode::Try};
}

} // namespace chessplan::ui
