// The {0, 1/2}-cuts of Caprara and Fischetti, which include blossoms and combs. Modulo 2, add up the degree equations
// of some nodes, the handle, and "no loop" for some sets, the teeth. If the right-hand side is odd, so is the sum of
// the teeth's slacks and of the edges that were counted an odd number of times, and it is at least 1.
#include "core/lp/sparse.hpp"
#include "core/puzzles/capture/cuts/odd_sums.hpp"
#include "core/puzzles/capture/cuts/teeth.hpp"

#include <unordered_set>

namespace chessplan::capture {
namespace {

/// The search goes deeper while it has found no more than one cut for so many pawns.
constexpr int kPawnsPerCut = 50;
constexpr int kDeepSearches = 6;
constexpr double kDeepNoise = 3;

class ParitySearch {
public:
    /// Unless it is deep, the teeth are single edges.
    ParitySearch(const Problem& problem, const FractionalRoutes& routes, int layer, bool isDeep, Budget& budget)
        : problem_(problem), layer_(layer), budget_(budget), isMarked_(problem.sink() + 1) {
        ShrunkGraph graph(problem, routes, layer);
        links_ = graph.links();
        isOddLink_.resize(links_.size());
        linksAt_.reset(std::vector<int>(problem.sink() + 1), 4);
        for (int link = 0; const auto& [low, high, value] : links_) {
            linksAt_.add(low, link);
            linksAt_.add(high, link);
            // An edge over one half is a tooth of its own, and counts by what it lacks.
            const double doubt = std::min(value, 1 - value);
            linkTerms_.push_back(doubt > kNegligible ? addTerm({Meaning::Edge, link}, doubt) : -1);
            ++link;
        }
        for (int node = 0; node < problem.nodeCount(); ++node) {
            addNode(node);
        }
        budget.spend(30 * links_.size());
        if (isDeep) {
            shrunkTeeth_.resize(problem.nodeCount());
            findTeeth(
                problem, graph, [&](std::span<const int> names, double slack) { addUnion(graph, names, slack); },
                budget);
        }
    }

    void run(double noise, Random& random, std::vector<Cut>& cuts) {
        sums_.search(
            noise, random, [&](std::span<const int> terms, int flipped) { addCut(terms, flipped, cuts); }, budget_);
    }

private:
    struct Meaning {
        enum Sort { Node, Edge, Tooth } sort;
        int index;
    };

    int addTerm(Meaning meaning, double weight) {
        meanings_.push_back(meaning);
        return sums_.addTerm(weight, meaning.sort == Meaning::Edge);
    }
    int addTooth(std::vector<int> nodes, double slack) {
        teeth_.push_back(std::move(nodes));
        return addTerm({Meaning::Tooth, static_cast<int>(teeth_.size()) - 1}, std::max(slack, 0.0));
    }
    /// Says whether it turns the parity.
    bool includeLink(int link) {
        if (linkTerms_[link] >= 0) {
            sums_.include(linkTerms_[link]);
        }
        return links_[link].value > 0.5;
    }
    [[nodiscard]] bool hasOddDegree(int node) const {
        return node >= problem_.pawnCount &&
               (layer_ == Cut::kAllLayers || problem_.pieces[node - problem_.pawnCount].layer == layer_);
    }
    template <typename Visit>
    void forEachLinkIn(std::span<const int> nodes, Visit visit) {
        for (const int node : nodes) {
            for (const int link : linksAt_[node]) {
                if (isMarked_[links_[link].low + links_[link].high - node] != 0) {
                    visit(link);
                }
            }
            isMarked_[node] = 1;
        }
        std::ranges::for_each(nodes, [this](int node) { isMarked_[node] = 0; });
        budget_.spend(6 * nodes.size());
    }

    void addNode(int node) {
        if (std::ranges::any_of(linksAt_[node], [this](int link) { return linkTerms_[link] >= 0; })) {
            bool isOdd = hasOddDegree(node);
            std::ranges::for_each(linksAt_[node], [&](int link) { isOdd ^= includeLink(link); });
            sums_.include(addTerm({Meaning::Node, node}, 0));
            sums_.endEquation(isOdd);
        }
    }

