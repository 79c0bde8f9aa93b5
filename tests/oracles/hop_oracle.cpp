#include "tests/oracles/hop_oracle.hpp"

#include "tests/oracles/distances.hpp"

#include <set>

namespace chessplan::test {

std::vector<Plan> allShortestRoutes(const Board& board) {
    const Square start = board.pieces().front();
    const auto endOf = [start](const Plan& walk) { return walk.empty() ? start : walk.back().to; };
    std::set<Square> reachedSooner;
    for (std::vector<Plan> walks(1); !walks.empty();) {
        std::vector<Plan> arrived;
        for (const Plan& walk : walks) {
            reachedSooner.insert(endOf(walk));
            if (endOf(walk) == board.target()) {
                arrived.push_back(walk);
            }
        }
        if (!arrived.empty()) {
            return arrived;
        }
        std::vector<Plan> longer;
        for (const Plan& walk : walks) {
            for (const Square to : destinationsOf(board, endOf(walk), board.at(start), Obstacles::Walls)) {
                if (!reachedSooner.contains(to)) {
                    longer.emplace_back(walk).push_back({endOf(walk), to});
                }
            }
        }
        walks = std::move(longer);
    }
    return {};
}

} // namespace chessplan::test
