#pragma once

#include "core/puzzles/swap/move_model.hpp"

namespace chessplan::swapping {

/// The exact search over sets of moves. It asks a MoveModel for a plan with no detour, then with one, and so on, for
/// each way to share the detours between the colours. It can be paused, and has a proven bound throughout.
class DetourSearch {
public:
    /// If the budget runs out the object must not be used.
    DetourSearch(const Component& component, Budget& budget);

    /// Goes on with one model for about this much work. It passes over plans shorter than `least`, as if there were
    /// none.
    void run(Budget& budget, std::uint64_t work, int least, std::size_t maxBytes);

    [[nodiscard]] int bound() const { return bound_; }
    [[nodiscard]] const std::optional<Route>& best() const { return best_; }
    /// It cannot go on.
    [[nodiscard]] bool isTooLarge() const { return isTooLarge_; }
    [[nodiscard]] std::int64_t conflicts() const { return conflicts_; }
    [[nodiscard]] std::size_t bytes() const { return model_ ? model_->bytes() : 0; }

private:
    const Component& component_;
    std::array<MovePrices, 2> prices_;
    bool isTrade_;
    /// Of the present model: all, and white's.
    int detours_ = 0;
    int whites_ = 0;
    std::unique_ptr<MoveModel> model_;
    int bound_ = 0;
    std::optional<Route> best_;
    bool isTooLarge_ = false;
    std::int64_t conflicts_ = 0;
};

} // namespace chessplan::swapping
