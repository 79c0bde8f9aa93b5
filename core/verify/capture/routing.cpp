#include "core/verify/capture/routing.hpp"

#include <numeric>

namespace chessplan::verify::capture {

Routing::Routing(const Claim& checked, std::deque<Layer>& layers, std::vector<int> pawnsLeft, std::vector<Piece> starts)
    : claim(checked), pawns(std::move(pawnsLeft)), pieces(std::move(starts)),
      layerCount(static_cast<int>(layers.size())), layerOf(pieces.size()), rows_(layerCount * nodeCount) {
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        claim.spend(pawnCount + 1);
        const auto layer = std::ranges::find(layers, pieces[piece].type, &Layer::type);
        layerOf[piece] = static_cast<int>(layer - layers.begin());
        const Row** rows = &rows_[layerOf[piece] * nodeCount];
        const Row* own = rows[pawnCount + piece] =
            pieces[piece].mayCapture ? &layer->from(pieces[piece].square) : nullptr;
        for (int pawn = 0; own && pawn < pawnCount; ++pawn) {
            rows[pawn] = (*own)[pawns[pawn]] < kFar ? layer->fromNode[pawns[pawn]] : rows[pawn];
        }
    }
}

// Routes are a forest that links each pawn to a piece. A toll on each link of a node, refunded for the most links that
// it can have, makes no routes dearer. The cheapest forest is found by Prim's method.
Number Routing::forestBound(std::vector<Number> tolls) const {
    constexpr Number kUnit = 1024;
    tolls.resize(nodeCount);
    Number total = -std::reduce(tolls.begin(), tolls.end()) - std::reduce(tolls.begin(), tolls.begin() + pawnCount);
    // The cheapest link of each pawn that has yet to join.
    std::vector<std::pair<Number, int>> waiting(pawnCount);
    std::ranges::generate(waiting, [pawn = 0]() mutable { return std::pair(kNever, pawn++); });
    const auto offerLinks = [&](int layer, int node) {
        claim.spend(waiting.size());
        for (auto& [cost, pawn] : waiting) {
            const int length = moves(layer, node, pawn);
            cost = length == kFar ? cost : std::min(cost, length * kUnit + tolls[node] + tolls[pawn]);
        }
    };
    for (int node = pawnCount; node < nodeCount; ++node) {
        offerLinks(layerOf[node - pawnCount], node);
    }
    // Some piece must also get to the farthest pawn.
    const Number farthest = waiting.empty() ? 0 : std::ranges::max(waiting).first;
    if (farthest == kNever) {
        return kNever;
    }
    const Number least = total == 0 ? farthest : 0;
    while (!waiting.empty()) {
        std::iter_swap(std::ranges::min_element(waiting), waiting.end() - 1);
        const auto [cost, pawn] = waiting.back();
        waiting.pop_back();
        total += cost;
        for (int layer = 0; layer < layerCount; ++layer) {
            offerLinks(layer, pawn);
        }
    }
    return (std::max(total, least) + kUnit - 1) / kUnit;
}

// Held and Karp's table over sets of pawns, for one piece after another.
Number Routing::optimumByTable() const {
    require(pawnCount <= 20, "it asks for a table over {} pawns", pawnCount);
    const std::size_t setCount = std::size_t{1} << pawnCount;
    claim.spend(setCount);
    claim.hold(setCount * (pawnCount + 1) * sizeof(int));
    // What the pieces so far pay for each set.
    std::vector<int> best(setCount, kFar);
    best[0] = 0;
    for (int piece = 0; piece < std::ssize(pieces); ++piece) {
        std::vector<int> steps(pawnCount * pawnCount);
        for (int pair = 0; pair < pawnCount * pawnCount; ++pair) {
            steps[pair] = moves(layerOf[piece], pair / pawnCount, pair % pawnCount);
        }
        // The same, with this piece standing on each pawn of the set.
        std::vector<int> ending(setCount * pawnCount, kFar);
        for (std::size_t set = 0; set < setCount; ++set) {
            claim.spend(pawnCount * pawnCount / 4 + 1);
            const int before = best[set];
            best[set] = std::min(before + pieces[piece].idle, kFar);
            for (int next = 0; next < pawnCount; ++next) {
                if ((set >> next & 1) != 0) {
                    best[set] = std::min(best[set], ending[set * pawnCount + next]);
                    continue;
                }
                int cost = std::min(before + moves(layerOf[piece], pawnCount + piece, next), kFar);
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
    std::vector<Number> tolls;
    if (proof.at("by") != "table") {
        require(proof.at("by") == "forest", "it bounds routes in an unknown way");
        std::ranges::transform(listIn(proof.at("tolls")), std::back_inserter(tolls),
                               [](const Json& toll) { return numberIn(toll, 0, Number{1} << 32); });
    }
    const Number bound = proof.at("by") == "table" ? optimumByTable() : forestBound(std::move(tolls));
    require(bound >= need, "its bound on routes is {}, where {} is needed", bound, need);
}

} // namespace chessplan::verify::capture
