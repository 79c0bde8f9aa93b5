#include "ui/render/frame.hpp"

#include <cmath>
#include <numbers>

namespace chessplan::ui {

QPointF Frame::movingPoint() const {
    const double eased = progress * progress * (3 - 2 * progress);
    const Move move = timeline.moves()[step];
    const Step way = move.to - move.from;
    const bool jumps = MoveSet::written(way).ranks > 1 &&
                       std::ranges::count(board.movesOf(timeline.moverOf(step)->item).leaps(), way) > 0;
    const double height = jumps ? std::sin(eased * std::numbers::pi) * cell * 0.45 : 0;
    return lineOf(move).pointAt(eased) - QPointF(0, height);
}

void paintScene(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme) {
    const Frame frame{painter, scene, view, theme};
    painter.save();
    if (!view.isGraph()) {
        paintCoordinates(frame);
    }
    if (view.isZoomed()) {
        painter.setClipRect(view.area().toRect());
    }
    if (view.isGraph()) {
        paintGraph(frame);
    } else {
        paintSquares(frame);
        paintLinks(frame);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintTrail(frame);
    paintStandingItems(frame);
    paintRoutes(frame);
    paintMovers(frame);
    paintEvidence(frame);
    paintLabels(frame);
    paintRouteNumbers(frame);
    paintMarks(frame);
    painter.restore();
}

} // namespace chessplan::ui
