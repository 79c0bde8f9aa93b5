#pragma once

#include "core/engine/generator.hpp"
#include "ui/dialogs/form_dialog.hpp"

namespace chessplan::ui {

/// The rows that every dialog for random puzzles has: the kind, the piece, the difficulty and a fresh seed.
class RecipeFields {
public:
    RecipeFields(FormDialog& dialog, const Puzzle& open);

    [[nodiscard]] const PuzzleKind& kind() const { return *kinds_[kind_->currentIndex()]; }
    [[nodiscard]] Difficulty difficulty() const { return static_cast<Difficulty>(difficulty_->currentIndex()); }
    /// Absent for the usual ones.
    [[nodiscard]] std::optional<ItemType> piece() const;
    /// The open puzzle's.
    [[nodiscard]] const PieceSet& pieceSet() const { return pieceSet_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_->value(); }

    /// When the kind, the piece or the difficulty changes.
    void onChange(const std::function<void()>& react) const;
    void setShown(bool isShown, bool keepsSeed) const;
    /// Adds a difficulty that is none of the three.
    void offerRising() const { difficulty_->addItem(FormDialog::tr("Rising from easy to hard")); }
    [[nodiscard]] bool isRising() const { return difficulty_->currentIndex() > static_cast<int>(Difficulty::Hard); }

private:
    void listPieces();

    FormDialog& dialog_;
    PieceSet pieceSet_;
    std::vector<Item> pieces_;
    std::vector<const PuzzleKind*> kinds_;
    QComboBox* kind_;
    QComboBox* piece_;
    QComboBox* difficulty_;
    QSpinBox* seed_;
};

} // namespace chessplan::ui
