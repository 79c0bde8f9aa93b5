#include "ui/window/menus.hpp"

#include "ui/dialogs/dialogs.hpp"
#include "ui/panels/collection_panel.hpp"

namespace chessplan::ui {

CollectionMenu::CollectionMenu(Session& session, Filing& filing, QWidget* window)
    : CommandMenu(tr("C&ollection"), window) {
    Document& document = session.document();
    addCommand("add puzzle", tr("&Add a Puzzle"), {Qt::CTRL | Qt::Key_T}, [&] {
        const Puzzle blank = newPuzzle(document.kind(), document.puzzle().board.size());
        document.insert(tr("add puzzle"), {std::make_shared<const Puzzle>(blank)});
        session.setMode(Mode::Edit);
    });
    addCommand("duplicate puzzle", tr("&Duplicate"), {Qt::CTRL | Qt::Key_D},
               [&] { document.insert(tr("duplicate"), {document.snapshot()}); });
    addCommand("add random", tr("Add &Random Puzzles…"), {}, [&, window] {
        runGenerateDialog(window, document.puzzle(), Quantity::Several,
                          [&](const Collection& made) { document.insert(tr("add puzzles"), made); });
    });
    addCommand("add files", tr("Add from &Files…"), {}, [&] { filing.askAndAdd(); });
    addSeparator();
    const QList<QAction*> upward{addCommand("previous puzzle", tr("&Previous"), {Qt::Key_PageUp},
                                            [&] { document.select(document.index() - 1); }),
                                 addCommand("move up", tr("Move &Up"), {Qt::CTRL | Qt::Key_PageUp},
                                            [&] { movePuzzle(document, document.index() - 1); })};
    const QList<QAction*> downward{
        addCommand("next puzzle", tr("&Next"), {Qt::Key_PageDown}, [&] { document.select(document.index() + 1); }),
        addCommand("move down", tr("Move Do&wn"), {Qt::CTRL | Qt::Key_PageDown},
                   [&] { movePuzzle(document, document.index() + 1); })};
    addSeparator();
    QAction* remove = addCommand("delete puzzle", tr("De&lete"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Delete}, [&] {
        Collection after = *document.contents();
        after.erase(after.begin() + document.index());
        document.rearrange(tr("delete puzzle"), std::move(after), document.index());
    });
    connect(&document, &Document::changed, this, [=, &document] {
        std::ranges::for_each(upward, [&](QAction* action) { action->setEnabled(document.index() > 0); });
        std::ranges::for_each(downward,
                              [&](QAction* action) { action->setEnabled(document.index() + 1 < document.count()); });
        remove->setEnabled(document.count() > 1);
    });
}

} // namespace chessplan::ui
