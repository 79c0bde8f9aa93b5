#pragma once

#include "core/engine/edits.hpp"

#include <QObject>
#include <QUndoStack>

namespace chessplan::ui {

/// The open puzzles, valid or not, with one undo history. One of them is shown. Views listen to it, never to each
/// other.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    [[nodiscard]] const Puzzle& puzzle() const { return *snapshot(); }
    /// Never changes, so another thread may read it.
    [[nodiscard]] std::shared_ptr<const Puzzle> snapshot() const { return (*contents_)[index_]; }
    /// Likewise. It is another object after any edit.
    [[nodiscard]] const std::shared_ptr<const Collection>& contents() const { return contents_; }
    [[nodiscard]] int count() const { return static_cast<int>(contents_->size()); }
    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] const PuzzleKind& kind() const { return kindOf(puzzle()); }
    [[nodiscard]] QUndoStack& history() { return history_; }
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }

    /// One undo step, or none if nothing changes. A puzzle that could not be read can only be replaced.
    void edit(const QString& name, const std::function<void(Puzzle&)>& change);
    /// As edit(), but joins the last step if that was part of the same gesture.
    void editInGesture(const QString& name, const std::function<void(Puzzle&)>& change);
    /// Changes of kind in a row are one step, each made from the puzzle before the first, so browsing loses nothing.
    void changeKind(const PuzzleKind& kind);
    /// Later edits start a new undo step.
    void endGesture() { gestureStart_.reset(); }
    /// One undo step that adds, removes, moves or replaces whole puzzles, and then shows the one at `index`.
    void rearrange(const QString& name, Collection after, int index);
    /// One undo step. They come after the one that is shown, and the first of them takes its place in view.
    void insert(const QString& name, const Collection& added);
    /// Shows another of the puzzles, if there is such.
    void select(int index);
    /// Starts afresh, unmodified and with no history.
    void reset(Collection puzzles, int index = 0);
    void reset(Puzzle puzzle) { reset({std::make_shared<const Puzzle>(std::move(puzzle))}); }

signals:
    void changed();
    /// These come before and after changed(), when the puzzle has nothing to do with the one before.
    void aboutToReset();
    void wasReset();

private:
    class Command;
    class Rearrangement;

    void show(std::shared_ptr<const Collection> contents, int index, bool isAnother);

    std::shared_ptr<const Collection> contents_;
    int index_ = 0;
    /// The puzzle before the gesture that the last step belongs to.
    std::shared_ptr<const Puzzle> gestureStart_;
    std::weak_ptr<const Puzzle> afterKindChange_;
    QUndoStack history_;
};

} // namespace chessplan::ui
