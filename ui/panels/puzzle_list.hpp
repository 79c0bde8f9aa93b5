#pragma once

#include "ui/document/document.hpp"

#include <QListView>

namespace chessplan::ui {

/// A document's puzzles, each with a thumbnail, its title and one more line. Only the rows in view cost anything.
class PuzzleList : public QListView {
    Q_OBJECT

public:
    /// `detail` gives that line for a puzzle's index.
    PuzzleList(Document& document, std::function<QString(int)> detail);

signals:
    void picked(int index);
    /// The shown puzzle has been dragged, and is to have this index.
    void dragged(int index);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void dropEvent(QDropEvent* event) override;

private:
    class Model;

    void refresh();

    Document& document_;
    Model* model_;
    bool isFollowing_ = false;
};

} // namespace chessplan::ui
