#include "ui/document/document.hpp"

#include "core/engine/patch.hpp"

namespace chessplan::ui {

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& name, const Puzzle& after)
        : QUndoCommand(name), document_(document), forward_(document.puzzle(), after),
          backward_(after, document.puzzle()), gestureStart_(document.gestureStart_) {}

    void redo() override { apply(forward_); }
    void undo() override {
        document_.endGesture();
        apply(backward_);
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
    void apply(const Patch& patch) {
        auto after = std::make_shared<Collection>(*document_.contents_);
        (*after)[index_] = std::make_shared<const Puzzle>(patch.applyTo(*(*after)[index_]));
        document_.show(after, index_, index_ != document_.index_);
    }

    Document& document_;
    int index_ = document_.index_;
    Patch forward_;
    Patch backward_;
    std::weak_ptr<const Puzzle> gestureStart_;
};

class Document::Rearrangement : public QUndoCommand {
public:
    Rearrangement(Document& document, const QString& name, Collection after, int index)
        : QUndoCommand(name), document_(document), before_(document.contents_, document.index_),
          after_(std::make_shared<const Collection>(std::move(after)), index) {}

    void redo() override { apply(after_); }
    void undo() override { apply(before_); }

private:
    using State = std::pair<std::shared_ptr<const Collection>, int>;

    void apply(const State& state) {
        document_.endGesture();
        document_.show(state.first, state.second, !(*state.first)[state.second]->asksTheSame(document_.puzzle()));
    }

    Document& document_;
    State before_;
    State after_;
};

Document::Document()
    : contents_(std::make_shared<const Collection>(1, std::make_shared<const Puzzle>(newPuzzle(allKinds().front())))) {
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
    Puzzle after = puzzle();
    change(after);
    if (after != puzzle() && !after.unread) {
        if (!gestureStart_) {
            gestureStart_ = snapshot();
        }
        history_.push(new Command(*this, name, after));
    }
}

void Document::changeKind(const PuzzleKind& kind) {
    if (afterKindChange_.lock() != snapshot()) {
        endGesture();
    }
    editInGesture(tr("change kind"), [&](Puzzle& puzzle) {
        puzzle = gestureStart_ ? *gestureStart_ : puzzle;
        chessplan::changeKind(puzzle, kind);
    });
    afterKindChange_ = snapshot();
}

void Document::rearrange(const QString& name, Collection after, int index) {
    const auto isSame = [](const auto& one, const auto& other) { return one == other || *one == *other; };
    if (!std::ranges::equal(after, *contents_, isSame)) {
        index = std::clamp(index, 0, static_cast<int>(after.size()) - 1);
        history_.push(new Rearrangement(*this, name, std::move(after), index));
    }
}

void Document::insert(const QString& name, const Collection& added) {
    Collection after = *contents_;
    after.insert(after.begin() + index_ + 1, added.begin(), added.end());
    rearrange(name, std::move(after), index_ + 1);
}

void Document::select(int index) {
    if (index != index_ && index >= 0 && index < count()) {
        endGesture();
        show(contents_, index, true);
    }
}

void Document::reset(Collection puzzles, int index) {
    endGesture();
    history_.clear();
    index = std::clamp(index, 0, static_cast<int>(puzzles.size()) - 1);
    show(std::make_shared<const Collection>(std::move(puzzles)), index, true);
}

void Document::show(std::shared_ptr<const Collection> contents, int index, bool isAnother) {
    if (isAnother) {
        emit aboutToReset();
    }
    contents_ = std::move(contents);
    index_ = index;
    emit changed();
    if (isAnother) {
        emit wasReset();
    }
}

} // namespace chessplan::ui
