#include "core/puzzles/swap/bottlenecks.hpp"

#include "core/base/text.hpp"

#include <algorithm>
#include <cassert>
#include <deque>
#include <fmt/core.h>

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

std::optional<Reason> checkPassage(const Region& region, Room room, std::span<const int> file, int gaps) {
    std::size_t startPlace = 0;
    std::size_t goalPlace = 0;
    for (int first = room.squares; first <= room.squares + std::ssize(file) - gaps; ++first) {
        countOn(room.start, startPlace, file, region.start, first);
        countOn(room.goal, goalPlace, file, region.goal, first);
        if (room.start.whites == room.goal.whites) {
            continue;
        }
        Reason reason;
        for (const int vertex : file) {
            reason.squares.push_back(region.squares[vertex]);
        }
        const std::string entry = nameOf(reason.squares.front());
        const std::string place =
            file.size() == 1 ? entry : fmt::format("the passage from {} to {}", entry, nameOf(reason.squares.back()));
        const std::string shape = room.squares == 0 ? "is a dead end"
                                                    : fmt::format("is the only way out for the {} behind {}",
                                                                  counted(room.squares, "square"), entry);
        reason.summary = fmt::format("With only {}, the knights cannot get past each other at {}.",
                                     counted(gaps, "empty square"), entry);
        reason.argument = fmt::format(
            "By knight moves, {} {}. Number the knights from the far end outwards. Neither side ever has room for "
            "knights {} and {} to change places, so the innermost {} must stay innermost. That group has {}, and the "
            "goal needs it to have {}.",
            place, shape, grouped(first), grouped(first + 1), counted(first, "knight"),
            counted(room.start.whites, "white knight"), grouped(room.goal.whites));
        return reason;
    }
    return std::nullopt;
}

/// Tarjan's depth-first search for cut vertices and bridges.
class BottleneckFinder {
public:
    BottleneckFinder(const Region& region, int gaps) : region_(region), gaps_(gaps), numbers_(region.size(), kNone) {}

    std::optional<Reason> search(int root, Budget& budget) {
        enter(root);
        while (budget.spend()) {
            Visit& visit = path_.back();
            if (visit.arc == region_.firstArc[visit.vertex + 1]) {
                if (path_.size() == 1) {
                    break;
                }
                if (std::optional<Reason> reason = leave()) {
                    return reason;
                }
            } else if (const int next = region_.arcEnds[visit.arc++]; numbers_[next] == kNone) {
                enter(next);
            } else if (path_.size() > 1 && next != path_[path_.size() - 2].vertex) {
                visit.lowest = std::min(visit.lowest, numbers_[next]);
            }
        }
        return std::nullopt;
    }

private:
    struct Visit {
        int vertex;
        int arc;
        /// The lowest number that its subtree is linked to, other than by its own link to its parent.
        int lowest;
        /// Its subtree so far, without itself.
        Room below;
    };

    void enter(int vertex) {
        numbers_[vertex] = entered_++;
        path_.push_back({vertex, region_.firstArc[vertex], numbers_[vertex], {}});
    }

    std::optional<Reason> leave() {
        const Visit visit = path_.back();
        path_.pop_back();
        Visit& parent = path_.back();
        Room subtree = visit.below;
        ++subtree.squares;
        subtree.start.add(region_.start[visit.vertex]);
        subtree.goal.add(region_.goal[visit.vertex]);
        parent.below.add(subtree);
        parent.lowest = std::min(parent.lowest, visit.lowest);

        if (visit.lowest > numbers_[parent.vertex] && region_.degree(visit.vertex) != 2) {
            std::vector<int> file{visit.vertex};
            for (auto above = path_.rbegin(); file.size() == 1 || region_.degree(file.back()) == 2; ++above) {
                file.push_back(above->vertex);
            }
            return checkPassage(region_, visit.below, file, gaps_);
        }
        return visit.lowest == numbers_[parent.vertex] ? checkPassage(region_, subtree, {&parent.vertex, 1}, gaps_)
                                                       : std::nullopt;
    }

    const Region& region_;
    int gaps_;
    std::vector<int> numbers_;
    int entered_ = 0;
    std::deque<Visit> path_;
};

} // namespace

std::optional<Reason> findBottleneck(const Region& region, Budget& budget) {
    const auto gaps = static_cast<int>(std::ranges::count(region.start, Item::Empty));
    int fork = kNone;
    int longestFile = 2;
    for (int vertex = 0; vertex < region.size(); ++vertex) {
        fork = region.degree(vertex) > 2 ? vertex : fork;
        longestFile += region.degree(vertex) == 2 ? 1 : 0;
    }
    // Starting at a fork keeps every file within one branch.
    return fork == kNone || gaps > longestFile ? std::nullopt : BottleneckFinder(region, gaps).search(fork, budget);
}

} // namespace chessplan::swapping
