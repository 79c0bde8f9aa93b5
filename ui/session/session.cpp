#include "ui/session/session.hpp"

namespace chessplan::ui {

Session::Session(For user) : user_(user) {
    connect(&solver_, &LiveSolver::restarted, this, &Session::onRestarted);
    connect(&solver_, &LiveSolver::changed, this,
            [this] { mode() == Mode::Try ? attempt_.setBest(solver_.answer()) : shown_.followSolver(); });
    connect(&document_, &Document::aboutToReset, this,
            [this] { wasTrying_ = mode() == Mode::Try || (wasTrying_ && !canTry()); });
    connect(&document_, &Document::wasReset, this,
            [this] { setMode(wasTrying_ && canTry() ? Mode::Try : Mode::Edit); });
    connect(&document_, &Document::changed, this, &Session::changed);
    connect(&attempt_, &Attempt::movesChanged, this,
            [this](bool extended) { shown_.followAttempt(attempt_, extended); });
    connect(&attempt_, &Attempt::changed, &shown_, &ShownPlan::refresh);
    connect(&attempt_, &Attempt::foundPlan, &solver_, &LiveSolver::challenge);
    connect(&attempt_, &Attempt::refuted, &solver_, &LiveSolver::retract);
    connect(&shown_, &ShownPlan::changed, this, &Session::changed);
    connect(&playback_, &Playback::changed, this, [this] {
        if (mode() == Mode::Edit && shown_.isBeingWatched()) {
            setMode(Mode::Watch);
        }
    });
    onRestarted();
}

void Session::setMode(Mode mode) {
    if (mode == tools_.mode || (mode == Mode::Try && !canTry()) || (mode == Mode::Edit && isForPupil())) {
        return;
    }
    if (std::exchange(tools_.mode, mode) == Mode::Edit && mode == Mode::Watch) {
        shown_.refresh();
        return;
    }
    shown_.letGo(false);
    if (mode == Mode::Try) {
        if (tools_.overlay && tools_.overlay->role != OverlaySpec::Role::Picture) {
            tools_.overlay = defaultOverlay(*kind_); // a hint is given only when it is asked for
        }
        attempt_.begin(solver_.answer());
    } else {
        attempt_.end();
        shown_.showNewestPlan();
    }
}

void Session::setBrush(Item item) {
    tools_.brush = item;
    setMode(Mode::Edit);
    emit changed();
}

void Session::setOverlaySpec(const OverlaySpec* spec) {
    const bool hadOwnSteps = shown_.hasOwnSteps();
    shown_.choosePlanFor(spec);
    tools_.overlay = spec;
    if (spec && (spec->followsSelection || spec->isStory()) && mode() == Mode::Edit) {
        tools_.mode = Mode::Watch; // where a click picks a piece, and does not erase it
    }
    hadOwnSteps || shown_.hasOwnSteps() ? shown_.rewind() : shown_.refresh();
}

void Session::toggleOverlay(OverlaySpec::Role role) {
    setOverlaySpec(shows(role) ? defaultOverlay(*kind_) : kind_->findOverlay(role));
}

void Session::fitBrush(bool isNewKind) {
    const Puzzle& puzzle = document_.puzzle();
    const std::vector<Item> brushes = brushesOf(puzzle);
    const auto isOffered = [&](Item item) { return std::ranges::count(brushes, item) > 0; };
    const Item former = std::exchange(mainPiece_, mainPiece(puzzle));
    const bool wasNamed = std::exchange(isPieceNamed_, kind_->namesPiece);
    const bool hasPiece = kind_->namesPiece || puzzle.board.count(mainPiece_) > 0;
    Item& brush = tools_.brush;
    if (!isOffered(brush) || (isNewKind && brush == Item::Empty)) {
        brush = brushes.front();
    }
    if (isNewKind && wasNamed && !hasPiece && former != Item::Knight && isOffered(former)) {
        brush = former; // it has no square to keep
    } else if ((isNewKind || former != mainPiece_) && kind_->hasOnePiece && hasPiece && isPiece(brush) &&
               isOffered(mainPiece_)) {
        brush = mainPiece_; // or the next click would exchange the piece
    }
}

void Session::onRestarted() {
    const bool isNewKind = std::exchange(kind_, &document_.kind()) != &document_.kind();
    if (isNewKind || isForPupil()) {
        tools_.overlay = isForPupil() ? nullptr : defaultOverlay(*kind_);
    }
    fitBrush(isNewKind);
    tools_.mode = isForPupil() ? Mode::Watch : Mode::Edit;
    shown_.letGo(true);
    attempt_.end();
    shown_.showNewestPlan();
}

Subject Session::subject() const {
    Subject subject = shown_.subject();
    subject.answer.puzzle = document_.snapshot(); // the same question, with its present title
    return subject;
}

Scene sceneOf(const Session& state) {
    const Playback& playback = state.playback_;
    Scene scene = state.shown_.answer().sceneAt(playback.time(), state.shown_.activeOverlay(), state.shown_.overlay());
    scene.marks = state.shown_.selectionMarks();
    if (state.mode() == Mode::Try) {
        scene.marks.hint = playback.step() == playback.lastStep() ? state.attempt_.hint() : std::nullopt;
        if (const std::optional<int> wasted = state.attempt_.firstWasted().number; wasted && !state.isForPupil()) {
            scene.marks.mistake = state.attempt_.moves()[*wasted - 1];
        }
    }
    return scene;
}

} // namespace chessplan::ui
