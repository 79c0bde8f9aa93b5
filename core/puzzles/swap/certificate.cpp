// Writes down what the solver's proof holds, in the form of docs/certificates/swap.md. Nothing is solved again.
#include "core/graph/bfs.hpp"
#include "core/puzzles/swap/component.hpp"
#include "core/puzzles/swap/proofs.hpp"
#include "core/puzzles/swap/swap.hpp"

namespace chessplan::swapping {
namespace {

/// The verifier takes some seconds for so many, and gives up not far beyond.
constexpr std::int64_t kMostPositionsRepeated = 1'000'000;

JsonText stepAt(Square square, Size size, std::string_view rule) {
    return JsonText::object({{"square", size.index(square)}, {"rule", JsonText::word(rule)}});
}

JsonText seedsOf(std::span<const std::pair<Square, int>> heights, Size size) {
    JsonText seeds = JsonText::array();
    for (const auto& [square, height] : heights) {
        seeds.add(size.index(square)).add(height);
    }
    return seeds;
}

std::optional<JsonText> stepFor(const RegionBound& region, Size size) {
    if (region.climbs[0] + region.climbs[1] >= region.bound) {
        return stepAt(region.square, size, "potentials")
            .set("white", seedsOf(region.potentials[0], size))
            .set("black", seedsOf(region.potentials[1], size));
    }
    if (region.isRing) {
        return stepAt(region.square, size, "ring");
    }
    if (region.positions > kMostPositionsRepeated) {
        return std::nullopt;
    }
    return stepAt(region.square, size, "search").set("bound", region.bound);
}

/// A corridor is a passage with no room at either end.
JsonText stepFor(const OrderInvariant& order, Size size) {
    if (order.isRing) {
        return stepAt(order.first, size, "ring");
    }
    const auto alike = std::ranges::mismatch(order.present, order.wanted).in1 - order.present.begin();
    return stepAt(order.first, size, "passage")
        .set("heights", std::array{size.index(order.first), 0})
        .set("lowest", alike + 1);
}

/// The room is level, and the passage rises from it.
std::optional<JsonText> stepFor(const Bottleneck& bottleneck, const Board& board, Budget& budget) {
    const Size size = board.size();
    const std::span<const Square> passage = bottleneck.squares;
    // An inner square that is in the passage is its first, so the second shuts the room.
    const Square door = passage[bottleneck.inner == passage.front() ? 1 : 0];
    const auto forEachMove = [&](int index, const auto& visit) {
        for (const Step step : kMoves.steps()) {
            if (const Square to = size.square(index) + step; board.isOpen(to) && to != door) {
                visit(size.index(to));
            }
        }
    };
    Bfs room(size.area());
    room.start(size.index(bottleneck.inner));
    if (!room.finish(forEachMove, budget)) {
        return std::nullopt;
    }
    JsonText heights = JsonText::array();
    for (const int index : room.reached()) {
        heights.add(index).add(size.square(index) == passage.front() ? 1 : 0);
    }
    return stepAt(door, size, "passage").set("heights", heights).set("lowest", bottleneck.innermost);
}

std::optional<JsonText> stepForObstacle(const Proof& proof, const Board& board, Budget& budget) {
    if (const auto* order = proof.as<OrderInvariant>()) {
        return stepFor(*order, board.size());
    }
    if (const auto* bottleneck = proof.as<Bottleneck>()) {
        return stepFor(*bottleneck, board, budget);
    }
    if (const auto* search = proof.as<ExhaustedSearch>(); search && search->positions <= kMostPositionsRepeated) {
        return stepAt(search->squares.front(), board.size(), "search").set("bound", {});
    }
    if (proof.as<SealedRegion>() || proof.as<NoEmptySquare>()) {
        return stepAt(proof.evidence().front(), board.size(), "count");
    }
    return std::nullopt;
}

} // namespace

std::optional<JsonText> certifyAnswer(const Puzzle& puzzle, const Solution& solution, Budget& budget) {
    JsonText steps = JsonText::array();
    const bool isImpossible = solution.status == Status::Impossible;
    if (solution.proof.as<UnequalCounts>() || (!isImpossible && solution.bound.value_or(0) == 0)) {
        return steps;
    }
    const auto add = [&](const std::optional<JsonText>& step) {
        steps.add(step.value_or(JsonText()));
        return step.has_value();
    };
    const auto addRegion = [&](const RegionBound& region) { return add(stepFor(region, puzzle.board.size())); };
    const auto* bounds = solution.proof.as<WithRegions>();
    const bool isWhole = bounds ? std::ranges::all_of(bounds->regions, addRegion)
                                : add(stepForObstacle(solution.proof, puzzle.board, budget));
    return isWhole ? std::optional(steps) : std::nullopt;
}

} // namespace chessplan::swapping
