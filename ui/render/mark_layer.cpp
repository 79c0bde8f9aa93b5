// The selection, legal moves, hints, evidence and the keyboard's cursor.
#include "ui/render/frame.hpp"

namespace chessplan::ui {
namespace {

void outline(const Frame& frame, Square square, const QColor& colour, Qt::PenStyle style = Qt::SolidLine) {
    const double width = std::clamp(frame.cell * 0.06, 2.0, 6.0);
    const double inset = frame.isDetailed ? width / 2 : -width;
    const QRectF box = frame.view.box(square).adjusted(inset, inset, -inset, -inset);
    const double corner = frame.view.isGraph() ? frame.cell / 2 : 0;
    frame.painter.setPen(QPen(colour, width, style, Qt::FlatCap, Qt::MiterJoin));
    frame.painter.setBrush(Qt::NoBrush);
    frame.painter.drawRoundedRect(box, corner, corner);
}

void pointOut(const Frame& frame, Move move, const QColor& colour) {
    outline(frame, move.to, colour);
    if (!move.isPlacing()) {
        paintArrow(frame, frame.lineOf(move), colour, 1.5);
    }
}

} // namespace

void paintEvidence(const Frame& frame) {
    const auto squares = frame.scene.overlay ? frame.scene.overlay->lit.evidence() : std::span<const Square>();
    constexpr std::size_t kMostOutlines = 400;
    QColor tint = frame.theme.evidence;
    tint.setAlpha(90);
    for (const Square square : squares) {
        if (!frame.isVisible(square)) {
            continue;
        }
        if (squares.size() <= kMostOutlines) {
            outline(frame, square, frame.theme.evidence);
        } else {
            const QRect box = frame.view.box(square).toRect();
            frame.painter.fillRect(QRect(box.topLeft(), box.size().expandedTo({1, 1})), tint);
        }
    }
}

void paintMarks(const Frame& frame) {
    const Marks& marks = frame.scene.marks;
    if (marks.selected) {
        outline(frame, *marks.selected, frame.theme.selection);
        if (frame.timeline.length() == 0 && frame.timeline.pieces().empty()) { // a tour's chosen start
            paintItem(frame.painter, marks.inHand, frame.view.box(*marks.selected), frame.theme);
        }
    }
    QColor dot = frame.theme.selection;
    dot.setAlpha(190);
    const double radius = std::max(1.5, frame.cell * 0.11);
    // Labels have the middle of a square.
    const bool hasLabels = frame.scene.overlay && frame.scene.overlay->label;
    for (const Square square : marks.destinations) {
        frame.painter.setPen(QPen(Qt::white, frame.isDetailed ? 1.2 : 0.3));
        frame.painter.setBrush(dot);
        const QPointF shift = hasLabels ? QPointF(0.33, 0.33) * frame.cell : QPointF();
        frame.painter.drawEllipse(frame.view.centre(square) + shift, radius, radius);
    }
    if (marks.mistake) {
        pointOut(frame, *marks.mistake, frame.theme.evidence);
    }
    if (marks.hint) {
        pointOut(frame, *marks.hint, frame.theme.selection);
    }
    if (marks.cursor) {
        outline(frame, *marks.cursor, Qt::white);
        outline(frame, *marks.cursor, Qt::black, Qt::DotLine);
    }
    if (marks.carried) {
        const auto [from, point] = *marks.carried;
        const Item item = frame.timeline.itemAt(from, frame.step);
        paintItem(frame.painter, item == Item::Empty ? marks.inHand : item, frame.view.boxAround(point), frame.theme);
    }
}

} // namespace chessplan::ui
