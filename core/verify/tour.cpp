// That there is no tour: the puzzle becomes a graph, and the steps of the proof show that it has no Hamiltonian cycle.
// See docs/certificates/tour.md.
#include "core/board/replay.hpp"
#include "core/verify/tour_facts.hpp"

namespace chessplan::verify {
namespace tour {
namespace {

constexpr Number kHeaviest = 1 << 22;

/// Nothing when reach or colours alone rule a tour out.
std::optional<Graph> graphOf(const Claim& claim) {
    const Position position = claim.kind.start(claim.puzzle);
    const MoveSet& moves = claim.board.movesOf(position.rules().piece);
    const bool isClosed = position.rules().returnsToStart;
    const int count = claim.board.openCount();
    Squares squares;
    std::vector<int> vertexOn(claim.size.area());
    for (int square = 0; square < claim.size.area(); ++square) {
        vertexOn[square] = static_cast<int>(squares.size());
        if (claim.at(square) != Item::Wall) {
            squares.push_back(square);
        }
    }
    const int start = position.origin() ? vertexOn[claim.size.index(*position.origin())] : -1;

    // Colours are 1 and -1, and 1 is that of the start, or else the commoner.
    std::vector<int> reached{std::max(start, 0)};
    std::vector<int> colours(count);
    colours[reached[0]] = 1;
    bool alternates = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const int colour = colours[reached[next]];
        claim.forEachMove(moves, squares[reached[next]], [&](int to) {
            if (colours[vertexOn[to]] == 0) {
                colours[vertexOn[to]] = -colour;
                reached.push_back(vertexOn[to]);
            }
            alternates = alternates && colours[vertexOn[to]] != colour;
        });
    }
    const int surplus = std::reduce(colours.begin(), colours.end());
    const int firstColour = start < 0 && surplus < 0 ? -1 : 1;
    if (std::ssize(reached) < count || (alternates && surplus != 0 && (isClosed || surplus != firstColour))) {
        return std::nullopt;
    }
    require(count > 2, "there is a tour of its one or two squares");

    // Dummies lead from an open tour's last square to its first: one for each colour, if its ends differ in that.
    const int dummyCount = isClosed ? 0 : alternates && surplus == 0 ? 2 : 1;
    claim.hold((100 + 24 * moves.steps().size()) * count);
    Graph graph{.edgesAt = std::vector<std::vector<int>>(count + dummyCount)};
    std::ranges::for_each(graph.edgesAt, [&](std::vector<int>& edges) { edges.reserve(moves.steps().size() + 1); });
    const auto link = [&](int one, int other, bool isGiven) {
        graph.given.insert(graph.given.end(), isGiven ? 1 : 0, graph.edgeLimit());
        graph.edgesAt[one].push_back(graph.edgeLimit());
        graph.edgesAt[other].push_back(graph.edgeLimit());
        graph.edges.push_back({one, other});
    };
    std::vector<int> neighbours;
    for (int vertex = 0; vertex < count; ++vertex) {
        neighbours.clear();
        claim.forEachMove(moves, squares[vertex], [&](int to) { neighbours.push_back(vertexOn[to]); });
        std::erase_if(neighbours, [&](int other) { return other < vertex; });
        std::ranges::sort(neighbours);
        std::ranges::for_each(neighbours, [&](int other) { link(vertex, other, false); });
        const bool isLikeFirst = !alternates || colours[vertex] == firstColour;
        if (dummyCount == 1 ? isLikeFirst : dummyCount == 2 && (!isLikeFirst || start < 0 || vertex == start)) {
            link(vertex, isLikeFirst ? count : count + 1, vertex == start);
        }
    }
    if (dummyCount == 2) {
        link(count, count + 1, true);
    }
    return graph;
}

/// Adds up inequalities that every Hamiltonian cycle meets, and settles the edges that their sum leaves no choice
/// about.
class Sums {
public:
    explicit Sums(Facts& facts) : facts_(facts) {}

    void apply(const Json& vertices, const Json& weights, const Json& cuts) {
        // The used edges weigh at least `needed` together.
        Number needed = 0;
        for (std::size_t next = 0; const int vertex : setIn(vertices, graph_.size())) {
            const Number weight = numberIn(weights.at(next++), -kHeaviest, kHeaviest);
            std::ranges::for_each(graph_.edgesAt[vertex], [&](int edge) { add(edge, weight); });
            needed += 2 * weight;
        }
        for (const Json& cut : listIn(cuts)) {
            needed += addCut(setIn(cut.at(0), graph_.size()), setIn(cut.at(1), graph_.edgeLimit()));
        }
        Number slack = -needed;
        for (const int edge : edges_) {
            slack += facts_.values[edge] == 0  ? std::max<Number>(weights_[edge], 0)
                     : facts_.values[edge] > 0 ? weights_[edge]
                                               : 0;
        }
        std::vector<int> forced;
        for (const int edge : std::exchange(edges_, {})) {
            if (facts_.values[edge] == 0 && std::abs(weights_[edge]) > slack) {
                forced.push_back(weights_[edge] > 0 ? edge : -edge);
            }
            weights_[edge] = 0;
            isListed_[edge] = false;
        }
        facts_.isRefuted = facts_.isRefuted || slack < 0;
        facts_.settle(forced);
    }

private:
    void add(int edge, Number weight) {
        facts_.claim.spend(1);
        weights_[edge] += weight;
        if (!isListed_[edge]) {
            isListed_[edge] = true;
            edges_.push_back(edge);
        }
    }

