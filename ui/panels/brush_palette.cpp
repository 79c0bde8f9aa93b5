#include "ui/panels/brush_palette.hpp"

#include "ui/panels/controls.hpp"
#include "ui/render/piece_words.hpp"
#include "ui/render/strings.hpp"

#include <QBoxLayout>
#include <QPainter>
#include <QShortcut>

namespace chessplan::ui {
namespace {

constexpr int kLargestButton = 52;
constexpr int kSmallestButton = 28;
constexpr int kTopMargin = 4;

void paintEraser(QPainter& painter, const QRectF& box, const QColor& ink) {
    painter.translate(box.center());
    painter.scale(box.width() / 100, box.height() / 100);
    painter.setPen(QPen(ink, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(QPolygonF({{-38, 0}, {-16, -22}, {34, -22}, {34, 22}, {-16, 22}}));
    painter.drawLines(QList<QLineF>{{-4, -11, 18, 11}, {-4, 11, 18, -11}});
}

void paintPlus(QPainter& painter, const QRectF& box, const QColor& ink) {
    painter.translate(box.center());
    painter.scale(box.width() / 100, box.height() / 100);
    painter.setPen(QPen(ink, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(QList<QLineF>{{-18, 0, 18, 0}, {0, -18, 0, 18}});
}

} // namespace

BrushPalette::BrushPalette(Session& session, QAction* newPiece)
    : session_(session), newPiece_(makeButton("new piece button", newPiece->iconText())) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(kLargestButton);
    setWidget(new QWidget);
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins(0, kTopMargin, 0, 0);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    for (std::size_t index = 0; index < kItemTypes.size() + PieceSet::kMostInvented; ++index) {
        QToolButton* button = buttons_.emplace_back(makeButton("", {}));
        button->setCheckable(true);
        button->setContextMenuPolicy(Qt::CustomContextMenu);
        layout->addWidget(button);
        const auto pick = [this, index] { session_.setBrush(brushes_.at(index)); };
        connect(button, &QToolButton::clicked, this, pick);
        connect(button, &QWidget::customContextMenuRequested, this, [this, index] {
            if (isInvented(brushes_.at(index))) {
                emit changeRequested(brushes_[index]);
            }
        });
        if (index < kNumberedBrushes) {
            // Not the button's own shortcut, which acts only after its animation, when later keys have overtaken it.
            new QShortcut(Qt::Key_1 + static_cast<int>(index), button, pick);
        }
    }
    newPiece_->setIcon(paintedIcon(paintPlus));
    newPiece_->setToolTip(newPiece->toolTip());
    newPiece_->setAutoRaise(true);
    layout->addWidget(newPiece_);
    connect(newPiece_, &QToolButton::clicked, newPiece, &QAction::trigger);
    connect(&session, &Session::changed, this, &BrushPalette::refresh);
    refresh();
}

void BrushPalette::resizeEvent(QResizeEvent* event) {
    fitButtons();
    QScrollArea::resizeEvent(event);
}

void BrushPalette::fitButtons() {
    const int pitch = (height() - kTopMargin) / static_cast<int>(brushes_.size() + 1);
    const int gap = std::clamp(pitch / 12, 1, 6);
    const int side = std::clamp(pitch - gap, kSmallestButton, kLargestButton);
    widget()->layout()->setSpacing(gap);
    for (QToolButton* button : widget()->findChildren<QToolButton*>()) {
        button->setFixedSize(side, side);
        button->setIconSize(QSize(side, side) * 0.85);
    }
}

void BrushPalette::label(std::size_t index) {
    QToolButton* button = buttons_[index];
    const Item item = brushes_[index];
    const ItemType& type = pieceSet_.typeOf(item);
    const QString name = toQString(Message(type.name));
    button->setObjectName("brush " + toQString(type.name));
    button->setIcon(item == Item::Empty ? paintedIcon(paintEraser) : itemIcon(item));
    button->setText(item == Item::Empty ? tr("Erase")
                                        : (isInvented(item) ? tr("Place the %1") : tr("Place a %1")).arg(name));
    button->setAccessibleDescription(isInvented(item) ? describeMoves(type) : QString());
    button->setToolTip(isInvented(item) ? describeMoves(type) + u'\n' + tr("Right-click to change or remove it.")
                                        : QStringLiteral("%1 (%2)").arg(button->text()).arg(index + 1));
}

void BrushPalette::refresh() {
    const Puzzle& puzzle = session_.document().puzzle();
    if (brushes_ != brushesOf(puzzle) || pieceSet_ != puzzle.board.pieceSet()) {
        brushes_ = brushesOf(puzzle);
        pieceSet_ = puzzle.board.pieceSet();
        for (std::size_t index = 0; index < buttons_.size(); ++index) {
            buttons_[index]->setHidden(index >= brushes_.size());
            index < brushes_.size() ? label(index) : buttons_[index]->setObjectName({});
        }
        fitButtons();
    }
    setEnabled(session_.mode() != Mode::Try); // or one click would show the solution
    newPiece_->setHidden(kindOf(puzzle).pieceRange == PieceRange::Listed);
    for (std::size_t index = 0; index < brushes_.size(); ++index) {
        const bool isInHand = session_.mode() == Mode::Edit && session_.tools().brush == brushes_[index];
        if (isInHand && !buttons_[index]->isChecked()) {
            widget()->layout()->activate();
            ensureWidgetVisible(buttons_[index], 0, 0);
        }
        buttons_[index]->setChecked(isInHand);
    }
}

} // namespace chessplan::ui
