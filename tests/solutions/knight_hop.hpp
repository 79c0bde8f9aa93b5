#pragma once

#include <cstdlib>
#include <map>
#include <queue>

using Point = std::pair<int, int>;

inline bool isOnBoard(Point point) {
    return point.first >= 1 && point.first <= 8 && point.second >= 1 && point.second <= 8;
}

/// A breadth-first search over the points that `mayLandOn` allows.
template <typename Predicate>
int fewestHops(Point start, Point target, Predicate mayLandOn) {
    std::map<Point, int> hops{{start, 0}};
    std::queue<Point> queue({start});
    for (; !hops.contains(target); queue.pop()) {
        const Point from = queue.front();
        for (int dx = -2; dx <= 2; ++dx) {
            for (int dy = -2; dy <= 2; ++dy) {
                const Point to{from.first + dx, from.second + dy};
                if (std::abs(dx * dy) == 2 && mayLandOn(to) && hops.emplace(to, hops[from] + 1).second) {
                    queue.push(to);
                }
            }
        }
    }
    return hops[target];
}
