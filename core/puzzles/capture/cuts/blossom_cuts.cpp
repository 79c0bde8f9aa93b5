// A pawn has an even number of legs in each layer and a piece has one, so the parity of the legs that leave a set of
// nodes is known. Choose legs that leave it, the teeth, of the wrong parity: then routes skip a tooth or take another
// leg. The sets tried are those that arise when the most fractional legs are contracted first.
#include "core/puzzles/capture/cuts/cut.hpp"

#include "core/puzzles/capture/relaxed/disjoint_sets.hpp"

#include <algorithm>

namespace chessplan::capture {
namespace {

class BlossomSearch {
public:
    BlossomSearch(const Problem& problem, const FractionalRoutes& routes, int layer)
        : layer_(layer), sets_(problem.sink() + 1), clusters_(problem.sink() + 1), nextMembers_(problem.sink() + 1, -1),
          firstEnds_(problem.sink() + 1, -1) {
        links_.reserve(routes.parts.size());
        for (const auto& [leg, value] : routes.parts) {
            if (layer == leg.layer || layer == Cut::kBothLayers) {
                addLink(leg, value);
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
            if (layer == problem.pieces[piece].layer || layer == Cut::kBothLayers) {
                clusters_[problem.pawnCount + piece].isOdd ^= true;
                clusters_[problem.sink()].isOdd ^= true;
            }
        }
    }

    std::uint64_t run(std::vector<Cut>& cuts) {
        std::vector<std::pair<float, int>> order;
        for (int index = 0; index < std::ssize(links_); ++index) {
            if (links_[index].doubt() > 1e-5) {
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

    void addLink(Leg leg, double value) {
        int twin = -1;
        if (layer_ == Cut::kBothLayers) {
            forEachLinkAt(leg.low, [&](int index, int other) { twin = other == leg.high ? index : twin; });
        }
        if (twin >= 0) {
            links_[twin].value += value;
            return;
        }
        const int end = 2 * static_cast<int>(links_.size());
        links_.push_back({{leg.low, leg.high}, {firstEnds_[leg.low], firstEnds_[leg.high]}, value});
        firstEnds_[leg.low] = end;
        firstEnds_[leg.high] = end + 1;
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

    // `spare` is the most fractional link that leaves the cluster, if any. It changes sides to mend the parity.
    void test(int name, int spare, std::vector<Cut>& cuts) {
        Cluster& cluster = clusters_[name];
        if (cluster.size < 3 || (!cluster.isOdd && spare < 0)) {
            return;
        }
        const int flipped = cluster.isOdd ? -1 : spare;
        const double violation = 1 - cluster.doubt - (flipped < 0 ? 0 : 1 - 2 * links_[flipped].doubt());
        if (violation < cluster.violation + 5 * kLeastViolation) {
            return;
        }
        cluster.violation = violation;
        Cut& cut = cuts.emplace_back(Cut{.layer = layer_});
        for (int node = name; node >= 0; node = nextMembers_[node]) {
            cut.handle.push_back(node);
            forEachLinkAt(node, [&](int index, int other) {
                if (links_[index].isTooth() != (index == flipped) && sets_.find(other) != name) {
                    cut.teeth.emplace_back(links_[index].nodes[0], links_[index].nodes[1]);
                }
            });
        }
        cut.limit = 1 - static_cast<int>(cut.teeth.size());
    }

    int layer_;
    std::vector<Link> links_;
    DisjointSets sets_;
    std::vector<Cluster> clusters_;
    std::vector<int> nextMembers_;
    std::vector<int> firstEnds_;
};

} // namespace

std::uint64_t findBlossomCuts(const Problem& problem, const FractionalRoutes& routes, std::vector<Cut>& cuts) {
    std::uint64_t work = BlossomSearch(problem, routes, 0).run(cuts);
    if (problem.layerCount == 2) {
        work += BlossomSearch(problem, routes, 1).run(cuts);
        work += BlossomSearch(problem, routes, Cut::kBothLayers).run(cuts);
    }
    return work;
}

} // namespace chessplan::capture
