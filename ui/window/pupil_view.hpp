#pragma once

#include "ui/session/lesson.hpp"

#include <QMainWindow>
#include <QScrollArea>

namespace chessplan::ui {

class CommandMenu;

/// Takes the editor's place in the window during a lesson. It has a session and menus of its own, and so no command
/// that edits a puzzle or gives its answer away.
class PupilView : public QMainWindow {
    Q_OBJECT

public:
    /// `name` is as Lesson has it, and `folder` is where file dialogs start.
    PupilView(const QString& name, const Collection& playablePuzzles, QString folder);
    ~PupilView() override;

    [[nodiscard]] Lesson& lesson() { return lesson_; }
    /// Large, and with only the board and the card, while the window fills the screen.
    void setLarge(bool isLarge);

signals:
    void left();
    void noticed(const QString& text);

private:
    /// Returns those that the card has buttons for.
    QList<QAction*> addPuzzleCommands(CommandMenu& menu);
    void addLessonCommands(CommandMenu& menu);
    QWidget* makeList();
    QScrollArea* makeCards(const QList<QAction*>& commands);
    void fitCards();
    void saveAttempts();

    QString name_;
    QString folder_;
    Lesson lesson_;
    Session& session_ = lesson_.session();
    QWidget* list_ = nullptr;
    QScrollArea* cards_ = nullptr;
    /// Page Down then shows the answer.
    bool isPresenting_ = false;
    double textScale_ = 1;
};

} // namespace chessplan::ui
