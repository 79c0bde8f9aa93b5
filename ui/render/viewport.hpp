#pragma once

#include "core/kind/overlay.hpp"

#include <QRectF>

namespace chessplan::ui {

/// Where each square is on a page or screen: the one place that converts between squares and pixels.
class Viewport {
public:
    /// Fits the whole board and its coordinates into the bounds. With a layout, squares are the nodes of a graph.
    Viewport(Size board, const QRectF& bounds, std::vector<Overlay::Point> layout = {});

    /// Keeps what is under the anchor in place. It never shrinks the board below the size that fits.
    void zoom(double factor, QPointF anchor);
    void pan(QPointF by);
    /// Pans just enough to show the square.
    void reveal(Square square);
    [[nodiscard]] bool isZoomed() const { return cell_ > fittingCell_; }

    [[nodiscard]] Size boardSize() const { return board_; }
    [[nodiscard]] bool isGraph() const { return !layout_.empty(); }
    /// The side of one square, in pixels.
    [[nodiscard]] double cell() const { return cell_; }
    /// The part of the bounds that the board may cover.
    [[nodiscard]] const QRectF& area() const { return area_; }
    [[nodiscard]] double coordinatePixels() const { return coordinatePixels_; }
    [[nodiscard]] QRectF boardRect() const { return {origin_, extent_ * cell_}; }

    [[nodiscard]] QPointF centre(Square square) const;
    [[nodiscard]] QRectF box(Square square) const { return boxAround(centre(square)); }
    [[nodiscard]] QRectF boxAround(QPointF point) const;
    [[nodiscard]] std::optional<Square> squareAt(QPointF point) const;
    /// The files (x) and ranks (y) that are in view, and `margin` more on each side.
    [[nodiscard]] QRect visibleSquares(int margin = 0) const;

private:
    void keepInView();

    Size board_;
    std::vector<Overlay::Point> layout_;
    /// In cells.
    QSizeF extent_;
    double coordinatePixels_;
    QRectF area_;
    double fittingCell_;
    double cell_;
    /// The board's top left corner.
    QPointF origin_;
};

} // namespace chessplan::ui
