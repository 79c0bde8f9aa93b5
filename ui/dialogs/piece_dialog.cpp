#include "ui/dialogs/dialogs.hpp"

#include "core/import/definitions.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/dialogs/step_picker.hpp"
#include "ui/panels/controls.hpp"
#include "ui/render/piece_words.hpp"
#include "ui/render/strings.hpp"

#include <QCoreApplication>
#include <QPushButton>

namespace chessplan::ui {
namespace {

std::vector<Step> writtenSteps(std::span<const Step> steps) {
    std::vector<Step> written;
    std::ranges::copy_if(steps, std::back_inserter(written), [](Step step) { return step == MoveSet::written(step); });
    return written;
}

class PieceDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(PieceDialog)

public:
    static constexpr int kRemoved = Accepted + 1;

    PieceDialog(QWidget* parent, const Puzzle& puzzle, std::optional<Item> old)
        : FormDialog(parent, old ? tr("Change a Piece") : tr("New Piece"), old ? tr("Change") : tr("Add Piece")),
          kind_(kindOf(puzzle)), keepsLetter_(old.has_value()) {
        for (const ItemType& preset : kPresetPieces) {
            presets_->addItem(pieceLabel(preset));
        }
        for (char letter = 'A'; letter <= 'Z'; ++letter) {
            if (isFreeLetter(letter) &&
                (inventedItem(letter) == old || !puzzle.board.pieceSet().has(inventedItem(letter)))) {
                letters_->addItem(QChar(letter));
            }
        }
        addParts();
        if (old) {
            letters_->setCurrentText(QChar(symbolOf(*old)));
            QPushButton* remove = buttons().addButton(tr("&Remove Piece"), QDialogButtonBox::ResetRole);
            remove->setObjectName("remove");
            connect(remove, &QPushButton::clicked, this, [this] { done(kRemoved); });
        }
        setMoves(old ? puzzle.board.movesOf(*old) : MoveSet());
    }

    [[nodiscard]] char letter() const { return letters_->currentText().front().toLatin1(); }
    [[nodiscard]] const MoveSet& moves() const { return moves_; }

private:
    void addParts() {
        const QString help = tr("Click a square once to leap there, again to slide that way, and again to clear it.");
        addNote(help);
        picker_->setObjectName("steps");
        picker_->setAccessibleName(tr("Where it moves"));
        picker_->setAccessibleDescription(help + u' ' + tr("Arrow keys move between squares, and Enter acts on one."));
        form().addRow(picker_);
        words_->setAlignment(Qt::AlignTop);
        form().addRow(words_);
        notation_ = addText("notation", tr("As in a &file:"));
        notation_->setToolTip(tr("Steps that are too long for the small board can be typed here."));
        setTabOrder(letters_, picker_);
        setTabOrder(picker_, notation_);

        connect(presets_, &QComboBox::activated, this,
                [this](int row) { setMoves(row == 0 ? MoveSet() : kPresetPieces.at(row - 1).moves); });
        connect(letters_, &QComboBox::activated, this, [this] {
            keepsLetter_ = true;
            setMoves(moves_);
        });
        connect(picker_, &StepPicker::picked, this, &PieceDialog::cycle);
        connect(notation_, &QLineEdit::textEdited, this, &PieceDialog::readNotation);
    }

    /// From nothing to a leap, to a slide, and back. Every other step stays, on the small board or off it.
    void cycle(Step step) {
        std::vector<Step> leaps = writtenSteps(moves_.leaps());
        std::vector<Step> slides = writtenSteps(moves_.slides());
        if (std::erase(leaps, step) > 0) {
            slides.push_back(step);
        } else if (std::erase(slides, step) == 0) {
            leaps.push_back(step);
        }
        if (leaps.size() + slides.size() <= MoveSet::kMostWrittenSteps) {
            setMoves({leaps, slides});
        } else {
            say(tr("A piece can have at most %1 different steps. Clear one first.").arg(MoveSet::kMostWrittenSteps));
        }
    }

