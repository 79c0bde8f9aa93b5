// A right solution of PawnsAndKings: the kings take their turns, and each extends the set of pawns captured so far.
#include "pawns_and_kings.hpp"

int main() {
    constexpr int kFar = 1000;
    const auto [kings, pawns] = readChessmen();
    const std::size_t sets = std::size_t{1} << pawns.size();
    std::vector<int> best(sets, kFar);
    best[0] = 0;
    for (const Cell king : kings) {
        std::vector endingOn(sets, std::vector<int>(pawns.size(), kFar));
        for (std::size_t set = 0; set < sets; ++set) {
            for (std::size_t next = 0; next < pawns.size(); ++next) {
                int moves = best[set] + kingDistance(king, pawns[next]);
                for (std::size_t last = 0; last < pawns.size(); ++last) {
                    moves = std::min(moves, endingOn[set][last] + kingDistance(pawns[last], pawns[next]));
                }
                if ((set >> next & 1) == 0) {
                    endingOn[set | std::size_t{1} << next][next] = moves;
                }
            }
            best[set] = std::min(best[set], std::ranges::min(endingOn[set]));
        }
    }
    std::cout << best.back() << '\n';
}
