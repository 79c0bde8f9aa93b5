#pragma once

#include "ui/render/viewport.hpp"

#include <QWidget>

namespace chessplan::ui {

/// A small board with a piece in the middle, which shows where it may go and reports the squares that are picked.
class StepPicker : public QWidget {
    Q_OBJECT

public:
    /// Squares on each side of the piece.
    static constexpr int kReach = 4;
    static constexpr Size kSize{2 * kReach + 1, 2 * kReach + 1};
    static constexpr Square kMiddle{kReach, kReach};

    StepPicker();

    /// The moves may be none, or reach beyond the board.
    void present(char letter, const MoveSet& moves);
    [[nodiscard]] Viewport viewport() const { return {kSize, rect()}; }
    [[nodiscard]] Square cursorSquare() const { return cursor_; }
    void moveCursor(Square square);
    /// As a click does.
    void activate(Square square);
    /// "f8, leaps here".
    [[nodiscard]] QString describe(Square square) const;

signals:
    /// As it is written. Never 0,0.
    void picked(chessplan::Step step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    char letter_ = 'A';
    MoveSet moves_;
    Square cursor_ = kMiddle;
    bool isCursorInUse_ = false;
};

} // namespace chessplan::ui
