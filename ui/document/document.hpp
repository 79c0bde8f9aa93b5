#pragma once

#include "core/engine/edits.hpp"

#include <QObject>
#include <QUndoStack>

namespace chessplan::ui {

/// The open puzzle, valid or not, with its undo history. Views listen to it, never to each other.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    [[nodiscard]] const Puzzle& puzzle() const { return *puzzle_; }
    /// Never changes, so another thread may read it.
    [[nodiscard]] std::shared_ptr<const Puzzle> snapshot() const { return puzzle_; }
    [[nodiscard]] const PuzzleKind& kind() const { return kindOf(*puzzle_); }
    [[nodiscard]] QUndoStack& history() { return history_; }
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }

    /// One undo step, or none if nothing changes.
    void edit(const QString& name, const std::function<void(Puzzle&)>& change);
    /// As edit(), but joins the last step if that was part of the same gesture.
    void editInGesture(const QString& name, const std::function<void(Puzzle&)>& change);
    /// Changes of kind in a row are one step, each made from the puzzle before the first, so browsing loses nothing.
    void changeKind(const PuzzleKind& kind);
    /// Later edits start a new undo step.
    void endGesture() { gestureStart_.reset(); }
    /// Starts afresh, unmodified and with no history.
    void reset(Puzzle puzzle);

signals:
    void changed();
    /// Follows changed() when the puzzle has nothing to do with the one before.
    void wasReset();

private:
    class Command;

    void show(Puzzle puzzle);

    std::shared_ptr<const Puzzle> puzzle_;
    /// The puzzle before the gesture that the last step belongs to.
    std::shared_ptr<const Puzzle> gestureStart_;
    std::weak_ptr<const Puzzle> afterKindChange_;
    QUndoStack history_;
};

} // namespace chessplan::ui
