#include "core/contest/judge/formats.hpp"
#include "core/contest/judge/scanner.hpp"

namespace chessplan::judge {
namespace {

/// Of |x| + |y|.
constexpr int kFurthestTrip = 300;

/// With two spare lines on every side, a board is as good as an endless one.
Puzzle endlessHop(Step trip) {
    constexpr int kSpare = 2;
    const Size size{std::abs(trip.files) + 1 + 2 * kSpare, std::abs(trip.ranks) + 1 + 2 * kSpare};
    const Square start{kSpare + std::max(-trip.files, 0), kSpare + std::max(-trip.ranks, 0)};
    return hopPuzzle(Board(size), Item::Knight, start, start + trip);
}

Step tripOf(const Puzzle& puzzle) {
    return *puzzle.board.target() - startOf(puzzle);
}

void readTrip(std::string_view text, const QuerySink& take) {
    Scanner input(text);
    input.skipName("x");
    const int x = input.number("x", -kFurthestTrip, kFurthestTrip);
    input.skipName("y");
    const int y = input.number("y", -kFurthestTrip, kFurthestTrip);
    if (std::abs(x) + std::abs(y) > kFurthestTrip) {
        throw InputError(input.line(), Message("|x| + |y| must be at most {}", kFurthestTrip));
    }
    input.expectEnd();
    take({endlessHop({x, y})});
}

std::vector<Puzzle> tripEdgeCases() {
    constexpr int kFar = kFurthestTrip;
    std::vector<Puzzle> puzzles;
    for (const Step trip : {Step{0, 0},
                            {2, 1},
                            {1, 0},
                            {0, -1},
                            {1, 1},
                            {-1, 1},
                            {2, 2},
                            {-2, -2},
                            {2, 0},
                            {kFar, 0},
                            {0, kFar},
                            {-kFar, 0},
                            {0, -kFar},
                            {kFar / 2, kFar / 2},
                            {-kFar / 2, -kFar / 2}}) {
        puzzles.push_back(endlessHop(trip));
    }
    return puzzles;
}

Puzzle randomTrip(Random& random, double scale) {
    const int length = random.between(0, 6 + static_cast<int>(scale * (kFurthestTrip - 6)));
    const int x = random.between(-length, length);
    return endlessHop({x, (length - std::abs(x)) * (2 * random.below(2) - 1)});
}

std::vector<Puzzle> shorterTrips(const Puzzle& puzzle) {
    const auto [x, y] = tripOf(puzzle);
    const auto nearer = [](int value) {
        return std::array{std::abs(value), value, value / 2, value * 7 / 8, value - (value > 0) + (value < 0)};
    };
    std::vector<Puzzle> variations;
    for (const int files : nearer(x)) {
        for (const int ranks : nearer(y)) {
            variations.push_back(endlessHop({files, ranks}));
        }
    }
    return variations;
}

std::int64_t tripWeight(const Puzzle& puzzle) {
    const auto [x, y] = tripOf(puzzle);
    return 3 * (std::abs(x) + std::abs(y)) + (x < 0) + (y < 0);
}

bool leavesItsQuadrant(const Puzzle& puzzle) {
    const Step trip = MoveSet::written(tripOf(puzzle));
    return lengthOf(hopPuzzle(Board({trip.files + 5, trip.ranks + 5}), Item::Knight, {}, Square{} + trip)) >
           lengthOf(puzzle);
}

/// A move covers 2 along one axis and 3 along both, and changes colour. Nearly always that is the answer.
bool defeatsTheFormula(const Puzzle& puzzle) {
    const auto [less, more] = MoveSet::written(tripOf(puzzle));
    const int moves = std::max((more + 1) / 2, (less + more + 2) / 3);
    return moves + (moves + less + more) % 2 != lengthOf(puzzle);
}

} // namespace

JudgeFormat endlessHopFormat() {
    return {.id = "leetcode1197",
            .name = "LeetCode 1197: Minimum Knight Moves",
            .site = Site::LeetCode,
            .method = Method{"Solution", "minKnightMoves", 2},
            .read = readTrip,
            .write =
                [](const Puzzle& puzzle) { return fmt::format("{} {}\n", tripOf(puzzle).files, tripOf(puzzle).ranks); },
            .answer = answerLength,
            .queries = {.edgeCases = tripEdgeCases,
                        .random = randomTrip,
                        .variations = shorterTrips,
                        .weight = tripWeight,
                        .wrongIdeas = {{"one-quadrant", leavesItsQuadrant}, {"formula", defeatsTheFormula}}}};
}

} // namespace chessplan::judge
