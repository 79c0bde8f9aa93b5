#include "core/puzzles/capture/terrain/measure.hpp"

#include "core/base/threads.hpp"
#include "core/platform/block.hpp"

#include <atomic>

namespace chessplan::capture {
namespace {

constexpr std::uint64_t kSearchWorkWorthThreads = 5'000'000;

/// Fills in one layer of the table.
class LayerSurvey {
public:
    LayerSurvey(const Instance& instance, Item type, int layer, Problem& problem)
        : instance_(instance), type_(type), formula_(instance.formulaFor(type)), layer_(layer), problem_(problem),
          cells_(instance.pawns) {
        for (const Instance::Piece& piece : instance.pieces) {
            cells_.push_back(piece.type == type ? piece.cell : kAbsent);
        }
    }

    void run(Accuracy accuracy, Budget& budget) {
        if (!formula_.isExact()) {
            findComponents(budget);
        }
        estimate(budget);
        if (!formula_.isExact() && budget.spend()) {
            searchFromEachPawn(accuracy, budget);
        }
    }

private:
    static constexpr int kAbsent = -1;

    void findComponents(Budget& budget) {
        std::vector<int> componentsByCell(instance_.grid.cellCount(), kAbsent);
        GridBfs bfs(instance_.grid);
        for (int node = problem_.pawnCount; node < problem_.nodeCount(); ++node) {
            if (cells_[node] != kAbsent && componentsByCell[cells_[node]] == kAbsent) {
                bfs.cover(type_, cells_[node], budget);
                for (const int cell : bfs.reached()) {
                    componentsByCell[cell] = node;
                }
            }
        }
        for (int& cell : cells_) {
            components_.push_back(cell == kAbsent ? kAbsent : componentsByCell[cell]);
            cell = components_.back() == kAbsent ? kAbsent : cell;
        }
    }

    // Row by row, so that the budget is consulted while the memory is first touched.
    void estimate(Budget& budget) {
        const DistanceFormula formula = formula_;
        const int pawnCount = problem_.pawnCount;
        std::vector<Square> squares(pawnCount);
        std::ranges::transform(instance_.pawns, squares.begin(),
                               [&](int cell) { return instance_.grid.squareOf(cell); });
        std::vector<int>& distances = problem_.distances[layer_];
        distances.reserve(static_cast<std::size_t>(problem_.nodeCount()) * pawnCount);
        preferHugePages(distances.data(), distances.capacity() * sizeof(int));
        for (int node = 0; node < problem_.nodeCount() && budget.spend(pawnCount); ++node) {
            distances.resize(distances.size() + pawnCount, kFar);
            if (cells_[node] == kAbsent) {
                continue;
            }
            int* row = problem_.row(layer_, node);
            const Square from = instance_.grid.squareOf(cells_[node]);
            for (int pawn = 0; pawn < pawnCount; ++pawn) {
                row[pawn] = formula.leastMoves(from, squares[pawn]);
            }
            for (int pawn = 0; pawn < pawnCount && !components_.empty(); ++pawn) {
                row[pawn] = components_[pawn] == components_[node] ? row[pawn] : kFar;
            }
        }
    }

    void searchFromEachPawn(Accuracy accuracy, Budget& budget) {
        if (accuracy == Accuracy::Nearby) {
            isPawn_.resize(instance_.grid.cellCount());
            for (const int cell : instance_.pawns) {
                isPawn_[cell] = 1;
            }
        }
        std::atomic<int> nextPawn = 0;
        const auto work = [&](Budget& own, const std::stop_token& stop) {
            GridBfs bfs(instance_.grid);
            while (own.spend(problem_.nodeCount())) {
                const int pawn = stop.stop_requested() ? problem_.pawnCount : nextPawn++;
                if (pawn >= problem_.pawnCount) {
                    return true;
                }
                searchFrom(pawn, bfs, own);
            }
            return false;
        };
        std::atomic<bool> isCutShort = false;
        Helpers helpers;
        if (searchWorkToMeasure(instance_) > kSearchWorkWorthThreads) {
            const auto help = [&, share = budget.part()](std::size_t /*number*/, const std::stop_token& stop) {
                if (Budget own = share; !work(own, stop)) {
                    isCutShort = true;
                }
            };
            helpers.start(budget, 9 * static_cast<std::size_t>(instance_.grid.cellCount()), help);
        }
        work(budget, {});
        helpers.stop();
        helpers.rethrowFailure();
        if (isCutShort && !budget.isExhausted()) {
            // A helper has used up as much work as was left.
            budget.spend(budget.limits().work - budget.spent());
        }
        if (accuracy == Accuracy::Nearby) {
            makeSymmetric(budget);
        }
    }