    void readNotation(const QString& text) {
        try {
            const std::string typed = text.trimmed().toStdString();
            PieceSet set;
            if (!typed.empty()) {
                io::definePiece(set, "piece A", {.text = typed});
            }
            moves_ = typed.empty() ? MoveSet() : set.invented().front().moves;
            refresh();
        } catch (const std::exception& error) {
            say(tr("That cannot be read: %1").arg(toQString(messageOf(error))));
            buttons().button(QDialogButtonBox::Ok)->setEnabled(false);
        }
    }

    void setMoves(const MoveSet& moves) {
        moves_ = moves;
        notation_->setText(toQString(notationOf(moves_)));
        refresh();
    }

    /// The usual one if it is free, and otherwise one that is no preset's and no other item's key.
    void suggestLetter(char usual) {
        for (const char letter : usual + std::string("ADEHIJLMOUVXY")) {
            if (const int row = letters_->findText(QChar(letter)); row >= 0) {
                letters_->setCurrentIndex(row);
                return;
            }
        }
    }

    void refresh() {
        const auto* preset = std::ranges::find(kPresetPieces, moves_, &ItemType::moves);
        const bool isPreset = preset != kPresetPieces.end();
        presets_->setCurrentIndex(isPreset ? static_cast<int>(preset - kPresetPieces.begin()) + 1 : 0);
        if (!keepsLetter_) {
            suggestLetter(isPreset ? preset->symbol : 'A');
        }
        picker_->present(letter(), moves_);
        bool isTaken = false;
        if (PieceSet set; moves_.reach() > 0) {
            const Item piece = set.define(letter(), moves_);
            isTaken = kind_.takes(piece, set);
            say(isTaken ? describeMoves(set.typeOf(piece))
                        : toQString({"It slides, and a {} puzzle takes only a piece that leaps.", kind_.word()}));
        } else {
            say(tr("It has no moves yet."));
        }
        buttons().button(QDialogButtonBox::Ok)->setEnabled(isTaken);
    }

    /// The label only grows, so that the dialog does not jump about under the pointer.
    void say(const QString& sentence) {
        words_->setText(sentence);
        const int needed = words_->heightForWidth(isVisible() ? words_->width() : picker_->minimumWidth());
        words_->setMinimumHeight(std::max({words_->minimumHeight(), needed, 3 * fontMetrics().lineSpacing()}));
    }

    const PuzzleKind& kind_;
    bool keepsLetter_;
    MoveSet moves_;
    QComboBox* presets_ = addChoice("preset", tr("&Piece:"), {tr("Your own")});
    QComboBox* letters_ = addChoice("letter", tr("&Letter:"), {});
    StepPicker* picker_ = new StepPicker;
    QLabel* words_ = makeLabel("words");
    QLineEdit* notation_ = nullptr;
};

} // namespace

void runPieceDialog(QWidget* parent, Session& session, std::optional<Item> old) {
    Document& document = session.document();
    const std::shared_ptr<const Puzzle> before = document.snapshot();
    if (!old && before->board.pieceSet().invented().size() == PieceSet::kMostInvented) {
        showError(parent,
                  PieceDialog::tr("A puzzle can have at most %1 pieces of its own.").arg(PieceSet::kMostInvented),
                  PieceDialog::tr("Change or remove one, under Puzzle → Change a Piece."));
        return;
    }
    PieceDialog dialog(parent, *before, old);
    const int result = dialog.exec();
    // Work in the background, such as the generator, may have replaced the puzzle meanwhile.
    if (result == QDialog::Rejected || document.snapshot() != before) {
        return;
    }
    if (result == PieceDialog::kRemoved) {
        document.edit(PieceDialog::tr("remove piece"), [&](Puzzle& puzzle) { removePiece(puzzle, old.value()); });
        return;
    }
    const Item piece = inventedItem(dialog.letter());
    const PuzzleKind& kind = document.kind();
    document.edit(old ? PieceDialog::tr("change piece") : PieceDialog::tr("new piece"), [&](Puzzle& puzzle) {
        definePiece(puzzle, dialog.letter(), dialog.moves(), old);
        if (!old && (kind.hasOnePiece || kind.namesPiece)) {
            choosePiece(puzzle, piece);
        }
    });
    if (kind.allows(piece, document.puzzle().board.pieceSet())) {
        session.setBrush(piece);
    }
}

} // namespace chessplan::ui
