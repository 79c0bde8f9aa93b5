#include "ui/panels/brush_palette.hpp"

#include "ui/panels/controls.hpp"
#include "ui/render/shapes.hpp"
#include "ui/render/strings.hpp"

#include <QBoxLayout>
#include <QPainter>
#include <QShortcut>

namespace chessplan::ui {
namespace {

void paintEraser(QPainter& painter, const QRectF& box, const QColor& ink) {
    painter.translate(box.center());
    painter.scale(box.width() / 100, box.height() / 100);
    painter.setPen(QPen(ink, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(QPolygonF({{-38, 0}, {-16, -22}, {34, -22}, {34, 22}, {-16, 22}}));
    painter.drawLines(QList<QLineF>{{-4, -11, 18, 11}, {-4, 11, 18, -11}});
}

QIcon brushIcon(Item item) {
    if (item == Item::Empty) {
        return paintedIcon(paintEraser);
    }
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

} // namespace

BrushPalette::BrushPalette(Session& session) : session_(session) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    for (std::size_t index = 0; index < mostBrushes(); ++index) {
        QToolButton* button = buttons_.emplace_back(makeButton("", {}));
        button->setCheckable(true);
        button->setIconSize({44, 44});
        layout->addWidget(button);
        const auto pick = [this, index] { session_.setBrush(brushesOf(*kind_).at(index)); };
        connect(button, &QToolButton::clicked, this, pick);
        // Not the button's own shortcut, which acts only after its animation, when later keys have overtaken it.
        new QShortcut(Qt::Key_1 + static_cast<int>(index), button, pick);
    }
    layout->addStretch();
    connect(&session, &Session::changed, this, &BrushPalette::refresh);
    refresh();
}

void BrushPalette::refresh() {
    const std::vector<Item> items = brushesOf(session_.document().kind());
    const bool isNewKind = std::exchange(kind_, &session_.document().kind()) != &session_.document().kind();
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        QToolButton* button = buttons_[index];
        button->setHidden(index >= items.size());
        if (index >= items.size()) {
            button->setObjectName({});
            continue;
        }
        button->setChecked(session_.mode() == Mode::Edit && session_.tools().brush == items[index]);
        if (isNewKind) {
            const QString name = items[index] == Item::Empty
                                     ? tr("Erase")
                                     : tr("Place a %1").arg(toQString(Message(builtIn(items[index]).name)));
            button->setObjectName("brush " + toQString(builtIn(items[index]).name));
            button->setIcon(brushIcon(items[index]));
            button->setText(name);
            button->setToolTip(QStringLiteral("%1 (%2)").arg(name).arg(index + 1));
        }
    }
}

} // namespace chessplan::ui
