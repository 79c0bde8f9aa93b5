#include "ui/panels/playback_bar.hpp"

#include "ui/panels/controls.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QStyle>

namespace chessplan::ui {
namespace {

/// Shapes in a box from -10 to 10. `direction` -1 mirrors them.
QIcon transportIcon(const QList<QPolygonF>& shapes, int direction = 1) {
    return paintedIcon([shapes, direction](QPainter& painter, const QRectF& box, const QColor& ink) {
        painter.translate(box.center());
        painter.scale(direction * box.width() / 20, box.height() / 20);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        for (const QPolygonF& shape : shapes) {
            painter.drawPolygon(shape);
        }
    });
}

/// A click goes straight to that place, not a page towards it.
class Scrubber : public QSlider {
public:
    Scrubber() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        setValue(QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - handle / 2, width() - handle));
    }
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }
};

} // namespace

PlaybackBar::PlaybackBar(Playback& playback, const PlaybackActions& actions) {
    const QPolygonF step({{-3, -5}, {5, 0}, {-3, 5}});
    const QList<QPolygonF> skip{step.translated(-3, 0), QRectF(3, -5, 2.5, 10)};
    const QIcon play = transportIcon({QPolygonF({{-6, -9}, {9, 0}, {-6, 9}})});
    const QIcon pause = transportIcon({QRectF(-7, -8, 5, 16), QRectF(2, -8, 5, 16)});
    actions.toStart->setIcon(transportIcon(skip, -1));
    actions.back->setIcon(transportIcon({step}, -1));
    actions.forward->setIcon(transportIcon({step}));
    actions.toEnd->setIcon(transportIcon(skip));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QAction* action : {actions.toStart, actions.back, actions.play, actions.forward, actions.toEnd}) {
        QToolButton* button = makeButton(qPrintable(action->objectName() + " button"), {});
        button->setDefaultAction(action);
        button->setIconSize({20, 20});
        button->setMinimumSize(action == actions.play ? 52 : 38, 32);
        layout->addWidget(button);
    }
    auto* scrubber = new Scrubber;
    scrubber->setObjectName("scrubber");
    scrubber->setAccessibleName(tr("Step"));
    scrubber->setFocusPolicy(Qt::TabFocus);
    QLabel* counter = makeLabel("counter");
    counter->setWordWrap(false);
    counter->setAlignment(Qt::AlignCenter);
    auto* speed = new QComboBox;
    speed->setObjectName("speed");
    speed->setAccessibleName(tr("Speed"));
    speed->setFocusPolicy(Qt::TabFocus);
    for (const double factor : Playback::kSpeeds) {
        speed->addItem(tr("Speed %L1×").arg(factor));
    }
    layout->addSpacing(10);
    layout->addWidget(scrubber, 1);
    layout->addWidget(counter);
    layout->addWidget(speed);

    connect(scrubber, &QSlider::valueChanged, &playback, &Playback::seek);
    connect(speed, &QComboBox::activated, &playback, &Playback::setSpeedIndex);
    const auto refresh = [=, &playback] {
        const QSignalBlocker blocker(scrubber);
        scrubber->setRange(0, playback.lastStep());
        scrubber->setValue(playback.step());
        const int last = playback.firstNumber() + playback.lastStep();
        // A fixed size keeps each new step from laying out the whole window again.
        counter->setFixedSize(counter->fontMetrics().horizontalAdvance(tr("%1 / %1").arg(std::max(10, last))) + 20, 32);
        counter->setText(tr("%1 / %2").arg(playback.firstNumber() + playback.step()).arg(last));
        speed->setCurrentIndex(playback.speedIndex());
        if (const QIcon& icon = playback.isPlaying() ? pause : play;
            actions.play->icon().cacheKey() != icon.cacheKey()) {
            actions.play->setIcon(icon);
        }
    };
    connect(&playback, &Playback::changed, this, refresh);
    refresh();
}

} // namespace chessplan::ui
