#include "ui/panels/controls.hpp"

#include "ui/render/shapes.hpp"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QStyleOption>

namespace chessplan::ui {
namespace {

class PaintedIconEngine : public QIconEngine {
public:
    using Paint = std::function<void(QPainter&, const QRectF&, const QColor&)>;

    explicit PaintedIconEngine(Paint paint) : paint_(std::move(paint)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new PaintedIconEngine(paint_); }
    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.45 : 1);
        paint_(*painter, box, QApplication::palette().color(group, QPalette::ButtonText));
        painter->restore();
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    Paint paint_;
};

/// Some styles barely mark a checked button, and the brush and the mode must be plain at a glance.
class AccentButton : public QToolButton {
protected:
    void paintEvent(QPaintEvent* event) override {
        if (!isChecked()) {
            QToolButton::paintEvent(event);
            return;
        }
        QStyleOptionToolButton option;
        initStyleOption(&option);
        const QColor accent = palette().color(QPalette::Active, QPalette::Highlight).darker(115);
        const bool showsText = option.icon.isNull();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(hasFocus() ? palette().windowText().color() : accent, 2));
        painter.setBrush(showsText ? accent : mix(palette().button().color(), accent, 0.25));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 3, 3);
        option.palette.setBrush(QPalette::ButtonText, palette().brush(QPalette::Active, QPalette::HighlightedText));
        style()->drawControl(QStyle::CE_ToolButtonLabel, &option, &painter, this);
    }
};

} // namespace

Card::Card() : column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(14, 12, 14, 12);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(mix(palette().window().color(), palette().windowText().color(), 0.12));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

Badge::Badge(const char* objectName) {
    setObjectName(objectName);
    setTextFormat(Qt::PlainText);
    setContentsMargins(10, 4, 10, 4);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QFont bold = font();
    bold.setBold(true);
    setFont(bold);
}

void Badge::present(const QString& text, Tone tone) {
    tone_ = tone;
    setTextOrHide(this, text);
    update();
}

void Badge::paintEvent(QPaintEvent* /*event*/) {
    constexpr std::array<QRgb, 4> kTones{0x1f9d3f, 0xd48a00, 0xd93a3a, 0x808890};
    const QColor tone(kTones[static_cast<std::size_t>(tone_)]);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mix(palette().base().color(), tone, 0.2));
    painter.drawRoundedRect(rect(), height() / 2.0, height() / 2.0);
    painter.setPen(mix(tone, palette().text().color(), 0.45));
    painter.drawText(rect(), Qt::AlignCenter, text());
}

QLabel* makeLabel(const char* objectName) {
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // or one long number would widen the window
    return label;
}

QLabel* makeHeadline(const char* objectName) {
    QLabel* label = makeLabel(objectName);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 1.8);
    font.setBold(true);
    label->setFont(font);
    label->setMinimumWidth(0); // its longest word decides
    return label;
}

void setTextOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QToolButton* makeButton(const char* objectName, const QString& text) {
    auto* button = new AccentButton;
    button->setObjectName(objectName);
    button->setText(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumHeight(button->fontMetrics().height() + 12);
    return button;
}

QIcon paintedIcon(std::function<void(QPainter&, const QRectF&, const QColor&)> paint) {
    return QIcon(new PaintedIconEngine(std::move(paint)));
}

QIcon itemIcon(Item item) {
    return paintedIcon([item](QPainter& painter, const QRectF& box, const QColor& ink) {
        if (ink.lightness() > 128) { // a dark piece needs a light ground
            painter.setPen(Qt::NoPen);
            painter.setBrush(Theme::dark().lightSquare);
            painter.drawRoundedRect(box, box.width() / 8, box.width() / 8);
        }
        const double inset = item == Item::Wall ? box.width() * 0.18 : 0;
        paintItem(painter, item, box.adjusted(inset, inset, -inset, -inset), Theme::light());
    });
}

} // namespace chessplan::ui
