#include "ui/panels/collection_panel.hpp"

#include "ui/panels/controls.hpp"
#include "ui/panels/puzzle_list.hpp"
#include "ui/render/strings.hpp"

#include <QMenu>

namespace chessplan::ui {

CollectionPanel::CollectionPanel(Session& session, QMenu* commands) : session_(session) {
    hide();
    connect(&session.document(), &Document::changed, this, [this, commands] {
        const bool isCollection = session_.document().count() > 1;
        if (isCollection && !layout()) {
            fill(commands);
        }
        setVisible(isCollection);
    });
}

void CollectionPanel::fill(QMenu* commands) {
    Document& document = session_.document();
    auto* list = new PuzzleList(document, [this](int index) { return parOf(index); });
    list->setDragDropMode(QAbstractItemView::InternalMove);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    list->addActions(commands->actions());
    QToolButton* button = makeButton("collection button", tr("Add or change"));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QToolButton::clicked, this, [=] { commands->popup(button->mapToGlobal(QPoint())); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(list);
    column->addWidget(button);
    connect(list, &PuzzleList::picked, &document, &Document::select);
    connect(list, &PuzzleList::dragged, this, [&document](int index) { movePuzzle(document, index); });
    connect(&pars_, &ParTable::changed, list->viewport(), qOverload<>(&QWidget::update));
    connect(&session_, &Session::changed, list, [this, list, &document] {
        if (const LiveSolver& solver = session_.solver();
            solver.isSettled() && solver.answer().puzzle->asksTheSame(document.puzzle())) {
            pars_.learn(document.snapshot(), *solver.answer().solution);
        }
        list->viewport()->update();
    });
}

QString CollectionPanel::parOf(int index) {
    const Document& document = session_.document();
    const std::shared_ptr<const Puzzle>& puzzle = document.contents()->at(std::min(index, document.count() - 1));
    const bool isShown = index == document.index();
    if (puzzle->unread || session_.mode() == Mode::Try) {
        return {};
    }
    const Solution* known = !isShown                        ? pars_.find(puzzle)
                            : session_.solver().isSolving() ? nullptr
                                                            : session_.solver().answer().solution.get();
    if (!known || known->status == Status::Unproven) {
        return !known ? QStringLiteral("…") : LiveSolver::problemOf(*puzzle) ? tr("Unfinished") : tr("Unproven");
    }
    return toQString(headline(*puzzle, *known));
}

void movePuzzle(Document& document, int index) {
    if (index >= 0 && index < document.count()) {
        Collection after = *document.contents();
        after.erase(after.begin() + document.index());
        after.insert(after.begin() + index, document.snapshot());
        document.rearrange(CollectionPanel::tr("move puzzle"), std::move(after), index);
    }
}

} // namespace chessplan::ui
