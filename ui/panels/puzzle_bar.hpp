#pragma once

#include "ui/session/session.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace chessplan::ui {

/// The row above the board: kind, size, piece, the kind's options, the mode and the overlay.
class PuzzleBar : public QWidget {
    Q_OBJECT

public:
    PuzzleBar(Session& session, QAction* resize, const QList<QAction*>& modes);

signals:
    /// Typing in an option has ended, so the keyboard is free again.
    void finishedTyping();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    /// Gives the piece and the options a second row.
    void wrapIfNarrow();
    void showKind();
    void showPiece(const Puzzle& puzzle);
    QWidget* makeOptionControl(const OptionSpec& option);

    Session& session_;
    const PuzzleKind* kind_ = nullptr;
    QHBoxLayout* firstRow_ = new QHBoxLayout;
    QComboBox* kinds_;
    QToolButton* size_;
    QComboBox* piece_;
    /// The rows of piece_, and the set that they were named from.
    std::vector<Item> pieces_;
    PieceSet pieceSet_;
    QWidget* options_;
    QComboBox* overlays_;
};

} // namespace chessplan::ui