    /// The cycle crosses a cut an even number of times: so twice or more, and not by just an odd set of edges, the
    /// teeth.
    Number addCut(const std::vector<int>& members, const std::vector<int>& teeth) {
        require(!members.empty() && std::ssize(members) < graph_.size(), "one of its cuts has an empty side");
        require(teeth.empty() || teeth.size() % 2 == 1, "one of its cuts has an even number of teeth");
        std::ranges::for_each(members, [&](int vertex) { isMember_[vertex] = true; });
        const auto crosses = [&](int edge) {
            return isMember_[graph_.edges[edge][0]] != isMember_[graph_.edges[edge][1]];
        };
        require(std::ranges::all_of(teeth, crosses), "a tooth does not cross its cut");
        std::ranges::for_each(teeth, [&](int edge) { add(edge, -2); });
        for (const int vertex : members) {
            std::ranges::for_each(graph_.edgesAt[vertex], [&](int edge) { add(edge, crosses(edge) ? 1 : 0); });
        }
        std::ranges::for_each(members, [&](int vertex) { isMember_[vertex] = false; });
        return teeth.empty() ? 2 : 1 - std::ssize(teeth);
    }

    Facts& facts_;
    const Graph& graph_ = facts_.graph;
    /// Those that the sum has met. The rest is all zero between sums, so that a small one is quick.
    std::vector<int> edges_;
    std::vector<Number> weights_ = std::vector<Number>(graph_.edgeLimit());
    std::vector<bool> isListed_ = std::vector<bool>(graph_.edgeLimit());
    std::vector<bool> isMember_ = std::vector<bool>(graph_.size());
};

/// Sinz's counter. After each edge, two new variables say that one, and that two, of those so far are used.
void addCounter(Facts& facts, const Json& vertex, const Json& edges) {
    const Number shared = numberIn(vertex, 0, facts.graph.size() - 1);
    facts.values.resize(facts.values.size() + 2);
    for (const int edge : setIn(edges, facts.graph.edgeLimit())) {
        require(edge > 0 && std::ranges::count(facts.graph.edges[edge], shared) == 1,
                "it counts another vertex's edge");
        const int one = static_cast<int>(facts.values.size());
        const int two = one + 1;
        facts.values.resize(two + 1);
        facts.learn({-edge, one});
        facts.learn({-(one - 2), one});
        facts.learn({-edge, -(one - 2), two});
        facts.learn({-(two - 2), two});
        facts.learn({-edge, -(two - 2)});
    }
}

struct Case {
    std::size_t settledBefore = 0;
    bool wasRefuted = false;
    /// The opposites of what it supposes.
    std::vector<int> otherwise;
};

Case openCase(Facts& facts, const Json& literals) {
    Case opened{facts.settledCount(), facts.isRefuted};
    std::vector<int> supposed;
    for (const Number last = std::ssize(facts.values) - 1; const Json& literal : listIn(literals)) {
        supposed.push_back(static_cast<int>(numberIn(literal, -last, last)));
        opened.otherwise.push_back(-supposed.back());
        require(supposed.back() != 0, "it supposes 0, which is no literal");
    }
    facts.settle(supposed);
    return opened;
}

void refute(Claim& claim, const Graph& graph, const Json::array_t& steps) {
    Facts facts(claim, graph);
    Sums sums(facts);
    std::vector<Case> cases;
    for (const Json& step : steps) {
        claim.spend(1);
        const auto& rule = step.at(0).get_ref<const std::string&>();
        if (rule == "suppose") {
            cases.push_back(openCase(facts, step.at(1)));
            require(cases.size() == 1 || cases.back().otherwise.size() == 1, "an inner case must suppose one literal");
        } else if (rule == "close") {
            require(!cases.empty() && facts.isRefuted, "it closes a case that it has not refuted");
            facts.undoTo(cases.back().settledBefore);
            facts.isRefuted = cases.back().wasRefuted;
            cases.size() == 1 ? facts.learn(cases.back().otherwise) : facts.settle(cases.back().otherwise);
            cases.pop_back();
        } else if (rule == "sum") {
            sums.apply(step.at(1), step.at(2), step.at(3));
        } else if (rule == "count") {
            require(cases.empty(), "it counts inside a case");
            addCounter(facts, step.at(1), step.at(2));
        } else if (rule == "forget") {
            facts.clauses[numberIn(step.at(1), 0, std::ssize(facts.clauses) - 1)].clear();
        } else {
            require(rule == "sweep", "one of its steps is of no known rule");
            const std::vector<int> order = setIn(step.at(1), graph.size());
            require(std::ssize(order) == graph.size(), "its sweep leaves out a vertex");
            claim.isSearching = true;
            if (!facts.isRefuted) {
                sweep(facts, order);
            }
            claim.isSearching = false;
            facts.isRefuted = true;
        }
    }
    require(cases.empty() && facts.isRefuted, "its steps lead to no contradiction");
}

} // namespace
} // namespace tour

void checkTour(Claim& claim, const Json& proof) {
    const Json::array_t& steps = listIn(proof);
    // All tours of a board are equally long, so one that has been replayed needs no more.
    if (claim.status == Status::Impossible) {
        if (const std::optional<tour::Graph> graph = tour::graphOf(claim)) {
            tour::refute(claim, *graph, steps);
        }
    }
}

} // namespace chessplan::verify
