#pragma once

#include "ui/export/picture.hpp"
#include "ui/session/attempt.hpp"
#include "ui/session/live_solver.hpp"
#include "ui/session/overlay_feed.hpp"
#include "ui/session/playback.hpp"
#include "ui/session/tools.hpp"

namespace chessplan::ui {

/// The plan on the board and in the move list, with the place in it, its overlay and the selected piece. It is the
/// attempt, or the solver's. A plan being watched stays, even when the solver finds a better one, unless a proof is
/// refuted.
class ShownPlan : public QObject {
    Q_OBJECT

public:
    ShownPlan(const Tools& tools, const LiveSolver& solver, Playback& playback);

    [[nodiscard]] const Answer& answer() const { return answer_; }
    /// The overlay's, where it has one.
    [[nodiscard]] const Timeline& timeline() const { return *(replay() ? replay()->timeline : answer_.timeline); }
    [[nodiscard]] bool hasNewerPlan() const;
    void showNewestPlan();
    /// Before this overlay is shown. One of the best plans that the user has stepped to stays, except for a story.
    void choosePlanFor(const OverlaySpec* next);
    /// Takes the solver's new answer, if that interrupts nothing.
    void followSolver();
    void followAttempt(const Attempt& attempt, bool extended);

    /// How many of the plan's moves have been made.
    [[nodiscard]] int movesShown() const { return movesAt(playback_.step()); }
    /// Whether the playback bar runs through an overlay's steps, and not the plan.
    [[nodiscard]] bool hasOwnSteps() const { return activeOverlay() && activeOverlay()->hasOwnSteps(); }
    [[nodiscard]] bool isStory() const { return activeOverlay() && activeOverlay()->isStory(); }
    [[nodiscard]] bool isBeingWatched() const { return playback_.isMoving() || playback_.step() != restingStep(); }
    /// Plays or pauses.
    void togglePlaying();
    void rewind();
    /// To be called when the tools have changed.
    void refresh();

    /// In Mode::Try, overlays that give the solution away are not shown.
    [[nodiscard]] bool canShow(const OverlaySpec* spec) const;
    /// The chosen overlay, if it can be shown now.
    [[nodiscard]] const OverlaySpec* activeOverlay() const;
    [[nodiscard]] const std::shared_ptr<const Overlay>& overlay() const { return overlays_.overlay(); }

    [[nodiscard]] std::optional<Square> selected() const { return selection_.selected; }
    /// The selected piece and where it may go, while the playback rests at the step where it was selected.
    [[nodiscard]] Marks selectionMarks() const;
    /// By its square at the playback bar's step.
    void select(std::optional<Square> square);
    /// An entry of this step's table.
    void pick(Table::Entry entry);
    /// Forgets the selection and a wish to play, and for a new puzzle the piece that overlays follow.
    void letGo(bool isNewPuzzle);

    [[nodiscard]] Subject subject() const;

signals:
    /// The plan, or the choice of overlay.
    void changed();
    void sceneChanged();
    void overlayChanged();

private:
    [[nodiscard]] int restingStep() const;
    [[nodiscard]] const Replay* replay() const {
        // The feed learns of another puzzle or mode only at the next redraw.
        const bool isThere = overlay() && overlay()->replay && overlays_.isFor(answer_, activeOverlay());
        return isThere ? &*overlay()->replay : nullptr;
    }
    [[nodiscard]] int movesAt(int step) const {
        return replay() ? replay()->step : hasOwnSteps() ? 0 : std::min(step, timeline().length());
    }
    void followOverlay();
    void selectAt(std::optional<Square> square, int step);
    void redraw();

    const Tools& tools_;
    const LiveSolver& solver_;
    Playback& playback_;
    OverlayFeed overlays_;
    Answer answer_;
    /// Its plan is as good as the solver's, and was chosen by the user.
    bool isChosen_ = false;
    std::optional<Table::Entry> entry_;
    int entryStep_ = 0;
    Marks selection_;
    int selectedStep_ = 0;
    /// The starting square of the piece last selected, which overlays follow through the plan.
    std::optional<Square> tracked_;
    /// Play was pressed before there was a plan.
    bool playsWhenReady_ = false;
};

} // namespace chessplan::ui
