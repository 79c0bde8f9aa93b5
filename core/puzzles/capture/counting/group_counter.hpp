#pragma once

#include "core/graph/disjoint_sets.hpp"
#include "core/kind/plan_list.hpp"
#include "core/puzzles/capture/counting/joint_counter.hpp"

#include <map>

namespace chessplan::capture {

/// For leapers with no move to spare. Under one sharing, pieces whose shortest routes cannot meet are independent, so
/// only those that can are counted jointly, and the same groups recur in many sharings.
class GroupCounter {
public:
    GroupCounter(const Instance& instance, const PawnMaps& maps, Sharings& sharings, Budget& budget)
        : instance_(instance), maps_(maps), sharings_(sharings), budget_(budget),
          visitors_(instance.grid.cellCount(), kNobody) {}

    Tally run(std::size_t mostListed) {
        Tally sum;
        for (const Sharings::Option option : sharings_.atStart()) {
            if (!secureLimbs(sum.limbs(), budget_) || !budget_.hold(bytes_ + sharings_.bytes())) {
                break;
            }
            Interleaving whole;
            mpz_class orders = 1;
            const std::size_t room = mostListed - sum.listed.size();
            std::vector<Plan> listed(room > 0 ? 1 : 0);
            for (const auto& [leader, group] : groupsOf(option.sharing)) {
                const Tally& own = tallyOf(group, room);
                whole.add(own.plans, group.moves, budget_);
                if (!budget_.spend()) {
                    return sum;
                }
                orders *= own.orders;
                listed = concatenations(listed, own.listed, room);
            }
            sum.plans += whole.plans;
            sum.orders += orders;
            sum.listed.insert(sum.listed.end(), listed.begin(), listed.end());
        }
        return sum;
    }

private:
    static constexpr int kNobody = -1;
    static constexpr std::size_t kBytesPerEntry = 160;

    struct Group {
        /// By piece, and empty for those outside it.
        std::vector<int> shares;
        int moves = 0;
        int captures = 0;
    };

    /// The cells on the piece's shortest routes through these pawns.
    const std::vector<int>& cellsOf(int piece, unsigned pawns) {
        const auto [found, isNew] = cells_.try_emplace({piece, pawns});
        if (isNew) {
            const Item type = instance_.pieces[piece].type;
            KeyTable states(2);
            states.intern(std::array{instance_.pieces[piece].cell, static_cast<int>(pawns)});
            for (int next = 0; next < states.size() && budget_.spend(64) &&
                               budget_.hold(bytes_ + sharings_.bytes() + 2 * states.bytes());
                 ++next) {
                const int from = found->second.emplace_back(states[next][0]);
                const int moves = sharings_.cost(type, from, states[next][1]);
                for (const int offset : instance_.grid.leapsOf(type)) {
                    const int pawn = instance_.pawnAt(from + offset);
                    const int left = states[next][1] & ~(pawn < 0 ? 0 : 1 << pawn);
                    if (!instance_.grid.isWall(from + offset) && sharings_.cost(type, from + offset, left) < moves) {
                        states.intern(std::array{from + offset, left});
                    }
                }
            }
            bytes_ += kBytesPerEntry + sizeof(int) * found->second.capacity();
        }
        return found->second;
    }

    std::map<int, Group> groupsOf(int sharing) {
        const int pieceCount = static_cast<int>(instance_.pieces.size());
        DisjointSets sets(pieceCount);
        std::vector<int> movers;
        for (int piece = 0; piece < pieceCount; ++piece) {
            if (const unsigned pawns = sharings_.shareOf(sharing, piece); pawns != 0) {
                movers.push_back(piece);
                for (const int cell : cellsOf(piece, pawns)) {
                    sets.join(piece, visitors_[cell] == kNobody ? piece : visitors_[cell]);
                    visitors_[cell] = piece;
                }
            }
        }
        std::map<int, Group> groups;
        for (const int piece : movers) {
            const unsigned pawns = sharings_.shareOf(sharing, piece);
            std::ranges::for_each(cellsOf(piece, pawns), [&](int cell) { visitors_[cell] = kNobody; });
            budget_.spend(pieceCount + cellsOf(piece, pawns).size());
            Group& group = groups[sets.find(piece)];
            group.shares.resize(pieceCount);
            group.shares[piece] = static_cast<int>(pawns);
            group.moves += sharings_.cost(instance_.pieces[piece].type, instance_.pieces[piece].cell, pawns);
            group.captures += std::popcount(pawns);
        }
        return groups;
    }

    // The other pieces and pawns stay where they start: they are idle, or off the group's routes.
    const Tally& tallyOf(const Group& group, std::size_t mostListed) {
        const auto [found, isNew] = tallies_.try_emplace(sharings_.add(group.shares));
        if (isNew) {
            const Budget::Reservation reserved(budget_, bytes_);
            found->second = JointCounter(instance_, maps_, &sharings_, budget_)
                                .run(group.moves, group.captures, {{found->first, 0}}, mostListed);
            bytes_ += kBytesPerEntry + 2 * sizeof(mp_limb_t) * found->second.limbs();
        }
        return found->second;
    }

    const Instance& instance_;
    const PawnMaps& maps_;
    Sharings& sharings_;
    Budget& budget_;
    std::map<std::pair<int, unsigned>, std::vector<int>> cells_;
    /// By a group's number among the sharings.
    std::map<int, Tally> tallies_;
    std::size_t bytes_ = 0;
    std::vector<int> visitors_;
};

} // namespace chessplan::capture
