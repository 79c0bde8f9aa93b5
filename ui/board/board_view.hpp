#pragma once

#include "ui/board/gesture.hpp"

#include <QWidget>

namespace chessplan::ui {

/// Shows the session's board or its goal, and turns mouse and keys into gestures.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView(Session& session, Side side);

    [[nodiscard]] const Viewport& viewport() const { return view_; }
    void zoomBy(double factor);
    void fit();

    /// The keyboard's square. It is shown only while the keyboard is in use on the board.
    [[nodiscard]] Square cursorSquare() const { return cursor_; }
    void moveCursor(Square square);
    /// Of the piece in hand.
    [[nodiscard]] std::optional<Square> selectedSquare() const;
    /// As a click does.
    void activate(Square square);
    /// "e4, knight", and what the overlay says of it.
    [[nodiscard]] QString describe(Square square) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] Scene scene() const;
    [[nodiscard]] const Overlay* overlay() const;
    [[nodiscard]] bool showsCursor() const;
    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const;
    std::unique_ptr<Gesture> press(Square square, bool erases);
    void type(Item item);
    /// Unless it is still as `before`.
    void sayAloud(Square square, const QString& before);
    void onDocumentChanged();
    /// Pans a zoomed view to the move that is being made.
    void followMove();

    Session& session_;
    Side side_;
    Scene goal_;
    Viewport view_;
    std::unique_ptr<Gesture> gesture_;
    Qt::MouseButton heldButton_ = Qt::NoButton;
    bool isPanning_ = false;
    /// Tells the gesture's own edits from those, such as an undo, that must end it.
    bool isInGesture_ = false;
    QPointF pointer_;
    QSize windowSize_;
    int followedMoves_ = 0;
    Square cursor_;
    bool isCursorInUse_ = false;
};

/// Lets screen readers see every BoardView's squares as a table, top rank first.
void installAccessibleBoard();

} // namespace chessplan::ui
