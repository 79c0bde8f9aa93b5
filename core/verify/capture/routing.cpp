#include "core/verify/capture/routing.hpp"

#include <numeric>

namespace chessplan::verify::capture {
namespace {

constexpr Number kTollUnit = 1024;
constexpr int kMostTablePawns = 20;

} // namespace

Routing::Routing(const Claim& checked, const Distances& distances, std::vector<int> pawnsLeft,
                 std::vector<Start> starts)
    : claim(checked), pawns(std::move(pawnsLeft)), pieces(std::move(starts)),
      layerCount(static_cast<int>(distances.between.size())), between_(distances.between), layersAt_(nodeCount) {
    for (int node = pawnCount; const Start& piece : pieces) {
        claim.spend(pawnCount + 1);
        layersAt_[node++] = 1U << piece.layer;
        for (int pawn = 0; pawn < pawnCount && piece.distances; ++pawn) {
            layersAt_[pawn] |= (*piece.distances)[pawns[pawn]] < kFar ? 1U << piece.layer : 0;
        }
    }
}

// Routes are a forest that links each pawn to a piece. A toll on each link of a node, refunded for the most links that
// it can have, makes no routes dearer. The cheapest forest is found by Prim's method.
Number Routing::forestBound(std::vector<Number> tolls) const {
    tolls.resize(nodeCount);
    Number total = -std::reduce(tolls.begin(), tolls.end()) - std::reduce(tolls.begin(), tolls.begin() + pawnCount);
    // The cheapest link of each pawn that has yet to join.
    std::vector<std::pair<Number, int>> waiting(pawnCount);
    std::ranges::generate(waiting, [pawn = 0]() mutable { return std::pair(kNever, pawn++); });
    const auto offerLinksFrom = [&](int node) {
        claim.spend(waiting.size() * layerCount);
        for (int layer = 0; layer < layerCount; ++layer) {
            for (auto& [cost, pawn] : isIn(layer, node) ? std::span(waiting) : std::span(waiting).first(0)) {
                const int length = moves(layer, node, pawn);
                cost = length == kFar ? cost : std::min(cost, length * kTollUnit + tolls[node] + tolls[pawn]);
            }
        }
    };
    for (int piece = pawnCount; piece < nodeCount; ++piece) {
        offerLinksFrom(piece);
    }
    // Some piece must also get to the farthest pawn.
    Number farthest = 0;
    for (const auto& [cost, pawn] : waiting) {
        if (cost == kNever) {
            return kNever;
        }
        farthest = total == 0 ? std::max(farthest, cost) : 0;
    }
    while (!waiting.empty()) {
        std::iter_swap(std::ranges::min_element(waiting), waiting.end() - 1);
        const auto [cost, pawn] = waiting.back();
        waiting.pop_back();
        total += cost;
        offerLinksFrom(pawn);
    }
    return (std::max(total, farthest) + kTollUnit - 1) / kTollUnit;
}

// Held and Karp's table over sets of pawns, for one piece after another.
Number Routing::optimumByTable() const {
    require(pawnCount <= kMostTablePawns, "it asks for a table over {} pawns", pawnCount);
    const std::size_t setCount = std::size_t{1} << pawnCount;
    claim.hold(setCount * (pawnCount + 1) * sizeof(int));
    // What the pieces so far pay for a set, and the same with the last one standing on each pawn of it.
    std::vector<int> best(setCount, kFar);
    std::vector<int> ending(setCount * pawnCount);
    best[0] = 0;
    for (int piece = pawnCount; piece < nodeCount; ++piece) {
        const Start& start = pieces[piece - pawnCount];
        std::vector<int> steps(pawnCount * pawnCount);
        for (int pair = 0; pair < pawnCount * pawnCount; ++pair) {
            steps[pair] = moves(start.layer, pair / pawnCount, pair % pawnCount);
        }
        std::ranges::fill(ending, kFar);
        for (std::size_t set = 0; set < setCount; ++set) {
            claim.spend(pawnCount * pawnCount / 4 + 1);
            const int before = best[set];
            best[set] = std::min(before + start.idle, kFar);
            for (int next = 0; next < pawnCount; ++next) {
                if ((set >> next & 1) != 0) {
                    best[set] = std::min(best[set], ending[set * pawnCount + next]);
                    continue;
                }
                int cost = std::min(before + moves(start.layer, piece, next), kFar);
                for (int last = 0; last < pawnCount; ++last) {
                    cost = std::min(cost, ending[set * pawnCount + last] + steps[next * pawnCount + last]);
                }
                ending[(set | 1U << next) * pawnCount + next] = cost;
            }
        }
    }
    return best.back();
}

void Routing::check(const Json& proof, Number need) const {
    if (proof.at("by") == "program") {
        return checkProgram(*this, proof, need);
    }
    require(proof.at("by") == "table" || proof.at("by") == "forest", "it bounds routes in an unknown way");
    std::vector<Number> tolls;
    if (proof.at("by") == "forest") {
        std::ranges::transform(listIn(proof.at("tolls")), std::back_inserter(tolls),
                               [](const Json& toll) { return numberIn(toll, 0, Number{1} << 32); });
    }
    const Number bound = proof.at("by") == "table" ? optimumByTable() : forestBound(std::move(tolls));
    require(bound >= need, "its bound on routes is {}, where {} is needed", bound, need);
}

} // namespace chessplan::verify::capture
