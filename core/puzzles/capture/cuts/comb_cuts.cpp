// A pawn has an even number of edges in each layer and a piece has one in its own, so the parity of the edges that
// leave a set of nodes without the sink, the handle, is known. A tooth is a set of nodes on both sides of its border.
// Routes have no loops, so a tooth of t nodes holds at most t - 1 edges, and if it holds that many it is connected and
// one of them crosses the border. No crossing edge lies in two teeth, since each joins a different pair of disjoint
// sets. With a number of teeth of the wrong parity, some tooth falls short or one more edge crosses. The handles tried
// are those that arise when the most fractional edges are contracted first. Teeth are single edges (blossoms) at first,
// and then pairs of sets that were shrunk along whole edges.
#include "core/puzzles/capture/cuts/cut.hpp"

#include "core/base/random.hpp"
#include "core/graph/disjoint_sets.hpp"

#include <algorithm>
#include <cassert>

namespace chessplan::capture {
namespace {

constexpr double kShareShrunk = 0.4;
constexpr int kShrinkings = 3;
constexpr int kAttempts = 4;
/// Shrinking is tried when there are no more blossoms than this.
constexpr std::size_t kFewCuts = 8;

/// Sets of pawns that stand in for single nodes, each named after one member.
class Shrinking {
public:
    explicit Shrinking(int nodeCount) : names_(nodeCount), nextMembers_(nodeCount) {
        std::iota(names_.begin(), names_.end(), 0);
        nextMembers_ = names_;
    }

    [[nodiscard]] int nameOf(int node) const { return names_[node]; }
    void appendMembers(int name, std::vector<int>& nodes) const {
        nodes.push_back(name);
        for (int node = nextMembers_[name]; node != name; node = nextMembers_[node]) {
            nodes.push_back(node);
        }
    }
    /// Both are names. The members of a set form a ring.
    void absorb(int kept, int absorbed) {
        for (int node = absorbed; names_[node] != kept; node = nextMembers_[node]) {
            names_[node] = kept;
        }
        std::swap(nextMembers_[kept], nextMembers_[absorbed]);
    }

private:
    std::vector<int> names_;
    std::vector<int> nextMembers_;
};

class CombSearch {
public:
    CombSearch(const Problem& problem, const FractionalRoutes& routes, int layer, Shrinking& shrinking)
        : layer_(layer), pawnCount_(problem.pawnCount), sink_(problem.sink()), shrinking_(shrinking),
          sets_(problem.sink() + 1), clusters_(problem.sink() + 1), nextMembers_(problem.sink() + 1, -1),
          firstEnds_(problem.sink() + 1, -1) {
        links_.reserve(routes.parts.size());
        for (const auto& [edge, value] : routes.parts) {
            if ((layer == edge.layer || layer == Cut::kAllLayers) &&
                shrinking.nameOf(edge.low) != shrinking.nameOf(edge.high)) {
                addLink({shrinking.nameOf(edge.low), shrinking.nameOf(edge.high)}, value);
            }
        }
        for (int node = 0; node <= problem.sink(); ++node) {
            clusters_[node].lastMember = node;
        }
        for (const Link& link : links_) {
            for (const int node : link.nodes) {
                clusters_[node].doubt += link.doubt();
                clusters_[node].isOdd ^= link.isTooth();
            }
        }
        for (int piece = 0; piece < problem.pieceCount(); ++piece) {
            if (layer == problem.pieces[piece].layer || layer == Cut::kAllLayers) {
                clusters_[problem.pawnCount + piece].isOdd ^= true;
            }
        }
    }

    std::uint64_t run(std::vector<Cut>& cuts) {
        std::vector<std::pair<float, int>> order;
        for (int index = 0; index < std::ssize(links_); ++index) {
            // The sink is never contracted, so no handle holds it: the parities count on that.
            if (links_[index].doubt() > 1e-5 && links_[index].nodes[1] != sink_) {
                order.emplace_back(-links_[index].doubt(), index);
            }
        }
        std::ranges::sort(order);
        for (const auto& [key, index] : order) {
            int larger = sets_.find(links_[index].nodes[0]);
            int smaller = sets_.find(links_[index].nodes[1]);
            if (larger != smaller) {
                if (clusters_[larger].size < clusters_[smaller].size) {
                    std::swap(larger, smaller);
                }
                test(larger, index, cuts);
                test(smaller, index, cuts);
                merge(larger, smaller);
            }
        }
        for (int node = 0; node < std::ssize(clusters_); ++node) {
            if (clusters_[node].size > 1 && sets_.find(node) == node) {
                test(node, -1, cuts);
            }
        }
        return 4 * (links_.size() + clusters_.size()) + 20 * order.size();
    }

    /// Shrinks some of the chains of whole links, each to one node. This search is of no use afterwards.
    void shrinkChains(Random& random) {
        DisjointSets chains(pawnCount_);
        for (const Link& link : links_) {
            if (link.value > 0.999 && std::max(link.nodes[0], link.nodes[1]) < pawnCount_) {
                chains.join(link.nodes[0], link.nodes[1]);
            }
        }
        const std::uint64_t salt = random.next();
        for (int node = 0; node < pawnCount_; ++node) {
            if (const int chain = chains.find(node); chain != node && Random(salt + chain).fraction() < kShareShrunk) {
                shrinking_.absorb(chain, node);
            }
        }
    }

private:
    struct Link {
        std::array<int, 2> nodes{};
        /// For each of its nodes, that node's next link end: twice the link's index, plus 0 or 1.
        std::array<int, 2> nextEnds{};
        double value = 0;

