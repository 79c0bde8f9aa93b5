#include "ui/dialogs/recipe_fields.hpp"

#include "core/engine/kinds.hpp"
#include "ui/panels/controls.hpp"
#include "ui/render/piece_words.hpp"
#include "ui/render/strings.hpp"

#include <QRandomGenerator>

namespace chessplan::ui {

RecipeFields::RecipeFields(FormDialog& dialog, const Puzzle& open)
    : dialog_(dialog), pieceSet_(open.board.pieceSet()),
      kind_(dialog.addChoice("kind", FormDialog::tr("&Puzzle:"), {})),
      piece_(dialog.addChoice("piece", FormDialog::tr("P&iece:"), {})),
      difficulty_(dialog.addChoice("difficulty", FormDialog::tr("&Difficulty:"),
                                   {FormDialog::tr("Easy"), FormDialog::tr("Medium"), FormDialog::tr("Hard")},
                                   static_cast<int>(Difficulty::Medium))),
      seed_(dialog.addNumber("seed", FormDialog::tr("&Seed:"), 0, std::numeric_limits<int>::max(),
                             QRandomGenerator::global()->bounded(1, 100'000))) {
    seed_->setToolTip(FormDialog::tr("The same seed and settings always give the same result."));
    for (const PuzzleKind& kind : allKinds()) {
        if (canGenerate(kind)) {
            kinds_.push_back(&kind);
            kind_->addItem(toQString(kind.name));
            kind_->setCurrentIndex(kind.id == open.kind ? kind_->count() - 1 : kind_->currentIndex());
        }
    }
    QObject::connect(kind_, &QComboBox::currentIndexChanged, &dialog_, [this] { listPieces(); });
    listPieces();
}

void RecipeFields::listPieces() {
    const QSignalBlocker blocker(piece_);
    const QString chosen = piece_->currentText();
    const bool hasChoice = kind().pieceRange != PieceRange::Listed;
    pieces_ = pieceSet_.where([&](Item item) { return hasChoice && isPiece(item) && kind().allows(item, pieceSet_); });
    piece_->clear();
    piece_->addItem(FormDialog::tr("As usual"));
    for (const Item piece : pieces_) {
        piece_->addItem(itemIcon(piece), pieceLabel(pieceSet_.typeOf(piece)));
    }
    piece_->setCurrentIndex(std::max(0, piece_->findText(chosen)));
    piece_->setEnabled(hasChoice);
}

std::optional<ItemType> RecipeFields::piece() const {
    const int row = piece_->currentIndex();
    return row > 0 ? std::optional(pieceSet_.typeOf(pieces_[row - 1])) : std::nullopt;
}

void RecipeFields::onChange(const std::function<void()>& react) const {
    QObject::connect(kind_, &QComboBox::currentIndexChanged, &dialog_, react);
    QObject::connect(piece_, &QComboBox::currentIndexChanged, &dialog_, react);
    QObject::connect(difficulty_, &QComboBox::currentIndexChanged, &dialog_, react);
}

void RecipeFields::setShown(bool isShown, bool keepsSeed) const {
    for (QWidget* control : std::initializer_list<QWidget*>{kind_, piece_, difficulty_, seed_}) {
        dialog_.form().setRowVisible(control, isShown || (keepsSeed && control == seed_));
    }
}

} // namespace chessplan::ui
