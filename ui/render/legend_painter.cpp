#include "ui/render/legend_painter.hpp"

#include "ui/render/strings.hpp"

#include <QFontMetricsF>

namespace chessplan::ui {

LegendPainter::LegendPainter(const Overlay& overlay, const QFont& font, double width)
    : overlay_(overlay), font_(font), width_(width), line_(QFontMetricsF(font).height()) {
    const QRectF room(0, 0, width, line_ * 100);
    caption_ = {0, 0, width,
                QFontMetricsF(font).boundingRect(room, Qt::TextWordWrap, toQString(overlay.caption)).height()};
    height_ = overlay.caption.empty() ? 0 : caption_.height();
    if (overlay.legend.empty()) {
        return;
    }
    height_ += height_ > 0 ? line_ * 0.4 : 0;
    if (overlay.scale == Overlay::Scale::Ramp) {
        layOutRamp();
    } else {
        layOutClasses();
    }
    height_ = entries_.back().bottom();
}

void LegendPainter::layOutRamp() {
    bar_ = {0, height_, std::min(width_, line_ * 24), line_ * 0.7};
    const double gaps = static_cast<double>(std::max<std::size_t>(1, overlay_.legend.size() - 1));
    for (const Message& entry : overlay_.legend) {
        const double width = QFontMetricsF(font_).horizontalAdvance(toQString(entry)) + 2;
        const double middle = bar_.width() * static_cast<double>(entries_.size()) / gaps;
        const double left = std::max(0.0, std::min(middle - width / 2, bar_.width() - width));
        entries_.emplace_back(left, bar_.bottom() + line_ * 0.1, width, line_);
    }
}

void LegendPainter::layOutClasses() {
    constexpr std::size_t kMostEntries = 12;
    QPointF next(0, height_);
    for (std::size_t index = 0; index < std::min(overlay_.legend.size(), kMostEntries); ++index) {
        const QRectF room(0, 0, width_ - line_ * 1.2 - 2, line_ * 100);
        const QRectF words =
            QFontMetricsF(font_).boundingRect(room, Qt::TextWordWrap, toQString(overlay_.legend[index]));
        const double width = words.width() + line_ * 1.2;
        const bool hasWrapped = words.height() > line_ * 1.5;
        if (next.x() > 0 && (hasWrapped || next.x() + width > width_)) {
            next = {0, entries_.back().bottom() + line_ * 0.2};
        }
        entries_.emplace_back(next, hasWrapped ? QSizeF(width_, words.height()) : QSizeF(width + 2, line_));
        next.rx() += entries_.back().width() - 2 + line_;
    }
}

void LegendPainter::paint(QPainter& painter, QPointF corner, const Theme& theme) const {
    painter.save();
    painter.translate(corner);
    painter.setFont(font_);
    painter.setPen(theme.ink);
    painter.drawText(caption_, Qt::TextWordWrap | Qt::TextDontClip, toQString(overlay_.caption));
    if (!bar_.isEmpty()) {
        QLinearGradient gradient(bar_.topLeft(), bar_.topRight());
        for (int stop = 0; stop <= 255; stop += 17) {
            gradient.setColorAt(stop / 255.0, overlayRamp()[stop]);
        }
        painter.fillRect(bar_, gradient);
    }
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        QRectF place = entries_[index];
        if (bar_.isEmpty()) {
            painter.fillRect(QRectF(place.left(), place.top() + line_ * 0.1, line_ * 0.8, line_ * 0.8),
                             theme.classColour(overlay_.colourOf(static_cast<int>(index))));
            place.setLeft(place.left() + line_ * 1.2);
        }
        painter.drawText(place, Qt::AlignVCenter | Qt::TextWordWrap | Qt::TextDontClip,
                         toQString(overlay_.legend[index]));
    }
    painter.restore();
}

} // namespace chessplan::ui
