#include "ui/window/menus.hpp"

#include "core/format/writer.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/document/preferences.hpp"
#include "ui/panels/answer_card.hpp"
#include "ui/panels/move_list.hpp"
#include "ui/render/strings.hpp"

#include <QApplication>
#include <QClipboard>

namespace chessplan::ui {

EditMenu::EditMenu(Session& session, Filing& filing, QMenu* collection, QWidget* window)
    : CommandMenu(tr("&Edit"), window), session_(session) {
    Document& document = session.document();
    addUndoAndRedo();
    addSeparator();

    const auto copyAs = [this, &document](std::string (*write)(const Puzzle&)) {
        return [this, &document, write] { copy([&] { return toQString(write(document.puzzle())); }); };
    };
    addCommand("copy", tr("&Copy"), {QKeySequence::Copy}, [this, copyFile = copyAs(writePuzzle)] {
        qobject_cast<MoveList*>(QApplication::focusWidget()) ? copyMoves_->trigger() : copyFile();
    });
    CommandMenu* forms = addSubmenu(tr("Copy &As"));
    forms->addCommand("copy grid", tr("&Grid"), {}, copyAs(writeGrid));
    forms->addCommand("copy topcoder", tr("&TopCoder Array"), {}, copyAs(writeTopCoder));
    forms->addCommand("copy fen", tr("&FEN"), {}, copyAs(writeFen));
    copyMoves_ = addCommand("copy moves", tr("Copy &Moves"), {Qt::CTRL | Qt::Key_M},
                            [this] { copy([this] { return planText(session_.shown().timeline()); }); });
    QAction* copyAnswer = addCommand("copy answer", tr("Copy Ans&wer"), {},
                                     [this] { copy([this] { return answerText(session_.solver().answer()); }); });
    addCommand("copy image", tr("Copy &Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [&session, window] {
        try {
            Picture picture(session.subject(), {.moment = Moment::Current, .width = preferences::kExportWidth.read()});
            QApplication::clipboard()->setImage(picture.image(picture.stillStep()));
            emit session.said(tr("Copied."));
        } catch (const std::bad_alloc&) {
            showError(window, tr("The image cannot be copied."), tr("There is not enough memory."));
        }
    });
    addCommand("paste", tr("&Paste Board"), {QKeySequence::Paste}, [&filing] {
        if (const QMimeData* content = QApplication::clipboard()->mimeData()) {
            filing.take(*content);
        }
    });
    addSeparator();
    addMotions();
    addCommand("clear", tr("C&lear Board"), {Qt::CTRL | Qt::Key_Delete},
               [&document] { document.edit(tr("clear"), clearBoard); });
    QAction* resetGoal = addCommand("reset goal", tr("Use the Default &Goal"), {}, [&document] {
        document.edit(tr("reset goal"), [](Puzzle& puzzle) { puzzle.goal.reset(); });
    });
    addSeparator();
    addMenu(collection);

    connect(&session, &Session::changed, this, [this, copyAnswer, resetGoal, &document] {
        copyMoves_->setEnabled(session_.shown().timeline().length() > 0);
        copyAnswer->setEnabled(session_.solver().problem().isEmpty());
        resetGoal->setVisible(session_.look().hasGoalBoard);
        resetGoal->setEnabled(document.puzzle().goal.has_value());
    });
}

void EditMenu::addMotions() {
    CommandMenu* menu = addSubmenu(tr("&Turn or Shift"));
    const auto add = [&](const QString& text, QKeyCombination key, Motion motion) {
        menu->addCommand("motion", text, {key}, [this, motion] {
            session_.document().edit(tr("turn or shift"), [&](Puzzle& puzzle) { moveBoard(puzzle, motion); });
        });
    };
    add(tr("Turn &Clockwise"), Qt::CTRL | Qt::Key_R, Motion::TurnRight);
    add(tr("Turn &Anticlockwise"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, Motion::TurnLeft);
    add(tr("&Mirror Left and Right"), Qt::CTRL | Qt::Key_F, Motion::MirrorFiles);
    add(tr("Mirror &Top and Bottom"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, Motion::MirrorRanks);
    menu->addSeparator();
    add(tr("Shift &Left"), Qt::CTRL | Qt::Key_Left, Motion::ShiftLeft);
    add(tr("Shift &Right"), Qt::CTRL | Qt::Key_Right, Motion::ShiftRight);
    add(tr("Shift &Up"), Qt::CTRL | Qt::Key_Up, Motion::ShiftUp);
    add(tr("Shift &Down"), Qt::CTRL | Qt::Key_Down, Motion::ShiftDown);
    connect(&session_, &Session::changed, menu, [this, menu] { menu->setEnabled(session_.mode() != Mode::Try); });
}

void EditMenu::addUndoAndRedo() {
    QUndoStack& history = session_.document().history();
    // While trying, undoing an edit would end the attempt and give the solution away.
    const auto isTrying = [this] { return session_.mode() == Mode::Try; };
    QAction* undo = addCommand("undo", tr("&Undo"), {QKeySequence::Undo}, [this, isTrying, &history] {
        isTrying() ? session_.attempt().takeBack() : history.undo();
    });
    QAction* redo = addCommand("redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                               [&history] { history.redo(); });
    const auto refresh = [this, undo, redo, isTrying, &history] {
        undo->setEnabled(isTrying() ? session_.attempt().canTakeBack() : history.canUndo());
        undo->setText(tr("&Undo %1").arg(isTrying() ? tr("move") : history.undoText()).trimmed());
        redo->setEnabled(!isTrying() && history.canRedo());
        redo->setText(tr("&Redo %1").arg(history.redoText()).trimmed());
    };
    connect(&session_, &Session::changed, this, refresh);
    connect(&history, &QUndoStack::indexChanged, this, refresh);
}

void EditMenu::copy(const std::function<QString()>& text) {
    try {
        QApplication::clipboard()->setText(text());
        emit session_.said(tr("Copied."));
    } catch (const std::invalid_argument& error) {
        showError(parentWidget(), tr("The board cannot be copied in this form."), error);
    }
}

} // namespace chessplan::ui
