#include "ui/panels/curve_plot.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace chessplan::ui {

CurvePlot::CurvePlot(Session& session) : session_(session) {
    setObjectName("curve");
    setAccessibleName(tr("Plot of the chance against the number of moves"));
    setFixedHeight(fontMetrics().height() * 12);
    connect(&session, &Session::changed, this, [this] { setHidden(curve().size() < 2 || session_.shown().isStory()); });
    connect(&session.shown(), &ShownPlan::sceneChanged, this, qOverload<>(&QWidget::update));
    hide();
}

QRectF CurvePlot::plotArea() const {
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(QStringLiteral("1e-00000")) + 12, 2.6 * line, -16,
                                   -2 * line);
}

void CurvePlot::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    const std::vector<double>& logs = curve();
    const int last = static_cast<int>(logs.size()) - 1;
    if (last < 1) {
        return;
    }
    const auto firstZero = std::ranges::partition_point(logs, [](double log) { return std::isfinite(log); });
    const double lowest = firstZero == logs.begin() ? 0 : std::floor(*(firstZero - 1));
    // Below this power of ten a linear plot would lie flat on its axis.
    constexpr double kLowestLinear = -4;
    const bool isLogarithmic = lowest < kLowestLinear;
    const QRectF area = plotArea();
    const auto pointAt = [&](int step) {
        const double height = isLogarithmic ? std::max(0.0, 1 - logs[step] / lowest) : std::pow(10.0, logs[step]);
        return QPointF(area.left() + area.width() * step / last, area.bottom() - area.height() * height);
    };

    const Theme& theme = Theme::matching(palette());
    const double line = fontMetrics().height();
    QPainter painter(this);
    painter.drawText(QPointF(14, 1.4 * line),
                     isLogarithmic ? tr("Chance by move (logarithmic)") : tr("Chance by move"));
    painter.setPen(theme.faintInk);
    painter.drawPolyline(QPolygonF({area.topLeft(), area.bottomLeft(), area.bottomRight()}));
    const QRectF side(0, area.top() - line / 2, area.left() - 5, area.height() + line);
    painter.drawText(side, Qt::AlignRight | Qt::AlignTop, QStringLiteral("1"));
    painter.drawText(side, Qt::AlignRight | Qt::AlignBottom,
                     isLogarithmic ? QStringLiteral("1e%1").arg(lowest, 0, 'f', 0) : QStringLiteral("0"));
    const QRectF below(area.bottomLeft() + QPointF(0, 3), QSizeF(area.width(), line));
    painter.drawText(below, Qt::AlignLeft, QStringLiteral("0"));
    painter.drawText(below, Qt::AlignRight, QString::number(last));

    QPolygonF points;
    const int samples = std::min(last, std::max(1, static_cast<int>(area.width() / 2)));
    for (std::int64_t sample = 0; sample <= samples; ++sample) {
        points << pointAt(static_cast<int>(sample * last / samples));
    }
    const QColor colour = mix(theme.pieceColour(0), theme.ink, 0.15);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 2));
    painter.drawPolyline(points);
    painter.setBrush(colour);
    painter.drawEllipse(pointAt(session_.shown().hasOwnSteps() ? std::min(session_.playback().step(), last) : last),
                        3.5, 3.5);
}

void CurvePlot::mousePressEvent(QMouseEvent* event) {
    const double share = (event->position().x() - plotArea().left()) / plotArea().width();
    session_.playback().seek(qRound(share * session_.playback().lastStep()));
}

} // namespace chessplan::ui
