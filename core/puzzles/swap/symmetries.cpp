#include "core/puzzles/swap/symmetries.hpp"

#include "core/board/symmetry.hpp"

namespace chessplan::swapping {
namespace {

constexpr int kLargestSymmetricComponent = 400;

Item traded(Item item) {
    return item == Item::Empty ? item : item == Item::Knight ? Item::BlackKnight : Item::Knight;
}

} // namespace

std::vector<Symmetry> symmetriesOf(const Component& component) {
    std::vector<Symmetry> symmetries;
    if (component.size() > kLargestSymmetricComponent) {
        return symmetries;
    }
    const auto [left, right] = std::ranges::minmax(component.squares, {}, &Square::file);
    const auto [bottom, top] = std::ranges::minmax(component.squares, {}, &Square::rank);
    const Size box{right.file - left.file + 1, top.rank - bottom.rank + 1};
    const auto inBox = [&, shift = Step{-left.file, -bottom.rank}](int vertex) {
        return component.squares[vertex] + shift;
    };
    std::vector<int> vertexAt(box.area(), kNone);
    for (int vertex = 0; vertex < component.size(); ++vertex) {
        vertexAt[box.index(inBox(vertex))] = vertex;
    }
    for (BoardSymmetry turn{1}; turn.number < BoardSymmetry::kCount; ++turn.number) {
        for (const bool trades : {false, true}) {
            std::vector<int> images;
            for (int vertex = 0; vertex < component.size() && turn.imageOf(box) == box; ++vertex) {
                const int image = vertexAt[box.index(turn.imageOf(inBox(vertex), box))];
                const auto keeps = [&](const Arrangement& items) {
                    return image != kNone && items[image] == (trades ? traded(items[vertex]) : items[vertex]);
                };
                if (!(keeps(component.start) && keeps(component.goal))) {
                    break;
                }
                images.push_back(image);
            }
            if (std::ssize(images) == component.size()) {
                symmetries.push_back({std::move(images), trades});
            }
        }
    }
    return symmetries;
}

} // namespace chessplan::swapping
