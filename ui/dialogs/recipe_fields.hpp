#pragma once

#include "core/engine/generator.hpp"
#include "ui/dialogs/form_dialog.hpp"

namespace chessplan::ui {

/// The rows that every dialog for random puzzles has: the kind, the difficulty and a fresh seed.
class RecipeFields {
public:
    RecipeFields(FormDialog& dialog, const PuzzleKind& suggestion);

    [[nodiscard]] const PuzzleKind& kind() const { return *kinds_[kind_->currentIndex()]; }
    [[nodiscard]] Difficulty difficulty() const { return static_cast<Difficulty>(difficulty_->currentIndex()); }
    [[nodiscard]] std::uint64_t seed() const { return seed_->value(); }

    /// When the kind or the difficulty changes.
    void onChange(const std::function<void()>& react) const;
    void setShown(bool isShown) const;

private:
    FormDialog& dialog_;
    std::vector<const PuzzleKind*> kinds_;
    QComboBox* kind_;
    QComboBox* difficulty_;
    QSpinBox* seed_;
};

} // namespace chessplan::ui
