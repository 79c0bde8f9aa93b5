#include "ui/panels/puzzle_bar.hpp"

#include "ui/panels/controls.hpp"
#include "ui/render/piece_words.hpp"
#include "ui/render/strings.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QSpinBox>
#include <QStandardItemModel>

namespace chessplan::ui {
namespace {

constexpr int kModesGap = 18;

QComboBox* makeChooser(const char* objectName, const QString& name) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumSize(150, box->fontMetrics().height() + 12);
    return box;
}

/// An option that lets slides pass walls changes nothing without both.
bool matters(const OptionSpec& option, const Puzzle& puzzle) {
    const bool isAboutWalls = !kindOf(puzzle).rules({.options = {{std::string(option.key), 0}}}).wallsBlock;
    return !isAboutWalls || (!puzzle.board.movesOf(puzzle.piece).onlyLeaps() && puzzle.board.count(Item::Wall) > 0);
}

} // namespace

PuzzleBar::PuzzleBar(Session& session, QAction* resize, const QList<QAction*>& modes)
    : session_(session), kinds_(makeChooser("kind", tr("Kind of puzzle"))), size_(makeButton("size", {})),
      piece_(makeChooser("piece", tr("Which piece"))), options_(new QWidget),
      overlays_(makeChooser("overlay", tr("What to show on the board"))) {
    for (const PuzzleKind& kind : allKinds()) {
        kinds_->addItem(toQString(kind.name));
    }
    connect(kinds_, &QComboBox::activated, this,
            [this](int index) { session_.document().changeKind(allKinds()[index]); });
    connect(overlays_, &QComboBox::activated, this,
            [this](int index) { session_.setOverlaySpec(index == 0 ? nullptr : &kind_->overlays[index - 1]); });
    connect(piece_, &QComboBox::activated, this, [this](int index) {
        const Item piece = pieces_.at(index);
        session_.document().edit(tr("change piece"), [piece](Puzzle& puzzle) { choosePiece(puzzle, piece); });
    });
    size_->setToolTip(tr("Change the board's size"));
    size_->setMinimumWidth(76);
    connect(size_, &QToolButton::clicked, resize, &QAction::trigger);
    (new QHBoxLayout(options_))->setContentsMargins({});
    options_->layout()->addWidget(piece_);

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addLayout(firstRow_);
    firstRow_->addWidget(kinds_);
    firstRow_->addWidget(size_);
    firstRow_->addWidget(options_);
    firstRow_->addSpacing(kModesGap);
    auto* segments = new QHBoxLayout;
    segments->setSpacing(0);
    firstRow_->addLayout(segments);
    for (QAction* mode : modes) {
        QToolButton* button = makeButton(qPrintable(mode->objectName() + " button"), {});
        button->setDefaultAction(mode);
        button->setMinimumWidth(76);
        segments->addWidget(button);
    }
    firstRow_->addStretch();
    firstRow_->addWidget(overlays_);

    connect(&session, &Session::changed, this, &PuzzleBar::refresh);
    refresh();
}

QWidget* PuzzleBar::makeOptionControl(const OptionSpec& option) {
    const auto set = [this, &option](int value) {
        session_.document().edit(tr("change option"), [&](Puzzle& puzzle) {
            puzzle.options[std::string(option.key)] = value;
            if (option.type == OptionSpec::Type::YesNo && value == option.initial) {
                puzzle.options.erase(std::string(option.key));
            }
        });
    };
    if (option.type == OptionSpec::Type::YesNo) {
        auto* box = new QCheckBox(toQString(option.label));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, set);
        return box;
    }
    auto* box = new QSpinBox;
    box->setPrefix(tr("%1: ").arg(toQString(option.label)));
    box->setMaximum(static_cast<int>(option.maximum));
    box->setToolTip(tr("From 0 to %L1").arg(option.maximum));
    box->setKeyboardTracking(false);
    box->setMinimumHeight(size_->minimumHeight());
    connect(box, &QSpinBox::valueChanged, this, set);
    connect(box, &QSpinBox::editingFinished, this, [this, box] {
        if (box->hasFocus()) {
            emit finishedTyping();
        }
    });
    return box;
}

