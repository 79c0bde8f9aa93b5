#include "ui/render/shapes.hpp"

#include <QPaintEngine>
#include <QPainterPath>
#include <QRawFont>
#include <QResource>
#include <QThreadStorage>
#include <map>

namespace chessplan::ui {
namespace {

/// A chess symbol in a box from 0 to 1000. Text would not do: font fallback turns the pawn into an emoji.
struct Figure {
    QPainterPath lines;
    QPainterPath silhouette;
};

constexpr double kFigureBox = 1000;

Figure figureOf(const QRawFont& font, QChar symbol) {
    Figure figure{.lines = font.pathForGlyph(font.glyphIndexesForString(symbol).value(0))};
    const QRectF bounds = figure.lines.boundingRect();
    figure.lines.translate(kFigureBox / 2 - bounds.center().x(), kFigureBox * 0.86 - bounds.bottom());
    // With all contours turning the same way, the holes are filled too.
    figure.silhouette.setFillRule(Qt::WindingFill);
    for (const QPolygonF& contour : figure.lines.toSubpathPolygons()) {
        double area = 0;
        for (qsizetype corner = 1; corner < contour.size(); ++corner) {
            area += contour[corner - 1].x() * contour[corner].y() - contour[corner].x() * contour[corner - 1].y();
        }
        QPainterPath outline;
        outline.addPolygon(contour);
        figure.silhouette.addPath(area > 0 ? outline : outline.toReversed());
    }
    return figure;
}

/// A piece that chess has no symbol for: a wedge on a foot, with its letter as large and bold as will fit.
Figure tokenOf(const QPainterPath& letter) {
    const QRectF bounds = letter.boundingRect();
    const double scale = std::min(370 / bounds.height(), 360 / bounds.width());
    const QPainterPath face = QTransform()
                                  .translate(500, 500)
                                  .scale(scale, scale)
                                  .translate(-bounds.center().x(), -bounds.center().y())
                                  .map(letter);
    QPainterPath body;
    body.addPolygon(QPolygonF({{215, 775}, {262, 250}, {500, 130}, {738, 250}, {785, 775}}));
    body.addRoundedRect(170, 775, 660, 70, 25, 25);
    QPainterPathStroker pen;
    pen.setJoinStyle(Qt::RoundJoin);
    pen.setWidth(30);
    return {.lines = pen.createStroke(body).united(pen.createStroke(face).united(face)), .silhouette = body};
}

using Figures = std::map<Item, Figure>;

/// An invented piece has only its bare letter here, which keeps start-up short.
const Figures& masterFigures() {
    static const Figures figures = [] {
        const QRawFont font(QResource(QStringLiteral(":/fonts/DejaVuSans.ttf")).uncompressedData(), kFigureBox * 0.98,
                            QFont::PreferNoHinting);
        Figures all;
        for (const Item item : builtInWhere([](Item each) { return builtIn(each).glyph != 0; })) {
            all[item] = figureOf(font, QChar(builtIn(item).glyph));
        }
        for (char letter = 'A'; letter <= 'Z'; ++letter) {
            all[inventedItem(letter)].lines = font.pathForGlyph(font.glyphIndexesForString(QChar(letter)).value(0));
        }
        return all;
    }();
    return figures;
}

const Figure& figureFor(Item item) {
    // A deep copy for each thread, since painting a QPainterPath writes to a cache inside it.
    // Not thread_local, whose memory MinGW frees before it runs the destructor.
    static QThreadStorage<Figures> copies;
    const auto [entry, isNew] = copies.localData().try_emplace(item);
    if (isNew) {
        const Figure& master = masterFigures().at(item);
        entry->second.lines.setFillRule(master.lines.fillRule());
        entry->second.lines.addPath(master.lines);
        entry->second.silhouette.setFillRule(Qt::WindingFill);
        entry->second.silhouette.addPath(master.silhouette);
        if (isInvented(item)) {
            entry->second = tokenOf(entry->second.lines);
        }
    }
    return entry->second;
}

void paintTarget(QPainter& painter, const QRectF& box, const Theme& theme) {
    const double side = box.width();
    painter.setPen(QPen(theme.target, side * 0.06));
    painter.setBrush(Qt::white);
    painter.drawEllipse(box.center(), side * 0.33, side * 0.33);
    painter.drawEllipse(box.center(), side * 0.19, side * 0.19);
    painter.setBrush(theme.target);
    painter.drawEllipse(box.center(), side * 0.04, side * 0.04);
}

} // namespace

void preloadShapes() {
    masterFigures();
}

void paintItem(QPainter& painter, Item item, const QRectF& box, const Theme& theme) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (item == Item::Wall) {
        painter.fillRect(box, theme.wall);
    } else if (item == Item::Target) {
        paintTarget(painter, box, theme);
    } else if (item != Item::Empty) {
        const Figure& figure = figureFor(item);
        painter.translate(box.topLeft());
        painter.scale(box.width() / kFigureBox, box.height() / kFigureBox);
        painter.fillPath(figure.silhouette, Qt::white);
        painter.fillPath(figure.lines, QColor(0x1c1c1c));
    }
    painter.restore();
}

void stampItem(QPainter& painter, Item item, const QRectF& box, const Theme& theme) {
    constexpr int kLargestStamp = 96;
    const double ratio = painter.device()->devicePixelRatioF();
    const int side = qRound(box.width() * ratio);
    if (painter.paintEngine()->type() != QPaintEngine::Raster || painter.transform().isScaling() ||
        side > kLargestStamp) {
        paintItem(painter, item, box, theme);
        return;
    }
    static QThreadStorage<std::map<std::tuple<Item, int, double, bool>, QImage>> stamps;
    QImage& stamp = stamps.localData()[{item, side, ratio, theme.isMonochrome}];
    if (stamp.isNull()) {
        stamp = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        stamp.fill(Qt::transparent);
        QPainter stampPainter(&stamp);
        paintItem(stampPainter, item, stamp.rect(), theme);
        stampPainter.end();
        stamp.setDevicePixelRatio(ratio);
    }
    painter.drawImage(box.topLeft(), stamp);
}

QFont pictureFont(double pixels, bool isBold) {
    QFont font;
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(isBold);
    return font;
}

} // namespace chessplan::ui
