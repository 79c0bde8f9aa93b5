#include "core/puzzles/swap/region.hpp"

#include <algorithm>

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

int Region::arcOf(int from, int to) const {
    int arc = firstArc[from];
    while (arcEnds[arc] != to) {
        ++arc;
    }
    return arc;
}

std::vector<Square> Region::misplaced() const {
    std::vector<Square> result;
    for (int vertex = 0; vertex < size(); ++vertex) {
        if (start[vertex] != Item::Empty && start[vertex] != goal[vertex]) {
            result.push_back(squares[vertex]);
        }
    }
    return result;
}

std::size_t Region::bytes() const {
    return squares.size() * (sizeof(Square) + 2 * sizeof(Item) + sizeof(int)) + arcEnds.size() * sizeof(int);
}

void Region::appendMoves(const Route& route, Plan& plan) const {
    for (const Hop hop : route) {
        plan.push_back({squares[hop.from], squares[hop.to]});
    }
}

std::vector<Region> regionsAround(const Board& start, const Board& goal, std::span<const int> seeds, Budget& budget) {
    const Size size = start.size();
    std::vector<Region> regions;
    std::vector<int> vertexAt(size.area(), kNone);
    for (const int seed : seeds) {
        if (vertexAt[seed] != kNone) {
            continue;
        }
        Region& region = regions.emplace_back();
        vertexAt[seed] = 0;
        region.squares.push_back(size.square(seed));
        for (int vertex = 0; vertex < region.size(); ++vertex) {
            if (!budget.spend(kKnightSteps.size())) {
                return {};
            }
            const Square from = region.squares[vertex];
            for (const Step step : kKnightSteps) {
                if (const Square to = from + step; start.isOpen(to)) {
                    int& neighbour = vertexAt[size.index(to)];
                    if (neighbour == kNone) {
                        neighbour = region.size();
                        region.squares.push_back(to);
                    }
                    region.arcEnds.push_back(neighbour);
                }
            }
            region.firstArc.push_back(static_cast<int>(region.arcEnds.size()));
            region.start.push_back(start.at(from));
            region.goal.push_back(goal.at(from));
        }
    }
    return regions;
}

std::vector<Region> unfinishedRegions(const Board& start, const Board& goal, Budget& budget) {
    std::vector<int> differing;
    for (int index = 0; index < start.size().area(); ++index) {
        if (start.items()[index] != goal.items()[index]) {
            differing.push_back(index);
        }
    }
    return regionsAround(start, goal, differing, budget);
}

Region partOf(const Region& region, std::span<const int> sortedVertices) {
    Region part;
    for (const int vertex : sortedVertices) {
        part.squares.push_back(region.squares[vertex]);
        for (const int neighbour : region.neighbours(vertex)) {
            const auto found = std::ranges::lower_bound(sortedVertices, neighbour);
            if (found != sortedVertices.end() && *found == neighbour) {
                part.arcEnds.push_back(static_cast<int>(found - sortedVertices.begin()));
            }
        }
        part.firstArc.push_back(static_cast<int>(part.arcEnds.size()));
    }
    return part;
}

std::vector<int> lineThrough(const Region& region) {
    int first = 0;
    for (int vertex = region.size() - 1; vertex >= 0; --vertex) {
        if (region.degree(vertex) > 2) {
            return {};
        }
        if (region.degree(vertex) < 2) {
            first = vertex;
        }
    }
    std::vector<int> line{first};
    for (int previous = kNone; std::ssize(line) < region.size();) {
        const std::span<const int> next = region.neighbours(line.back());
        const int onward = next.front() == previous ? next.back() : next.front();
        previous = line.back();
        line.push_back(onward);
    }
    return line;
}

} // namespace chessplan::swapping