void PuzzleBar::showKind() {
    kinds_->setCurrentIndex(static_cast<int>(kind_ - allKinds().data()));
    for (QWidget* old : options_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (old != piece_) {
            old->blockSignals(true); // losing the focus would commit what was being typed
            delete old;
        }
    }
    QWidget* previous = piece_;
    for (const OptionSpec& option : kind_->options) {
        QWidget* control = makeOptionControl(option);
        control->setObjectName(toQString(option.key));
        control->setAccessibleName(toQString(option.label));
        options_->layout()->addWidget(control);
        setTabOrder(std::exchange(previous, control), control);
    }
    overlays_->clear();
    overlays_->addItem(tr("Show: Solution"));
    for (const OverlaySpec& overlay : kind_->overlays) {
        overlays_->addItem(tr("Show: %1").arg(toQString(overlay.name)));
    }
}

void PuzzleBar::showPiece(const Puzzle& puzzle) {
    piece_->setVisible(kind_->namesPiece);
    if (!kind_->namesPiece) {
        return;
    }
    const PieceSet& set = puzzle.board.pieceSet();
    const std::vector<Item> pieces = set.where([&](Item item) { return isPiece(item) && kind_->takes(item, set); });
    if (pieces != pieces_ || set != pieceSet_) {
        pieces_ = pieces;
        pieceSet_ = set;
        piece_->clear();
        for (const Item piece : pieces_) {
            piece_->addItem(itemIcon(piece), pieceLabel(set.typeOf(piece)));
        }
        piece_->setMinimumWidth(piece_->sizeHint().width() + 6); // the hint is too tight beside an icon
    }
    const auto current = std::ranges::find(pieces_, mainPiece(puzzle));
    piece_->setCurrentIndex(current == pieces_.end() ? -1 : static_cast<int>(current - pieces_.begin()));
}

void PuzzleBar::refresh() {
    const Puzzle& puzzle = session_.document().puzzle();
    if (std::exchange(kind_, &kindOf(puzzle)) != &kindOf(puzzle)) {
        showKind();
    }
    showPiece(puzzle);
    size_->setText(sizeName(puzzle.board.size()));
    size_->setAccessibleName(tr("Board size, %1").arg(size_->text()));
    for (const OptionSpec& option : kind_->options) {
        const auto value = static_cast<int>(std::min(option.valueIn(puzzle), option.maximum));
        auto* control = options_->findChild<QWidget*>(toQString(option.key));
        control->setVisible(matters(option, puzzle));
        const QSignalBlocker blocker(control);
        if (auto* number = qobject_cast<QSpinBox*>(control); number && number->value() != value) {
            number->setValue(value);
        } else if (auto* flag = qobject_cast<QCheckBox*>(control)) {
            flag->setChecked(value != 0);
        }
    }
    const auto* model = static_cast<QStandardItemModel*>(overlays_->model());
    overlays_->setItemText(0, session_.mode() == Mode::Try ? tr("Show: Your moves") : tr("Show: Solution"));
    int current = 0;
    for (int row = 1; row < overlays_->count(); ++row) {
        const OverlaySpec* spec = &kind_->overlays[row - 1];
        model->item(row)->setEnabled(session_.shown().canShow(spec));
        current = spec == session_.tools().overlay && session_.shown().canShow(spec) ? row : current;
    }
    overlays_->setCurrentIndex(current);
    wrapIfNarrow();
}

void PuzzleBar::resizeEvent(QResizeEvent* /*event*/) {
    wrapIfNarrow();
}

void PuzzleBar::wrapIfNarrow() {
    // Hidden options count too, or the board would move under the pointer when one appears.
    int needed = kModesGap;
    for (const QWidget* control : findChildren<QWidget*>(Qt::FindDirectChildrenOnly) +
                                      options_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (control != options_ && (control != piece_ || kind_->namesPiece)) {
            needed += std::max(control->sizeHint().width(), control->minimumWidth()) + firstRow_->spacing();
        }
    }
    const bool wraps = needed > width() && (kind_->namesPiece || !kind_->options.empty());
    if (wraps && firstRow_->indexOf(options_) >= 0) {
        firstRow_->removeWidget(options_);
        static_cast<QBoxLayout*>(layout())->addWidget(options_, 0, Qt::AlignLeft);
    } else if (!wraps && firstRow_->indexOf(options_) < 0) {
        layout()->removeWidget(options_);
        firstRow_->insertWidget(firstRow_->indexOf(size_) + 1, options_);
    }
}

} // namespace chessplan::ui
