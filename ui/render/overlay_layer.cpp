// What overlays and tours put on the squares: links, graph nodes and labels.
#include "ui/render/frame.hpp"

#include "ui/render/strings.hpp"

namespace chessplan::ui {
namespace {

constexpr double kSmallestLabelPixels = 9;
/// More lines than this are a smear, and slow.
constexpr qsizetype kMostLinks = 12'000;
const QColor kDarkLabel(0x1c1c1c);

QList<QLineF> visibleLinks(const Frame& frame) {
    QList<QLineF> lines;
    for (const Move link : frame.scene.overlay->links) {
        if (frame.mayShow(link)) {
            lines.push_back(frame.lineOf(link));
            if (lines.size() > kMostLinks) {
                return {};
            }
        }
    }
    return lines;
}

double labelPixels(double cell, qsizetype length) {
    return std::min(std::max(cell * 0.3, std::min(cell * 0.55, 12.0)), cell * 1.4 / static_cast<double>(length));
}

/// Squares that hold something drawn, so that their label must keep to a corner.
bool isCovered(const Frame& frame, Square square, const std::vector<Square>& movers) {
    const bool isPlaced = frame.showsPlacements && frame.timeline.arrivalAt(square) <= frame.step;
    const auto startsHere = [square](const Timeline::Mover& mover) { return mover.start == square; };
    const Item item = frame.board.topItem(square);
    const bool stays = item != Item::Empty && std::ranges::none_of(frame.timeline.movers(), startsHere);
    return isPlaced || stays || std::ranges::find(movers, square) != movers.end();
}

void paintLabel(const Frame& frame, Square square, const QString& text, bool inCorner, bool hasPlate) {
    double pixels = labelPixels(frame.cell, text.size());
    pixels = inCorner ? std::min(pixels, frame.cell * 0.22) : pixels;
    if (pixels < kSmallestLabelPixels) {
        return;
    }
    QPainter& painter = frame.painter;
    if (painter.font().pixelSize() != qRound(pixels)) {
        painter.setFont(pictureFont(pixels));
    }
    const QRectF box = frame.view.box(square);
    QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(text) + pixels * 0.3, pixels * 1.2);
    if (inCorner) {
        plate.moveTopLeft(box.topLeft() + QPointF(1, 1));
    } else {
        plate.moveCenter(box.center());
    }
    const bool isRamp = frame.scene.overlay && frame.scene.overlay->scale == Overlay::Scale::Ramp;
    const bool isOnDark = isRamp && frame.shadeOf(square) > 0.82F && !hasPlate && !inCorner;
    if ((hasPlate || inCorner) && frame.cell >= 56) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(255, 255, 255, 215));
        painter.drawRoundedRect(plate, pixels * 0.25, pixels * 0.25);
    } else if (hasPlate || inCorner) {
        painter.fillRect(plate.toRect(), QColor(255, 255, 255, 215));
    }
    painter.setPen(isOnDark ? QColor(Qt::white) : kDarkLabel);
    painter.drawText(QPointF(plate.left() + pixels * 0.15, plate.bottom() - pixels * 0.23), text);
}

} // namespace

void paintLinks(const Frame& frame) {
    if (!frame.scene.overlay || frame.scene.overlay->links.empty()) {
        return;
    }
    const QList<QLineF> lines = visibleLinks(frame);
    const double width = frame.cell >= 24 && lines.size() < 400 ? frame.cell * 0.03 : 0;
    frame.painter.setRenderHint(QPainter::Antialiasing);
    frame.painter.setPen(QPen(QColor(30, 30, 60, frame.isDetailed ? 190 : 110), width, Qt::SolidLine, Qt::RoundCap));
    frame.painter.drawLines(lines);
}

void paintGraph(const Frame& frame) {
    QPainter& painter = frame.painter;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(frame.theme.faintInk, std::max(1.0, frame.cell * 0.025)));
    painter.drawLines(visibleLinks(frame));
    frame.forVisibleSquares([&](Square square) {
        if (frame.board.isOpen(square)) {
            const float shade = frame.shadeOf(square);
            const QColor plain = square.isDark() ? frame.theme.darkSquare : frame.theme.lightSquare;
            painter.setBrush(
                shade < 0 ? plain : frame.theme.classColour(frame.scene.overlay->colourOf(static_cast<int>(shade))));
            painter.drawEllipse(frame.view.centre(square), frame.cell * 0.48, frame.cell * 0.48);
        }
    });
}

void paintLabels(const Frame& frame) {
    const Overlay* overlay = frame.scene.overlay.get();
    const bool hasLabels = overlay && overlay->label;
    if ((!hasLabels && !frame.showsTrail) || labelPixels(frame.cell, 1) < kSmallestLabelPixels) {
        return;
    }
    std::vector<Square> movers;
    for (const Timeline::Mover& mover : frame.timeline.movers()) {
        movers.push_back(frame.timeline.squareAt(mover, frame.step));
    }
    const bool isOverLines = frame.showsTrail || (overlay && !frame.view.isGraph() && !overlay->links.empty()) ||
                             (overlay && !overlay->route.empty()) ||
                             (frame.scene.showsRoutes && !frame.view.isGraph() && frame.timeline.length() > 0);
    frame.painter.setFont(pictureFont(1));
    frame.forVisibleSquares([&](Square square) {
        QString text = hasLabels ? toQString(overlay->label(square)) : QString();
        if (!hasLabels && frame.timeline.arrivalAt(square) <= frame.step) {
            text = QString::number(frame.timeline.arrivalAt(square));
        }
        if (!text.isEmpty() && frame.board.isOpen(square)) {
            paintLabel(frame, square, text, isCovered(frame, square, movers), isOverLines);
        }
    });
}

} // namespace chessplan::ui