    /// A tooth made of shrunk sets comes with each of them as a tooth, so that only the edges between them are odd.
    void addUnion(const ShrunkGraph& graph, std::span<const int> names, double slack) {
        std::vector<int> nodes;
        for (const int name : names) {
            graph.appendMembers(name, nodes);
            if (auto& [size, term] = shrunkTeeth_[name]; graph.sizeOf(name) > 1) {
                const bool isKnown = std::exchange(size, graph.sizeOf(name)) == graph.sizeOf(name);
                term = isKnown ? term : addTooth({nodes.end() - size, nodes.end()}, 0);
                sums_.include(term);
            }
        }
        bool isOdd = names.size() % 2 == 0;
        forEachLinkIn(nodes, [&](int link) {
            isOdd ^= graph.nameOf(links_[link].low) != graph.nameOf(links_[link].high) && includeLink(link);
        });
        sums_.include(addTooth(std::move(nodes), slack));
        sums_.endEquation(isOdd);
    }

    void addCut(std::span<const int> terms, int flipped, std::vector<Cut>& cuts) {
        std::uint64_t hash = flipped;
        std::ranges::for_each(terms, [&hash](int term) { hash += Random(term).next(); });
        if (!seen_.insert(hash).second) {
            return;
        }
        Cut cut{.layer = layer_, .limit = 1};
        std::vector<int> counted;
        for (const int term : terms) {
            if (const auto [sort, index] = meanings_[term]; sort == Meaning::Node) {
                cut.handle.push_back(index);
                counted.insert(counted.end(), linksAt_[index].begin(), linksAt_[index].end());
            } else if (sort == Meaning::Tooth) {
                forEachLinkIn(cut.teeth.emplace_back(teeth_[index]), [&counted](int link) { counted.push_back(link); });
            }
        }
        std::ranges::for_each(counted, [this](int link) { isOddLink_[link] ^= 1; });
        for (const int link : counted) {
            if (std::exchange(isOddLink_[link], 0) != 0 &&
                (links_[link].value > 0.5) != (flipped >= 0 && linkTerms_[link] == flipped)) {
                cut.teeth.push_back({links_[link].low, links_[link].high});
            }
        }
        for (const std::vector<int>& tooth : cut.teeth) {
            cut.limit -= static_cast<int>(tooth.size()) - 1;
        }
        // The cut holds by this test alone, whatever the search has done.
        if ((cut.limit + std::ranges::count_if(cut.handle, [this](int node) { return hasOddDegree(node); })) % 2 == 0) {
            cuts.push_back(std::move(cut));
        }
    }

    const Problem& problem_;
    int layer_;
    Budget& budget_;
    std::vector<ShrunkGraph::Link> links_;
    PackedLists<int> linksAt_;
    OddSums sums_;
    /// By term.
    std::vector<Meaning> meanings_;
    /// By link: its term, or -1 for a whole one.
    std::vector<int> linkTerms_;
    std::vector<std::vector<int>> teeth_;
    /// By name: the size at which a shrunk set last became a tooth, and that one's term.
    std::vector<std::pair<int, int>> shrunkTeeth_;
    std::unordered_set<std::uint64_t> seen_;
    std::vector<char> isMarked_;
    std::vector<char> isOddLink_;
};

} // namespace

void findParityCuts(const Problem& problem, const FractionalRoutes& routes, std::vector<Cut>& cuts, Budget& budget) {
    if (routes.isWhole) {
        return;
    }
    const auto areFew = [&, most = cuts.size() + problem.pawnCount / kPawnsPerCut] {
        return cuts.size() <= most && budget.spend();
    };
    Random random(budget.spent());
    const int whole = problem.layerCount > 1 ? Cut::kAllLayers : 0;
    for (int layer = whole; layer < problem.layerCount && budget.spend(); ++layer) {
        ParitySearch(problem, routes, layer, false, budget).run(0.01, random, cuts);
    }
    // Within one of several layers, few sets are full.
    if (areFew()) {
        ParitySearch search(problem, routes, whole, true, budget);
        for (int attempt = 0; attempt < std::min(1 + problem.pawnCount / 80, kDeepSearches) && areFew(); ++attempt) {
            search.run(attempt == 0 ? 0.01 : kDeepNoise, random, cuts);
        }
    }
}

} // namespace chessplan::capture
