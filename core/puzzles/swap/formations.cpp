#include "core/puzzles/swap/formations.hpp"

namespace chessplan::swapping {

Formations::Formations(Heuristic& heuristic, int colour, std::size_t symmetries)
    : towards_{&heuristic.towards(kStart, colour), &heuristic.towards(kGoal, colour)},
      count_(heuristic.knights(kStart, colour).size()), vertices_(count_), gains_(2 * count_ + 1),
      symmetries_(symmetries), images_(symmetries), moved_(count_) {}

int Formations::numberOf(std::span<const int> sortedVertices, Budget& budget) {
    std::uint64_t hash = 0;
    for (const int vertex : sortedVertices) {
        hash = (hash + vertex) * 0x9e3779b97f4a7c15;
    }
    hash = scrambled(hash);
    int formation = index_.find(hash, [&](int row) { return std::ranges::equal(vertices(row), sortedVertices); });
    if (formation == HashIndex::kAbsent) {
        formation = vertices_.size();
        std::ranges::copy(sortedVertices, vertices_.add());
        gains_.add()[2 * count_] = 0;
        std::fill_n(images_.add(), symmetries_, kNone);
        budget.spend(index_.add(hash, formation));
    }
    budget.spend(1 + count_ / 8);
    return formation;
}

int Formations::after(int formation, int knight, int to, Budget& budget) {
    std::ranges::copy(vertices(formation), moved_.begin());
    std::size_t place = knight;
    for (; place > 0 && moved_[place - 1] > to; --place) {
        moved_[place] = moved_[place - 1];
    }
    for (; place + 1 < count_ && moved_[place + 1] < to; ++place) {
        moved_[place] = moved_[place + 1];
    }
    moved_[place] = to;
    return numberOf(moved_, budget);
}

std::array<const std::uint8_t*, 2> Formations::gains(int formation, Budget& budget) {
    std::uint8_t* row = gains_[formation];
    if (row[2 * count_] == 0) {
        row[2 * count_] = 1;
        for (const int end : {kStart, kGoal}) {
            towards_[end]->assess(vertices_[formation], row + end * count_, budget);
        }
    }
    return {row, row + count_};
}

} // namespace chessplan::swapping
