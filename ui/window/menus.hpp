#pragma once

#include "ui/board/board_area.hpp"
#include "ui/panels/playback_bar.hpp"
#include "ui/window/command_menu.hpp"
#include "ui/window/filing.hpp"

class QMenuBar;

// One class for each menu. Those whose commands also appear as buttons hand them out.
namespace chessplan::ui {

class FileMenu : public CommandMenu {
    Q_OBJECT

public:
    FileMenu(Session& session, Filing& filing, QWidget* window);
};

class EditMenu : public CommandMenu {
    Q_OBJECT

public:
    EditMenu(Session& session, Filing& filing, QWidget* window);

    [[nodiscard]] QAction* copyMoves() const { return copyMoves_; }

private:
    void addUndoAndRedo();
    void copy(const std::function<QString()>& text);
    void copyImage();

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

class PuzzleMenu : public CommandMenu {
    Q_OBJECT

public:
    PuzzleMenu(Session& session, Filing& filing, QWidget* window);

    [[nodiscard]] QAction* resizeBoard() const { return resize_; }
    /// By Mode.
    [[nodiscard]] const QList<QAction*>& modes() const { return modes_; }
    [[nodiscard]] const QList<QAction*>& attemptCommands() const { return attemptCommands_; }
    [[nodiscard]] QAction* saveRefutation() const { return saveRefutation_; }

private:
    void addBoardCommands();
    void addModes();
    void addSolverCommands();
    void addAttemptCommands();
    void checkSolution();
    void keepAttempt();
    void loadStoredPlan();

    Session& session_;
    Filing& filing_;
    QAction* resize_ = nullptr;
    QAction* saveRefutation_ = nullptr;
    QList<QAction*> modes_;
    QList<QAction*> attemptCommands_;
};

class ExamplesMenu : public CommandMenu {
    Q_OBJECT

public:
    ExamplesMenu(Filing& filing, QWidget* window);
};

/// What a first launch shows.
Puzzle firstExample();

class HelpMenu : public CommandMenu {
    Q_OBJECT

public:
    explicit HelpMenu(QMenuBar& menus);
};

} // namespace chessplan::ui