        [[nodiscard]] double doubt() const { return std::max(0.0, std::min(value, 1 - value)); }
        [[nodiscard]] bool isTooth() const { return value > 0.5; }
    };
    /// Its members are listed from the node that names it.
    struct Cluster {
        int size = 1;
        int lastMember = 0;
        /// The sum over the links that leave it.
        double doubt = 0;
        /// Whether the links over one half that leave it have the wrong parity.
        bool isOdd = false;
        /// Of the best cut found within it.
        double violation = 0;
    };

    template <typename Visit>
    void forEachLinkAt(int node, Visit visit) const {
        for (int end = firstEnds_[node]; end >= 0; end = links_[end / 2].nextEnds[end % 2]) {
            visit(end / 2, links_[end / 2].nodes[1 - end % 2]);
        }
    }

    void addLink(Edge edge, double value) {
        int twin = -1;
        forEachLinkAt(edge.low, [&](int index, int other) { twin = other == edge.high ? index : twin; });
        if (twin >= 0) {
            links_[twin].value += value;
            return;
        }
        const int end = 2 * static_cast<int>(links_.size());
        links_.push_back({{edge.low, edge.high}, {firstEnds_[edge.low], firstEnds_[edge.high]}, value});
        firstEnds_[edge.low] = end;
        firstEnds_[edge.high] = end + 1;
    }

    void merge(int kept, int absorbed) {
        Cluster& cluster = clusters_[kept];
        for (int node = absorbed; node >= 0; node = nextMembers_[node]) {
            forEachLinkAt(node, [&](int index, int other) {
                cluster.doubt -= sets_.find(other) == kept ? 2 * links_[index].doubt() : 0;
            });
        }
        const Cluster& added = clusters_[absorbed];
        nextMembers_[cluster.lastMember] = absorbed;
        cluster = {cluster.size + added.size, added.lastMember, cluster.doubt + added.doubt,
                   cluster.isOdd != added.isOdd, std::max(cluster.violation, added.violation)};
        sets_.join(kept, absorbed);
    }

    // `spare` is a link that leaves the cluster, if any, and the next to be contracted. It changes sides to mend the
    // parity.
    void test(int name, int spare, std::vector<Cut>& cuts) {
        Cluster& cluster = clusters_[name];
        if (cluster.size < 3 || (!cluster.isOdd && spare < 0)) {
            return;
        }
        const int flipped = cluster.isOdd ? -1 : spare;
        const double violation = 1 - cluster.doubt - (flipped < 0 ? 0 : 1 - 2 * links_[flipped].doubt());
        if (violation < cluster.violation + 2 * kLeastViolation) {
            return;
        }
        cluster.violation = violation;
        Cut& cut = cuts.emplace_back(Cut{.layer = layer_, .limit = 1});
        for (int node = name; node >= 0; node = nextMembers_[node]) {
            assert(node != sink_);
            shrinking_.appendMembers(node, cut.handle);
            forEachLinkAt(node, [&](int index, int other) {
                if (links_[index].isTooth() != (index == flipped) && sets_.find(other) != name) {
                    std::vector<int>& tooth = cut.teeth.emplace_back();
                    shrinking_.appendMembers(node, tooth);
                    shrinking_.appendMembers(other, tooth);
                    cut.limit += 3 - 2 * static_cast<int>(tooth.size());
                }
            });
        }
    }

    int layer_;
    int pawnCount_;
    int sink_;
    Shrinking& shrinking_;
    std::vector<Link> links_;
    DisjointSets sets_;
    std::vector<Cluster> clusters_;
    std::vector<int> nextMembers_;
    std::vector<int> firstEnds_;
};

} // namespace

void findCombCuts(const Problem& problem, const FractionalRoutes& routes, std::vector<Cut>& cuts, Budget& budget) {
    if (routes.isWhole) {
        return;
    }
    const std::size_t before = cuts.size();
    std::vector<int> layers(problem.layerCount > 1 ? problem.layerCount + 1 : 1, Cut::kAllLayers);
    std::iota(layers.begin(), layers.begin() + problem.layerCount, 0);
    Shrinking none(problem.sink() + 1);
    for (const int layer : layers) {
        budget.spend(budget.spend() ? CombSearch(problem, routes, layer, none).run(cuts) : 0);
    }
    Random random(budget.spent());
    for (int attempt = 0; attempt < kAttempts && cuts.size() <= before + kFewCuts; ++attempt) {
        for (const int layer : layers) {
            Shrinking shrinking = none;
            for (int level = 0; level <= kShrinkings && budget.spend(routes.parts.size()); ++level) {
                CombSearch search(problem, routes, layer, shrinking);
                budget.spend(level > 0 ? search.run(cuts) : 0);
                search.shrinkChains(random);
            }
        }
    }
}

} // namespace chessplan::capture
