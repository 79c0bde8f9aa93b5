// Pieces, pawns and the target.
#include "ui/render/frame.hpp"

#include <set>

namespace chessplan::ui {
namespace {

constexpr double kGhostOpacity = 0.2;
constexpr double kSmallestSpot = 3;
/// From afar, this many pieces are still drawn large enough to find.
constexpr std::size_t kMostBeacons = 40;
constexpr double kBeaconPixels = 20;

bool isCarried(const Frame& frame, Square square) {
    return frame.scene.marks.carried && frame.scene.marks.carried->first == square;
}

void stamp(const Frame& frame, Item item, QPointF centre, double opacity) {
    frame.painter.setOpacity(opacity);
    stampItem(frame.painter, item, frame.view.boxAround(centre), frame.theme);
    frame.painter.setOpacity(1);
}

void paintBeacon(const Frame& frame, Item item, QPointF centre, const QColor& ring) {
    frame.painter.setPen(QPen(ring, 2));
    frame.painter.setBrush(QColor(255, 255, 255, 220));
    frame.painter.drawEllipse(centre, kBeaconPixels * 0.55, kBeaconPixels * 0.55);
    const QPointF half(kBeaconPixels / 2, kBeaconPixels / 2);
    stampItem(frame.painter, item, QRectF(centre - half, centre + half), frame.theme);
}

/// From 0 before the first piece sets out for the square to 1 once it has landed.
double landedShare(const Frame& frame, Square square) {
    const int arrival = frame.timeline.arrivalAt(square);
    return arrival <= frame.step ? 1 : arrival == frame.step + 1 ? frame.progress * frame.progress : 0;
}

void paintNearby(const Frame& frame, const std::set<Square>& moverStarts) {
    const double ghost = frame.scene.showsRoutes ? kGhostOpacity : 0;
    frame.forVisibleSquares([&](Square square) {
        const QPointF centre = frame.view.centre(square);
        const Item item = frame.board.at(square);
        const double opacity = isCarried(frame, square) ? kGhostOpacity : 1;
        if (frame.board.target() == square) {
            stamp(frame, Item::Target, centre, isPiece(item) ? 1 : opacity);
        }
        if (item == Item::Pawn) {
            stamp(frame, item, centre, opacity * (1 - (1 - ghost) * landedShare(frame, square)));
        } else if (isPiece(item) && !moverStarts.contains(square)) {
            stamp(frame, item, centre, opacity);
        } else if (frame.showsPlacements && landedShare(frame, square) > 0) {
            stamp(frame, frame.timeline.itemAt(square, frame.timeline.length()), centre, landedShare(frame, square));
        }
    });
}

void paintFromAfar(const Frame& frame, const std::set<Square>& moverStarts) {
    const auto inView = [&](std::vector<Square> squares) {
        std::erase_if(squares, [&](Square square) { return !frame.isVisible(square); });
        return squares;
    };
    const std::vector<Square> pieces = inView(frame.timeline.pieces());
    std::vector<Square> pawns = inView(frame.timeline.pawns());
    const double side = std::max(kSmallestSpot, frame.cell * 0.75);
    const auto paintSpot = [&](Square square, const QColor& colour, int rim = 0) {
        const QPointF corner = frame.view.centre(square) - QPointF(side, side) / 2;
        const QRect spot(corner.toPoint(), QSizeF(side, side).toSize());
        frame.painter.fillRect(spot.adjusted(-rim, -rim, rim, rim), colour);
    };
    // Black with a white rim, or they would look like walls.
    std::erase_if(pawns, [&](Square pawn) { return landedShare(frame, pawn) == 1; });
    for (const Square pawn : pawns) {
        paintSpot(pawn, Qt::white, pawns.size() > 1500 ? 1 : 2);
    }
    for (const Square pawn : pawns) {
        const bool isShared = frame.shadeOf(pawn) >= 0 && frame.scene.overlay->scale == Overlay::Scale::Classes;
        paintSpot(pawn, isShared ? frame.theme.pieceColour(static_cast<int>(frame.shadeOf(pawn))) : Qt::black);
    }
    for (const Square piece : pieces) {
        if (moverStarts.contains(piece)) {
            continue;
        }
        if (pieces.size() <= kMostBeacons) {
            paintBeacon(frame, frame.board.at(piece), frame.view.centre(piece), frame.theme.wall);
        } else {
            paintSpot(piece, isBlack(frame.board.at(piece)) ? Qt::black : Qt::white);
        }
    }
    if (frame.board.target()) {
        paintBeacon(frame, Item::Target, frame.view.centre(*frame.board.target()), frame.theme.target);
    }
}

void paintMover(const Frame& frame, const Timeline::Mover& mover, QPointF centre) {
    const QColor colour = frame.theme.pieceColour(mover.number);
    if (frame.isDetailed) {
        if (frame.scene.showsRoutes && !frame.scene.hasTwoPlayers && !frame.theme.isMonochrome) {
            frame.painter.setPen(QPen(colour, std::max(1.2, frame.cell * 0.04)));
            frame.painter.setBrush(Qt::NoBrush);
            frame.painter.drawEllipse(centre, frame.cell * 0.45, frame.cell * 0.45);
        }
        stamp(frame, mover.item, centre,
              isCarried(frame, frame.timeline.squareAt(mover, frame.step)) ? kGhostOpacity : 1);
    } else if (frame.timeline.movers().size() <= kMostBeacons) {
        paintBeacon(frame, mover.item, centre, colour);
    } else {
        const double radius = std::max(kSmallestSpot, frame.cell) / 2;
        frame.painter.fillRect(QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius)),
                               isBlack(mover.item) ? Qt::black : Qt::white);
    }
}

} // namespace

void paintStandingItems(const Frame& frame) {
    std::set<Square> moverStarts;
    for (const Timeline::Mover& mover : frame.timeline.movers()) {
        moverStarts.insert(mover.start);
    }
    (frame.isDetailed ? paintNearby : paintFromAfar)(frame, moverStarts);
}

void paintMovers(const Frame& frame) {
    const Timeline::Mover* moving = frame.progress > 0 ? frame.timeline.moverOf(frame.step) : nullptr;
    for (const Timeline::Mover& mover : frame.timeline.movers()) {
        const Square square = frame.timeline.squareAt(mover, frame.step);
        if (&mover != moving && frame.isVisible(square)) {
            paintMover(frame, mover, frame.view.centre(square));
        }
    }
    if (moving) {
        paintMover(frame, *moving, frame.movingPoint());
    }
}

} // namespace chessplan::ui
