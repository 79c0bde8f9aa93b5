// A plan's routes: arrows and numbers for each piece, or the one line of a tour.
#include "ui/render/frame.hpp"

#include <map>
#include <numeric>

namespace chessplan::ui {
namespace {

constexpr double kSmallestArrowCell = 20;
constexpr std::size_t kMostLines = 20'000;
constexpr std::size_t kMostArrows = 600;
constexpr qsizetype kMostWideLines = 110;
constexpr int kPlayedAlpha = 105;

struct Leg {
    Move move;
    QColor colour;
    /// Shown at its end, unless 0.
    int number = 0;
};

/// Of a tangle, only the present piece's run is drawn.
std::pair<int, int> movesToDraw(const Frame& frame) {
    const Timeline& timeline = frame.timeline;
    if (frame.scene.drawnMoves || !isTangle(timeline)) {
        return frame.scene.drawnMoves.value_or(std::pair(0, timeline.length()));
    }
    int first = std::min(frame.step, timeline.length() - 1);
    int end = first + 1;
    while (first > 0 && timeline.moverOf(first - 1) == timeline.moverOf(first)) {
        --first;
    }
    while (end < timeline.length() && timeline.moverOf(end) == timeline.moverOf(first)) {
        ++end;
    }
    return {first, end};
}

std::vector<Leg> visibleLegs(const Frame& frame) {
    std::vector<Leg> legs;
    if (frame.scene.showsRoutes && !frame.showsTrail && !frame.timeline.movers().empty()) {
        const bool numbersAll = frame.timeline.pawns().empty() || isTangle(frame.timeline);
        const auto [first, end] = movesToDraw(frame);
        for (int index = first; index < end && legs.size() <= kMostLines; ++index) {
            if (const Move move = frame.timeline.moves()[index]; frame.mayShow(move)) {
                QColor colour = frame.theme.pieceColour(frame.scene.colourOfMove(index));
                colour.setAlpha(index < frame.step ? kPlayedAlpha : 235);
                legs.push_back({move, colour, numbersAll || frame.timeline.captures(index) ? index + 1 : 0});
            }
        }
    }
    if (const Overlay* overlay = frame.scene.overlay.get()) {
        for (int index = 0; index < std::ssize(overlay->route) && legs.size() <= kMostLines; ++index) {
            if (frame.mayShow(overlay->route[index])) {
                legs.push_back({overlay->route[index], frame.theme.pieceColour(1), overlay->label ? 0 : index + 1});
            }
        }
    }
    return legs.size() > kMostLines ? std::vector<Leg>{} : legs;
}

/// For each leg, how far to the side it is drawn, in cells: moves that share a stretch of one line run side by side.
std::vector<double> laneOffsets(const std::vector<Leg>& legs) {
    struct Stretch {
        Square low;
        Square high;
        std::size_t leg = 0;
        std::ptrdiff_t lane = 0;
    };
    std::map<std::array<int, 3>, std::vector<Stretch>> lines;
    for (std::size_t leg = 0; leg < legs.size(); ++leg) {
        const auto [low, high] = std::minmax(legs[leg].move.from, legs[leg].move.to);
        const Step way = high - low;
        const int steps = std::max(1, std::gcd(way.files, way.ranks));
        const Step unit{way.files / steps, way.ranks / steps};
        lines[{unit.files, unit.ranks, unit.files * low.rank - unit.ranks * low.file}].push_back({low, high, leg});
    }
    std::vector<double> offsets(legs.size());
    for (auto& [line, stretches] : lines) {
        std::ranges::stable_sort(stretches, {}, &Stretch::low);
        // Interval colouring, for each run of stretches that overlap.
        for (auto first = stretches.begin(), next = first; first != stretches.end(); first = next) {
            std::vector<Square> laneEnds;
            do {
                next->lane =
                    std::ranges::find_if(laneEnds, [&](Square end) { return end <= next->low; }) - laneEnds.begin();
                laneEnds.resize(std::max(std::ssize(laneEnds), next->lane + 1));
                laneEnds[next->lane] = next->high;
            } while (++next != stretches.end() && next->low < std::ranges::max(laneEnds));
            const auto lanes = static_cast<double>(laneEnds.size());
            for (const Stretch& stretch : std::span(first, next)) {
                offsets[stretch.leg] =
                    (static_cast<double>(stretch.lane) - (lanes - 1) / 2) * std::min(0.2, 0.6 / lanes);
            }
        }
    }
    return offsets;
}

void paintArrows(const Frame& frame, const std::vector<Leg>& legs) {
    const std::vector<double> offsets = laneOffsets(legs);
    for (std::size_t index = 0; index < legs.size(); ++index) {
        const Leg& leg = legs[index];
        const auto [low, high] = std::minmax(leg.move.from, leg.move.to);
        const QLineF across = frame.lineOf({low, high}).normalVector().unitVector();
        const double offset = offsets[index] * frame.cell;
        paintArrow(frame, frame.lineOf(leg.move).translated(across.dx() * offset, across.dy() * offset), leg.colour);
    }
}

void paintBadge(const Frame& frame, const Leg& leg, int earlierOnSquare) {
    const QString text = QString::number(leg.number);
    const double pixels = std::max(9.0, std::min(frame.cell * 0.18, 10 + frame.cell * 0.06));
    // On a small square it is slimmer and sits on the corner, or it would hide the pawn.
    constexpr double kSmallestCellAroundBadge = 44;
    const bool isTight = frame.cell < kSmallestCellAroundBadge;
    const double rim = isTight ? 0.3 : 0.6;
    const double height = pixels * (isTight ? 1.25 : 1.7);
    QRectF badge(0, 0, std::max(height, pixels * (rim + 0.7 * static_cast<double>(text.size()))), height);
    const QPointF corner = frame.view.box(leg.move.to).topRight() + QPointF(-1, 1 + earlierOnSquare * height);
    isTight ? badge.moveCenter(corner) : badge.moveTopRight(corner);
    badge.moveRight(std::min(badge.right(), std::max(corner.x(), frame.view.area().right()) + height / 4));
    QPainter& painter = frame.painter;
    // In black and white, a black badge would merge with the pawn under it.
    painter.setPen(QPen(frame.theme.isMonochrome ? Qt::black : Qt::white, pixels * 0.08));
    painter.setBrush(frame.theme.isMonochrome ? QColor(Qt::white) : QColor(leg.colour.rgb()));
    painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
    painter.setFont(pictureFont(pixels, true));
    painter.drawText(badge, Qt::AlignCenter, text);
}

} // namespace

bool isTangle(const Timeline& timeline) {
    constexpr int kFewMoves = 6;
    const bool retreads = timeline.pawns().empty() || timeline.length() > timeline.startBoard().size().area();
    return timeline.movers().size() > 1 && timeline.length() > kFewMoves && retreads;
}

void paintArrow(const Frame& frame, QLineF line, const QColor& colour, double thickness) {
    const double width = std::max(1.5, std::min(frame.cell * 0.065, 3 + frame.cell * 0.03)) * thickness;
    const QPointF along = (line.p2() - line.p1()) / std::max(line.length(), 1e-6);
    const QPointF across(-along.y() * width, along.x() * width);
    const QPointF tail = line.p1() + along * frame.cell * 0.08;
    const QPointF tip = line.p2() - along * frame.cell * 0.16;
    const QPointF neck = tip - along * width * 3.2;
    // One outline, so that a translucent arrow has no darker overlap.
    const std::array corners{tail + across / 2,   neck + across / 2, neck + across * 1.7, tip,
                             neck - across * 1.7, neck - across / 2, tail - across / 2};
    frame.painter.setPen(frame.theme.isMonochrome ? QPen(Qt::white, width * 0.25) : QPen(Qt::NoPen));
    frame.painter.setBrush(colour);
    frame.painter.drawPolygon(corners.data(), static_cast<int>(corners.size()));
}

void paintRoutes(const Frame& frame) {
    const std::vector<Leg> legs = visibleLegs(frame);
    if (frame.cell >= kSmallestArrowCell && legs.size() <= kMostArrows) {
        paintArrows(frame, legs);
        return;
    }
    std::map<QRgb, QList<QLineF>> linesByColour;
    for (const Leg& leg : legs) {
        linesByColour[leg.colour.rgba()].push_back(frame.lineOf(leg.move));
    }
    for (const auto& [colour, lines] : linesByColour) {
        // Hairlines are many times quicker than wide lines.
        frame.painter.setPen(QPen(QColor::fromRgba(colour), legs.size() > 1500 ? 0 : 2, Qt::SolidLine, Qt::FlatCap));
        frame.painter.drawLines(lines);
    }
}

void paintRouteNumbers(const Frame& frame) {
    if (frame.cell < kSmallestNumberedCell) {
        return;
    }
    std::map<Square, int> badges;
    for (const Leg& leg : visibleLegs(frame)) {
        if (leg.number > 0 && frame.isVisible(leg.move.to) && badges[leg.move.to] < 3) {
            paintBadge(frame, leg, badges[leg.move.to]++);
        }
    }
}

void paintTrail(const Frame& frame) {
    if (!frame.showsTrail || !frame.isDetailed || frame.timeline.length() == 0) {
        return;
    }
    QList<QLineF> made;
    QList<QLineF> toCome;
    // Every square is left once, by the move that follows its arrival.
    frame.forVisibleSquares(
        [&](Square square) {
            if (const int index = frame.timeline.arrivalAt(square);
                index < frame.timeline.length() && frame.mayShow(frame.timeline.moves()[index])) {
                (index < frame.step ? made : toCome).push_back(frame.lineOf(frame.timeline.moves()[index]));
            }
        },
        frame.board.movesOf(frame.timeline.movers().front().item).reach());
    if (frame.progress > 0) {
        made.emplace_back(frame.view.centre(frame.timeline.moves()[frame.step].from), frame.movingPoint());
    }
    const bool isRoomy = made.size() + toCome.size() <= kMostWideLines;
    const double width = isRoomy ? std::max(1.5, frame.cell * 0.04) : 0;
    QColor colour = frame.theme.pieceColour(0);
    frame.painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    frame.painter.drawLines(made);
    if (!isRoomy && frame.cell >= kSmallestArrowCell) { // two hairlines side by side pass for a wide line
        for (QLineF& line : made) {
            line.translate(0.7, 0.7);
        }
        frame.painter.drawLines(made);
    }
    colour.setAlpha(100);
    frame.painter.setPen(QPen(colour, width * 0.7, Qt::SolidLine, Qt::FlatCap));
    frame.painter.drawLines(toCome);
}

} // namespace chessplan::ui
