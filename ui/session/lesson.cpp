#include "ui/session/lesson.hpp"

#include <QScopedValueRollback>

namespace chessplan::ui {
namespace {

/// Without the teacher's words and moves, which may give it away.
Puzzle blankWork(const Puzzle& puzzle) {
    return {.kind = puzzle.kind,
            .board = puzzle.board,
            .goal = puzzle.goal,
            .options = puzzle.options,
            .piece = puzzle.piece,
            .title = puzzle.title};
}

} // namespace

Lesson::Lesson(const QString& name, const Collection& playablePuzzles) : progress_(name) {
    for (const std::shared_ptr<const Puzzle>& puzzle : playablePuzzles) {
        kept_.push_back(progress_.workOn(*puzzle));
    }
    document_.reset(playablePuzzles);
    connect(&session_.attempt(), &Attempt::movesChanged, this, &Lesson::onMoved);
    connect(&session_.solver(), &LiveSolver::changed, this, &Lesson::assess);
    connect(&session_, &Session::changed, this, [this] {
        if (!isArranging_) {
            emit changed();
        }
    });
    connect(&pars_, &ParTable::changed, this, &Lesson::changed);
    Budget brief({.seconds = 0.1}); // only to tell a wrong claim from a right one
    const auto open = std::ranges::find_if(kept_, [&](const auto& work) {
        return !work || !markWork(*work, work->tag(Puzzle::kClaim).empty() ? Solution() : solve(*work, brief)).isDone();
    });
    go(open == kept_.end() ? 0 : static_cast<int>(open - kept_.begin()));
}

void Lesson::go(int index) {
    if (index < 0 || index >= document_.count()) {
        return;
    }
    {
        const QScopedValueRollback guard(isArranging_, true);
        document_.select(index);
        const Puzzle work = kept_[index] ? *kept_[index] : Puzzle();
        moves_ = work.plan;
        claim_ = work.tag(Puzzle::kClaim);
        helpUsed_ = helpIn(work);
        seen_ = std::max(helpUsed_, helpIn(work, Puzzle::kSeen));
    }
    show(Stage::Trying);
}

void Lesson::show(Stage stage) {
    {
        const QScopedValueRollback guard(isArranging_, true);
        stage_ = stage;
        hintStep_ = 0;
        const PuzzleKind& kind = document_.kind();
        session_.setOverlaySpec(nullptr);
        session_.setMode(stage == Stage::Trying && hasMoves() ? Mode::Try : Mode::Watch);
        if (session_.mode() == Mode::Try) {
            session_.attempt().load(moves_);
        } else if (stage != Stage::Trying) {
            session_.setOverlaySpec(stage == Stage::Proof ? kind.findOverlay(OverlaySpec::Role::Proof)
                                                          : defaultOverlay(kind));
        }
    }
    takeHelp(stage == Stage::Trying ? Help::None : Help::Shown);
}

void Lesson::onMoved() {
    if (isArranging_) {
        return;
    }
    moves_ = session_.attempt().moves();
    hintStep_ = 0;
    if (!session_.look().hasTwoPlayers) { // where moves are only a way to think
        claim_.clear();
        helpUsed_ = seen_;
    }
    assess();
}

void Lesson::makeClaim(std::string_view claim) {
    claim_ = claim;
    helpUsed_ = seen_;
    hintStep_ = 0;
    assess();
}

void Lesson::hint() {
    constexpr int kLastStep = 2;
    // With one piece, or none yet, there is no piece to point out.
    const bool namesPiece = document_.puzzle().board.pieces().size() > 1 || best().status == Status::Impossible;
    hintStep_ = std::min(hintStep_ + (namesPiece ? 1 : 2), kLastStep);
    if (session_.mode() == Mode::Try && !session_.look().hasTwoPlayers) {
        session_.playback().seek(session_.playback().lastStep());
        hintStep_ < kLastStep ? session_.attempt().showPiece() : session_.attempt().showHint();
    }
    if (mark_.result == Mark::Result::Wrong) {
        claim_.clear();
    }
    std::set<std::size_t>& hinted = hintedMoves_[document_.index()];
    if (hintStep_ == kLastStep && hasMoves() && !session_.look().hasTwoPlayers) {
        hinted.insert(moves_.size());
    }
    const bool isMostlyGiven = best().status != Status::Unproven && 2 * hinted.size() > best().moves.size();
    takeHelp(isMostlyGiven ? Help::Shown : Help::Hint);
}

void Lesson::restart() {
    moves_.clear();
    if (!session_.look().hasTwoPlayers) {
        claim_.clear();
        helpUsed_ = seen_;
    }
    show(Stage::Trying);
}

void Lesson::takeHelp(Help help) {
    seen_ = std::max(seen_, help);
    if (!mark_.isDone() && mark_.result != Mark::Result::Wrong && help != Help::None) {
        helpUsed_ = seen_;
    }
    assess();
}

void Lesson::assess() {
    if (isArranging_) {
        return;
    }
    Puzzle work = blankWork(document_.puzzle());
    work.plan = moves_;
    work.setTag(Puzzle::kClaim, claim_);
    setHelp(work, helpUsed_);
    mark_ = markWork(work, best());
    if (mark_.result == Mark::Result::Wrong) {
        seen_ = std::max(seen_, session_.look().hasTwoPlayers ? Help::Shown : Help::Hint);
    }
    if (!session_.solver().isSolving()) {
        pars_.learn(document_.snapshot(), best());
    }
    const std::shared_ptr<const Puzzle> old = kept_[document_.index()];
    const Mark oldMark = old ? markWork(*old, best()) : Mark();
    // A longer search may yet give stars for the better of two unproven plans.
    const bool isLikelier =
        oldMark.result == Mark::Result::Unproven && mark_.result == oldMark.result && claim_.empty() &&
        (!old->tag(Puzzle::kClaim).empty() || isBetter(document_.kind(), std::ssize(moves_), std::ssize(old->plan)));
    if (oldMark.isDone() && mark_.stars <= oldMark.stars && !isLikelier) {
        work = *old;
    }
    setHelp(work, seen_ > helpIn(work) ? seen_ : Help::None, Puzzle::kSeen);
    if (old ? work != *old : work != blankWork(work)) {
        const auto newest = std::make_shared<const Puzzle>(std::move(work));
        progress_.keep(newest);
        for (std::size_t index = 0; index < kept_.size(); ++index) {
            kept_[index] = isSameQuestion(*(*document_.contents())[index], *newest) ? newest : kept_[index];
        }
    }
    emit changed();
}

Mark Lesson::markOf(int index) {
    const Solution* known = kept_[index] ? pars_.find((*document_.contents())[index]) : nullptr;
    return kept_[index] ? markWork(*kept_[index], known ? *known : Solution()) : Mark();
}

Collection Lesson::attempts(std::string_view pupil) const {
    Collection works;
    for (std::size_t index = 0; const std::shared_ptr<const Puzzle>& puzzle : *document_.contents()) {
        const std::shared_ptr<const Puzzle>& kept = kept_[index++];
        Puzzle work = kept ? *kept : blankWork(*puzzle);
        work.title = puzzle->title;
        work.setTag(Puzzle::kSeen, {});
        work.setTag(Puzzle::kPupil, pupil);
        works.push_back(std::make_shared<const Puzzle>(std::move(work)));
    }
    return works;
}

void Lesson::startAfresh() {
    progress_.clear();
    hintedMoves_.clear();
    std::ranges::fill(kept_, nullptr);
    go(0);
}

int Lesson::stride() {
    constexpr int kMostPresses = 30;
    const int last = session_.playback().lastStep();
    return last > kMostPresses ? last : 1;
}

void Lesson::stepOn() {
    Playback& playback = session_.playback();
    if (stage_ == Stage::Trying) {
        show(Stage::Answer);
    } else if (playback.step() < playback.lastStep()) {
        stride() > 1 && !playback.isPlaying() ? playback.play() : playback.stepBy(stride());
    } else if (stage_ == Stage::Answer) {
        show(Stage::Proof);
    } else if (session_.shown().overlay() || !session_.shown().isStory()) { // which says how many steps there are
        go(document_.index() + 1);
    }
}

void Lesson::stepBack() {
    if (stage_ == Stage::Trying) {
        go(document_.index() - 1);
    } else if (session_.playback().step() > 0) {
        session_.playback().stepBy(-stride());
    } else {
        show(stage_ == Stage::Proof ? Stage::Answer : Stage::Trying);
    }
}

} // namespace chessplan::ui
