#include "ui/document/document.hpp"

#include "core/engine/patch.hpp"

namespace chessplan::ui {

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& name, const Puzzle& after)
        : QUndoCommand(name), document_(document), forward_(document.puzzle(), after),
          backward_(after, document.puzzle()), gestureStart_(document.gestureStart_) {}

    void redo() override { document_.show(forward_.applyTo(document_.puzzle())); }
    void undo() override {
        document_.endGesture();
        document_.show(backward_.applyTo(document_.puzzle()));
    }
    [[nodiscard]] int id() const override { return 0; }

    bool mergeWith(const QUndoCommand* /*next*/) override {
        const std::shared_ptr<const Puzzle> start = gestureStart_.lock();
        if (!start || start != document_.gestureStart_) {
            return false;
        }
        forward_ = Patch(*start, document_.puzzle());
        backward_ = Patch(document_.puzzle(), *start);
        return true;
    }

private:
    Document& document_;
    Patch forward_;
    Patch backward_;
    std::weak_ptr<const Puzzle> gestureStart_;
};

Document::Document() : puzzle_(std::make_shared<const Puzzle>(newPuzzle(allKinds().front()))) {
    // The stack does not merge into a saved step, so a gesture cannot go on past a save.
    connect(&history_, &QUndoStack::cleanChanged, this, [this](bool isClean) {
        if (isClean) {
            endGesture();
        }
    });
}

void Document::edit(const QString& name, const std::function<void(Puzzle&)>& change) {
    endGesture();
    editInGesture(name, change);
    endGesture();
}

void Document::editInGesture(const QString& name, const std::function<void(Puzzle&)>& change) {
    Puzzle after = *puzzle_;
    change(after);
    if (after != *puzzle_) {
        if (!gestureStart_) {
            gestureStart_ = puzzle_;
        }
        history_.push(new Command(*this, name, after));
    }
}

void Document::changeKind(const PuzzleKind& kind) {
    if (afterKindChange_.lock() != puzzle_) {
        endGesture();
    }
    editInGesture(tr("change kind"), [&](Puzzle& puzzle) {
        puzzle = gestureStart_ ? *gestureStart_ : puzzle;
        chessplan::changeKind(puzzle, kind);
    });
    afterKindChange_ = puzzle_;
}

void Document::reset(Puzzle puzzle) {
    endGesture();
    history_.clear();
    show(std::move(puzzle));
    emit wasReset();
}

void Document::show(Puzzle puzzle) {
    puzzle_ = std::make_shared<const Puzzle>(std::move(puzzle));
    emit changed();
}

} // namespace chessplan::ui
