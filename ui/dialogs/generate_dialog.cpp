#include "ui/dialogs/dialogs.hpp"

#include "ui/dialogs/recipe_fields.hpp"
#include "ui/dialogs/task_dialog.hpp"
#include "ui/render/piece_words.hpp"
#include "ui/render/strings.hpp"

#include <QCoreApplication>
#include <QScopedValueRollback>

namespace chessplan::ui {
namespace {

constexpr int kGeneratingSeconds = 20;

class GenerateDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(GenerateDialog)

public:
    GenerateDialog(QWidget* parent, const Puzzle& open, Quantity quantity)
        : FormDialog(parent, quantity == Quantity::One ? tr("New Random Puzzle") : tr("Add Random Puzzles"),
                     quantity == Quantity::One ? tr("Try it") : tr("Add")),
          fields_(*this, open) {
        form().setRowVisible(count_, quantity == Quantity::Several);
        par_->setSpecialValueText(tr("Any"));
        fields_.onChange([this] { showPreset(); });
        connect(details_, &QCheckBox::toggled, this, [this] { showRows(); });
        for (QCheckBox* demand : {unique_, antiGreedy_}) {
            connect(demand, &QCheckBox::toggled, this, [this, demand](bool isOn) {
                if (!isShowingPreset_) {
                    wishes_[demand] = isOn;
                }
            });
        }
        showPreset();
        // The kind is the open puzzle's, and the same seed would only give the same puzzle.
        remember([this] { return "generate/" + toQString(kind().id); }, {"kind", "seed"});
        if (!details_->isChecked()) {
            wishes_.clear();
            showPreset();
        }
    }

    [[nodiscard]] int count() const { return count_->value(); }
    [[nodiscard]] const PuzzleKind& kind() const { return fields_.kind(); }
    [[nodiscard]] Recipe recipe() const {
        std::map<Item, int> pieces;
        for (const auto& [piece, box] : counts_) {
            pieces[piece] = box->value();
        }
        return {.size = {width_->value(), height_->value()},
                .pieces = pieces,
                .pieceSet = fields_.pieceSet(),
                .pawns = pawns_->value(),
                .walls = walls_->value(),
                .moves = par_->value() > 0 ? std::optional(par_->value()) : std::nullopt,
                .isUnique = unique_->isChecked(),
                .defeatsGreedy = antiGreedy_->isChecked(),
                .seed = fields_.seed()};
    }

private:
    static constexpr int kMost = kMaxSide * kMaxSide;
    static constexpr int kMostOfAPiece = 9999;

    QWidget* addCounts() {
        constexpr int kColumns = 3;
        auto* row = new QWidget;
        auto* grid = new QGridLayout(row);
        grid->setContentsMargins({});
        for (const Item piece : fields_.pieceSet().where([](Item item) { return isPiece(item) && !isBlack(item); })) {
            const ItemType& type = fields_.pieceSet().typeOf(piece);
            auto* box = new QSpinBox;
            box->setObjectName(toQString(type.name) + u's');
            box->setAccessibleName(pieceLabel(type));
            box->setPrefix(tr("%1: ").arg(pieceLabel(type)));
            box->setMaximum(kMostOfAPiece);
            grid->addWidget(box, grid->count() / kColumns, grid->count() % kColumns);
            counts_[piece] = box;
        }
        addRow("pieces", tr("Pieces:"), row);
        return row;
    }

    void showPreset() {
        const QScopedValueRollback guard(isShowingPreset_, true);
        const bool hasPawns = kind().allows(Item::Pawn);
        const Recipe preset = fields_.piece() ? presetRecipe(kind(), fields_.difficulty(), *fields_.piece())
                                              : presetRecipe(kind(), fields_.difficulty());
        width_->setValue(preset.size.width);
        height_->setValue(preset.size.height);
        for (const auto& [piece, box] : counts_) {
            box->setValue(preset.count(piece));
            box->setVisible(kind().allows(piece, fields_.pieceSet()));
        }
        pawns_->setValue(preset.pawns);
        walls_->setValue(preset.walls);
        par_->setValue(preset.moves.value_or(0));
        unique_->setChecked(preset.isUnique || (hasPawns && wishes_[unique_]));
        antiGreedy_->setChecked(preset.defeatsGreedy || (hasPawns && wishes_[antiGreedy_]));
        showRows();
    }

