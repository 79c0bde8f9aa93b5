#pragma once

// A bound from groups of squares that hold few pieces: cliques, which hold one, and odd cycles. Give each group a
// weight. A piece uses up the weight of the groups that it is in, so no placement has more pieces than the weights
// times the capacities, plus what each square lacks of a weight of 1.
//
// The best weights solve the dual of a linear program, in which each square has a share of a piece. They are approached
// by the primal-dual hybrid gradient method. Any weights give a bound, and it is added up in integers.

#include "core/base/budget.hpp"
#include "core/graph/move_graph.hpp"

#include <algorithm>

namespace chessplan::placement {

struct Weighing {
    static constexpr int kOne = 1 << 16;

    struct Group {
        int capacity = 1;
        float weight = 0;
        /// It was added because the shares overfilled it, and may go again.
        bool isCut = false;
        /// Its number in a LemmaLog, once it is written there.
        int lemma = -1;

        [[nodiscard]] int units() const { return static_cast<int>(std::clamp(weight, 0.0F, 1.0F) * kOne); }
    };
    /// In units of 1 / kOne.
    struct Bound {
        std::int64_t total = 0;
        /// By vertex: the weight of its groups.
        std::vector<std::int64_t> loads;

        [[nodiscard]] int most() const { return static_cast<int>(total / kOne); }
        /// For placements with a piece on this vertex, which wastes whatever weight it has above 1.
        [[nodiscard]] int mostWith(int vertex) const {
            return static_cast<int>((total - std::max<std::int64_t>(loads[vertex] - kOne, 0)) / kOne);
        }
    };

    /// The vertices of each group.
    MoveGraph<> members;
    std::vector<Group> groups;
    /// By vertex.
    std::vector<float> shares;

    void add(std::span<const int> vertices, Group group);
    [[nodiscard]] Bound bound() const;
    /// Improves the weights, until they allow only `floor` pieces, for so many rounds at most.
    Bound tune(int floor, int rounds, Budget& budget);
};

} // namespace chessplan::placement
