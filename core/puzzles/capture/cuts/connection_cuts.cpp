// Routes run from the pieces to the sink. So a set of pawns that holds one of a layer's pawns is entered and left,
// and a set that holds q pieces, but not the sink, is left q times. Maximum flows find the sets that are not.
#include "core/base/random.hpp"
#include "core/graph/bfs.hpp"
#include "core/puzzles/capture/cuts/shrunk_graph.hpp"

#include <algorithm>

namespace chessplan::capture {
namespace {

constexpr int kShrinkingsForFlows = 3;

/// A graph's links as pipes, each as wide as its value.
class FlowNetwork {
public:
    FlowNetwork(const Problem& problem, const ShrunkGraph& graph, Budget& budget)
        : graph_(graph), budget_(budget), firstArcs_(problem.sink() + 1, -1), arrivals_(problem.sink() + 1, kUnseen),
          isDrain_(problem.sink() + 1), bfs_(problem.sink() + 1) {
        arcs_.reserve(2 * graph.links().size());
        for (const auto& [low, high, value] : graph.links()) {
            addArc(low, high, value);
            addArc(high, low, value);
        }
    }

    void makeDrain(int node) { isDrain_[node] = 1; }

    /// Sends up to this much more from the node to the drains, and returns what could not be sent.
    /// If some could not, reached() is the near side of the narrowest cut. Out of budget, it returns 0.
    double send(int source, double amount) {
        while (amount > kNoFlow) {
            if (!budget_.spend(3 * bfs_.reached().size())) {
                return 0;
            }
            const int drain = search(source);
            if (drain < 0) {
                break;
            }
            double width = amount;
            for (int node = drain; node != source; node = arcs_[arrivals_[node] ^ 1].head) {
                width = std::min(width, arcs_[arrivals_[node]].room);
            }
            for (int node = drain; node != source; node = arcs_[arrivals_[node] ^ 1].head) {
                arcs_[arrivals_[node]].room -= width;
                arcs_[arrivals_[node] ^ 1].room += width;
                usedArcs_.push_back(arrivals_[node]);
            }
            amount -= width;
        }
        return amount;
    }

    void removeFlow() {
        for (const int arc : usedArcs_) {
            arcs_[arc].room = arcs_[arc ^ 1].room = (arcs_[arc].room + arcs_[arc ^ 1].room) / 2;
        }
        usedArcs_.clear();
    }

    [[nodiscard]] std::vector<int> reached() const {
        std::vector<int> nodes;
        std::ranges::for_each(bfs_.reached(), [&](int name) { graph_.appendMembers(name, nodes); });
        return nodes;
    }

private:
    static constexpr double kNoFlow = 1e-6;
    static constexpr int kUnseen = -1;
    struct Arc {
        int head = 0;
        int next = 0;
        double room = 0;
    };

    void addArc(int tail, int head, double room) {
        arcs_.push_back({head, firstArcs_[tail], room});
        firstArcs_[tail] = static_cast<int>(arcs_.size()) - 1;
    }

    int search(int source) {
        for (const int node : bfs_.reached()) {
            arrivals_[node] = kUnseen;
        }
        arrivals_[source] = 0;
        int drain = -1;
        const auto forEachResidualArc = [&](int node, const auto& visit) {
            for (int arc = firstArcs_[node]; arc >= 0 && drain < 0; arc = arcs_[arc].next) {
                if (const int head = arcs_[arc].head; arcs_[arc].room > kNoFlow && arrivals_[head] == kUnseen) {
                    arrivals_[head] = arc;
                    visit(head);
                    drain = isDrain_[head] ? head : -1;
                }
            }
        };
        for (bfs_.start(source); drain < 0 && bfs_.grow(forEachResidualArc, unlimited_);) {
        }
        return drain;
    }

    const ShrunkGraph& graph_;
    Budget& budget_;
    std::vector<Arc> arcs_;
    std::vector<int> firstArcs_;
    std::vector<int> arrivals_;
    std::vector<char> isDrain_;
    Bfs bfs_;
    /// A search is charged as a whole, and never cut short.
    Budget unlimited_;
    std::vector<int> usedArcs_;
};

void findStrandedPieces(const Problem& problem, int layer, FlowNetwork& network, std::vector<Cut>& cuts) {
    network.makeDrain(problem.sink());
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        if (problem.pieces[piece].layer == layer && network.send(problem.pawnCount + piece, 1) > kLeastViolation) {
            // All that leaves the set is full, and comes from pieces inside it.
            const auto pieces =
                std::ranges::count_if(network.reached(), [&](int node) { return node >= problem.pawnCount; });
            cuts.push_back({.layer = layer, .handle = network.reached(), .limit = static_cast<int>(pieces)});
        }
    }
    network.removeFlow();
}

// Once a pawn has been tested it may count as a drain: any set that holds it and a later pawn, whose share is no
// larger, has been covered by its own test.
void findLoops(const Problem& problem, const FractionalRoutes& routes, int layer, const ShrunkGraph& graph,
               FlowNetwork& network, std::vector<Cut>& cuts) {
    const std::vector<double>& shares = routes.shares[layer];
    std::vector<char> hasCut(problem.pawnCount);
    for (const auto& [edge, value] : routes.parts) {
        if (edge.layer != layer || edge.low >= problem.pawnCount) {
            continue;
        }
        const bool isHighSmaller = edge.high < problem.pawnCount && shares[edge.high] < shares[edge.low];
        if (const int pawn = isHighSmaller ? edge.high : edge.low; value > shares[pawn] + kLeastViolation) {
            cuts.push_back({.layer = layer,
                            .teeth = {{edge.low, edge.high}, {edge.low, edge.high}},
                            .pawn = pawn,
                            .shareFactor = 2});
            hasCut[isHighSmaller || edge.high >= problem.pawnCount ? edge.low : edge.high] = 1;
        }
    }
    for (int node = problem.pawnCount; node < problem.sink(); ++node) {
        network.makeDrain(node);
    }
    std::vector<std::pair<float, int>> order;
    Random random(1);
    // The members of a shrunk set have whole edges, and so whole shares.
    for (int pawn = 0; pawn < problem.pawnCount; ++pawn) {
        if (const double share = shares[pawn]; share > kLeastViolation && graph.nameOf(pawn) == pawn) {
            order.emplace_back(-share - 1e-4 * random.fraction(), pawn);
        }
    }
    std::ranges::sort(order);
    for (const auto& [key, pawn] : order) {
        if ((!hasCut[pawn] || graph.sizeOf(pawn) > 1) && network.send(pawn, 2 * shares[pawn]) > 2 * kLeastViolation) {
            cuts.push_back({.layer = layer, .handle = network.reached(), .pawn = pawn, .shareFactor = -2});
        }
        network.removeFlow();
        network.makeDrain(pawn);
    }
}

} // namespace

void findConnectionCuts(const Problem& problem, const FractionalRoutes& routes, std::vector<Cut>& cuts,
                        Budget& budget) {
    for (int layer = 0; layer < problem.layerCount && budget.spend(routes.parts.size() + 8 * problem.pawnCount);
         ++layer) {
        ShrunkGraph graph(problem, routes, layer);
        for (int stage = 0; stage < kShrinkingsForFlows && graph.shrink(); ++stage) {
        }
        FlowNetwork network(problem, graph, budget);
        findStrandedPieces(problem, layer, network, cuts);
        findLoops(problem, routes, layer, graph, network, cuts);
    }
}

} // namespace chessplan::capture
