#include "core/puzzles/tour/generator.hpp"

#include "core/engine/solver.hpp"

#include <fmt/core.h>

namespace chessplan {
namespace {

std::optional<Message> refuseTour(const Recipe& recipe) {
    if (recipe.knights != 1) {
        return "A generated tour has exactly one knight, on its starting square.";
    }
    const int open = recipe.size.area() - recipe.walls;
    const auto closed = recipe.options.find("closed");
    const bool isClosed = closed != recipe.options.end() && closed->second != 0;
    if (isClosed && open % 2 != 0) {
        return fmt::format("A closed tour alternates colours, so it needs an even number of squares, not {}.", open);
    }
    if (const int moves = isClosed ? open : open - 1; recipe.moves.value_or(moves) != moves) {
        return fmt::format("Every tour of these {} open squares has {} moves.", open, moves);
    }
    if (recipe.walls == 0) {
        Budget unlimited; // a rectangle is decided in linear time
        const Solution any = solve({.kind = "tour", .board = Board(recipe.size), .options = recipe.options}, unlimited);
        if (any.status == Status::Impossible) {
            return any.reason().text();
        }
    }
    return std::nullopt;
}

} // namespace

const GeneratorSpec& tourGenerator() {
    static const GeneratorSpec spec{.presets = {{{.size = {4, 4}, .knights = 1, .walls = 4},
                                                 {.size = {5, 5}, .knights = 1, .walls = 4},
                                                 {.size = {7, 7}, .knights = 1, .walls = 9}}},
                                    .refuse = refuseTour};
    return spec;
}

} // namespace chessplan
