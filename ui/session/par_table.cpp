#include "ui/session/par_table.hpp"

#include <bit>

namespace chessplan::ui {

const Solution* ParTable::find(const std::shared_ptr<const Puzzle>& puzzle) {
    constexpr std::size_t kMostWanted = 40; // the others have been scrolled away
    if (const auto found = known_.find(puzzle); found != known_.end()) {
        return &found->second;
    }
    if (puzzle != inHand_ && std::ranges::count(wanted_, puzzle) == 0) {
        wanted_.push_front(puzzle);
        wanted_.resize(std::min(wanted_.size(), kMostWanted));
        solveNext();
    }
    return nullptr;
}

void ParTable::learn(const std::shared_ptr<const Puzzle>& puzzle, const Solution& solution) {
    if (std::has_single_bit(known_.size())) {
        std::erase_if(known_, [](const auto& entry) { return entry.first.expired(); });
    }
    known_[puzzle] = {
        .status = solution.status, .value = solution.value, .bound = solution.bound, .fraction = solution.fraction};
}

void ParTable::solveNext() {
    constexpr double kSecondsEach = 2;
    if (inHand_ || wanted_.empty()) {
        return;
    }
    inHand_ = wanted_.front();
    wanted_.pop_front();
    (background_ ? *background_ : background_.emplace())
        .follow([this, puzzle = inHand_](const std::stop_token& stop, const Background::Post& post) {
            auto solution = std::make_shared<Solution>();
            try {
                Budget budget({.seconds = kSecondsEach}, stop);
                *solution = solve(*puzzle, budget);
            } catch (const std::exception&) { // the card says why, once the puzzle is shown
            }
            post([this, puzzle, solution] {
                if (!known_.contains(puzzle)) {
                    learn(puzzle, *solution);
                }
                inHand_.reset();
                solveNext();
                emit changed();
            });
        });
}

} // namespace chessplan::ui
