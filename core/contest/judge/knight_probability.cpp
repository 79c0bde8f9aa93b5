#include "core/base/text.hpp"
#include "core/contest/judge/formats.hpp"
#include "core/contest/judge/scanner.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/format.h>
#include <utility>

namespace chessplan::judge {
namespace {

constexpr int kLargestSide = 25;
constexpr int kMostMoves = 100;

/// The judge's N, K, r and c.
struct Walk {
    int side = 1;
    int moves = 0;
    int row = 0;
    int column = 0;
};

Puzzle puzzleOfWalk(Walk walk) {
    Puzzle puzzle = loneKnightPuzzle("survival", {walk.side, walk.side}, {walk.column, walk.side - 1 - walk.row});
    puzzle.options["moves"] = walk.moves;
    return puzzle;
}

Walk walkOf(const Puzzle& puzzle) {
    const int side = puzzle.board.size().width;
    const Square knight = startOf(puzzle);
    return {side, static_cast<int>(puzzle.option("moves")), side - 1 - knight.rank, knight.file};
}

void readWalk(std::string_view text, const QuerySink& take) {
    Scanner input(text);
    Walk walk;
    input.skipName("n");
    walk.side = input.number("the side N", 1, kLargestSide);
    input.skipName("k");
    walk.moves = input.number("the number of moves K", 0, kMostMoves);
    input.skipName("row r");
    walk.row = input.number("the row r", 0, walk.side - 1);
    input.skipName("column col c");
    walk.column = input.number("the column c", 0, walk.side - 1);
    input.expectEnd();
    take({puzzleOfWalk(walk)});
}

std::string writeWalk(const Puzzle& puzzle) {
    const Walk walk = walkOf(puzzle);
    return fmt::format("{} {} {} {}\n", walk.side, walk.moves, walk.row, walk.column);
}

double chanceOf(const Puzzle& puzzle) {
    return std::get<Probability>(solveQuery(puzzle).value).toDouble();
}

std::optional<Message> findChanceFault(const Puzzle& puzzle, std::string_view output) {
    constexpr double kTolerance = 1.0000001e-5;
    const std::string_view text = trim(output);
    double given = 0;
    const auto [stop, error] = std::from_chars(text.begin(), text.end(), given);
    if (error != std::errc() || stop != text.end() || !std::isfinite(given)) {
        return Message("Expected one number, and got {}.", excerpt(text));
    }
    // The judge compares with the five decimals that it shows; a program may also round the exact chance its own way.
    const double exact = chanceOf(puzzle);
    const double off = std::min(std::abs(given - exact), std::abs(given - std::round(exact * 1e5) / 1e5));
    if (off > kTolerance) {
        return Message("Expected {} within 0.00001, and got {}.", fmt::format("{:.5f}", exact), excerpt(text));
    }
    return std::nullopt;
}

std::vector<Puzzle> walkEdgeCases() {
    std::vector<Puzzle> puzzles;
    for (const int moves : {0, 1, 2, kMostMoves}) {
        for (const int side : {1, 2, 3, 4, 8, kLargestSide}) {
            puzzles.push_back(puzzleOfWalk({side, moves, 0, 0}));
            if (side > 2) {
                puzzles.push_back(puzzleOfWalk({side, moves, side / 2, side / 2}));
                puzzles.push_back(puzzleOfWalk({side, moves, side - 1, 1}));
                puzzles.push_back(puzzleOfWalk({side, moves, side - 1, side - 1}));
            }
        }
    }
    return puzzles;
}

Puzzle randomWalk(Random& random, double scale) {
    const int side = random.between(3, 5 + static_cast<int>(scale * (kLargestSide - 5)));
    const int moves = random.between(1, 3 + static_cast<int>(scale * (kMostMoves - 3)));
    return puzzleOfWalk({side, moves, random.below(side), random.below(side)});
}

std::int64_t walkWeight(const Puzzle& puzzle) {
    const Walk walk = walkOf(puzzle);
    return (walk.side * (kMostMoves + 1) + walk.moves) * 2 * kLargestSide + walk.row + walk.column;
}

std::vector<Puzzle> walkVariations(const Puzzle& puzzle) {
    std::vector<Puzzle> variations;
    for (int Walk::*const number : {&Walk::side, &Walk::moves, &Walk::row, &Walk::column}) {
        const int value = walkOf(puzzle).*number;
        for (const int less : {value / 2, value * 3 / 4, std::max(value - 1, 0)}) {
            Walk walk = walkOf(puzzle);
            walk.*number = less;
            const int last = std::max(walk.side - 1, 0);
            variations.push_back(
                puzzleOfWalk({last + 1, walk.moves, std::min(walk.row, last), std::min(walk.column, last)}));
        }
    }
    return variations;
}

/// Counting the walks and dividing by 8^K, in 64 bits.
bool overflowsACount(const Puzzle& puzzle) {
    const double chance = chanceOf(puzzle);
    return chance > 1e-3 && chance * std::pow(8, walkOf(puzzle).moves) > 0x1p64;
}

/// Taking the chance of the first move for that of each.
bool isNoPowerOfOneMove(const Puzzle& puzzle) {
    Walk first = walkOf(puzzle);
    const int moves = std::exchange(first.moves, 1);
    return std::abs(std::pow(chanceOf(puzzleOfWalk(first)), moves) - chanceOf(puzzle)) > 1e-3;
}

} // namespace

JudgeFormat knightProbabilityFormat() {
    return {.id = "leetcode688",
            .name = "LeetCode 688: Knight Probability in Chessboard",
            .site = Site::LeetCode,
            .method = Method{"Solution", "knightProbability", 4},
            .read = readWalk,
            .write = writeWalk,
            .answer = [](const Puzzle& puzzle) { return fmt::format("{:.5f}\n", chanceOf(puzzle)); },
            .findFault = findChanceFault,
            .queries = {.edgeCases = walkEdgeCases,
                        .random = randomWalk,
                        .variations = walkVariations,
                        .weight = walkWeight,
                        .wrongIdeas = {{"overflow", overflowsACount}, {"independent-moves", isNoPowerOfOneMove}}}};
}

} // namespace chessplan::judge
