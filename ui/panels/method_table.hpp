#pragma once

#include "ui/session/session.hpp"

#include <QTableView>

namespace chessplan::ui {

/// The overlay's table. Choosing an entry shows what it means.
class MethodTable : public QTableView {
    Q_OBJECT

public:
    explicit MethodTable(ShownPlan& shown);

private:
    class Model;

    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void refresh();

    ShownPlan& shown_;
    Model* model_;
    bool isFollowing_ = false;
};

} // namespace chessplan::ui
