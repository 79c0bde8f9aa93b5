#pragma once

#include "core/board/item.hpp"
#include "ui/render/theme.hpp"

#include <QPainter>

namespace chessplan::ui {

/// Does ahead of time, on any thread, what the first painting of a piece would.
void preloadShapes();
/// Draws an item as vector outlines, filling a square box.
void paintItem(QPainter& painter, Item item, const QRectF& box, const Theme& theme);
/// As paintItem, but from a cached image where the device is made of pixels: for drawing thousands.
void stampItem(QPainter& painter, Item item, const QRectF& box, const Theme& theme);

/// Sized in pixels, since PNG, SVG and PDF disagree on the size of a point.
QFont pictureFont(double pixels, bool isBold = false);

} // namespace chessplan::ui
