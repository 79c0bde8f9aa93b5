#pragma once

#include <QImage>
#include <QPaintEngine>
#include <QPainter>

namespace chessplan::test {

/// A paint device that notes the polygons and the text that are drawn on it.
class PaintRecord : public QPaintDevice, private QPaintEngine {
public:
    struct Polygon {
        QPolygonF corners;
        QColor colour;
    };
    struct Text {
        QString text;
        /// From the baseline up to the height of a small letter.
        QRectF box;
        QRectF clip;
    };

    explicit PaintRecord(QSize size) : QPaintEngine(AllFeatures), model_(size, QImage::Format_Mono) {}
    [[nodiscard]] QPaintEngine* paintEngine() const override { return const_cast<PaintRecord*>(this); }

    std::vector<Polygon> polygons;
    std::vector<Text> texts;

private:
    struct Model : QImage {
        using QImage::metric;
        using QImage::QImage;
    };

    [[nodiscard]] int metric(PaintDeviceMetric which) const override { return model_.metric(which); }
    [[nodiscard]] Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode /*mode*/) override {
        polygons.push_back({painter()->transform().map(QList(points, points + count)), painter()->brush().color()});
    }
    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QTransform& transform = painter()->transform();
        const QRectF box(start - QPointF(0, item.ascent() / 2), QSizeF(item.width(), item.ascent() / 2));
        const QRectF clip = painter()->hasClipping() ? transform.mapRect(painter()->clipBoundingRect()) : model_.rect();
        texts.push_back({item.text(), transform.mapRect(box), clip});
    }

    Model model_;
};

} // namespace chessplan::test
