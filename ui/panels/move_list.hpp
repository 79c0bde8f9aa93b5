#pragma once

#include "ui/session/session.hpp"

#include <QTableView>

namespace chessplan::ui {

/// The moves as text, in the notation of a file's `plan:`.
QString planText(const Timeline& timeline);

/// The shown plan, a row for each move, however many there are. Choosing a row goes to that step.
class MoveList : public QTableView {
    Q_OBJECT

public:
    explicit MoveList(Session& session);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    /// Nothing: the list's first row would become current, and so move the playback.
    void focusInEvent(QFocusEvent* event) override {
        QWidget::focusInEvent(event);
    } // NOLINT(bugprone-parent-virtual-call)

private:
    class Model;

    void goTo(const QModelIndex& index);
    void refresh();
    void followPlayback();

    Session& session_;
    Model* model_;
    bool isFollowing_ = false;
};

} // namespace chessplan::ui
