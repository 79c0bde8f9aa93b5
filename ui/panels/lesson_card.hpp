#pragma once

#include "ui/panels/controls.hpp"
#include "ui/session/lesson.hpp"

class QLineEdit;

namespace chessplan::ui {

/// "★★☆", or what stands for a puzzle that has earned none yet.
QString starsOf(Mark mark);

/// What a pupil is asked, how they are doing, and what they can do. It says nothing of the answer unasked.
class LessonCard : public Card {
    Q_OBJECT

public:
    /// Each command has a button while it is visible.
    LessonCard(Lesson& lesson, const QList<QAction*>& commands);

protected:
    bool eventFilter(QObject* button, QEvent* event) override;

private:
    [[nodiscard]] QString hintWords() const;
    [[nodiscard]] QString markWords() const;
    void checkChance();
    void refresh();

    Lesson& lesson_;
    Session& session_ = lesson_.session();
    QLabel* title_ = makeHeadline("lesson title");
    QLabel* task_ = makeLabel("lesson task");
    QLabel* rules_ = makeLabel("lesson rules");
    QLabel* stars_ = makeHeadline("stars");
    QLabel* message_ = makeLabel("lesson message");
    QLabel* point_ = makeLabel("lesson point");
    QWidget* chanceRow_ = new QWidget;
    QLineEdit* chance_;
    QGridLayout* grid_ = new QGridLayout;
    QList<QToolButton*> buttons_;
    /// Those that the grid has.
    QList<QToolButton*> laidOut_;
    const QObject* lastPressed_ = nullptr;
};

} // namespace chessplan::ui
