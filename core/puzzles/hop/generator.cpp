#include "core/puzzles/hop/generator.hpp"

#include <fmt/core.h>

namespace chessplan {
namespace {

std::optional<Message> refuseHop(const Recipe& recipe) {
    if (recipe.kings + recipe.knights != 1) {
        return "A hop puzzle needs exactly one king or one knight.";
    }
    if (const int open = recipe.size.area() - recipe.walls; recipe.moves && *recipe.moves >= open) {
        return fmt::format("A shortest route repeats no square, so {} open squares allow a par of {} at most.", open,
                           open - 1);
    }
    return std::nullopt;
}

} // namespace

const GeneratorSpec& hopGenerator() {
    static const GeneratorSpec spec{.presets = {{{.size = {6, 6}, .knights = 1, .moves = 3},
                                                 {.size = {8, 8}, .knights = 1, .walls = 12, .moves = 6},
                                                 {.size = {10, 10}, .knights = 1, .walls = 35, .moves = 11}}},
                                    .refuse = refuseHop};
    return spec;
}

} // namespace chessplan
