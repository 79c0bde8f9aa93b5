// Takes the pieces one after another, and keeps the fewest moves in which those so far capture each set of pawns.
// That tries every sharing and every order, so it is exact. It costs pieces × 2^pawns × pawns steps, each of which
// handles all next pawns at once in vector registers.
#include "core/puzzles/capture/relaxed/held_karp.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <memory>

namespace chessplan::capture {
namespace {

constexpr int kMostTablePawns = 16;
/// Stands for kFar. The sum of two still fits in 16 bits.
constexpr std::int16_t kTableFar = 16'000;

/// Eight numbers in one register.
using Octet [[gnu::vector_size(16)]] = std::int16_t;

template <int Width>
class HeldKarp {
public:
    explicit HeldKarp(const Problem& problem)
        : problem_(problem), setCount_(1U << problem.pawnCount), arrivals_(new Lanes[setCount_]),
          costs_(setCount_, kTableFar) {
        costs_.reserve(static_cast<std::size_t>(problem.pieceCount() + 1) * setCount_);
    }

    std::optional<Routes> solve(Budget& budget) {
        costs_[0] = 0;
        unsigned left = setCount_ - 1;
        for (int piece = 0; piece < problem_.pieceCount(); ++piece) {
            if (!budget.spend(setCount_ * problem_.pawnCount / 4)) {
                return std::nullopt;
            }
            costs_.resize(costs_.size() + setCount_);
            addPiece(piece, left);
        }
        Routes routes(problem_.pieceCount());
        for (int piece = problem_.pieceCount() - 1; left != 0; --piece) {
            if (costsBefore(piece + 1)[left] < costsBefore(piece)[left] + problem_.pieces[piece].idleCost) {
                if (piece != problem_.pieceCount() - 1) {
                    addPiece(piece, left);
                }
                routes[piece] = traceRoute(piece, left);
            }
        }
        return routes;
    }

private:
    /// One number for each pawn.
    using Lanes = std::array<Octet, Width / 8>;

    static int laneOf(const Lanes& lanes, int pawn) {
        std::int16_t value = 0;
        std::memcpy(&value, reinterpret_cast<const char*>(&lanes) + pawn * sizeof value, sizeof value);
        return value;
    }
    /// Lowers each lane of `best` to `cost` plus that lane of `edges`.
    static void lowerTo(Lanes& best, int cost, const Lanes& edges) {
        for (std::size_t octet = 0; octet < best.size(); ++octet) {
            const Octet sum = edges[octet] + static_cast<std::int16_t>(cost);
            best[octet] = sum < best[octet] ? sum : best[octet];
        }
    }

    std::int16_t* costsBefore(int piece) { return costs_.data() + static_cast<std::size_t>(piece) * setCount_; }

    [[nodiscard]] Lanes edgesFrom(int layer, int node) const {
        std::array<std::int16_t, Width> edges{};
        for (int pawn = 0; pawn < problem_.pawnCount; ++pawn) {
            edges[pawn] = static_cast<std::int16_t>(std::min<int>(problem_.moves(layer, node, pawn), kTableFar));
        }
        return std::bit_cast<Lanes>(edges);
    }

    // Fills in the subsets of `within`.
    void addPiece(int piece, unsigned within) {
        const auto [layer, idleCost] = problem_.pieces[piece];
        const Lanes firstEdges = edgesFrom(layer, problem_.pawnCount + piece);
        if (layer != edgesLayer_) {
            edgesLayer_ = layer;
            for (int pawn = 0; pawn < problem_.pawnCount; ++pawn) {
                edges_[pawn] = edgesFrom(layer, pawn);
            }
        }
        const std::int16_t* before = costsBefore(piece);
        std::int16_t* after = costsBefore(piece + 1);
        Lanes* arrivals = arrivals_.get();
        unsigned set = 0;
        do {
            Lanes best;
            best.fill(Octet{} + kTableFar);
            lowerTo(best, before[set], firstEdges);
            int cheapest = std::min<int>(before[set] + idleCost, kTableFar);
            for (unsigned lasts = set; lasts != 0; lasts &= lasts - 1) {
                const int last = std::countr_zero(lasts);
                const int cost = laneOf(arrivals[set ^ (1U << last)], last);
                cheapest = std::min(cheapest, cost);
                lowerTo(best, cost, edges_[last]);
            }
            arrivals[set] = best;
            after[set] = static_cast<std::int16_t>(cheapest);
            set = (set - within) & within;
        } while (set != 0);
    }

    // Walks back through the table, and takes the route's pawns out of `left`.
    std::vector<int> traceRoute(int piece, unsigned& left) {
        const int layer = problem_.pieces[piece].layer;
        std::vector<int> route;
        route.reserve(problem_.pawnCount);
        int cost = costsBefore(piece + 1)[left];
        do {
            for (unsigned lasts = left;; lasts &= lasts - 1) {
                const int last = std::countr_zero(lasts);
                const int arrival = laneOf(arrivals_[left ^ (1U << last)], last);
                if (arrival + (route.empty() ? 0 : problem_.moves(layer, last, route.back())) == cost) {
                    route.push_back(last);
                    left ^= 1U << last;
                    cost = arrival;
                    break;
                }
            }
        } while (costsBefore(piece)[left] + problem_.moves(layer, problem_.pawnCount + piece, route.back()) != cost);
        std::ranges::reverse(route);
        return route;
    }

    const Problem& problem_;
    unsigned setCount_;
    /// By set: the fewest moves to capture it, and then bring the current piece to each pawn.
    std::unique_ptr<Lanes[]> arrivals_;
    /// By number of pieces, then by set.
    std::vector<std::int16_t> costs_;
    std::array<Lanes, Width> edges_;
    int edgesLayer_ = -1;
};

} // namespace

std::optional<std::uint64_t> heldKarpSteps(const Problem& problem, const Budget& budget) {
    if (problem.pawnCount > kMostTablePawns) {
        return std::nullopt;
    }
    int longest = 0;
    for (const std::vector<int>& distances : problem.distances) {
        for (const int moves : distances) {
            longest = std::max(longest, moves == kFar ? 0 : moves);
        }
    }
    std::int64_t idleCosts = 0;
    for (const Problem::Piece piece : problem.pieces) {
        idleCosts += piece.idleCost;
    }
    const std::uint64_t setCount = std::uint64_t{1} << problem.pawnCount;
    if (longest * problem.pawnCount + idleCosts >= kTableFar ||
        !budget.fits(setCount * (problem.pieceCount() + 1 + kMostTablePawns) * sizeof kTableFar)) {
        return std::nullopt;
    }
    return setCount * problem.pawnCount * problem.pieceCount();
}

std::optional<Routes> solveByHeldKarp(const Problem& problem, Budget& budget) {
    return problem.pawnCount <= 8 ? HeldKarp<8>(problem).solve(budget)
                                  : HeldKarp<kMostTablePawns>(problem).solve(budget);
}

} // namespace chessplan::capture
