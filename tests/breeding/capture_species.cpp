#include "core/puzzles/capture/solver.hpp"
#include "tests/breeding/breeder.hpp"
#include "tests/oracles/capture_oracle.hpp"

#include <fmt/core.h>

namespace chessplan::test {
namespace {

Puzzle foundCapture(Random& random) {
    const int width = random.between(2, 8);
    const Size size{width, random.between(1, 24 / width)};
    return {.kind = "capture",
            .board = randomCaptureBoard({size, random.between(1, 3), random.between(1, 3), random.between(1, 3),
                                         random.between(size.area() / 8, size.area() / 2)},
                                        random)};
}

void mutateCapture(Puzzle& puzzle, Random& random) {
    constexpr std::array kItems{Item::Empty, Item::Empty, Item::Wall,   Item::Wall, Item::Wall,
                                Item::Wall,  Item::King,  Item::Knight, Item::Pawn};
    mutateBoard(puzzle.board, kItems, 64, random);
}

std::optional<Trial> examineCapture(const Puzzle& puzzle, Random& random) {
    const Board& board = puzzle.board;
    const std::optional<std::optional<int>> optimum =
        board.count(Item::Pawn) <= 8 ? captureByJointSearchWithin(board, 3000) : std::nullopt;
    if (!optimum) {
        return std::nullopt;
    }
    Trial trial = holdToOptimum(
        puzzle, *optimum, [&](Budget& budget) { return capture::solveBoard(board, budget); }, random);
    const std::optional<int> unblocked = captureByTextbookTable(board);
    trial.isAwkward = *optimum != unblocked;
    trial.niche =
        trial.isAwkward ? fmt::format("{} {}", trial.niche, *optimum ? std::min(**optimum - *unblocked, 6) : 0) : "";
    return trial;
}

constexpr Species kCapture{"capture", "on which blocking matters", 10'000, foundCapture, mutateCapture, examineCapture};

} // namespace

CHESSPLAN_SPECIES(kCapture)

} // namespace chessplan::test
