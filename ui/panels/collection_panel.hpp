#pragma once

#include "ui/session/par_table.hpp"
#include "ui/session/session.hpp"

#include <QWidget>

class QMenu;

namespace chessplan::ui {

/// The list of a collection's puzzles with their pars, and a button for its commands. Hidden for a single puzzle.
class CollectionPanel : public QWidget {
    Q_OBJECT

public:
    CollectionPanel(Session& session, QMenu* commands);

private:
    void fill(QMenu* commands);
    [[nodiscard]] QString parOf(int index);

    Session& session_;
    ParTable pars_;
};

/// As one undo step: gives the shown puzzle this index, if there is such.
void movePuzzle(Document& document, int index);

} // namespace chessplan::ui
