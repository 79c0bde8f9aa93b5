#include "ui/board/board_area.hpp"

#include <QBoxLayout>
#include <QGroupBox>

namespace chessplan::ui {

BoardArea::BoardArea(Session& session)
    : start_(new BoardView(session, Side::Start)), goal_(new BoardView(session, Side::Goal)) {
    auto* goalBox = new QGroupBox(tr("Goal"));
    goalBox->setMaximumHeight(380);
    (new QVBoxLayout(goalBox))->addWidget(goal_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(start_, 5);
    layout->addWidget(goalBox, 3);
    setFocusProxy(start_);

    const auto showGoal = [goalBox, &session] { goalBox->setVisible(session.look().hasGoalBoard); };
    connect(&session.document(), &Document::changed, this, showGoal);
    showGoal();
}

} // namespace chessplan::ui
