#pragma once

#include <numeric>
#include <vector>

namespace chessplan {

/// Union-find over the numbers from 0.
class DisjointSets {
public:
    explicit DisjointSets(int count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    int find(int member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }
    /// The joint set keeps the name of `kept`'s set.
    void join(int kept, int absorbed) {
        const int root = find(kept);
        parents_[find(absorbed)] = root;
    }
    /// Undoes joins, when it is called for every member of a set.
    void isolate(int member) { parents_[member] = member; }

private:
    std::vector<int> parents_;
};

} // namespace chessplan
