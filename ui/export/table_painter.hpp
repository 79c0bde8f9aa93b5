#pragma once

#include "core/kind/overlay.hpp"
#include "ui/render/theme.hpp"

#include <QPainter>

namespace chessplan::ui {

/// Of what paintTable() draws, for text so many pixels high.
double tableHeight(const Table& table, double textPixels);
/// The rows round the current entry, and which rows those are if there are more.
void paintTable(QPainter& painter, const Table& table, const QRectF& bounds, double textPixels, const Theme& theme);

} // namespace chessplan::ui
