#pragma once

#include "ui/session/shown_plan.hpp"

namespace chessplan::ui {

/// The state of one window, with no widgets. It holds the parts, wires them together and changes the tools.
/// Widgets call it and listen to it.
class Session : public QObject {
    Q_OBJECT

public:
    /// A pupil's never edits, and shows no overlay or verdict unasked.
    enum class For { Author, Pupil };

    explicit Session(For user = For::Author);

    [[nodiscard]] bool isForPupil() const { return user_ == For::Pupil; }
    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] const Presentation& look() const { return document_.kind().look; }
    [[nodiscard]] LiveSolver& solver() { return solver_; }
    [[nodiscard]] Playback& playback() { return playback_; }
    /// Valid in Mode::Try.
    [[nodiscard]] Attempt& attempt() { return attempt_; }
    [[nodiscard]] ShownPlan& shown() { return shown_; }
    [[nodiscard]] Subject subject() const;

    [[nodiscard]] const Tools& tools() const { return tools_; }
    [[nodiscard]] Mode mode() const { return tools_.mode; }
    [[nodiscard]] bool canTry() const { return solver_.problem().isEmpty() && look().style != PlanStyle::None; }
    /// Mode::Try is ignored unless canTry().
    void setMode(Mode mode);
    /// Also switches to Mode::Edit.
    void setBrush(Item item);
    void setOverlaySpec(const OverlaySpec* spec);
    /// Shows the kind's overlay that has this role or, if it is shown, the default one.
    void toggleOverlay(OverlaySpec::Role role);
    [[nodiscard]] bool shows(OverlaySpec::Role role) const {
        return shown_.activeOverlay() && shown_.activeOverlay()->role == role;
    }

    /// What the board shows. It depends on the state alone, and changes none of it.
    friend Scene sceneOf(const Session& state);

signals:
    /// Anything but the playback's time: the tools, answer, shown plan or attempt.
    void changed();
    /// A sentence for the status bar and screen readers.
    void said(const QString& sentence);
    /// For screen readers alone, since everyone else sees it.
    void saidAloud(const QString& sentence);

private:
    void onRestarted();
    void fitBrush(bool isNewKind);

    For user_;
    Document document_;
    LiveSolver solver_{document_};
    Playback playback_;
    Attempt attempt_;
    Tools tools_;
    ShownPlan shown_{tools_, solver_, playback_};
    const PuzzleKind* kind_ = nullptr;
    /// Of the puzzle when fitBrush() last saw it.
    Item mainPiece_ = Item::Knight;
    bool isPieceNamed_ = false;
    /// Of the last puzzle before a reset that could be tried.
    bool wasTrying_ = false;
};

} // namespace chessplan::ui
