#include "core/puzzles/capture/relaxed/neighbours.hpp"

#include "core/base/random.hpp"

#include <algorithm>
#include <numeric>

namespace chessplan::capture {

void Neighbours::List::offer(int node, int moves) {
    if (moves >= (size == kKept ? nearest[kKept - 1].moves : kFar)) {
        return;
    }
    std::size_t place = std::min(size, kKept - 1);
    size = place + 1;
    for (; place > 0 && nearest[place - 1].moves > moves; --place) {
        nearest[place] = nearest[place - 1];
    }
    nearest[place] = {node, moves};
}

Neighbours::Neighbours(const Problem& problem, Budget& budget)
    : layerCount_(problem.layerCount), lists_(layerCount_ * problem.nodeCount()) {
    const int pawnCount = problem.pawnCount;
    Random random(1);
    std::vector<int> order(pawnCount);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    for (int layer = 0; layer < problem.layerCount; ++layer) {
        std::vector<Near> nearestPiece(pawnCount, {0, kFar});
        // Pieces come first, so that they win ties.
        for (int node = problem.nodeCount() - 1; node >= 0 && budget.spend(pawnCount); --node) {
            const int* row = problem.row(layer, node);
            List& list = lists_[layerCount_ * node + layer];
            for (int left = pawnCount, place = random.below(pawnCount); left > 0; --left) {
                place = place + 1 == pawnCount ? 0 : place + 1;
                const int pawn = order[place];
                if (pawn != node) {
                    list.offer(pawn, row[pawn]);
                }
                if (node >= pawnCount) {
                    lists_[layerCount_ * pawn + layer].offer(node, row[pawn]);
                    nearestPiece[pawn] =
                        row[pawn] < nearestPiece[pawn].moves ? Near{node, row[pawn]} : nearestPiece[pawn];
                }
            }
            const auto isPiece = [pawnCount](Near near) { return near.node >= pawnCount; };
            if (node < pawnCount && nearestPiece[node].moves < kFar && std::ranges::none_of(of(layer, node), isPiece)) {
                list.nearest[list.size++] = nearestPiece[node];
            }
        }
    }
}

} // namespace chessplan::capture
