#pragma once

#include "ui/board/board_area.hpp"
#include "ui/panels/playback_bar.hpp"
#include "ui/window/filing.hpp"

#include <QMenuBar>

// One class for each menu. Those whose commands also appear as buttons hand them out.
namespace chessplan::ui {

/// A menu of named commands, whose tooltips give their keys for the buttons that share them.
class CommandMenu : public QMenu {
public:
    using QMenu::QMenu;

    QAction* addCommand(const char* name, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& run) {
        QAction* action = addAction(text);
        action->setObjectName(name);
        if (!keys.isEmpty()) {
            action->setShortcuts(keys);
            action->setToolTip(
                QStringLiteral("%1 (%2)").arg(action->iconText(), keys.front().toString(QKeySequence::NativeText)));
        }
        connect(action, &QAction::triggered, this, run);
        return action;
    }

    CommandMenu* addSubmenu(const QString& title) {
        auto* menu = new CommandMenu(title, this);
        addMenu(menu);
        return menu;
    }
};

class FileMenu : public CommandMenu {
    Q_OBJECT

public:
    FileMenu(Session& session, Filing& filing, QWidget* window);
};

/// Asks for a judge and its input, typed or from a file, and opens one of the queries in it as a puzzle.
void importJudgeInput(QWidget* window, Filing& filing);

class CollectionMenu : public CommandMenu {
    Q_OBJECT

public:
    CollectionMenu(Session& session, Filing& filing, QWidget* window);
};

class EditMenu : public CommandMenu {
    Q_OBJECT

public:
    EditMenu(Session& session, Filing& filing, QMenu* collection, QWidget* window);

    [[nodiscard]] QAction* copyMoves() const { return copyMoves_; }

private:
    void addUndoAndRedo();
    void addMotions();
    void copy(const std::function<QString()>& text);

    Session& session_;
    QAction* copyMoves_;
};

class ViewMenu : public CommandMenu {
    Q_OBJECT

public:
    ViewMenu(Session& session, BoardArea& boards, QWidget* window);

    [[nodiscard]] const PlaybackActions& playbackActions() const { return playback_; }

private:
    void addOverlays();
    void addPlayback();
    void addAppearances();

    Session& session_;
    PlaybackActions playback_{};
};

enum class Appearance { System, Light, Dark };
/// Sets the application's palette.
void applyAppearance(Appearance appearance);

class PuzzleMenu : public CommandMenu {
    Q_OBJECT

public:
    PuzzleMenu(Session& session, Filing& filing, QWidget* window);

    [[nodiscard]] QAction* resizeBoard() const { return resize_; }
    [[nodiscard]] QAction* newPiece() const { return newPiece_; }
    void changePiece(Item invented);
    /// By Mode.
    [[nodiscard]] const QList<QAction*>& modes() const { return modes_; }
    [[nodiscard]] const QList<QAction*>& questions() const { return questions_; }
    [[nodiscard]] const QList<QAction*>& attemptCommands() const { return attemptCommands_; }
    [[nodiscard]] QAction* saveRefutation() const { return saveRefutation_; }

signals:
    void textsWanted();

private:
    void addBoardCommands();
    void addPieceCommands();
    void addModes();
    QAction* addView(const char* name, const QString& text, const QKeySequence& key, OverlaySpec::Role role);
    void addSolverCommands();
    void addAttemptCommands();
    void checkSolution();
    void keepAttempt();
    void loadStoredPlan();

    Session& session_;
    Filing& filing_;
    QAction* resize_ = nullptr;
    QAction* newPiece_ = nullptr;
    QAction* saveRefutation_ = nullptr;
    QList<QAction*> modes_;
    QList<QAction*> questions_;
    QList<QAction*> attemptCommands_;
};

class ExamplesMenu : public CommandMenu {
    Q_OBJECT

public:
    ExamplesMenu(Filing& filing, QWidget* window);
};

class LearnMenu : public CommandMenu {
    Q_OBJECT

public:
    LearnMenu(Document& document, Filing& filing, QWidget* window);

signals:
    /// A lesson that ships with the program.
    void chosen(const QString& name, const QString& title, const chessplan::Collection& puzzles);
};

/// For a puzzle that ships with the program: its title, task and notes.
void translateTexts(Puzzle& puzzle);

/// What a first launch shows.
Puzzle firstExample();

class HelpMenu : public CommandMenu {
    Q_OBJECT

public:
    explicit HelpMenu(QMenuBar& menus);
};

} // namespace chessplan::ui
