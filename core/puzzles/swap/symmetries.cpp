#include "core/puzzles/swap/symmetries.hpp"

#include <algorithm>

namespace chessplan::swapping {
namespace {

constexpr int kLargestSymmetricRegion = 400;

Item traded(Item item) {
    return item == Item::Empty ? item : item == Item::Knight ? Item::BlackKnight : Item::Knight;
}

/// The region's squares after one of the eight turns and reflections, moved into the corner, each with its vertex.
std::vector<std::pair<Square, int>> turnedSquares(const Region& region, int turn) {
    std::vector<std::pair<Square, int>> result;
    result.reserve(region.size());
    Step corner{kMaxSide, kMaxSide};
    for (int vertex = 0; vertex < region.size(); ++vertex) {
        const auto [file, rank] = region.squares[vertex];
        Square square{(turn & 1) != 0 ? -file : file, (turn & 2) != 0 ? -rank : rank};
        if ((turn & 4) != 0) {
            std::swap(square.file, square.rank);
        }
        corner = {std::min(corner.files, square.file), std::min(corner.ranks, square.rank)};
        result.emplace_back(square, vertex);
    }
    for (auto& [square, vertex] : result) {
        square = square + Step{-corner.files, -corner.ranks};
    }
    std::ranges::sort(result);
    return result;
}

} // namespace

std::vector<Symmetry> symmetriesOf(const Region& region) {
    std::vector<Symmetry> symmetries;
    if (region.size() > kLargestSymmetricRegion) {
        return symmetries;
    }
    const auto original = turnedSquares(region, 0);
    for (int turn = 1; turn < 8; ++turn) {
        const auto turned = turnedSquares(region, turn);
        for (const bool trades : {false, true}) {
            const auto matches = [&](const std::pair<Square, int>& from, const std::pair<Square, int>& to) {
                const auto keeps = [&](const Arrangement& items) {
                    return items[to.second] == (trades ? traded(items[from.second]) : items[from.second]);
                };
                return from.first == to.first && keeps(region.start) && keeps(region.goal);
            };
            if (std::ranges::equal(turned, original, matches)) {
                Symmetry& symmetry = symmetries.emplace_back(Symmetry{std::vector<int>(region.size()), trades});
                for (int place = 0; place < region.size(); ++place) {
                    symmetry.images[turned[place].second] = original[place].second;
                }
            }
        }
    }
    return symmetries;
}

} // namespace chessplan::swapping
