#pragma once

#include "core/puzzles/capture/counting/estimates.hpp"
#include "core/puzzles/capture/counting/order_diagram.hpp"

namespace chessplan::capture {

struct Tally {
    mpz_class plans;
    mpz_class orders;
    /// As many of the orders as were asked for. A capture is a move from the piece's start to the pawn, and each
    /// piece's are in order.
    std::vector<Plan> listed;

    [[nodiscard]] std::size_t limbs() const { return mpz_size(plans.get_mpz_t()); }
};

/// Counts plans of the fewest moves over joint positions: each piece's cell, and then a bit for each pawn.
class JointCounter {
public:
    /// Where there are no sharings, the forest estimate serves.
    JointCounter(const Instance& instance, const PawnMaps& maps, const Sharings* sharings, Budget& budget)
        : instance_(instance), budget_(budget), pieceCount_(static_cast<int>(instance.pieces.size())),
          paths_(startOf(instance), budget), diagram_(budget), sharings_(sharings), forest_(instance, maps, budget),
          pawnAt_(instance.grid.cellCount(), kNoPawn), holdsPiece_(instance.grid.cellCount()) {
        for (int pawn = 0; const int cell : instance.pawns) {
            pawnAt_[cell] = pawn++;
        }
        budget.spend(pawnAt_.size() / 8);
    }

    /// Call it once. The options are all sharings that fit the moves, or only one.
    Tally run(int moves, int captures, std::vector<Sharings::Option> options, std::size_t mostListed) {
        moves_ = moves;
        layer_ = {{{OrderDiagram::kNoCaptures, 0, options.size()}}, std::move(options)};
        while (paths_.depth() < moves_ && budget_.spend()) {
            paths_.advance([this](int place, Key key) { expand(layer_.entries[place], key); });
            std::swap(layer_, next_);
            next_.entries.clear();
            next_.options.clear();
        }
        // With no move left, the estimates have let through only finished positions.
        int orders = OrderDiagram::kNoOrders;
        for (const Entry& entry : layer_.entries) {
            orders = diagram_.unite(orders, entry.orders);
        }
        Tally tally{paths_.total(), diagram_.count(orders, captures)};
        if (std::vector<std::pair<int, int>> word; mostListed > 0 && budget_.spend()) {
            diagram_.list(orders, word, [&](const auto& letters) {
                Plan& order = tally.listed.emplace_back();
                for (const auto& [piece, pawn] : letters) {
                    order.push_back({instance_.grid.squareOf(instance_.pieces[piece].cell),
                                     instance_.grid.squareOf(instance_.pawns[pawn])});
                }
                std::ranges::reverse(order);
                return tally.listed.size() < mostListed;
            });
        }
        return tally;
    }

private:
    using Key = PathCounter::Key;
    using Option = Sharings::Option;
    static constexpr int kNoPawn = -1;

    struct Entry {
        /// Those of all paths to the position.
        int orders;
        /// Its range of the layer's options: the sharings that can still finish in time.
        std::size_t firstOption;
        std::size_t endOption;
    };
    struct Layer {
        std::vector<Entry> entries;
        std::vector<Option> options;

        [[nodiscard]] std::size_t bytes() const {
            return sizeof(Entry) * entries.capacity() + sizeof(Option) * options.capacity();
        }
    };
    /// Under a sharing, the pawns left to the piece that moves, and the most moves that they may take afterwards.
    struct Task {
        int sharing;
        unsigned pawns;
        int moves;
    };

    static std::vector<int> startOf(const Instance& instance) {
        std::vector<int> key(instance.pieces.size() + (instance.pawns.size() + 31) / 32);
        std::ranges::transform(instance.pieces, key.begin(), &Instance::Piece::cell);
        for (std::size_t pawn = 0; pawn < instance.pawns.size(); ++pawn) {
            key[instance.pieces.size() + pawn / 32] |= 1 << pawn % 32;
        }
        return key;
    }

