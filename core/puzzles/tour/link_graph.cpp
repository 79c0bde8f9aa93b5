#include "core/puzzles/tour/link_graph.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace chessplan::tour {
namespace {

constexpr std::array<Step, 4> kUpwardSteps{{{-2, 1}, {2, 1}, {-1, 2}, {1, 2}}};

/// By Size::index: whether the errand lets an open route start or end there, colours aside.
std::vector<bool> allowedEnds(const Errand& errand) {
    const Size size = errand.board.size();
    std::vector<bool> allowed(size.area(), !errand.isClosed && !errand.ends);
    if (errand.ends) {
        for (const Square end : *errand.ends) {
            allowed[size.index(end)] = true;
        }
    }
    return allowed;
}

} // namespace

std::optional<LinkGraph> LinkGraph::of(const Errand& errand, Budget& budget) {
    assert(!errand.ends || (errand.start && !errand.isClosed));
    const Size size = errand.board.size();
    LinkGraph graph;
    std::vector<int> nodeAt(size.area(), -1);
    for (int index = 0; index < size.area() && budget.spend(); ++index) {
        if (errand.board.items()[index] != Item::Wall) {
            nodeAt[index] = graph.squareCount();
            graph.squares_.push_back(size.square(index));
            graph.isDark_.push_back(size.square(index).isDark() ? 1 : 0);
        }
    }
    const int count = graph.squareCount();
    if (errand.start) {
        graph.start_ = nodeAt[size.index(*errand.start)];
    }
    const bool firstIsDark = errand.start ? errand.start->isDark() : 2 * std::ranges::count(graph.isDark_, 1) >= count;
    const bool endsDiffer = count % 2 == 0;
    const std::vector<bool> allowed = allowedEnds(errand);
    const auto nodeOn = [&](Square square) { return size.contains(square) ? nodeAt[size.index(square)] : -1; };

    std::array<std::vector<Arc>, 2> hubArcs;
    graph.arcs_.reserve(std::size_t{10} * count + 2);
    for (int node = 0; node < count && budget.spend(kKnightSteps.size()); ++node) {
        const Square square = graph.squares_[node];
        graph.firstArc_.push_back(static_cast<int>(graph.arcs_.size()));
        for (int way = 0; way < std::ssize(kUpwardSteps); ++way) {
            const Step up = kUpwardSteps[way];
            if (const int below = nodeOn(square + Step{-up.files, -up.ranks}); below >= 0) {
                graph.arcs_.push_back({below, kLinksPerNode * below + way});
            }
            if (const int above = nodeOn(square + up); above >= 0) {
                graph.arcs_.push_back({above, kLinksPerNode * node + way});
            }
        }
        const int hub = square.isDark() == firstIsDark ? 0 : 1;
        const bool mayStart = hub == 0 && (!errand.start || square == errand.start);
        const bool mayEnd = (hub == 1) == endsDiffer && allowed[size.index(square)];
        if (!errand.isClosed && (mayStart || mayEnd)) {
            graph.arcs_.push_back({count + hub, hubLinkOf(node)});
            hubArcs[hub].push_back({node, hubLinkOf(node)});
        }
    }
    if (!budget.spend()) {
        return std::nullopt;
    }
    graph.firstArc_.push_back(static_cast<int>(graph.arcs_.size()));
    if (!errand.isClosed) {
        graph.addHubs(hubArcs, firstIsDark, endsDiffer);
    }
    assert(graph.nodeCount() >= 2 && 2 * std::ranges::count(graph.isDark_, 1) == graph.nodeCount());
    return graph;
}

void LinkGraph::addHubs(const std::array<std::vector<Arc>, 2>& hubArcs, bool firstIsDark, bool hasTwo) {
    const int firstHub = squareCount();
    for (int hub = 0; hub < (hasTwo ? 2 : 1); ++hub) {
        isDark_.push_back((hub == 1) == firstIsDark ? 1 : 0);
        arcs_.insert(arcs_.end(), hubArcs[hub].begin(), hubArcs[hub].end());
        if (hasTwo) {
            arcs_.push_back({firstHub + 1 - hub, hubLinkOf(firstHub)});
        }
        firstArc_.push_back(static_cast<int>(arcs_.size()));
    }
    if (hasTwo) {
        givenLinks_.emplace_back(firstHub, arcs(firstHub).back());
    }
    if (start_) {
        givenLinks_.emplace_back(*start_, arcs(*start_).back());
    }
}

std::vector<Square> LinkGraph::squaresOf(std::span<const int> nodes) const {
    std::vector<Square> squares;
    for (const int node : nodes) {
        if (!isHub(node)) {
            squares.push_back(squares_[node]);
        }
    }
    return squares;
}

bool LinkGraph::mayEndOn(int node) const {
    return node != start_ && !arcs(node).empty() && isHub(arcs(node).back().to);
}

std::optional<Route> LinkGraph::routeAlong(std::span<const std::uint8_t> isChosen, Budget& budget) const {
    const auto onward = [&](int node, int previous) {
        const auto found = std::ranges::find_if(
            arcs(node), [&](Arc arc) { return isChosen[arc.link] != 0 && arc.to != previous && !isHub(arc.to); });
        assert(found != arcs(node).end());
        return found->to;
    };
    int node = start_.value_or(hasHubs() ? onward(squareCount(), -1) : 0);
    int previous = -1;
    Route route{squares_[node]};
    route.reserve(squares_.size());
    while (route.size() < squares_.size()) {
        if (!budget.spend(kKnightSteps.size())) {
            return std::nullopt;
        }
        previous = std::exchange(node, onward(node, previous));
        route.push_back(squares_[node]);
    }
    return route;
}

} // namespace chessplan::tour
