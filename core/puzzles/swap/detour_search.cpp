#include "core/puzzles/swap/detour_search.hpp"

namespace chessplan::swapping {

DetourSearch::DetourSearch(const Component& component, Budget& budget)
    : component_(component),
      prices_{MovePrices(component, kColours[0], budget), MovePrices(component, kColours[1], budget)},
      isTrade_(component.isTrade()) {}

void DetourSearch::run(Budget& budget, std::uint64_t work, int least, std::size_t maxBytes) {
    const int assignmentBound = prices_[0].bound() + prices_[1].bound();
    if (const int needed = (least - assignmentBound) / 2; needed > detours_) {
        detours_ = needed;
        whites_ = 0;
        model_.reset();
    }
    if (!model_) {
        model_ =
            std::make_unique<MoveModel>(component_, prices_, std::array{whites_, detours_ - whites_}, maxBytes, budget);
    }
    using enum MoveModel::Outcome;
    MoveModel::Outcome outcome = Paused;
    if (budget.spend()) {
        budget.lend(work, [&](Budget& turn) { outcome = model_->run(turn, maxBytes); });
    }
    if (outcome == Paused) {
        return;
    }
    isTooLarge_ = outcome == TooLarge;
    conflicts_ += model_->conflicts();
    if (outcome == Plan) {
        best_ = model_->route();
    } else if (outcome == NoPlan && ++whites_ > (isTrade_ ? detours_ / 2 : detours_)) {
        whites_ = 0;
        bound_ = assignmentBound + 2 * ++detours_;
    }
    model_.reset();
}

} // namespace chessplan::swapping
