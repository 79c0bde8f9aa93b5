#include "core/puzzles/tour/bottlenecks.hpp"

#include "core/base/text.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace chessplan::tour {
namespace {

/// Nodes that only the gate joins to the rest: a stretch of Survey::order.
struct Pocket {
    int gate = 0;
    int first = 0;
    int size = 0;
};

/// What a depth-first search from one node finds.
struct Survey {
    /// The nodes reached, and then the others.
    std::vector<int> order;
    int reached = 0;
    /// Those that hold neither the root nor another pocket. No two share a node.
    std::vector<Pocket> pockets;
    bool rootIsGate = false;

    [[nodiscard]] std::span<const int> nodesIn(Pocket pocket) const {
        return std::span(order).subspan(pocket.first, pocket.size);
    }
    [[nodiscard]] std::span<const int> unreached() const { return std::span(order).subspan(reached); }
};

/// Hopcroft and Tarjan's search for cut nodes, among the first `count` nodes.
template <typename IsUsable>
std::optional<Survey> surveyFrom(const LinkGraph& graph, int root, int count, IsUsable isUsable, Budget& budget) {
    struct Frame {
        int node = 0;
        int nextArc = 0;
        int earliest = 0;
    };
    Survey survey{.order = {root}};
    survey.order.reserve(count);
    std::vector<int> places(count, -1);
    places[root] = 0;
    std::vector<Frame> stack{{root, 0, 0}};
    stack.reserve(count);
    while (!stack.empty()) {
        if (!budget.spend()) {
            return std::nullopt;
        }
        Frame& top = stack.back();
        const int seen = static_cast<int>(survey.order.size());
        if (top.nextArc < std::ssize(graph.arcs(top.node))) {
            const Arc arc = graph.arcs(top.node)[top.nextArc++];
            if (arc.to >= count || !isUsable(arc)) {
                continue;
            }
            if (places[arc.to] < 0) {
                places[arc.to] = seen;
                survey.order.push_back(arc.to);
                stack.push_back({arc.to, 0, seen});
            } else {
                top.earliest = std::min(top.earliest, places[arc.to]);
            }
            continue;
        }
        const Frame done = top;
        stack.pop_back();
        if (stack.empty()) {
            break;
        }
        Frame& parent = stack.back();
        parent.earliest = std::min(parent.earliest, done.earliest);
        const Pocket pocket{parent.node, places[done.node], seen - places[done.node]};
        if (done.earliest >= places[parent.node] && pocket.size < count - 1) {
            survey.rootIsGate = survey.rootIsGate || parent.node == root;
            if (survey.pockets.empty() || survey.pockets.back().first < pocket.first) {
                survey.pockets.push_back(pocket);
            }
        }
    }
    survey.reached = static_cast<int>(survey.order.size());
    for (int node = 0; node < count; ++node) {
        if (places[node] < 0) {
            survey.order.push_back(node);
        }
    }
    return survey;
}

std::optional<Survey> surveySquares(const LinkGraph& graph, int root, Budget& budget) {
    const auto always = [](Arc) { return true; };
    return surveyFrom(graph, root, graph.squareCount(), always, budget);
}

Reason outOfReach(const LinkGraph& graph, const Survey& survey) {
    const bool marksRoot = !graph.start() && survey.reached < std::ssize(survey.unreached());
    const std::vector<Square> apart =
        graph.squaresOf(marksRoot ? std::span(survey.order).first(survey.reached) : survey.unreached());
    const std::string from = nameOf(graph.squareOf(marksRoot ? survey.unreached().front() : survey.order.front()));
    const std::string others = apart.size() > 1 ? " or " + counted(std::ssize(apart) - 1, "other square") : "";
    return {.summary = fmt::format("The knight cannot get from {} to {}.", from, nameOf(apart.front())),
            .argument = fmt::format("No series of knight moves over the squares still to cover leads from {} to {}{}, "
                                    "and a tour would have to join them all.",
                                    from, nameOf(apart.front()), others),
            .squares = apart};
}

/// The reason that names the first few pockets, and ends with the given words.
Reason deadEnds(const LinkGraph& graph, const Survey& survey, int count, std::string summary, std::string_view ending) {
    Reason reason{.summary = std::move(summary)};
    for (const Pocket pocket : std::span(survey.pockets).first(count)) {
        const std::vector<Square> squares = graph.squaresOf(survey.nodesIn(pocket));
        const std::string others = pocket.size > 1 ? " and " + counted(pocket.size - 1, "square") + " with it" : "";
        reason.argument += fmt::format("The only way to {}{} is through {}. ", nameOf(squares.front()), others,
                                       nameOf(graph.squareOf(pocket.gate)));
        reason.squares.insert(reason.squares.end(), squares.begin(), squares.end());
    }
    reason.argument += std::string(ending);
    return reason;
}

std::optional<Reason> refuteFromStart(const Errand& errand, const LinkGraph& graph, const Survey& survey) {
    if (survey.pockets.size() > 1) {
        return deadEnds(graph, survey, 2, "There are two dead ends.",
                        "No square is used twice, so the tour must end in each of these places, and it has only one "
                        "last square.");
    }
    if (std::ranges::any_of(survey.nodesIn(survey.pockets.front()), [&](int node) { return graph.mayEndOn(node); })) {
        return std::nullopt;
    }
    const bool endsDark = errand.start->isDark() == (graph.squareCount() % 2 == 1);
    const std::string duty = errand.home ? fmt::format("be a move away from {} to close the tour", nameOf(*errand.home))
                                         : fmt::format("be {}, as colours alternate", colourName(endsDark));
    return deadEnds(graph, survey, 1, "There is a dead end where the tour cannot finish.",
                    fmt::format("No square is used twice, so the last square visited lies there. But it must {}, and "
                                "no square there will do.",
                                duty));
}

} // namespace

std::optional<Reason> refuteByBottlenecks(const Errand& errand, const LinkGraph& graph, Budget& budget) {
    std::optional<Survey> survey = surveySquares(graph, graph.start().value_or(0), budget);
    if (survey && !survey->unreached().empty()) {
        return outOfReach(graph, *survey);
    }
    if (!survey || survey->pockets.empty()) {
        return std::nullopt;
    }
    if (errand.isClosed) {
        return deadEnds(graph, *survey, 1, "There is a dead end.",
                        "A closed tour would have to use that square twice, on the way in and on the way out.");
    }
    if (errand.start) {
        return refuteFromStart(errand, graph, *survey);
    }
    if (!survey->rootIsGate) {
        // The root may lie in a pocket itself, which a search from a gate sees.
        survey = surveySquares(graph, survey->pockets.front().gate, budget);
    }
    if (!survey || survey->pockets.size() < 3) {
        return std::nullopt;
    }
    return deadEnds(graph, *survey, 3, "There are three dead ends.",
                    "No square is used twice, so the tour must start or end in each of these places, and it has only "
                    "two ends.");
}

std::vector<int> findSealedNodes(const LinkGraph& graph, std::span<const LinkState> states, Budget& budget) {
    const auto isLive = [&](Arc arc) { return states[arc.link] != LinkState::Struck; };
    const std::optional<Survey> survey = surveyFrom(graph, 0, graph.nodeCount(), isLive, budget);
    if (!survey) {
        return {};
    }
    std::span<const int> sealed = survey->unreached();
    if (std::ssize(sealed) > survey->reached) {
        sealed = std::span(survey->order).first(survey->reached);
    } else if (sealed.empty() && !survey->pockets.empty()) {
        sealed = survey->nodesIn(survey->pockets.front());
    }
    return {sealed.begin(), sealed.end()};
}

} // namespace chessplan::tour