    void expand(const Entry& entry, Key key) {
        const auto mark = [&](std::uint8_t holds) {
            std::ranges::for_each(key.first(pieceCount_), [&](int cell) { holdsPiece_[cell] = holds; });
        };
        const auto pawnOn = [&](int cell) {
            return pawnAt_[cell] != kNoPawn && hasPawn(key.subspan(pieceCount_), pawnAt_[cell]) ? pawnAt_[cell]
                                                                                                : kNoPawn;
        };
        mark(1);
        for (int piece = 0; piece < pieceCount_ && budget_.spend(); ++piece) {
            if (sharings_ && !findTasks(entry, key, piece)) {
                continue;
            }
            const Item type = instance_.pieces[piece].type;
            destinations_.clear();
            instance_.grid.forEachMove(
                type, key[piece], [&](int cell) { return holdsPiece_[cell] == 0 && pawnOn(cell) == kNoPawn; },
                [&](int cell) { destinations_.push_back(cell); });
            if (instance_.grid.movesOf(type).overlaps()) {
                std::ranges::sort(destinations_);
                destinations_.erase(std::ranges::unique(destinations_).begin(), destinations_.end());
            }
            for (const int to : destinations_) {
                if (holdsPiece_[to] == 0 && budget_.spend(1 + tasks_.size())) {
                    tryMove(entry, key, piece, to, pawnOn(to));
                }
            }
        }
        mark(0);
    }

    bool findTasks(const Entry& entry, Key key, int piece) {
        tasks_.clear();
        for (std::size_t index = entry.firstOption; index < entry.endOption; ++index) {
            const auto [sharing, slack] = layer_.options[index];
            const unsigned pawns = sharings_->shareOf(sharing, piece) & key.back();
            if (const int moves = slack + sharings_->cost(instance_.pieces[piece].type, key[piece], pawns); moves > 0) {
                tasks_.push_back({sharing, pawns, moves - 1});
            }
        }
        return budget_.spend(entry.endOption - entry.firstOption) && !tasks_.empty();
    }

    void tryMove(const Entry& entry, Key key, int piece, int to, int pawn) {
        const std::size_t firstOption = next_.options.size();
        for (const Task& task : tasks_) {
            if (const unsigned taken = pawn == kNoPawn ? 0 : 1U << pawn; (task.pawns & taken) == taken) {
                if (const int cost = sharings_->cost(instance_.pieces[piece].type, to, task.pawns ^ taken);
                    cost <= task.moves) {
                    next_.options.push_back({task.sharing, task.moves - cost});
                }
            }
        }
        if (sharings_ && next_.options.size() == firstOption) {
            return;
        }
        child_.assign(key.begin(), key.end());
        child_[piece] = to;
        if (pawn != kNoPawn) {
            child_[pieceCount_ + pawn / 32] ^= 1 << pawn % 32;
        }
        budget_.hold(paths_.bytes() + diagram_.bytes() + layer_.bytes() + 3 * next_.bytes() +
                     (sharings_ ? sharings_->bytes() : forest_.bytes()));
        if (!sharings_ &&
            paths_.depth() + forest_.movesLeft(Key(child_).first(pieceCount_), Key(child_).subspan(pieceCount_)) >=
                moves_) {
            return;
        }
        const int place = paths_.reach(child_);
        if (place == std::ssize(next_.entries)) {
            next_.entries.push_back({OrderDiagram::kNoOrders, firstOption, next_.options.size()});
        } else {
            // The first way to a position has listed every sharing of the pawns that are left.
            next_.options.resize(firstOption);
        }
        if (place != PathCounter::kSeenEarlier) {
            int& orders = next_.entries[place].orders;
            orders =
                diagram_.unite(orders, pawn == kNoPawn ? entry.orders : diagram_.extend(entry.orders, piece, pawn));
        }
    }

    const Instance& instance_;
    int moves_ = 0;
    Budget& budget_;
    int pieceCount_;
    PathCounter paths_;
    OrderDiagram diagram_;
    const Sharings* sharings_;
    ForestEstimate forest_;
    Layer layer_;
    Layer next_;
    std::vector<int> pawnAt_;
    std::vector<std::uint8_t> holdsPiece_;
    std::vector<Task> tasks_;
    std::vector<int> destinations_;
    std::vector<int> child_;
};

} // namespace chessplan::capture
