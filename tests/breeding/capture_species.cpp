// Captures on which blocking matters. The joint search would settle every board that brute force can check, so the
// methods that serve large boards are also run without it.
#include "core/puzzles/capture/blocking/group_search.hpp"
#include "core/puzzles/capture/blocking/making_way.hpp"
#include "core/puzzles/capture/blocking/rescue.hpp"
#include "core/puzzles/capture/solver.hpp"
#include "core/puzzles/capture/terrain/measure.hpp"
#include "tests/breeding/breeder.hpp"
#include "tests/oracles/capture_oracle.hpp"
#include "tests/oracles/certificates.hpp"

#include <fmt/format.h>

namespace chessplan::test {
namespace {

constexpr std::size_t kFewPositions = 2000;

Puzzle foundCapture(Random& random) {
    const int width = random.between(2, 8);
    const Size size{width, random.between(1, 24 / width)};
    return {.kind = "capture",
            .board = randomCaptureBoard({size, random.between(1, 3), random.between(1, 3), random.between(1, 3),
                                         random.between(size.area() / 8, size.area() / 2)},
                                        random)};
}

Puzzle foundTangle(Random& random) {
    const int width = random.between(4, 10);
    return {.kind = "capture", .board = randomTangle({width, random.between(2, 48 / width)}, random)};
}

void mutateCapture(Puzzle& puzzle, Random& random) {
    constexpr std::array kItems{Item::Empty, Item::Empty, Item::Wall,   Item::Wall, Item::Wall,
                                Item::Wall,  Item::King,  Item::Knight, Item::Pawn};
    mutateBoard(puzzle.board, kItems, 64, random);
}

template <PieceRange Range>
Puzzle foundMixed(Random& random) {
    const int width = random.between(2, 8);
    Board board({width, random.between(1, 32 / width)});
    for (int pieces = random.between(1, random.between(2, 6)); pieces > 0; --pieces) {
        scatter(board, randomPiece(board, Range, random), 1, random);
    }
    scatter(board, Item::Pawn, random.between(1, 7), random);
    scatter(board, Item::Wall, random.below(board.size().area() / 2), random);
    return {.kind = "capture", .board = board};
}

template <PieceRange Range>
void mutateMixed(Puzzle& puzzle, Random& random) {
    const Item piece = random.below(3) == 0 ? randomPiece(puzzle.board, Range, random) : Item::Empty;
    mutateBoard(puzzle.board, std::array{Item::Empty, Item::Wall, Item::Wall, Item::Pawn, Item::Pawn, piece}, 64,
                random);
}

/// Keeps only boards on which blocking matters, in niches by what it costs and by how the last solver fared.
std::optional<Trial> holdCaptureTo(const Puzzle& puzzle, std::optional<std::optional<int>> optimum,
                                   std::initializer_list<capture::SolverOptions> solvers, Random& random) {
    if (!optimum || puzzle.board.count(Item::Pawn) > 10) {
        return std::nullopt;
    }
    Trial trial;
    std::uint64_t work = 0;
    for (const capture::SolverOptions options : solvers) {
        const auto solver = [&](Budget& budget) {
            Solution solution = capture::solveBoard(puzzle.board, budget, {}, options);
            work = std::max(work, budget.spent());
            return solution;
        };
        trial = holdToOptimum(puzzle, *optimum, solver, random);
        if (!trial.fault.empty()) {
            return trial;
        }
    }
    const std::optional<int> unblocked = captureByTextbookTable(puzzle.board);
    const int cost = *optimum ? std::min(**optimum - *unblocked, 6) : 0;
    trial.isAwkward = *optimum != unblocked;
    // The slowest boards have no children, or they would soon take all the time.
    trial.niche = trial.isAwkward && work < 1'000'000 ? fmt::format("{} {}", trial.niche, cost) : "";
    return trial;
}

std::optional<Trial> examineCapture(const Puzzle& puzzle, Random& random) {
    return holdCaptureTo(puzzle, captureByJointSearchWithin(puzzle.board, kFewPositions),
                         {{}, {.usesJointSearch = false}}, random);
}

std::optional<Trial> examineJointSearch(const Puzzle& puzzle, Random& random) {
    return holdCaptureTo(puzzle, captureByJointSearchWithin(puzzle.board, kFewPositions), {{.usesCases = false}},
                         random);
}

std::optional<Trial> examineSliders(const Puzzle& puzzle, Random& random) {
    return holdCaptureTo(puzzle, captureByJointSearchWithin(puzzle.board, kFewPositions),
                         {{}, {.usesFirstPass = false, .usesCases = false}}, random);
}

/// The search of orders alone. Where pieces are packed it is no match for the joint search, so those are left out.
std::optional<Trial> examineOrders(const Puzzle& puzzle, Random& random) {
    const std::optional<std::optional<int>> optimum = captureByPlainAStarWithin(puzzle.board, 4 * kFewPositions);
    if (puzzle.board.count(Item::Pawn) > 10 ||
        (optimum && *optimum && **optimum > *captureByTextbookTable(puzzle.board) + 4)) {
        return std::nullopt;
    }
    return holdCaptureTo(puzzle, optimum, {{.usesFirstPass = false, .usesJointSearch = false}}, random);
}

std::optional<Trial> examineTangle(const Puzzle& puzzle, Random& random) {
    return holdCaptureTo(puzzle, captureByPlainAStarWithin(puzzle.board, 50'000), {{}}, random);
}

/// Whichever pieces the group has, and however small its zone, its result is a lower bound.
std::optional<Trial> examineGroup(const Puzzle& puzzle, Random& random) {
    const std::optional<int> optimum = captureByJointSearchWithin(puzzle.board, kFewPositions).value_or(std::nullopt);
    if (!optimum || puzzle.board.count(Item::Pawn) > 6) {
        return std::nullopt;
    }
    Budget budget;
    const capture::Instance instance(puzzle.board);
    const capture::Problem problem = capture::measure(instance, capture::Accuracy::Exact, budget).value();
    capture::Group group{.radius = random.below(4)};
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        if (piece == 0 || random.below(3) > 0) {
            group.members.push_back(piece);
        }
    }
    const std::int64_t bound =
        group.members.empty() ? 0 : capture::searchGroup(instance, problem, {}, group, *optimum + 1, budget).bound;
    if (bound > *optimum) {
        return Trial{.fault = fmt::format("a group's bound is {}, but the optimum is {}", bound, *optimum)};
    }
    const std::int64_t gain = bound - captureByTextbookTable(puzzle.board).value();
    return Trial{.niche = gain > 0 ? fmt::format("{} {} {}", std::min<std::int64_t>(gain, 3), group.radius,
                                                 problem.pieceCount() - std::ssize(group.members))
                                   : "",
                 .isAwkward = gain > 0};
}

std::optional<Trial> examineRescue(const Puzzle& puzzle, Random& /*random*/) {
    const std::optional<std::optional<int>> optimum = captureByJointSearchWithin(puzzle.board, kFewPositions);
    if (!optimum) {
        return std::nullopt;
    }
    Budget budget;
    const capture::Instance instance(puzzle.board);
    capture::PlanBuilder builder(instance);
    const std::optional<capture::Blockade> blockade = capture::finishSomehow(builder, budget);
    if (blockade.has_value() == optimum->has_value() || (!blockade && builder.pawnsLeft() > 0)) {
        return Trial{.fault = *optimum ? "the rescue fails, but there is a plan" : "the rescue misses a blockade"};
    }
    // One step from a blockade of several groups lie the boards on which only the last group gets through.
    const std::int64_t groups = blockade ? blockade->proof.cases : 0;
    return Trial{.niche = groups > 0 ? fmt::format("{} {}", groups, blockade->proof.pieces.size()) : "",
                 .isAwkward = groups > 0};
}

std::optional<Trial> examineMakingWay(const Puzzle& puzzle, Random& /*random*/) {
    const std::vector<Square> pieces = puzzle.board.pieces();
    if (pieces.size() > 3 || puzzle.board.count(Item::Pawn) > 3 || puzzle.board.openCount() > 14) {
        return std::nullopt;
    }
    Budget budget;
    const capture::Instance instance(puzzle.board);
    int most = 0;
    for (int piece = 0; piece < std::ssize(pieces); ++piece) {
        if (const std::optional<int> truth = fewestMovesToMakeWay(puzzle.board, pieces[piece])) {
            if (const int claim = capture::movesToMakeWay(instance, piece, budget); claim > *truth) {
                return Trial{.fault = fmt::format("making way is charged {}, but takes {}", claim, *truth)};
            }
            most = std::max(most, *truth);
        }
    }
    return Trial{.niche = most > 0 ? fmt::format("{} {}", most, puzzle.board.openCount()) : "", .isAwkward = most > 0};
}

/// Some have a tangle set into them, or so many walls that pieces meet in corridors.
Puzzle foundLarge(Random& random) {
    const int pawns = random.between(5, random.between(20, 250));
    const int width = random.between(6, 40);
    const Size size{width, std::max(6, pawns * random.between(2, 8) / width)};
    const int walls = random.below(3) == 0 ? 0 : random.below(size.area() / 3);
    Board board = randomCaptureBoard({size, random.between(0, 4), random.between(1, 4), pawns, walls}, random);
    if (random.below(3) == 0) {
        paste(board, randomTangle({random.between(2, 5), random.between(2, 4)}, random), {});
    }
    return {.kind = "capture", .board = board};
}

/// Far beyond brute force, the verifier is the oracle. An answer that is cut short has its bound checked.
std::optional<Trial> examineLarge(const Puzzle& puzzle, Random& random) {
    const Limits limits{.work = std::uint64_t{400'000} << random.below(9), .keepsSteps = random.below(2) == 0};
    const Solution solution = solveOnly(puzzle, limits);
    const verify::Verdict verdict = verdictOn(puzzle, certificateOf(puzzle, solution));
    if (verdict.outcome != verify::Outcome::Proven) {
        return Trial{.fault = fmt::format("with {} units of work, {}", limits.work, verdict.cause)};
    }
    const int pawns = puzzle.board.count(Item::Pawn);
    const bool isAwkward = solution.status == Status::Solved && pawns > 16;
    return Trial{.niche = isAwkward ? fmt::format("{} {}", shapeOf(solution.reason()), pawns / 50) : "",
                 .isAwkward = isAwkward};
}

constexpr std::string_view kBlocked = "on which blocking matters";
constexpr Species kCapture{"capture", kBlocked, 6000, foundCapture, mutateCapture, examineCapture};
constexpr Species kJoint{"capture-joint", kBlocked, 3000, foundCapture, mutateCapture, examineJointSearch};
constexpr Species kTangles{"capture-tangles", kBlocked, 300, foundTangle, mutateCapture, examineTangle};
constexpr Species kGroup{"capture-group", "on which the group gains", 3000, foundCapture, mutateCapture, examineGroup};
constexpr Species kRescue{"capture-rescue", "with a blockade", 2000, foundCapture, mutateCapture, examineRescue};
constexpr Species kWay{"capture-way",   "on which a piece must make way", 1500, foundCapture, mutateCapture,
                       examineMakingWay};
constexpr Species kLarge{"capture-large", "proven with more than 16 pawns", 30, foundLarge, mutateCapture,
                         examineLarge};
constexpr Species kLeapers{
    "capture-leapers", kBlocked, 1000, foundMixed<PieceRange::Leapers>, mutateMixed<PieceRange::Leapers>,
    examineCapture};
constexpr Species kSliders{"capture-sliders", kBlocked, 1500, foundMixed<PieceRange::Any>, mutateMixed<PieceRange::Any>,
                           examineSliders};
constexpr Species kOrders{"capture-orders", kBlocked, 1500, foundMixed<PieceRange::Any>, mutateMixed<PieceRange::Any>,
                          examineOrders};

} // namespace

CHESSPLAN_SPECIES(kCapture)
CHESSPLAN_SPECIES(kJoint)
CHESSPLAN_SPECIES(kTangles)
CHESSPLAN_SPECIES(kGroup)
CHESSPLAN_SPECIES(kRescue)
CHESSPLAN_SPECIES(kWay)
CHESSPLAN_SPECIES(kLarge)
CHESSPLAN_SPECIES(kLeapers)
CHESSPLAN_SPECIES(kSliders)
CHESSPLAN_SPECIES(kOrders)

} // namespace chessplan::test
