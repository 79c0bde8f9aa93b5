#include "ui/panels/legend_view.hpp"

#include "ui/render/legend_painter.hpp"
#include "ui/render/strings.hpp"

#include <QLayout>
#include <QPainter>
#include <QtMath>

namespace chessplan::ui {

LegendView::LegendView(Session& session) : session_(session) {
    setObjectName("legend");
    setFixedHeight(3 * fontMetrics().height());
    setAccessibleName(tr("Legend"));
    connect(&session.shown(), &ShownPlan::overlayChanged, this, &LegendView::refresh);
    connect(&session, &Session::changed, this, &LegendView::refresh);
    refresh();
}

void LegendView::refresh() {
    // It keeps its room while the next picture is computed, so that the panels do not jump with every edit.
    setHidden(!session_.shown().activeOverlay());
    if (const Overlay* overlay = session_.shown().overlay().get()) {
        const QMargins margins = layout()->contentsMargins();
        const LegendPainter legend(*overlay, font(), rect().marginsRemoved(margins).width());
        setFixedHeight(qCeil(legend.height()) + margins.top() + margins.bottom());
        setAccessibleDescription(toQString(overlay->caption));
    }
    update();
}

void LegendView::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void LegendView::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    const QRect room = rect().marginsRemoved(layout()->contentsMargins());
    QPainter painter(this);
    if (const Overlay* overlay = session_.shown().overlay().get()) {
        LegendPainter(*overlay, font(), room.width()).paint(painter, room.topLeft(), Theme::matching(palette()));
    } else {
        painter.drawText(room, tr("Working…"));
    }
}

} // namespace chessplan::ui
