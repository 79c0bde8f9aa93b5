#include "ui/session/session.hpp"

namespace chessplan::ui {

Session::Session() {
    connect(&solver_, &LiveSolver::restarted, this, &Session::onRestarted);
    connect(&solver_, &LiveSolver::changed, this, &Session::onAnswer);
    connect(&document_, &Document::wasReset, this, [this] { setMode(Mode::Edit); });
    connect(&document_, &Document::changed, this, &Session::changed);
    connect(&attempt_, &Attempt::movesChanged, this, &Session::onAttemptMoves);
    connect(&attempt_, &Attempt::changed, this, &Session::refresh);
    connect(&attempt_, &Attempt::foundPlan, &solver_, &LiveSolver::challenge);
    connect(&attempt_, &Attempt::refuted, &solver_, &LiveSolver::retract);
    connect(&playback_, &Playback::changed, this, &Session::onPlayback);
    connect(&overlays_, &OverlayFeed::changed, this, &Session::overlayChanged);
    connect(&overlays_, &OverlayFeed::changed, this, &Session::sceneChanged);
    onRestarted();
}

bool Session::canTry() const {
    return solver_.problem().isEmpty() && kind_->objective != Objective::None;
}

void Session::setMode(Mode mode) {
    if (mode == mode_ || (mode == Mode::Try && !canTry())) {
        return;
    }
    const bool keepsPlace = mode_ == Mode::Edit && mode == Mode::Watch;
    mode_ = mode;
    if (!keepsPlace) {
        selected_.reset();
        playsWhenReady_ = false;
    }
    if (mode == Mode::Try) {
        explains_ = false;
        attempt_.begin(solver_.answer());
    } else if (keepsPlace) {
        refresh();
    } else {
        attempt_.end();
        showNewestPlan();
    }
}

void Session::setBrush(Item item) {
    brush_ = item;
    setMode(Mode::Edit);
    emit changed();
}

bool Session::hasNewerPlan() const {
    return mode_ != Mode::Try && shown_.timeline != solver_.answer().timeline;
}

void Session::showNewestPlan() {
    shown_ = solver_.answer();
    rewind();
}

void Session::togglePlaying() {
    if (playback_.isPlaying()) {
        playback_.pause();
        return;
    }
    if (hasNewerPlan() && playback_.step() == playback_.lastStep()) {
        showNewestPlan();
    }
    playsWhenReady_ = playback_.lastStep() == 0 && solver_.isSolving() && mode_ != Mode::Try;
    playback_.play();
}

bool Session::canShow(const OverlaySpec* spec) const {
    return !spec || (mode_ == Mode::Try ? spec->followsSteps && !spec->lastStep : solver_.answer().bearsOut(spec));
}

const OverlaySpec* Session::activeOverlay() const {
    return solver_.problem().isEmpty() && canShow(overlaySpec_) ? overlaySpec_ : nullptr;
}

void Session::setOverlaySpec(const OverlaySpec* spec) {
    const bool hadOwnSteps = hasOwnSteps();
    overlaySpec_ = spec;
    if (spec && spec->followsSelection && mode_ == Mode::Edit) {
        mode_ = Mode::Watch; // where a click picks a piece, and does not erase it
    }
    if (hadOwnSteps || hasOwnSteps()) {
        rewind();
    } else {
        refresh();
    }
}

void Session::select(std::optional<Square> square) {
    selected_ = square;
    selectedStep_ = playback_.step();
    if (square) {
        const std::vector<Timeline::Mover>& movers = shown_.timeline->movers();
        const auto mover = std::ranges::find(movers, *square, [this](const Timeline::Mover& each) {
            return shown_.timeline->squareAt(each, movesShown());
        });
        tracked_ = mover == movers.end() ? *square : mover->start;
    }
    feedOverlay();
    emit sceneChanged();
}

void Session::setExplains(bool explains) {
    explains_ = explains;
    refresh();
}

void Session::onRestarted() {
    if (kind_ != &document_.kind()) {
        kind_ = &document_.kind();
        overlaySpec_ = defaultOverlay(*kind_);
        brush_ = brush_ != Item::Empty && kind_->allows(brush_) ? brush_ : kind_->items.front();
    }
    mode_ = Mode::Edit;
    selected_.reset();
    tracked_.reset();
    playsWhenReady_ = false;
    attempt_.end();
    showNewestPlan();
}

void Session::onAnswer() {
    const Answer& newest = solver_.answer();
    const bool isBeingWatched = playback_.isMoving() || playback_.step() != restingStep();
    if (mode_ == Mode::Try) {
        attempt_.setBest(newest);
    } else if (!isBeingWatched || newest.solution->refutation) {
        showNewestPlan();
    } else if (newest.timeline == shown_.timeline && newest.lastStep(activeOverlay()) == playback_.lastStep()) {
        shown_ = newest;
        refresh();
    } else {
        refresh();
    }
    if (playsWhenReady_ && playback_.lastStep() > 0) {
        togglePlaying();
    }
}

void Session::onAttemptMoves(bool extended) {
    shown_ = attempt_.played();
    const Plan& moves = attempt_.moves();
    const int made = static_cast<int>(moves.size());
    // The piece just moved stays in hand, since it most often moves again.
    const std::vector<Square> pieces = made == 0 ? shown_.puzzle->board.pieces() : std::vector{moves.back().to};
    const bool keepsPiece = pieces.size() == 1 && !attempt_.isComplete() && !shown_.timeline->rules().placesKnights;
    selected_ = keepsPiece ? std::optional(pieces.front()) : std::nullopt;
    selectedStep_ = made;
    if (extended) {
        playback_.extend(made);
    } else {
        playback_.reset(made, made);
    }
}

void Session::onPlayback() {
    if (mode_ == Mode::Edit && (playback_.isMoving() || playback_.step() != restingStep())) {
        mode_ = Mode::Watch;
        emit changed();
    }
    if (mode_ != Mode::Try && playback_.step() != selectedStep_) {
        selected_.reset();
    }
    feedOverlay();
    emit sceneChanged();
}

int Session::restingStep() const {
    return shown_.buildsUp(activeOverlay()) ? shown_.lastStep(activeOverlay()) : 0;
}

void Session::rewind() {
    selectedStep_ = restingStep();
    playback_.reset(shown_.lastStep(activeOverlay()), restingStep());
    refresh();
}

void Session::refresh() {
    feedOverlay();
    emit changed();
    emit sceneChanged();
}

void Session::feedOverlay() {
    const int step = mode_ == Mode::Try ? playback_.step() : static_cast<int>(playback_.time());
    overlays_.show(shown_, activeOverlay(), {step, tracked_});
}

int Session::movesShown() const {
    return hasOwnSteps() ? 0 : std::min(playback_.step(), shown_.timeline->length());
}

bool Session::hasOwnSteps() const {
    return activeOverlay() && activeOverlay()->lastStep;
}

std::vector<Square> Session::destinations() const {
    const Timeline& timeline = *shown_.timeline;
    std::optional<Position> replayed;
    if (mode_ != Mode::Try) {
        replayed = kind_->start(*shown_.puzzle);
        replay(*replayed, std::span(timeline.moves()).first(movesShown()));
    }
    std::vector<Square> squares;
    for (const Move move : (replayed ? *replayed : attempt_.position()).legalMovesFrom(*selected_)) {
        squares.push_back(move.to);
    }
    return squares;
}

Scene Session::scene() const {
    Scene scene = shown_.sceneAt(playback_.time(), activeOverlay());
    scene.overlay = overlay();
    if (selected_ && playback_.step() == selectedStep_ && !playback_.isMoving()) {
        scene.marks.selected = selected_;
        scene.marks.destinations = destinations();
    }
    if (explains_) {
        const std::shared_ptr<const Solution>& solution = solver_.answer().solution;
        scene.marks.evidence = solution->proof;
    }
    if (mode_ == Mode::Try) {
        scene.marks.hint = playback_.step() == playback_.lastStep() ? attempt_.hint() : std::nullopt;
        if (const std::optional<int> wasted = attempt_.firstWasted().number) {
            scene.marks.mistake = attempt_.moves()[*wasted - 1];
        }
    }
    return scene;
}

Subject Session::subject() const {
    Subject subject{.answer = shown_,
                    .overlay = activeOverlay(),
                    .selected = tracked_,
                    .step = playback_.step(),
                    .shownOverlay = playback_.isMoving() ? nullptr : overlays_.currentOverlay(),
                    .isAttempt = mode_ == Mode::Try};
    subject.answer.puzzle = document_.snapshot(); // the same question, with its present title
    return subject;
}

} // namespace chessplan::ui
