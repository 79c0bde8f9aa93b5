#include "core/puzzles/swap/component.hpp"

#include "core/graph/bfs.hpp"

namespace chessplan::swapping {

Route reversed(std::span<const Hop> route) {
    Route result(route.size());
    std::ranges::transform(route, result.rbegin(), [](Hop hop) { return Hop{hop.to, hop.from}; });
    return result;
}

std::vector<int> verticesOf(const Arrangement& arrangement, Item item) {
    std::vector<int> vertices;
    for (int vertex = 0; vertex < std::ssize(arrangement); ++vertex) {
        if (arrangement[vertex] == item) {
            vertices.push_back(vertex);
        }
    }
    return vertices;
}

int Component::arcOf(int from, int to) const {
    return firstArc(from) + static_cast<int>(std::ranges::find(arcs(from), to) - arcs(from).begin());
}

bool Component::isTrade() const {
    return verticesOf(start, kColours[0]) == verticesOf(goal, kColours[1]) &&
           verticesOf(start, kColours[1]) == verticesOf(goal, kColours[0]);
}

std::vector<Square> Component::misplaced() const {
    std::vector<Square> result;
    for (int vertex = 0; vertex < size(); ++vertex) {
        if (start[vertex] != Item::Empty && start[vertex] != goal[vertex]) {
            result.push_back(squares[vertex]);
        }
    }
    return result;
}

std::size_t Component::bytesFor(std::size_t vertices, std::size_t arcs) {
    return vertices * (sizeof(Square) + 2 * sizeof(Item) + sizeof(int)) + arcs * sizeof(int);
}

void Component::appendMoves(const Route& route, Plan& plan) const {
    for (const Hop hop : route) {
        plan.push_back({squares[hop.from], squares[hop.to]});
    }
}

std::vector<Component> componentsAround(const Board& start, const Board& goal, std::span<const int> seeds,
                                        Budget& budget) {
    const Size size = start.size();
    std::vector<Component> components;
    const auto forEachMove = [&](int index, const auto& visit) {
        const Square from = size.square(index);
        for (const Step step : kMoves.steps()) {
            if (start.isOpen(from + step)) {
                visit(size.index(from + step));
            }
        }
    };
    // With the goal's board.
    constexpr std::size_t kSearchBytesPerSquare = 15;
    std::size_t bytes = kSearchBytesPerSquare * size.area();
    if (!budget.hold(bytes)) {
        return {};
    }
    std::vector<int> vertexAt(size.area(), kNone);
    Bfs bfs(size.area());
    for (const int seed : seeds) {
        if (vertexAt[seed] != kNone) {
            continue;
        }
        bfs.start(seed);
        bfs.finish(forEachMove, budget);
        for (int vertex = 0; const int index : bfs.reached()) {
            vertexAt[index] = vertex++;
        }
        const std::size_t vertices = bfs.reached().size();
        const std::size_t mostArcs = vertices * kMoves.steps().size();
        bytes += Component::bytesFor(vertices, mostArcs);
        if (!budget.hold(bytes)) {
            return {};
        }
        Component& component = components.emplace_back();
        component.reserve(vertices, mostArcs);
        component.squares.reserve(vertices);
        component.start.reserve(vertices);
        component.goal.reserve(vertices);
        for (const int index : bfs.reached()) {
            if (!budget.spend(4)) {
                return {};
            }
            forEachMove(index, [&](int to) { component.addArc(vertexAt[to]); });
            component.endList();
            component.squares.push_back(size.square(index));
            component.start.push_back(start.items()[index]);
            component.goal.push_back(goal.items()[index]);
        }
    }
    return components;
}

std::vector<Component> unfinishedComponents(const Board& start, const Board& goal, Budget& budget) {
    std::vector<int> differing;
    for (int index = 0; index < start.size().area(); ++index) {
        if (start.items()[index] != goal.items()[index]) {
            differing.push_back(index);
        }
    }
    return componentsAround(start, goal, differing, budget);
}

Component partOf(const Component& component, std::span<const int> sortedVertices) {
    Component part;
    for (const int vertex : sortedVertices) {
        part.squares.push_back(component.squares[vertex]);
        for (const int neighbour : component.arcs(vertex)) {
            const auto found = std::ranges::lower_bound(sortedVertices, neighbour);
            if (found != sortedVertices.end() && *found == neighbour) {
                part.addArc(static_cast<int>(found - sortedVertices.begin()));
            }
        }
        part.endList();
    }
    return part;
}

std::vector<int> lineThrough(const Component& component) {
    int first = 0;
    for (int vertex = component.size() - 1; vertex >= 0; --vertex) {
        if (component.degree(vertex) > 2) {
            return {};
        }
        if (component.degree(vertex) < 2) {
            first = vertex;
        }
    }
    std::vector<int> line{first};
    for (int previous = kNone; std::ssize(line) < component.size();) {
        const std::span<const int> next = component.arcs(line.back());
        const int onward = next.front() == previous ? next.back() : next.front();
        previous = line.back();
        line.push_back(onward);
    }
    return line;
}

} // namespace chessplan::swapping
