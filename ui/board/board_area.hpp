#pragma once

#include "ui/board/board_view.hpp"

namespace chessplan::ui {

/// The board, with its goal for kinds that have one, or with an overlay's second board.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    explicit BoardArea(Session& session);

    [[nodiscard]] BoardView& start() const { return *start_; }
    /// The one with the keyboard's focus, or else the start.
    [[nodiscard]] BoardView& current() const { return goal_->hasFocus() ? *goal_ : *start_; }

private:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    /// Side by side or one above the other, whichever makes the squares larger.
    void arrange();

    Session& session_;
    BoardView* start_;
    BoardView* goal_;
};

} // namespace chessplan::ui
