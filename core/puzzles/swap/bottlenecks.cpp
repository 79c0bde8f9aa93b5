#include "core/graph/tarjan.hpp"
#include "core/puzzles/swap/obstacles.hpp"

#include <cassert>

namespace chessplan::swapping {
namespace {

struct Tally {
    int knights = 0;
    int whites = 0;

    void add(Item item) {
        knights += item == Item::Empty ? 0 : 1;
        whites += item == Item::Knight ? 1 : 0;
    }
    void add(Tally other) {
        knights += other.knights;
        whites += other.whites;
    }
};

/// Some squares, and what stands on them at the start and in the goal.
struct Room {
    int squares = 0;
    Tally start;
    Tally goal;

    void add(const Room& other) {
        squares += other.squares;
        start.add(other.start);
        goal.add(other.goal);
    }
};

/// Goes along the file until the tally has that many knights.
void countOn(Tally& tally, std::size_t& place, std::span<const int> file, const Arrangement& arrangement, int knights) {
    while (tally.knights < knights) {
        assert(place < file.size());
        tally.add(arrangement[file[place++]]);
    }
}

Proof checkPassage(const Component& component, Room room, int inner, std::span<const int> file, int gaps) {
    std::size_t startPlace = 0;
    std::size_t goalPlace = 0;
    for (int first = room.squares; first <= room.squares + std::ssize(file) - gaps; ++first) {
        countOn(room.start, startPlace, file, component.start, first);
        countOn(room.goal, goalPlace, file, component.goal, first);
        if (room.start.whites != room.goal.whites) {
            Bottleneck proof{gaps,
                             room.squares,
                             first,
                             {Item::Knight, room.start.whites, room.goal.whites},
                             component.squares[inner]};
            for (const int vertex : file) {
                proof.squares.push_back(component.squares[vertex]);
            }
            return proof;
        }
    }
    return {};
}

} // namespace

Proof findBottleneck(const Component& component, Budget& budget) {
    const auto gaps = static_cast<int>(std::ranges::count(component.start, Item::Empty));
    int fork = kNone;
    int longestFile = 2;
    for (int vertex = 0; vertex < component.size(); ++vertex) {
        fork = component.degree(vertex) > 2 ? vertex : fork;
        longestFile += component.degree(vertex) == 2 ? 1 : 0;
    }
    if (fork == kNone || gaps > longestFile) {
        return {};
    }
    Proof proof;
    Tarjan tarjan(component.size());
    // By vertex: its subtree so far, without itself.
    std::vector<Room> below(component.size());
    const auto leave = [&](Tarjan::Visit visit) {
        if (visit.vertex == fork) {
            return false;
        }
        const int parent = tarjan.path().back().vertex;
        Room subtree = below[visit.vertex];
        ++subtree.squares;
        subtree.start.add(component.start[visit.vertex]);
        subtree.goal.add(component.goal[visit.vertex]);
        below[parent].add(subtree);
        if (visit.low == tarjan.numberOf(parent)) {
            proof = checkPassage(component, subtree, visit.vertex, {&parent, 1}, gaps);
        } else if (visit.low > tarjan.numberOf(parent) && component.degree(visit.vertex) != 2) {
            std::vector<int> file{visit.vertex};
            for (auto above = tarjan.path().rbegin(); file.size() == 1 || component.degree(file.back()) == 2; ++above) {
                file.push_back(above->vertex);
            }
            proof = checkPassage(component, below[visit.vertex], visit.vertex, file, gaps);
        }
        return !proof;
    };
    // Starting at a fork keeps every file within one branch.
    const auto headOf = [](int /*from*/, int to) { return to; };
    tarjan.search(component, fork, headOf, leave, budget);
    return proof;
}

} // namespace chessplan::swapping
