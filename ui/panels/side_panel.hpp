#pragma once

#include "ui/session/session.hpp"

#include <QScrollArea>

namespace chessplan::ui {

/// The column beside the board: the answer or the attempt, the legend, the plot, and the moves or a table.
class SidePanel : public QScrollArea {
    Q_OBJECT

public:
    SidePanel(Session& session, QWidget* task, const QList<QAction*>& questions, const QList<QAction*>& attemptCommands,
              QAction* copyMoves, QAction* saveRefutation);

private:
    bool event(QEvent* event) override;
    /// It is narrower in a narrow window, and widens only for words that would be cut off.
    void fitWidth();
};

} // namespace chessplan::ui
