#include "ui/window/menus.hpp"

#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/dialogs/stress_dialog.hpp"
#include "ui/render/piece_words.hpp"
#include "ui/render/strings.hpp"

#include <QActionGroup>

namespace chessplan::ui {

PuzzleMenu::PuzzleMenu(Session& session, Filing& filing, QWidget* window)
    : CommandMenu(tr("&Puzzle"), window), session_(session), filing_(filing) {
    addBoardCommands();
    addPieceCommands();
    addSeparator();
    addModes();
    addSeparator();
    addSolverCommands();
    addSeparator();
    addAttemptCommands();
    addSeparator();
    addCommand("check", tr("Test My Sol&ution…"), {}, [this] { checkSolution(); });
}

void PuzzleMenu::checkSolution() {
    auto* dialog = parentWidget()->findChild<StressDialog*>();
    if (!dialog) {
        dialog = new StressDialog(parentWidget());
        connect(dialog, &StressDialog::foundFailure, &filing_, &Filing::start);
    }
    dialog->show();
    dialog->activateWindow();
}

void PuzzleMenu::addBoardCommands() {
    Document& document = session_.document();
    resize_ = addCommand("resize", tr("Board Si&ze…"), {Qt::CTRL | Qt::Key_B}, [this, &document] {
        if (const std::optional<Size> size = askSize(parentWidget(), document.puzzle().board.size())) {
            document.edit(tr("resize"), [&](Puzzle& puzzle) { chessplan::resizeBoard(puzzle, *size); });
        }
    });
    addCommand("texts", tr("T&itle, Task and Notes"), {Qt::Key_F2}, [this] { emit textsWanted(); });
}

void PuzzleMenu::addPieceCommands() {
    Document& document = session_.document();
    newPiece_ = addCommand("new piece", tr("&New Piece…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                           [this] { runPieceDialog(parentWidget(), session_, std::nullopt); });
    CommandMenu* invented = addSubmenu(tr("Change &a Piece"));
    connect(invented, &QMenu::aboutToShow, this, [this, invented, &document] {
        invented->clear();
        for (const ItemType& type : document.puzzle().board.pieceSet().invented()) {
            invented->addCommand("change piece", pieceLabel(type) + u'…', {},
                                 [this, piece = inventedItem(type.symbol)] { changePiece(piece); });
        }
    });
    connect(&session_, &Session::changed, this, [this, invented, &document] {
        newPiece_->setEnabled(document.kind().pieceRange != PieceRange::Listed);
        invented->setEnabled(newPiece_->isEnabled() && !document.puzzle().board.pieceSet().invented().empty());
    });
}

void PuzzleMenu::changePiece(Item invented) {
    // The file may have been reloaded under an open menu.
    if (session_.document().puzzle().board.pieceSet().has(invented)) {
        runPieceDialog(parentWidget(), session_, invented);
    }
}

void PuzzleMenu::addModes() {
    const auto choose = [this](Mode mode) { return [this, mode] { session_.setMode(mode); }; };
    modes_ = {addCommand("edit", tr("&Edit"), {Qt::CTRL | Qt::Key_1}, choose(Mode::Edit)),
              addCommand("watch", tr("&Watch"), {Qt::CTRL | Qt::Key_2}, choose(Mode::Watch)),
              addCommand("try", tr("&Try it"), {Qt::CTRL | Qt::Key_3}, choose(Mode::Try))};
    auto* group = new QActionGroup(this);
    for (QAction* action : modes_) {
        group->addAction(action)->setCheckable(true);
    }
    connect(&session_, &Session::changed, this, [this] {
        modes_[static_cast<int>(session_.mode())]->setChecked(true);
        modes_[static_cast<int>(Mode::Try)]->setEnabled(session_.canTry());
    });
}

QAction* PuzzleMenu::addView(const char* name, const QString& text, const QKeySequence& key, OverlaySpec::Role role) {
    QAction* action = addCommand(name, text, {key}, [this, role] { session_.toggleOverlay(role); });
    action->setCheckable(true);
    connect(&session_, &Session::changed, this, [this, action, role] {
        const OverlaySpec* spec = session_.document().kind().findOverlay(role);
        action->setEnabled(spec && session_.solver().problem().isEmpty() && session_.shown().canShow(spec));
        action->setChecked(session_.shows(role));
    });
    return action;
}

void PuzzleMenu::addSolverCommands() {
    LiveSolver& solver = session_.solver();
    questions_ = {addView("why", tr("Wh&y?"), Qt::Key_Question, OverlaySpec::Role::Proof),
                  addView("how", tr("H&ow?"), Qt::CTRL | Qt::Key_H, OverlaySpec::Role::Method),
                  addView("how many", tr("How &many?"), Qt::CTRL | Qt::Key_L, OverlaySpec::Role::Plans)};
    QAction* stop =
        addCommand("stop search", tr("&Stop Searching"), {Qt::CTRL | Qt::Key_Period}, [&] { solver.stop(); });
    QAction* resume = addCommand("resume search", tr("Keep Searchin&g"), {Qt::Key_F5}, [&] { solver.keepSearching(); });
    saveRefutation_ = addCommand("save refutation", tr("Save the Board and &Plan…"), {},
                                 [this, &solver] { filing_.saveRefutation(*solver.answer().solution); });
    connect(&session_, &Session::changed, this, [this, stop, resume, &solver] {
        stop->setEnabled(solver.isSolving());
        resume->setEnabled(solver.canKeepSearching());
        saveRefutation_->setVisible(solver.answer().solution->refutation.has_value());
    });
}

void PuzzleMenu::addAttemptCommands() {
    Attempt& attempt = session_.attempt();
    QAction* hint = addCommand("hint", tr("&Hint"), {Qt::Key_H}, [this, &attempt] {
        session_.playback().seek(session_.playback().lastStep());
        attempt.showHint();
    });
    QAction* finish = addCommand("finish", tr("&Finish it for me"), {Qt::Key_F}, [&] { attempt.finish(); });
    QAction* takeBack = addCommand("take back", tr("Take &back"), {Qt::Key_Backspace}, [&] { attempt.takeBack(); });
    QAction* restart = addCommand("restart", tr("&Restart"), {Qt::Key_R}, [&] { attempt.restart(); });
    QAction* keep = addCommand("keep attempt", tr("&Keep in puzzle"), {}, [this] { keepAttempt(); });
    QAction* load = addCommand("load plan", tr("&Load kept moves"), {}, [this] { loadStoredPlan(); });
    keep->setToolTip(tr("Make these moves the puzzle's stored plan, which is saved with it"));
    QAction* values = addView("values", tr("Move &values"), Qt::Key_V, OverlaySpec::Role::Hint);
    QAction* never = addCommand("impossible", tr("It can't be &done"), {}, [&] { attempt.claimImpossible(); });
    attemptCommands_ = {hint, finish, takeBack, restart, keep, load, never, values};

    connect(&session_, &Session::changed, this, [=, this, &attempt] {
        const bool isTrying = session_.mode() == Mode::Try;
        const bool hasMoves = isTrying && !attempt.moves().empty();
        const bool hasWayOn = isTrying && attempt.canGoOn();
        hint->setEnabled(hasWayOn);
        finish->setEnabled(hasWayOn);
        takeBack->setEnabled(isTrying && attempt.canTakeBack());
        never->setEnabled(isTrying && !attempt.isComplete() && mayBeImpossible(attempt.kind()));
        restart->setEnabled(hasMoves);
        keep->setEnabled(hasMoves && attempt.moves() != session_.document().puzzle().plan);
        load->setEnabled(session_.canTry() && !session_.document().puzzle().plan.empty());
    });
}

void PuzzleMenu::keepAttempt() {
    session_.document().edit(tr("keep attempt"), [this](Puzzle& puzzle) { puzzle.plan = session_.attempt().moves(); });
    emit session_.said(tr("Your moves are now the puzzle's stored plan. Save to write them to its file."));
}

void PuzzleMenu::loadStoredPlan() {
    session_.setMode(Mode::Try);
    if (const std::optional<IllegalMove> illegal = session_.attempt().load(session_.document().puzzle().plan)) {
        emit filing_.noticed(tr("The stored plan is illegal from %1.").arg(toQString(illegal->message())));
    }
}

} // namespace chessplan::ui
