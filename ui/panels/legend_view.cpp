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
    const Overlay* overlay = session_.shown().overlay().get();
    key_.reset();
    // It keeps its room while the next picture is computed, so that the panels do not jump with every edit.
    setHidden(!session_.shown().activeOverlay() || (overlay && !overlay->script.empty() && overlay->legend.empty()));
    if (overlay) {
        key_ = {.caption = overlay->script.empty() ? overlay->caption : Message(),
                .scale = overlay->scale,
                .legend = overlay->legend,
                .colours = overlay->colours};
        const QMargins margins = layout()->contentsMargins();
        const LegendPainter legend(*key_, font(), rect().marginsRemoved(margins).width());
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
    if (key_) {
        LegendPainter(*key_, font(), room.width()).paint(painter, room.topLeft(), Theme::matching(palette()));
    } else {
        painter.drawText(room, tr("Working…"));
    }
}

} // namespace chessplan::ui
