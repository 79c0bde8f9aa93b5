#pragma once

#include "ui/panels/controls.hpp"
#include "ui/session/session.hpp"

#include <QComboBox>

namespace chessplan::ui {

/// Takes the answer's place in Mode::Try: the task, the moves made against par, and help.
class AttemptCard : public Card {
    Q_OBJECT

public:
    AttemptCard(Session& session, const QList<QAction*>& commands);

private:
    void refresh();

    Session& session_;
    QLabel* headline_ = makeHeadline("attempt headline");
    Badge* badge_ = new Badge("attempt badge");
    QLabel* message_ = makeLabel("attempt message");
    QComboBox* side_;
};

} // namespace chessplan::ui
