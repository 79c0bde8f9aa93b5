#pragma once

#include "ui/panels/controls.hpp"
#include "ui/session/session.hpp"

#include <QProgressBar>

namespace chessplan::ui {

/// The answer in full, as text to copy.
QString answerText(const Answer& answer);

/// The answer, whether it is proven and why, or the one sentence that says what the board lacks.
class AnswerCard : public Card {
    Q_OBJECT

public:
    /// `questions` get a button each, while they are enabled.
    AnswerCard(Session& session, const QList<QAction*>& questions, QAction* saveRefutation);

private:
    void refresh();
    void showStatus();
    void showShares();
    void showScript();

    Session& session_;
    QLabel* headline_ = makeHeadline("headline");
    Badge* badge_ = new Badge("badge");
    QLabel* summary_ = makeLabel("summary");
    QLabel* details_ = makeLabel("details");
    QLabel* argument_ = makeLabel("argument");
    QLabel* shares_ = makeLabel("shares");
    QList<QToolButton*> questions_;
    QToolButton* stop_;
    QToolButton* keepSearching_;
    QToolButton* newerPlan_;
    QToolButton* saveRefutation_;
    QProgressBar* progress_;
    /// Progress appears only once this has run out, so that quick answers do not flicker.
    QTimer patience_;
};

} // namespace chessplan::ui
