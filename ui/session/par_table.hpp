#pragma once

#include "core/engine/solver.hpp"
#include "ui/document/background.hpp"

#include <deque>

namespace chessplan::ui {

/// The answers to puzzles that are listed but not shown, without their plans. Each is solved briefly in the
/// background when it is first asked for, the latest first.
class ParTable : public QObject {
    Q_OBJECT

public:
    /// Null until it is known. One with a problem is unproven.
    const Solution* find(const std::shared_ptr<const Puzzle>& puzzle);
    /// Takes an answer from a longer search.
    void learn(const std::shared_ptr<const Puzzle>& puzzle, const Solution& solution);

signals:
    void changed();

private:
    void solveNext();

    std::map<std::weak_ptr<const Puzzle>, Solution, std::owner_less<>> known_;
    std::deque<std::shared_ptr<const Puzzle>> wanted_;
    std::shared_ptr<const Puzzle> inHand_;
    /// Made on first use, so that a window with one puzzle starts no thread for it.
    std::optional<Background> background_;
};

} // namespace chessplan::ui