    void showRows() {
        const bool isDetailed = details_->isChecked();
        for (QWidget* always : {width_, height_, walls_}) {
            form().setRowVisible(always, isDetailed);
        }
        form().setRowVisible(pieces_, isDetailed && !kind().hasOnePiece);
        form().setRowVisible(par_, isDetailed && kind().look.ranksPlans);
        for (QWidget* aboutPawns : std::initializer_list<QWidget*>{pawns_, unique_, antiGreedy_}) {
            form().setRowVisible(aboutPawns, isDetailed && kind().allows(Item::Pawn));
        }
        counts_[Item::Knight]->setSuffix(kind().allows(Item::BlackKnight) ? tr(" of each colour") : QString());
    }

    RecipeFields fields_;
    /// The demands that the user has ticked, which outlast a change of preset.
    std::map<QCheckBox*, bool> wishes_;
    bool isShowingPreset_ = false;
    QSpinBox* count_ = addNumber("count", tr("&Number of puzzles:"), 1, 1000, 6);
    QCheckBox* details_ = addFlag("details", tr("&Choose the details"));
    QSpinBox* width_ = addNumber("width", tr("&Width:"), 1, kMaxSide, 1);
    QSpinBox* height_ = addNumber("height", tr("&Height:"), 1, kMaxSide, 1);
    std::map<Item, QSpinBox*> counts_;
    QWidget* pieces_ = addCounts();
    QSpinBox* pawns_ = addNumber("pawns", tr("P&awns:"), 0, kMost, 0);
    QSpinBox* walls_ = addNumber("walls", tr("Wa&lls:"), 0, kMost, 0);
    QSpinBox* par_ = addNumber("par", tr("Pa&r:"), 0, kMost, 0);
    QCheckBox* unique_ = addFlag("unique", tr("&Only one order of captures"));
    QCheckBox* antiGreedy_ = addFlag("hard", tr("&Taking the nearest pawn first fails"));
};

/// From the recipe's seed and those after it.
Collection generateDifferent(const PuzzleKind& kind, const Recipe& recipe, int count, const Task& task) {
    Collection puzzles;
    const auto isRepeat = [&](const Puzzle& puzzle) {
        return std::ranges::any_of(puzzles, [&](const auto& old) { return old->asksTheSame(puzzle); });
    };
    for (std::uint64_t seed = recipe.seed; std::ssize(puzzles) < count;) {
        Budget budget({.seconds = kGeneratingSeconds}, task.stop);
        std::optional<Generated> made = generateAnother(
            kind, recipe, [&] { return seed++; }, isRepeat, budget);
        task.reach(static_cast<int>(puzzles.size()), count > 1 ? count : 0);
        if (!made) {
            throw Task::Failure(
                puzzles.empty()
                    ? Message("None was found in {} seconds. Try another par, or fewer demands.", kGeneratingSeconds)
                    : Message("Only {} different puzzles of this sort were found. Ask for fewer.", puzzles.size()));
        }
        puzzles.push_back(std::make_shared<const Puzzle>(std::move(made->puzzle)));
    }
    return puzzles;
}

} // namespace

void runGenerateDialog(QWidget* parent, const Puzzle& open, Quantity quantity,
                       const std::function<void(const Collection&)>& onFound) {
    GenerateDialog dialog(parent, open, quantity);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const auto search = [kind = &dialog.kind(), recipe = dialog.recipe(),
                         count = quantity == Quantity::One ? 1 : dialog.count(), onFound](const Task& task) {
        return [onFound, puzzles = generateDifferent(*kind, recipe, count, task)] { onFound(puzzles); };
    };
    TaskDialog::start(parent, GenerateDialog::tr("Looking for such a puzzle…"),
                      GenerateDialog::tr("No puzzle was made."), search);
}

} // namespace chessplan::ui
