// A depth-first search under the true rules. What is left of each piece's route bounds the moves still to make.
#include "core/puzzles/capture/counting/counting.hpp"
#include "core/puzzles/capture/counting/estimates.hpp"

namespace chessplan::capture {
namespace {

class OrderPlayer {
public:
    OrderPlayer(const Instance& instance, const Plan& order, Budget& budget)
        : instance_(instance), budget_(budget), maps_(instance, budget), count_(std::ssize(instance.pieces)),
          duties_(count_), places_(instance.pawns.size()), states_(2 * count_ + 1) {
        const std::vector<Square> starts = instance.starts();
        for (const auto [start, square] : order) {
            const auto piece = std::ranges::find(starts, start) - starts.begin();
            const int pawn = instance.pawnAt(instance.grid.cellOf(square));
            places_[pawn] = {piece, std::ssize(duties_[piece])};
            duties_[piece].push_back(pawn);
        }
    }

    std::optional<Plan> play(int moves) {
        if (!budget_.spend()) {
            return std::nullopt;
        }
        std::vector<int> state(2 * count_ + 1);
        state.back() = moves;
        for (int piece = 0; piece < count_; ++piece) {
            int cell = state[piece] = instance_.pieces[piece].cell;
            for (const int pawn : duties_[piece]) {
                state.back() -= maps_.from(instance_.pieces[piece].type, cell)[pawn];
                cell = instance_.pawns[pawn];
            }
        }
        reach(state, -1, {});
        while (!open_.empty() && budget_.spend() && budget_.hold(2 * states_.bytes())) {
            const int number = open_.back();
            open_.pop_back();
            const KeyTable::Key key = states_[number];
            if (std::ranges::equal(key.subspan(count_, count_), duties_, {}, {},
                                   [](const auto& pawns) { return std::ssize(pawns); })) {
                return planTo(number);
            }
            for (auto piece = count_; piece-- > 0;) {
                expand(number, piece);
            }
        }
        return std::nullopt;
    }

private:
    void reach(KeyTable::Key state, int parent, Move move) {
        if (state.back() >= 0 && states_.intern(state) == std::ssize(parents_)) {
            open_.push_back(static_cast<int>(parents_.size()));
            parents_.emplace_back(parent, move);
        }
    }

    void expand(int number, std::ptrdiff_t piece) {
        const KeyTable::Key key = states_[number];
        const Item type = instance_.pieces[piece].type;
        const int next = key[count_ + piece] < std::ssize(duties_[piece]) ? duties_[piece][key[count_ + piece]] : -1;
        const auto distanceFrom = [&](int cell) { return next < 0 ? 0 : maps_.from(type, cell)[next]; };
        const auto isClear = [&](int cell) {
            const int pawn = instance_.pawnAt(cell);
            return std::ranges::count(key.first(count_), cell) == 0 &&
                   (pawn < 0 || places_[pawn].second < key[count_ + places_[pawn].first]);
        };
        std::vector<int> child;
        instance_.grid.forEachMove(type, key[piece], isClear, [&](int to) {
            const bool captures = next >= 0 && to == instance_.pawns[next];
            if (budget_.spend(8 + count_) && (captures || isClear(to))) {
                child.assign(key.begin(), key.end());
                child[piece] = to;
                child[count_ + piece] += captures ? 1 : 0;
                child.back() -= 1 + distanceFrom(to) - distanceFrom(key[piece]);
                reach(child, number, {instance_.grid.squareOf(key[piece]), instance_.grid.squareOf(to)});
            }
        });
    }

    [[nodiscard]] Plan planTo(int number) const {
        Plan plan;
        for (; number > 0; number = parents_[number].first) {
            plan.push_back(parents_[number].second);
        }
        std::ranges::reverse(plan);
        return plan;
    }

    const Instance& instance_;
    Budget& budget_;
    PawnMaps maps_;
    std::ptrdiff_t count_;
    /// By piece: its pawns in order. By pawn: its piece, and its place among those.
    std::vector<std::vector<int>> duties_;
    std::vector<std::pair<std::ptrdiff_t, std::ptrdiff_t>> places_;
    /// Each piece's cell, then the captures that each has made, and last the moves to spare.
    KeyTable states_;
    std::vector<std::pair<int, Move>> parents_;
    std::vector<int> open_;
};

} // namespace

std::optional<Plan> playOrder(const Board& board, const Plan& order, int moves, Budget& budget) {
    const Instance instance(board);
    return budget.hold(PawnMaps::bytesFor(instance)) ? OrderPlayer(instance, order, budget).play(moves) : std::nullopt;
}

} // namespace chessplan::capture
