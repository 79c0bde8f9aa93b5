// The moves of some routes are the number of their edges, plus the number longer than 1, plus the number longer than
// 2, and so on. Pawns that are joined by short edges to each other, but to no piece, need a longer edge to enter them.
#include "core/puzzles/capture/sliding/order_bound.hpp"

#include <bit>
#include <numeric>
#include <ranges>

namespace chessplan::capture {
namespace {

/// Takes out of `pawns` those that the links join to the seeds. Returns the ends that paths along these links must have
/// among them, if each of `entered` has one more link.
int takeJoined(PawnSet& pawns, PawnSet seeds, PawnSet entered, const PawnSet* links) {
    PawnSet once = entered;
    PawnSet twice = 0;
    PawnSet joined = 0;
    for (PawnSet waiting = seeds & pawns; waiting != 0; waiting = (seeds | once) & pawns & ~joined) {
        joined |= waiting;
        for (; waiting != 0; waiting &= waiting - 1) {
            const PawnSet next = links[std::countr_zero(waiting)];
            twice |= once & next;
            once |= next;
        }
    }
    pawns &= ~joined;
    return std::popcount(joined & ~once) + std::popcount(joined & ~twice);
}

} // namespace

OrderBound::OrderBound(const Problem& problem) : problem_(problem), turns_(problem.pieceCount()), rungs_{1} {
    constexpr int kAsGoodAsFar = 8;
    std::vector<int> weakness(problem.layerCount);
    for (int layer = 0; layer < problem.layerCount; ++layer) {
        for (const int& moves : problem.distances[layer]) {
            weakness[layer] += &moves < problem.row(layer, problem.pawnCount) ? std::min(moves, kAsGoodAsFar) : 0;
            while (moves != kFar && rungs_.back() < moves) {
                rungs_.push_back(rungs_.back() + 1 + rungs_.back() / 8);
            }
        }
    }
    std::iota(turns_.begin(), turns_.end(), 0);
    std::ranges::sort(turns_, {}, [&](int piece) {
        return std::tuple(-weakness[problem.pieces[piece].layer], problem.pieces[piece].layer, piece);
    });
    for (int layer = 0; layer < problem.layerCount; ++layer) {
        for (const int rung : rungs_) {
            for (int node = 0; node < problem.nodeCount(); ++node) {
                PawnSet& near = own_.emplace_back();
                for (int pawn = 0; pawn < problem.pawnCount; ++pawn) {
                    near |= pawn != node && problem.moves(layer, node, pawn) <= rung ? onlyPawn(pawn) : 0;
                }
            }
        }
    }
    shared_ = own_;
    nearLater_.resize(turns_.size() * rungs_.size());
    const std::size_t layerSize = rungs_.size() * problem.nodeCount();
    for (std::size_t turn = turns_.size() - 1; turn > 0; --turn) {
        const int later = problem.pieces[turns_[turn]].layer;
        const int layer = problem.pieces[turns_[turn - 1]].layer;
        for (std::size_t place = 0; place < layerSize && layer != later; ++place) {
            shared_[layer * layerSize + place] |= shared_[later * layerSize + place];
        }
        for (std::size_t rung = 0; rung < rungs_.size(); ++rung) {
            nearLater_[(turn - 1) * rungs_.size() + rung] =
                nearLater_[turn * rungs_.size() + rung] | rowOf(own_, later, rung)[problem.pawnCount + turns_[turn]];
        }
    }
}

bool OrderBound::mayFinish(int turn, int node, PawnSet pawns, int moves) const {
    const int layer = problem_.pieces[turns_[turn]].layer;
    moves -= std::popcount(pawns);
    for (std::size_t rung = 0; rung < rungs_.size() && moves >= 0; ++rung) {
        const PawnSet* links = rowOf(shared_, layer, rung);
        const PawnSet entered = rowOf(own_, layer, rung)[node] | nearLater_[turn * rungs_.size() + rung];
        PawnSet apart = pawns;
        // A path from a piece has one end. Any other has two, and starts with a longer edge.
        int longer = std::max(takeJoined(apart, entered, entered, links) - (problem_.pieceCount() - turn) + 1, 0) / 2;
        if (apart != 0 && rung + 1 == rungs_.size()) {
            return false;
        }
        while (apart != 0) {
            longer += std::max((takeJoined(apart, apart & -apart, 0, links) + 1) / 2, 1);
        }
        if (longer == 0) {
            return true;
        }
        moves -= longer * (rungs_[rung] - (rung == 0 ? 0 : rungs_[rung - 1]));
    }
    return moves >= 0;
}

} // namespace chessplan::capture
