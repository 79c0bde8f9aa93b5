#include "core/puzzles/capture/counting/estimates.hpp"

#include <numeric>

namespace chessplan::capture {
namespace {

std::size_t sharingTableBytes(const Instance& instance) {
    const std::size_t pawns = instance.pawns.size();
    return sizeof(int) * ((instance.types().size() + 1) * pawns + instance.pieces.size()) << pawns;
}

} // namespace

PawnMaps::PawnMaps(const Instance& instance, Budget& budget) : pawnCount_(instance.pawns.size()) {
    GridBfs bfs(instance.grid);
    for (const Item type : instance.types()) {
        std::vector<int>& moves = moves_[numberOf(type)];
        moves.reserve(pawnCount_ * instance.grid.cellCount());
        for (int cell = 0; cell < instance.grid.cellCount() && budget.spend(pawnCount_); ++cell) {
            moves.insert(moves.end(), pawnCount_, kFar);
        }
        for (std::size_t pawn = 0; pawn < pawnCount_ && budget.spend(); ++pawn) {
            bfs.cover(type, instance.pawns[pawn], budget);
            for (const int cell : bfs.reached()) {
                moves[cell * pawnCount_ + pawn] = bfs.distanceTo(cell);
            }
        }
    }
}

bool Sharings::suits(const Instance& instance, const Budget& budget) {
    constexpr std::size_t kMostPawns = 22;
    constexpr std::size_t kMostPieces = 1000;
    constexpr std::size_t kMostRows = std::size_t{1} << 24;
    return instance.pawns.size() <= kMostPawns && instance.pieces.size() <= kMostPieces &&
           instance.pieces.size() << instance.pawns.size() <= kMostRows && budget.fits(2 * sharingTableBytes(instance));
}

Sharings::Sharings(const Instance& instance, const PawnMaps& maps, int moves, Budget& budget)
    : instance_(instance), maps_(maps), budget_(budget), tableBytes_(sharingTableBytes(instance)),
      byLater_(instance.pieces.size()), chosen_(instance.pieces.size()), shares_(instance.pieces.size()) {
    const unsigned all = (1U << instance.pawns.size()) - 1;
    byLater_.back().assign(all + 1, kFar);
    byLater_.back()[0] = 0;
    for (const Item type : instance.types()) {
        tails_[numberOf(type)] = tabulate(type, byLater_.back());
    }
    for (std::size_t index = instance.pieces.size() - 1; index > 0 && budget.spend(); --index) {
        const Instance::Piece& piece = instance.pieces[index];
        const Table onward = tabulate(piece.type, byLater_[index]);
        std::vector<int>& least = byLater_[index - 1] = byLater_[index];
        for (unsigned pawns = 1; pawns <= all && budget.spend(4); ++pawns) {
            least[pawns] = std::min(least[pawns], cheapest(onward, maps.from(piece.type, piece.cell), pawns));
        }
    }
    share(0, all, moves);
}

std::size_t Sharings::bytes() const {
    return tableBytes_ + shares_.bytes() + 3 * sizeof(Option) * atStart_.capacity();
}

Sharings::Table Sharings::tabulate(Item type, const std::vector<int>& byOthers) const {
    const std::size_t count = instance_.pawns.size();
    Table table;
    table.reserve(count << count);
    for (unsigned pawns = 0; pawns < byOthers.size() && budget_.spend(4 * count); ++pawns) {
        table.resize(table.size() + count);
        for (unsigned firsts = pawns; firsts != 0; firsts &= firsts - 1) {
            const int first = std::countr_zero(firsts);
            const unsigned rest = pawns ^ 1U << first;
            table[pawns * count + first] =
                std::min(byOthers[rest], cheapest(table, maps_.from(type, instance_.pawns[first]), rest));
        }
    }
    return table;
}

void Sharings::share(std::size_t piece, unsigned pawns, int moves) {
    if (piece == chosen_.size()) {
        atStart_.push_back({add(chosen_), moves});
        budget_.hold(bytes());
        return;
    }
    for (unsigned own = pawns; budget_.spend(); own = (own - 1) & pawns) {
        if (const int later = byLater_[piece][pawns ^ own]; later + std::popcount(own) <= moves) {
            if (const int left = moves - cost(instance_.pieces[piece].type, instance_.pieces[piece].cell, own);
                later <= left) {
                chosen_[piece] = static_cast<int>(own);
                share(piece + 1, pawns ^ own, left);
            }
        }
        if (own == 0 || piece + 1 == chosen_.size()) {
            break;
        }
    }
}

std::int64_t ForestEstimate::movesLeft(std::span<const int> cells, std::span<const int> pawns) {
    standing_.clear();
    for (int pawn = 0; pawn < std::ssize(instance_.pawns); ++pawn) {
        if (hasPawn(pawns, pawn)) {
            standing_.push_back(pawn);
        }
    }
    if (standing_.empty() || !budget_.spend(instance_.pawns.size() * cells.size())) {
        return 0;
    }
    const int set = sets_.intern(pawns);
    if (set == forests_.size()) {
        addForests();
    }
    firsts_.assign(cells.size(), kFar);
    for (std::size_t piece = 0; piece < cells.size(); ++piece) {
        const int* const distances = maps_.from(instance_.pieces[piece].type, cells[piece]);
        for (const int pawn : standing_) {
            firsts_[piece] = std::min(firsts_[piece], distances[pawn]);
        }
    }
    std::ranges::sort(firsts_);
    std::int64_t best = kEndless;
    std::int64_t approaches = 0;
    for (std::size_t index = 0; index < std::min(cells.size(), standing_.size()); ++index) {
        approaches += firsts_[index];
        best = std::min(best, approaches + forests_[set][index]);
    }
    return best;
}

// Prim's algorithm. Without its j - 1 longest edges, the lightest tree is the lightest forest of j trees.
void ForestEstimate::addForests() {
    std::vector<int> pawns = standing_;
    std::vector<int> edges(pawns.size(), kFar);
    edges[0] = 0;
    for (std::size_t joined = 1; joined < pawns.size() && budget_.spend(pawns.size()); ++joined) {
        for (const Item type : types_) {
            const int* const distances = maps_.from(type, instance_.pawns[pawns[joined - 1]]);
            for (std::size_t other = joined; other < pawns.size(); ++other) {
                edges[other] = std::min(edges[other], distances[pawns[other]]);
            }
        }
        const auto nearest = std::min_element(edges.begin() + static_cast<int>(joined), edges.end()) - edges.begin();
        std::swap(edges[joined], edges[nearest]);
        std::swap(pawns[joined], pawns[nearest]);
    }
    std::ranges::sort(edges, std::greater<>());
    std::int64_t weight = std::accumulate(edges.begin(), edges.end(), std::int64_t{0});
    std::int64_t* const forests = forests_.add();
    for (std::size_t index = 0; index < std::min(instance_.pieces.size(), pawns.size()); ++index) {
        forests[index] = weight;
        weight -= edges[index];
    }
}

} // namespace chessplan::capture
