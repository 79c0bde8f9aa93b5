#include "ui/render/viewport.hpp"

#include <algorithm>
#include <cmath>

namespace chessplan::ui {
namespace {

constexpr double kLargestCell = 200;
/// From here up, cells are whole pixels, so that all squares are equal and crisp.
constexpr double kSmallestWholeCell = 10;

/// A side, in cells, on which the nearest two nodes do not touch.
double graphSide(const std::vector<Overlay::Point>& layout) {
    double nearest = 1;
    for (std::size_t first = 0; first < layout.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            const double apart = std::hypot(layout[first].x - layout[second].x, layout[first].y - layout[second].y);
            nearest = apart > 0 ? std::min(nearest, apart) : nearest;
        }
    }
    return std::ceil(std::clamp(1.15 / nearest + 1, 7.0, 18.0));
}

QRectF areaInside(const QRectF& bounds, Size board, double textPixels) {
    const auto digits = static_cast<double>(std::to_string(board.height).size());
    // On a large board a piece is drawn larger than its square, and reaches over the edge.
    const double rim = std::ceil(textPixels * (std::max(board.width, board.height) > 40 ? 1.1 : 0.3));
    return bounds.adjusted(std::ceil(textPixels * (0.9 + 0.65 * digits)), rim, -rim, -std::ceil(textPixels * 1.9));
}

double cellThatFits(QSizeF area, QSizeF extent) {
    const double cell = std::max(0.01, std::min(area.width() / extent.width(), area.height() / extent.height()));
    return cell >= kSmallestWholeCell ? std::floor(cell) : cell;
}

double placeWithin(double start, double length, double areaStart, double areaLength) {
    return std::round(length <= areaLength ? areaStart + (areaLength - length) / 2
                                           : std::clamp(start, areaStart + areaLength - length, areaStart));
}

} // namespace

Viewport::Viewport(Size board, const QRectF& bounds, std::vector<Overlay::Point> layout)
    : board_(board), layout_(std::move(layout)),
      extent_(isGraph() ? QSizeF(1, 1) * graphSide(layout_) : QSizeF(board.width, board.height)),
      coordinatePixels_(std::max(10.0, std::round(std::min(bounds.width(), bounds.height()) / 48))),
      area_(areaInside(bounds, board, coordinatePixels_)), fittingCell_(cellThatFits(area_.size(), extent_)),
      cell_(fittingCell_) {
    keepInView();
}

void Viewport::keepInView() {
    const QSizeF size = extent_ * cell_;
    origin_ = {placeWithin(origin_.x(), size.width(), area_.left(), area_.width()),
               placeWithin(origin_.y(), size.height(), area_.top(), area_.height())};
}

void Viewport::zoom(double factor, QPointF anchor) {
    double cell = cell_ * factor;
    if (cell >= kSmallestWholeCell) {
        cell = factor > 1 ? std::ceil(cell) : std::floor(cell);
    }
    cell = std::clamp(cell, fittingCell_, std::max(fittingCell_, kLargestCell));
    origin_ = anchor - (anchor - origin_) * (cell / cell_);
    cell_ = cell;
    keepInView();
}

void Viewport::pan(QPointF by) {
    origin_ += by;
    keepInView();
}

void Viewport::reveal(Square square) {
    const QRectF wanted = box(square);
    pan({std::max(0.0, area_.left() - wanted.left()) + std::min(0.0, area_.right() - wanted.right()),
         std::max(0.0, area_.top() - wanted.top()) + std::min(0.0, area_.bottom() - wanted.bottom())});
}

QPointF Viewport::centre(Square square) const {
    if (isGraph()) {
        const Overlay::Point node = layout_[board_.index(square)];
        return origin_ + (QPointF(0.5, 0.5) + QPointF(node.x, node.y) * (extent_.width() - 1)) * cell_;
    }
    return origin_ + QPointF(square.file + 0.5, board_.height - square.rank - 0.5) * cell_;
}

QRectF Viewport::boxAround(QPointF point) const {
    return {point.x() - cell_ / 2, point.y() - cell_ / 2, cell_, cell_};
}

std::optional<Square> Viewport::squareAt(QPointF point) const {
    if (!area_.contains(point)) {
        return std::nullopt;
    }
    if (isGraph()) {
        for (int index = 0; index < board_.area(); ++index) {
            if (box(board_.square(index)).contains(point)) {
                return board_.square(index);
            }
        }
        return std::nullopt;
    }
    const QPointF cells = (point - origin_) / cell_;
    const Square square{static_cast<int>(std::floor(cells.x())),
                        board_.height - 1 - static_cast<int>(std::floor(cells.y()))};
    return board_.contains(square) ? std::optional(square) : std::nullopt;
}

QRect Viewport::visibleSquares(int margin) const {
    const QRect all(0, 0, board_.width, board_.height);
    if (isGraph()) {
        return all;
    }
    const QPointF corner = (area_.bottomLeft() - origin_) / cell_;
    const QRectF cells(QPointF(corner.x(), board_.height - corner.y()), area_.size() / cell_);
    return cells.toAlignedRect().adjusted(-margin, -margin, margin, margin) & all;
}

} // namespace chessplan::ui