    // Writes only the pawn's own row, and its column among the pieces.
    void searchFrom(int pawn, GridBfs& bfs, Budget& budget) {
        if (cells_[pawn] == kAbsent) {
            return;
        }
        bfs.start(type_, cells_[pawn]);
        for (int found = 0; found < kNearbyPawns && bfs.grow(budget);) {
            for (const int cell : isPawn_.empty() ? std::span<const int>() : bfs.ring()) {
                found += isPawn_[cell];
            }
            // A slider's second ring can be the whole board.
            found = !isPawn_.empty() && !instance_.grid.slidesOf(type_).empty() ? kNearbyPawns : found;
        }
        for (int node = 0; node < problem_.nodeCount(); ++node) {
            if (cells_[node] != kAbsent) {
                int& moves =
                    node < problem_.pawnCount ? problem_.row(layer_, pawn)[node] : problem_.row(layer_, node)[pawn];
                moves = std::max(moves, std::min(bfs.distanceTo(cells_[node]), bfs.radius() + 1));
            }
        }
    }

    void makeSymmetric(Budget& budget) {
        constexpr int kTile = 32;
        for (int first = 0; first < problem_.pawnCount && budget.spend(kTile * problem_.pawnCount); first += kTile) {
            for (int high = first; high < problem_.pawnCount; ++high) {
                for (int low = first; low < std::min(first + kTile, high); ++low) {
                    int& there = problem_.row(layer_, low)[high];
                    int& back = problem_.row(layer_, high)[low];
                    there = back = std::max(there, back);
                }
            }
        }
    }

    const Instance& instance_;
    Item type_;
    DistanceFormula formula_;
    int layer_;
    Problem& problem_;
    /// By node. Absent for a piece of another type, and for a pawn that this type does not reach.
    std::vector<int> cells_;
    /// By node, or empty when every square reaches every other.
    std::vector<int> components_;
    /// By cell, or empty when searches run to the end.
    std::vector<std::uint8_t> isPawn_;
};

} // namespace

std::optional<Problem> measure(const Instance& instance, Accuracy accuracy, Budget& budget) {
    const std::vector<Item> types = instance.types();
    Problem problem{.pawnCount = static_cast<int>(instance.pawns.size()), .layerCount = static_cast<int>(types.size())};
    problem.pieces.reserve(instance.pieces.size());
    for (const Instance::Piece& piece : instance.pieces) {
        problem.pieces.push_back(
            {static_cast<int>(std::ranges::find(types, piece.type) - types.begin()), piece.idleMoves});
    }
    budget.hold(problem.workingBytes());
    const Budget::Reservation table(budget, problem.bytes());
    for (int layer = 0; layer < problem.layerCount && budget.spend(); ++layer) {
        LayerSurvey(instance, types[layer], layer, problem).run(accuracy, budget);
    }
    if (!budget.spend()) {
        return std::nullopt;
    }
    return problem;
}

std::uint64_t searchWorkToMeasure(const Instance& instance) {
    const auto layers =
        std::ranges::count_if(instance.types(), [&](Item type) { return !instance.formulaFor(type).isExact(); });
    return 4 * instance.pawns.size() * instance.grid.size().area() * layers;
}

} // namespace chessplan::capture
