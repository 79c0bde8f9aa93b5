#pragma once

#include "core/kind/overlay.hpp"
#include "ui/render/theme.hpp"

#include <QPainter>

namespace chessplan::ui {

/// An overlay's caption and colour key, laid out for a width.
class LegendPainter {
public:
    LegendPainter(const Overlay& overlay, const QFont& font, double width);

    [[nodiscard]] double height() const { return height_; }
    void paint(QPainter& painter, QPointF corner, const Theme& theme) const;

private:
    void layOutRamp();
    void layOutClasses();

    const Overlay& overlay_;
    QFont font_;
    double width_;
    double line_;
    double height_ = 0;
    QRectF caption_;
    QRectF bar_;
    /// One for each legend entry that is shown.
    std::vector<QRectF> entries_;
};

} // namespace chessplan::ui
