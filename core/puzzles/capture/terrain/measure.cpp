#include "core/puzzles/capture/terrain/measure.hpp"

#include "core/puzzles/capture/terrain/flood.hpp"

#include <atomic>
#include <thread>

namespace chessplan::capture {
namespace {

constexpr int kNearbyPawns = 40;
constexpr std::uint64_t kSearchWorkWorthThreads = 5'000'000;

std::vector<Item> typesIn(const Scene& scene) {
    std::vector<Item> types;
    for (const Item type : {Item::King, Item::Knight}) {
        if (std::ranges::find(scene.pieces, type, &Scene::Piece::type) != scene.pieces.end()) {
            types.push_back(type);
        }
    }
    return types;
}

/// Fills in one layer of the table.
class LayerSurvey {
public:
    LayerSurvey(const Scene& scene, Item type, int layer, Problem& problem)
        : scene_(scene), type_(type), layer_(layer), problem_(problem), cells_(scene.pawns) {
        for (const Scene::Piece& piece : scene.pieces) {
            cells_.push_back(piece.type == type ? piece.cell : kAbsent);
        }
    }

    void run(Accuracy accuracy, Budget& budget) {
        if (!scene_.grid.isPlainFor(type_) || scene_.pieces.empty()) {
            findComponents(budget);
        }
        estimate(budget);
        if (!scene_.grid.isPlainFor(type_) && budget.spend()) {
            searchFromEachPawn(accuracy, budget);
        }
    }

private:
    static constexpr int kAbsent = -1;

    void findComponents(Budget& budget) {
        std::vector<int> componentsByCell(scene_.grid.cellCount(), kAbsent);
        Flood flood(scene_.grid);
        for (int node = problem_.pawnCount; node < problem_.nodeCount(); ++node) {
            if (cells_[node] != kAbsent && componentsByCell[cells_[node]] == kAbsent) {
                flood.start(type_, cells_[node]);
                while (flood.grow(budget)) {
                }
                for (const int cell : flood.reached()) {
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
        const Grid& grid = scene_.grid;
        const int pawnCount = problem_.pawnCount;
        std::vector<Square> squares(pawnCount);
        std::ranges::transform(scene_.pawns, squares.begin(), [&](int cell) { return grid.squareOf(cell); });
        std::vector<int>& distances = problem_.distances[layer_];
        distances.reserve(static_cast<std::size_t>(problem_.nodeCount()) * pawnCount);
        for (int node = 0; node < problem_.nodeCount() && budget.spend(pawnCount); ++node) {
            distances.resize(distances.size() + pawnCount, kFar);
            if (cells_[node] == kAbsent) {
                continue;
            }
            int* row = problem_.row(layer_, node);
            const Square from = grid.squareOf(cells_[node]);
            for (int pawn = 0; pawn < pawnCount; ++pawn) {
                row[pawn] = grid.leastMoves(type_, from, squares[pawn]);
            }
            for (int pawn = 0; pawn < pawnCount && !components_.empty(); ++pawn) {
                row[pawn] = components_[pawn] == components_[node] ? row[pawn] : kFar;
            }
        }
    }

    void searchFromEachPawn(Accuracy accuracy, Budget& budget) {
        if (accuracy == Accuracy::Nearby) {
            isPawn_.resize(scene_.grid.cellCount());
            for (const int cell : scene_.pawns) {
                isPawn_[cell] = 1;
            }
        }
        std::atomic<int> nextPawn = 0;
        const auto work = [&](Budget& own) {
            Flood flood(scene_.grid);
            while (own.spend(problem_.nodeCount())) {
                const int pawn = nextPawn++;
                if (pawn >= problem_.pawnCount) {
                    return true;
                }
                searchFrom(pawn, flood, own);
            }
            return false;
        };
        std::atomic<bool> isCutShort = false;
        {
            std::vector<std::jthread> helpers;
            const std::size_t bytesPerThread = 9 * static_cast<std::size_t>(scene_.grid.cellCount());
            while (searchWorkToMeasure(scene_) > kSearchWorkWorthThreads &&
                   std::ssize(helpers) + 1 < budget.limits().threads &&
                   budget.fits(problem_.bytes() + (helpers.size() + 3) * bytesPerThread)) {
                helpers.emplace_back([&, own = budget.part()]() mutable {
                    if (!work(own)) {
                        isCutShort = true;
                    }
                });
            }
            work(budget);
            nextPawn = problem_.pawnCount;
        }
        if (isCutShort && !budget.isExhausted()) {
            // A helper has used up as much work as was left.
            budget.spend(budget.limits().work - budget.spent());
        }
        if (accuracy == Accuracy::Nearby) {
            makeSymmetric(budget);
        }
    }

    // Writes only the pawn's own row, and its column among the pieces.
    void searchFrom(int pawn, Flood& flood, Budget& budget) {
        if (cells_[pawn] == kAbsent) {
            return;
        }
        flood.start(type_, cells_[pawn]);
        for (int found = 0; found < kNearbyPawns && flood.grow(budget);) {
            for (const int cell : isPawn_.empty() ? std::span<const int>() : flood.ring()) {
                found += isPawn_[cell];
            }
        }
        for (int node = 0; node < problem_.nodeCount(); ++node) {
            if (cells_[node] != kAbsent) {
                int& moves =
                    node < problem_.pawnCount ? problem_.row(layer_, pawn)[node] : problem_.row(layer_, node)[pawn];
                moves = std::max(moves, std::min(flood.movesTo(cells_[node]), flood.radius() + 1));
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

    const Scene& scene_;
    Item type_;
    int layer_;
    Problem& problem_;
    /// By node. Absent for a piece of the other type, and for a pawn that this type does not reach.
    std::vector<int> cells_;
    /// By node, or empty when every square reaches every other.
    std::vector<int> components_;
    /// By cell, or empty when searches run to the end.
    std::vector<std::uint8_t> isPawn_;
};

} // namespace

std::optional<Problem> measure(const Scene& scene, Accuracy accuracy, Budget& budget) {
    std::vector<Item> types = typesIn(scene);
    if (types.empty()) {
        types.push_back(Item::King);
    }
    Problem problem{.pawnCount = static_cast<int>(scene.pawns.size()), .layerCount = static_cast<int>(types.size())};
    problem.pieces.reserve(scene.pieces.size());
    for (const Scene::Piece& piece : scene.pieces) {
        problem.pieces.push_back({piece.type == types[0] ? 0 : 1, piece.idleMoves});
    }
    // The searches over the board, and the lists and programs that will be built for each node.
    if (!budget.fits(problem.bytes() + 24 * scene.grid.walls().size() + std::size_t{2000} * problem.nodeCount())) {
        budget.giveUpForMemory();
    }
    for (int layer = 0; layer < problem.layerCount && budget.spend(); ++layer) {
        LayerSurvey(scene, types[layer], layer, problem).run(accuracy, budget);
    }
    if (!budget.spend()) {
        return std::nullopt;
    }
    return problem;
}

std::uint64_t searchWorkToMeasure(const Scene& scene) {
    const auto layers = std::ranges::count_if(typesIn(scene), [&](Item type) { return !scene.grid.isPlainFor(type); });
    return 4 * scene.pawns.size() * scene.grid.size().area() * layers;
}

} // namespace chessplan::capture
