// That there is no tour: the puzzle becomes a graph, and the steps of the proof show that it has no Hamiltonian cycle.
// See docs/certificates/tour.md.
#include "core/board/replay.hpp"
#include "core/verify/tour_facts.hpp"

#include <unordered_map>
#include <unordered_set>

namespace chessplan::verify {
namespace tour {
namespace {

constexpr Number kHeaviest = 1 << 22;
constexpr std::size_t kMostPatterns = 2'000'000;
constexpr std::uint8_t kFull = 0xff;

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
    claim.hold((200 + 48 * moves.steps().size()) * count);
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

/// Adds up inequalities that every Hamiltonian cycle meets, and settles the edges about which the sum leaves no choice.
void applySum(Facts& facts, const Json& vertices, const Json& factors, const Json& cuts) {
    const Graph& graph = facts.graph;
    // The used edges weigh at least `needed` together.
    std::unordered_map<int, Number> weights;
    Number needed = 0;
    for (std::size_t next = 0; const int vertex : setIn(vertices, graph.size())) {
        const Number factor = numberIn(factors.at(next++), -kHeaviest, kHeaviest);
        facts.claim.spend(4 * graph.edgesAt[vertex].size());
        std::ranges::for_each(graph.edgesAt[vertex], [&](int edge) { weights[edge] += factor; });
        needed += 2 * factor;
    }
    // The cycle crosses a cut an even number of times: so twice or more, and never by just an odd set of edges, the
    // teeth.
    for (const Json& cut : listIn(cuts)) {
        const std::vector<int> members = setIn(cut.at(0), graph.size());
        const std::vector<int> teeth = setIn(cut.at(1), graph.edgeLimit());
        require(!members.empty() && std::ssize(members) < graph.size(), "one of its cuts has an empty side");
        require(teeth.empty() || teeth.size() % 2 == 1, "one of its cuts has an even number of teeth");
        const std::unordered_set<int> inside(members.begin(), members.end());
        for (const int vertex : members) {
            facts.claim.spend(4 * graph.edgesAt[vertex].size());
            for (const int edge : graph.edgesAt[vertex]) {
                if (!inside.contains(graph.across(edge, vertex))) {
                    ++weights[edge];
                }
            }
        }
        for (const int tooth : teeth) {
            require(inside.contains(graph.edges[tooth][0]) != inside.contains(graph.edges[tooth][1]),
                    "a tooth does not cross its cut");
            weights[tooth] -= 2;
        }
        needed += teeth.empty() ? 2 : 1 - std::ssize(teeth);
    }
    Number slack = -needed;
    for (const auto& [edge, weight] : weights) {
        slack += facts.values[edge] > 0 || (facts.values[edge] == 0 && weight > 0) ? weight : 0;
    }
    std::vector<int> forced;
    for (const auto& [edge, weight] : weights) {
        if (facts.values[edge] == 0 && std::abs(weight) > slack) {
            forced.push_back(weight > 0 ? edge : -edge);
        }
    }
    facts.isRefuted = facts.isRefuted || slack < 0;
    facts.settle(forced);
}

/// Sinz's counter. After each edge, two new variables say that one, and that two, of those so far are used.
void addCounter(Facts& facts, const Json& vertex, const Json& edges) {
    require(!facts.isInCase(), "it counts inside a case");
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

/// Dynamic programming over the edges, vertex by vertex. The front holds the vertices that have edges both behind and
/// ahead, each in a slot.
struct Sweep {
    /// By slot: the slot of its path's other end, its own when it has no edge, or kFull. So is an empty slot.
    using Pattern = std::array<std::uint8_t, 16>;

    const Facts& facts;
    std::vector<Pattern> patterns{1};
    std::vector<int> slots = std::vector<int>(facts.graph.size(), -1);
    /// By slot: the edges that its vertex has ahead.
    std::array<std::ptrdiff_t, Pattern().size()> ahead{};
    /// The vertices and the used edges that are still ahead. A cycle that closes before them is not the one.
    std::ptrdiff_t toCome =
        facts.graph.size() + std::count(facts.values.begin(), facts.values.begin() + facts.graph.edgeLimit(), 1);

    /// Returns only if no way to use the edges makes the cycle.
    void run(const std::vector<int>& order) {
        facts.claim.hold(4 * kMostPatterns * sizeof(Pattern));
        patterns[0].fill(kFull);
        std::vector<bool> isPassed(order.size());
        for (const int vertex : order) {
            facts.claim.spend(facts.graph.edgesAt[vertex].size());
            for (const int edge : facts.graph.edgesAt[vertex]) {
                if (const int other = facts.graph.across(edge, vertex); facts.values[edge] >= 0 && !isPassed[other]) {
                    pass({slotOf(vertex), slotOf(other)}, facts.values[edge] > 0);
                }
            }
            isPassed[vertex] = true;
            std::ranges::sort(patterns);
            patterns.erase(std::ranges::unique(patterns).begin(), patterns.end());
        }
    }

    int slotOf(int vertex) {
        if (slots[vertex] < 0) {
            const auto slot = static_cast<std::uint8_t>(std::ranges::find(ahead, 0) - ahead.begin());
            if (slot == ahead.size()) {
                facts.claim.giveUp();
            }
            slots[vertex] = slot;
            ahead[slot] = facts.edgesLeftAt(vertex);
            std::ranges::for_each(patterns, [&](Pattern& pattern) { pattern[slot] = slot; });
            --toCome;
        }
        return slots[vertex];
    }

    /// Goes on with the edge between these slots, and also without it unless it is known to be used.
    void pass(std::array<int, 2> edge, bool isUsed) {
        facts.claim.spend(16 * patterns.size());
        if (patterns.size() > kMostPatterns) {
            facts.claim.giveUp();
        }
        toCome -= isUsed ? 1 : 0;
        for (Pattern with : std::exchange(patterns, isUsed ? std::vector<Pattern>() : patterns)) {
            const std::uint8_t end = std::exchange(with[edge[0]], kFull);
            const std::uint8_t otherEnd = std::exchange(with[edge[1]], kFull);
            if (end == edge[1]) {
                require(toCome > 0 || std::ranges::count(with, kFull) < std::ssize(with), "its sweep finds a tour");
            } else if (end != kFull && otherEnd != kFull) {
                with[end] = otherEnd;
                with[otherEnd] = end;
                patterns.push_back(with);
            }
        }
        for (const int slot : edge) {
            --ahead[slot];
            std::erase_if(patterns, [&](const Pattern& pattern) {
                return ahead[slot] < (pattern[slot] == kFull ? 0 : pattern[slot] == slot ? 2 : 1);
            });
        }
    }
};

void applyStep(Facts& facts, const Json& step) {
    facts.claim.spend(1);
    const auto& rule = step.at(0).get_ref<const std::string&>();
    if (rule == "suppose") {
        const Number last = std::ssize(facts.values) - 1;
        std::vector<int> literals(listIn(step.at(1)).size());
        std::ranges::transform(listIn(step.at(1)), literals.begin(),
                               [&](const Json& it) { return static_cast<int>(numberIn(it, -last, last)); });
        require(std::ranges::count(literals, 0) == 0, "it supposes 0, which is no literal");
        facts.suppose(literals);
    } else if (rule == "close") {
        facts.close();
    } else if (rule == "sum") {
        applySum(facts, step.at(1), step.at(2), step.at(3));
    } else if (rule == "count") {
        addCounter(facts, step.at(1), step.at(2));
    } else if (rule == "forget") {
        facts.clauses[numberIn(step.at(1), 0, std::ssize(facts.clauses) - 1)].clear();
    } else {
        require(rule == "sweep", "one of its steps is of no known rule");
        const std::vector<int> order = setIn(step.at(1), facts.graph.size());
        require(std::ssize(order) == facts.graph.size(), "its sweep leaves out a vertex");
        if (!std::exchange(facts.isRefuted, true)) {
            facts.claim.isSearching = true;
            Sweep{facts}.run(order);
            facts.claim.isSearching = false;
        }
    }
}

} // namespace
} // namespace tour

void checkTour(Claim& claim, const Json& proof) {
    const Json::array_t& steps = listIn(proof);
    // All tours of a board are equally long, so one that has been replayed needs no more.
    if (const auto graph = claim.status == Status::Impossible ? tour::graphOf(claim) : std::nullopt) {
        tour::Facts facts(claim, *graph);
        std::ranges::for_each(steps, [&](const Json& step) { tour::applyStep(facts, step); });
        require(!facts.isInCase() && facts.isRefuted, "its steps lead to no contradiction");
    }
}

} // namespace chessplan::verify
