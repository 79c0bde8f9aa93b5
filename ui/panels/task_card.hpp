#pragma once

#include "ui/panels/controls.hpp"
#include "ui/session/session.hpp"

class QLineEdit;
class QPlainTextEdit;

namespace chessplan::ui {

/// A puzzle's comments as paragraphs, cut short if they are long.
QString notesOf(const Puzzle& puzzle);

/// The puzzle's title, task and notes. A click, or edit(), turns them into fields.
class TaskCard : public Card {
    Q_OBJECT

public:
    explicit TaskCard(Session& session);

    void edit();

signals:
    void finishedTyping();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void makeFields();
    void stopEditing();
    void write(const std::function<void(Puzzle&)>& change);
    void refresh();

    Session& session_;
    QLabel* title_ = makeLabel("title");
    QLabel* task_ = makeLabel("task");
    QLabel* notes_ = makeLabel("notes");
    /// Notes may give the answer away, so in Try it they wait behind this.
    QToolButton* unfold_ = makeButton("notes button", tr("Show the notes"));
    bool isUnfolded_ = false;
    /// Made on first use.
    QWidget* fields_ = nullptr;
    QLineEdit* titleField_ = nullptr;
    QLineEdit* taskField_ = nullptr;
    QPlainTextEdit* notesField_ = nullptr;
    bool isEditing_ = false;
    bool isWriting_ = false;
};

} // namespace chessplan::ui
