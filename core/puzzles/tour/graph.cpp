#include "core/puzzles/tour/graph.hpp"

#include "core/puzzles/tour/colouring.hpp"

#include <cassert>
#include <utility>

namespace chessplan::tour {

std::optional<TourGraph> TourGraph::of(const TourProblem& problem, Budget& budget) {
    assert(!problem.ends || (problem.start && !problem.isClosed));
    const Size size = problem.board.size();
    const Colouring colours(problem, budget);
    TourGraph graph;
    graph.isBipartite_ = colours.exists();
    std::vector<int> vertexAt(size.area(), -1);
    for (int index = 0; index < size.area() && budget.spend(); ++index) {
        if (problem.board.items()[index] != Item::Wall) {
            vertexAt[index] = graph.squareCount();
            graph.squares.push_back(size.square(index));
            graph.isDark_.push_back(colours.isDark(size.square(index)) ? 1 : 0);
        }
    }
    const auto vertexOn = [&](Square square) { return size.contains(square) ? vertexAt[size.index(square)] : -1; };
    const int count = graph.squareCount();
    graph.start_ = problem.start ? std::optional(vertexOn(*problem.start)) : std::nullopt;
    const bool firstIsDark =
        problem.start ? colours.isDark(*problem.start) : 2 * std::ranges::count(graph.isDark_, 1) >= count;
    const bool endsDiffer = colours.exists() && count % 2 == 0;

    // Sorted, the second half has one of each pair of opposite steps.
    std::vector<Step> steps(problem.moves().steps().begin(), problem.moves().steps().end());
    std::ranges::sort(steps, {}, [](Step step) { return std::pair(step.ranks, step.files); });
    const std::span upward = std::span(steps).subspan(steps.size() / 2);
    graph.stepCount_ = steps.size();
    graph.reserve(count + 2, (steps.size() + 2) * count + 2);
    std::array<std::vector<Arc>, 2> dummyArcs;
    for (int vertex = 0; vertex < count && budget.spend(steps.size()); ++vertex) {
        const Square square = graph.squares[vertex];
        for (int way = 0; way < std::ssize(upward); ++way) {
            if (const int below = vertexOn(square + Step{-upward[way].files, -upward[way].ranks}); below >= 0) {
                graph.addArc({below, graph.firstEdgeOf(below) + way});
            }
            if (const int above = vertexOn(square + upward[way]); above >= 0) {
                graph.addArc({above, graph.firstEdgeOf(vertex) + way});
            }
        }
        const int dummy = graph.isDark(vertex) == firstIsDark ? 0 : 1;
        const bool mayStart = dummy == 0 && (!problem.start || square == problem.start);
        const bool mayEnd =
            (dummy == 1) == endsDiffer && (!problem.ends || std::ranges::count(*problem.ends, square) > 0);
        if (!problem.isClosed && (mayStart || mayEnd)) {
            graph.addArc({count + dummy, graph.dummyEdgeOf(vertex)});
            dummyArcs[dummy].push_back({vertex, graph.dummyEdgeOf(vertex)});
        }
        graph.endList();
    }
    if (!budget.spend()) {
        return std::nullopt;
    }
    if (!problem.isClosed) {
        graph.addDummies(dummyArcs, firstIsDark, endsDiffer);
    }
    assert(graph.size() >= 2 && (colours.exists() ? 2 : 1) * std::ranges::count(graph.isDark_, 1) == graph.size());
    return graph;
}

void TourGraph::addDummies(std::array<std::vector<Arc>, 2>& dummyArcs, bool firstIsDark, bool hasTwo) {
    if (const int first = squareCount(); hasTwo) {
        givenEdges_.emplace_back(first, dummyArcs[0].emplace_back(Arc{first + 1, dummyEdgeOf(first)}));
        dummyArcs[1].push_back({first, dummyEdgeOf(first)});
    }
    if (start_) {
        givenEdges_.emplace_back(*start_, arcs(*start_).back());
    }
    for (int dummy = 0; dummy < (hasTwo ? 2 : 1); ++dummy) {
        isDark_.push_back(!isBipartite_ || (dummy == 1) == firstIsDark ? 1 : 0);
        std::ranges::for_each(dummyArcs[dummy], [&](Arc arc) { addArc(arc); });
        endList();
    }
}

std::vector<Square> TourGraph::squaresOf(std::span<const int> vertices) const {
    std::vector<Square> found;
    for (const int vertex : vertices) {
        if (!isDummy(vertex)) {
            found.push_back(squares[vertex]);
        }
    }
    return found;
}

Route TourGraph::routeAlong(std::span<const std::uint8_t> isChosen, Budget& budget) const {
    const auto onward = [&](int vertex, int previous) {
        const auto found = std::ranges::find_if(
            arcs(vertex), [&](Arc arc) { return isChosen[arc.edge] != 0 && arc.to != previous && !isDummy(arc.to); });
        assert(found != arcs(vertex).end());
        return found->to;
    };
    int vertex = start_.value_or(hasDummies() ? onward(squareCount(), -1) : 0);
    Route route{squares[vertex]};
    route.reserve(squares.size());
    for (int previous = -1; route.size() < squares.size(); route.push_back(squares[vertex])) {
        if (!budget.spend(stepCount_)) {
            return {};
        }
        previous = std::exchange(vertex, onward(vertex, previous));
    }
    return route;
}

} // namespace chessplan::tour
