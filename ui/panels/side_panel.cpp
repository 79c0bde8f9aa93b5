#include "ui/panels/side_panel.hpp"

#include "ui/panels/answer_card.hpp"
#include "ui/panels/attempt_card.hpp"
#include "ui/panels/curve_plot.hpp"
#include "ui/panels/legend_view.hpp"
#include "ui/panels/method_table.hpp"
#include "ui/panels/move_list.hpp"

#include <QBoxLayout>
#include <QEvent>
#include <QScrollBar>

namespace chessplan::ui {

SidePanel::SidePanel(Session& session, QWidget* task, const QList<QAction*>& questions,
                     const QList<QAction*>& attemptCommands, QAction* copyMoves, QAction* saveRefutation) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* answer = new AnswerCard(session, questions, saveRefutation);
    auto* attempt = new AttemptCard(session, attemptCommands);
    auto* moves = new MoveList(session);
    moves->addAction(copyMoves);
    moves->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* movesCard = new Card;
    movesCard->column().setContentsMargins(6, 6, 6, 6);
    movesCard->column().addWidget(moves);
    auto* table = new MethodTable(session.shown());
    movesCard->column().addWidget(table);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(10);
    column->addWidget(task);
    column->addWidget(
        attempt); // before the answer, so that its buttons stay under the pointer when a refutation shows both
    column->addWidget(answer);
    column->addWidget(new LegendView(session));
    column->addWidget(new CurvePlot(session));
    column->addWidget(movesCard, 1);
    column->addStretch();
    setWidget(content);

    const auto refresh = [&session, answer, attempt, movesCard, moves, table] {
        answer->setHidden(session.mode() == Mode::Try && !session.solver().answer().solution->refutation);
        attempt->setHidden(session.mode() != Mode::Try);
        using enum OverlaySpec::Role;
        moves->setHidden(session.look().style == PlanStyle::None || session.shows(Method) || session.shows(Proof));
        table->setHidden(!session.shown().overlay() || !session.shown().overlay()->table);
        movesCard->setHidden(moves->isHidden() && table->isHidden());
    };
    connect(&session, &Session::changed, this, refresh);
    refresh();
    fitWidth();
}

bool SidePanel::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Move) {
        fitWidth();
    }
    return QScrollArea::event(event);
}

void SidePanel::fitWidth() {
    const int needed = widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width();
    const int roomy = std::max(330, fontMetrics().height() * 23);
    setFixedWidth(std::max(needed, std::clamp(window()->width() * 3 / 10, roomy * 3 / 4, roomy)));
}

} // namespace chessplan::ui
