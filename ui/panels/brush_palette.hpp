#pragma once

#include "ui/session/session.hpp"

#include <QScrollArea>
#include <QToolButton>

namespace chessplan::ui {

/// A column with a button for each brush, and one that invents a piece. The buttons shrink to fit, and then scroll.
class BrushPalette : public QScrollArea {
    Q_OBJECT

public:
    BrushPalette(Session& session, QAction* newPiece);

signals:
    void changeRequested(chessplan::Item inventedPiece);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void label(std::size_t index);
    void fitButtons();

    Session& session_;
    std::vector<QToolButton*> buttons_;
    QToolButton* newPiece_;
    std::vector<Item> brushes_;
    PieceSet pieceSet_;
};

} // namespace chessplan::ui
