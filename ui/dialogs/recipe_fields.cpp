#include "ui/dialogs/recipe_fields.hpp"

#include "core/engine/kinds.hpp"
#include "ui/render/strings.hpp"

#include <QRandomGenerator>

namespace chessplan::ui {

RecipeFields::RecipeFields(FormDialog& dialog, const PuzzleKind& suggestion)
    : dialog_(dialog), kind_(dialog.addChoice("kind", FormDialog::tr("&Puzzle:"), {})),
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
            kind_->setCurrentIndex(&kind == &suggestion ? kind_->count() - 1 : kind_->currentIndex());
        }
    }
}

void RecipeFields::onChange(const std::function<void()>& react) const {
    QObject::connect(kind_, &QComboBox::currentIndexChanged, &dialog_, react);
    QObject::connect(difficulty_, &QComboBox::currentIndexChanged, &dialog_, react);
}

void RecipeFields::setShown(bool isShown) const {
    for (QWidget* control : std::initializer_list<QWidget*>{kind_, difficulty_, seed_}) {
        dialog_.form().setRowVisible(control, isShown);
    }
}

} // namespace chessplan::ui
