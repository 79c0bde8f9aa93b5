#pragma once

#include "ui/export/picture.hpp"
#include "ui/session/attempt.hpp"
#include "ui/session/live_solver.hpp"
#include "ui/session/overlay_feed.hpp"
#include "ui/session/playback.hpp"

namespace chessplan::ui {

enum class Mode { Edit, Watch, Try };

/// The state of one window, with no widgets: the document, its answer, and what the user is doing with them.
/// Widgets call it and listen to it.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] LiveSolver& solver() { return solver_; }
    [[nodiscard]] Playback& playback() { return playback_; }
    /// Valid in Mode::Try.
    [[nodiscard]] Attempt& attempt() { return attempt_; }

    [[nodiscard]] Mode mode() const { return mode_; }
    /// Mode::Try is ignored unless canTry().
    void setMode(Mode mode);
    [[nodiscard]] bool canTry() const;

    [[nodiscard]] Item brush() const { return brush_; }
    /// Also switches to Mode::Edit.
    void setBrush(Item item);

    /// The plan on the board and in the move list: the attempt, or the solver's. A plan being watched stays, even when
    /// the solver finds a better one, unless a proof is refuted.
    [[nodiscard]] const Answer& shown() const { return shown_; }
    [[nodiscard]] bool hasNewerPlan() const;
    void showNewestPlan();
    /// How many of the shown plan's moves have been made.
    [[nodiscard]] int movesShown() const;
    /// Whether the playback bar runs through an overlay's steps, and not the plan.
    [[nodiscard]] bool hasOwnSteps() const;
    /// Plays or pauses.
    void togglePlaying();

    /// Null for the routes alone.
    [[nodiscard]] const OverlaySpec* overlaySpec() const { return overlaySpec_; }
    void setOverlaySpec(const OverlaySpec* spec);
    /// In Mode::Try, overlays that give the solution away are not shown.
    [[nodiscard]] bool canShow(const OverlaySpec* spec) const;
    /// The chosen overlay, if it can be shown now.
    [[nodiscard]] const OverlaySpec* activeOverlay() const;
    [[nodiscard]] const std::shared_ptr<const Overlay>& overlay() const { return overlays_.overlay(); }

    /// The selected piece's square at the playback bar's step.
    [[nodiscard]] std::optional<Square> selected() const { return selected_; }
    void select(std::optional<Square> square);

    [[nodiscard]] bool explains() const { return explains_; }
    void setExplains(bool explains);

    [[nodiscard]] Scene scene() const;
    [[nodiscard]] Subject subject() const;

signals:
    /// Anything but the playback's time: the mode, brush, answer, shown plan, overlay choice or attempt.
    void changed();
    void sceneChanged();
    void overlayChanged();
    /// A sentence for the status bar and screen readers.
    void said(const QString& sentence);

private:
    [[nodiscard]] int restingStep() const;
    [[nodiscard]] std::vector<Square> destinations() const;
    void onRestarted();
    void onAnswer();
    void onAttemptMoves(bool extended);
    void onPlayback();
    void rewind();
    void refresh();
    void feedOverlay();

    Document document_;
    LiveSolver solver_{document_};
    Playback playback_;
    Attempt attempt_;
    OverlayFeed overlays_;
    Answer shown_;
    const PuzzleKind* kind_ = nullptr;
    const OverlaySpec* overlaySpec_ = nullptr;
    Mode mode_ = Mode::Edit;
    Item brush_ = Item::Empty;
    std::optional<Square> selected_;
    int selectedStep_ = 0;
    /// The starting square of the piece last selected, which overlays follow through the plan.
    std::optional<Square> tracked_;
    bool explains_ = false;
    /// Play was pressed before there was a plan.
    bool playsWhenReady_ = false;
};

} // namespace chessplan::ui
