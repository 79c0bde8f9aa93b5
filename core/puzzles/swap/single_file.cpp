#include "core/puzzles/swap/single_file.hpp"

#include "core/puzzles/swap/planners.hpp"

namespace chessplan::swapping {
namespace {

int wrapped(int number, std::size_t period) {
    const auto size = static_cast<int>(period);
    return (number % size + size) % size;
}

} // namespace

SingleFile::SingleFile(const Component& component, std::vector<int> line, Budget& budget)
    : component_(component), line_(std::move(line)) {
    for (int place = 0; place < component.size(); ++place) {
        if (component.start[line_[place]] != Item::Empty) {
            starts_.push_back(place);
        }
        if (component.goal[line_[place]] != Item::Empty) {
            goals_.push_back(place);
        }
    }
    const auto count = static_cast<int>(starts_.size());
    // A shift of a full lap already sends every knight the same way, so a larger one only adds a lap to a smaller.
    const int widest = component.degree(line_.front()) == 2 ? 2 * count : 0;
    for (int shift = -widest; shift <= widest; ++shift) {
        std::int64_t moves = 0;
        int knight = 0;
        for (; knight < count && budget.spend(); ++knight) {
            const int place = goalPlace(knight + shift);
            if (component.goal[vertexAt(place)] != component.start[vertexAt(starts_[knight])]) {
                break;
            }
            moves += std::abs(place - starts_[knight]);
        }
        if (knight == count && moves < fewestMoves_) {
            fewestMoves_ = moves;
            shift_ = shift;
        }
    }
    assert(fewestMoves_ < std::numeric_limits<std::int64_t>::max() || budget.shortage() != Budget::Shortage::None);
}

int SingleFile::vertexAt(int place) const {
    return line_[wrapped(place, line_.size())];
}

int SingleFile::goalPlace(int knight) const {
    const int within = wrapped(knight, goals_.size());
    return goals_[within] + (knight - within) / static_cast<int>(goals_.size()) * component_.size();
}

Route SingleFile::route(Budget& budget) const {
    Draft draft(component_.start);
    std::vector<int> places = starts_;
    const auto count = static_cast<int>(places.size());
    const auto walk = [&](int knight) {
        const int goal = goalPlace(knight + shift_);
        const int step = goal > places[knight] ? 1 : -1;
        for (int& place = places[knight]; budget.spend() && place != goal && draft.isEmpty(vertexAt(place + step));
             place += step) {
            draft.play({vertexAt(place), vertexAt(place + step)});
        }
    };
    while (std::ssize(draft.route()) < fewestMoves_ && budget.spend()) {
        // Each direction's leaders go first in one of the two sweeps.
        for (int turn = 0; turn < 2 * count; ++turn) {
            walk(turn < count ? turn : 2 * count - 1 - turn);
        }
    }
    return draft.route();
}

} // namespace chessplan::swapping
