#pragma once

#include "ui/session/session.hpp"

#include <QTableView>

namespace chessplan::ui {

/// The moves as text, in the notation of a file's `plan:`.
QString planText(const Timeline& timeline);
/// "3: knight a1 to b3", which a voice says better than notation.
QString spokenMove(const Timeline& timeline, int moveIndex);

/// The shown plan, a row for each move, however many there are. Choosing a row goes to that step.
class MoveList : public QTableView {
    Q_OBJECT

public:
    explicit MoveList(Session& session);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    class Model;

    void goTo(const QModelIndex& index);
    void refresh();
    void followPlayback();

    Session& session_;
    Model* model_;
    bool isFollowing_ = false;
};

void installAccessibleMoves();

} // namespace chessplan::ui
