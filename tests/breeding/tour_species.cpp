#include "core/board/replay.hpp"
#include "core/puzzles/tour/bottlenecks.hpp"
#include "core/puzzles/tour/branching.hpp"
#include "core/puzzles/tour/certificate.hpp"
#include "core/puzzles/tour/frontier_dp.hpp"
#include "core/puzzles/tour/proofs.hpp"
#include "core/puzzles/tour/sat_search.hpp"
#include "tests/breeding/breeder.hpp"
#include "tests/oracles/certificates.hpp"
#include "tests/oracles/tour_oracle.hpp"

#include <algorithm>
#include <bit>
#include <fmt/format.h>
#include <numeric>
#include <stdexcept>

namespace chessplan::test {
namespace {

using tour::Finding;
using tour::Verdict;

constexpr std::int64_t kMostTourPositions = 1500;

bool isClosedTour(const Puzzle& puzzle) {
    return puzzle.option("closed") != 0;
}

const MoveSet& movesOfTour(const Puzzle& puzzle) {
    return puzzle.board.movesOf(pieceOfTour(puzzle));
}

std::optional<bool> hasTourAfter(const Puzzle& puzzle, std::span<const Square> firstSquares) {
    return hasTourByBruteForce(puzzle, firstSquares, kMostTourPositions);
}

/// The moves that a tour has left, if there is one.
std::optional<std::int64_t> tourLength(const Puzzle& puzzle, bool hasTour, int movesMade = 0) {
    return hasTour ? std::optional(puzzle.board.openCount() - 1 + puzzle.option("closed") - movesMade) : std::nullopt;
}

std::string tourNiche(const Puzzle& puzzle) {
    return fmt::format(" {} {} {} {} {}", isClosedTour(puzzle), puzzle.board.pieces().size(),
                       pieceOfTour(puzzle) == Item::Knight, movesOfTour(puzzle).changesColour(),
                       std::bit_width(static_cast<unsigned>(puzzle.board.openCount())));
}

/// Opens the squares of a random walk. Such a board has a tour, but few, so that a wrong propagator loses them all.
Puzzle foundTour(Random& random) {
    const Size size{random.between(3, 7), random.between(3, 6)};
    const bool isClosed = random.below(3) == 0;
    Board board(size);
    const Item piece = randomPiece(board, PieceRange::Leapers, random);
    const MoveSet moves = board.movesOf(piece);
    std::vector<Square> walk{size.square(random.below(size.area()))};
    for (int tries = random.below(random.between(10, 140)); tries > 0; --tries) {
        const Square next = walk.back() + random.pick(moves.steps());
        if (size.contains(next) && std::ranges::count(walk, next) == 0) {
            walk.push_back(next);
        }
    }
    while (isClosed && walk.size() > 1 && !moves.contains(walk.back() - walk.front())) {
        walk.pop_back();
    }
    for (const Square square : board.squaresOf(Item::Empty)) {
        board.put(square, std::ranges::count(walk, square) > 0 ? Item::Empty : Item::Wall);
    }
    return tourPuzzle(board, isClosed, random.below(2) == 0 ? std::optional(walk.front()) : std::nullopt, piece);
}

/// Mostly goes on until the colours may add up, or little but their count would be tested.
void mutateTour(Puzzle& puzzle, Random& random) {
    puzzle.piece = pieceOfTour(puzzle);
    const std::array items{Item::Empty, Item::Empty, Item::Empty, Item::Wall, Item::Wall, puzzle.piece};
    if (random.below(10) == 0) {
        puzzle.options["closed"] ^= 1;
    }
    const Board parent = puzzle.board;
    for (int surplus = 2; std::abs(surplus) > (isClosedTour(puzzle) ? 0 : 1) && random.below(20) > 0;) {
        puzzle.board = parent;
        for (int changes = random.between(1, 2); changes > 0; --changes) {
            mutateBoard(puzzle.board, items, 48, random);
        }
        surplus = 0;
        for (int index = 0; index < puzzle.board.size().area() && movesOfTour(puzzle).changesColour(); ++index) {
            const Square square = puzzle.board.size().square(index);
            surplus += !puzzle.board.isOpen(square) ? 0 : square.isDark() ? 1 : -1;
        }
    }
}

Trial holdTourSolver(const Puzzle& puzzle, bool hasTour, Random& random) {
    Trial trial = holdToOptimum(
        puzzle, tourLength(puzzle, hasTour), [&](Budget& budget) { return solve(puzzle, budget); }, random);
    trial.niche += tourNiche(puzzle);
    return trial;
}

std::optional<Trial> examineTour(const Puzzle& puzzle, Random& random) {
    const std::optional<bool> hasTour = hasTourAfter(puzzle, puzzle.board.pieces());
    if (!hasTour) {
        return std::nullopt;
    }
    Trial trial = holdTourSolver(puzzle, *hasTour, random);
    trial.isAwkward = *hasTour || trial.niche.find("contradiction") != std::string::npos ||
                      trial.niche.find("search") != std::string::npos;
    return trial;
}

Puzzle foundRectangle(Random& random) {
    Puzzle puzzle = tourPuzzle(Board({random.between(1, 30), random.between(1, 14)}), random.below(3) == 0);
    scatter(puzzle.board, Item::Knight, std::min(random.below(4), 1), random);
    return puzzle;
}

void mutateRectangle(Puzzle& puzzle, Random& random) {
    mutateBoard(puzzle.board, std::array{Item::Empty}, 1000, random);
}

std::optional<Trial> examineRectangle(const Puzzle& puzzle, Random& random) {
    const Size size = puzzle.board.size();
    const bool hasTour = hasTourByTheorem(size, isClosedTour(puzzle), kindOf(puzzle).start(puzzle).origin());
    Trial trial = holdTourSolver(puzzle, hasTour, random);
    trial.isAwkward = hasTour && std::max(size.width, size.height) > 12;
    return trial;
}

/// Plays mostly the hint, so that late positions are reached too, and asks for the rest after every move.
std::optional<Trial> examineAttempt(const Puzzle& puzzle, Random& random) {
    const PuzzleKind& kind = kindOf(puzzle);
    Position position = kind.start(puzzle);
    Solution rest = solveNow(puzzle);
    std::vector<Square> path{!rest.moves.empty() ? rest.moves.front().from
                             : position.origin() ? *position.origin()
                                                 : random.pick(puzzle.board.squaresOf(Item::Empty))};
    std::string played;
    std::string firstLoss;
    bool wasAlive = false;
    for (Plan moves; !(moves = position.legalMovesFrom(path.back())).empty();) {
        const Move move = rest.moves.empty() || random.below(4) == 0 ? random.pick(moves) : rest.moves.front();
        position.play(move);
        path.push_back(move.to);
        played += ' ' + notationOf(move);
        const std::optional<bool> hasRest = kind.isComplete(puzzle, position) ? true : hasTourAfter(puzzle, path);
        if (!hasRest) {
            return std::nullopt;
        }
        const auto isRight = [&](const Solution& solution) {
            return solution.status == (*hasRest ? Status::Solved : Status::Impossible) &&
                   solution.count() == tourLength(puzzle, *hasRest, position.movesMade()) &&
                   (!solution.bound || solution.bound == solution.count());
        };
        Budget ample;
        rest = solveFrom(puzzle, position, ample);
        Budget scant({.work = random.next() % (ample.spent() + 1)});
        const Solution cut = solveFrom(puzzle, position, scant);
        if (!isRight(rest) || (cut.status != Status::Unproven && !isRight(cut))) {
            return Trial{.fault = fmt::format("after{}, there is {} way to finish", played, *hasRest ? "a" : "no")};
        }
        wasAlive = wasAlive || *hasRest;
        if (wasAlive && !*hasRest && firstLoss.empty()) {
            firstLoss = shapeOf(rest.reason());
        }
    }
    return Trial{.niche = firstLoss.empty() ? "" : firstLoss + tourNiche(puzzle), .isAwkward = wasAlive};
}

// The stages, each with none before it but the colour count, which the graph needs. SAT also follows the cut squares.

/// `random` is a copy, so that a run that is cut short makes the same choices.
using TourStage = Verdict (*)(const tour::TourProblem&, const tour::TourGraph&, Random random, Budget&);

Verdict byCutSquares(const tour::TourProblem& problem, const tour::TourGraph& graph, Random /*random*/,
                     Budget& budget) {
    return {.refutation = tour::refuteByBottlenecks(problem, graph, budget)};
}

Verdict byFlow(const tour::TourProblem& /*problem*/, const tour::TourGraph& graph, Random /*random*/, Budget& budget) {
    tour::Propagator givens(graph);
    if (!givens.factor().complete(budget)) {
        return budget.spend() ? Verdict{.refutation = givens.refute(budget)} : Verdict{};
    }
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        if (std::ranges::count_if(graph.arcs(vertex),
                                  [&](tour::Arc arc) { return givens.factor().isChosen(arc.edge); }) != 2) {
            throw std::logic_error("a complete 2-factor does not give each vertex two edges");
        }
    }
    return {};
}

Verdict byPropagation(const tour::TourProblem& /*problem*/, const tour::TourGraph& graph, Random /*random*/,
                      Budget& budget) {
    return {.refutation = tour::Propagator(graph).refute(budget)};
}

/// Half of the time an exact method gets the forced moves, as it does in the solver. It is a stage's first choice.
bool getsForcedMoves(const tour::TourGraph& graph, Random& random) {
    Budget budget;
    return random.below(2) == 0 && !tour::Propagator(graph).refute(budget);
}

tour::Propagator somePropagator(const tour::TourGraph& graph, Random& random) {
    tour::Propagator propagator(graph);
    if (Budget budget; getsForcedMoves(graph, random)) {
        propagator.refute(budget);
    }
    return propagator;
}

/// In short turns, so that it is interrupted and goes on. With `mustTell`, only the budget may stop it.
template <typename Method>
Verdict verdictOf(Method method, bool mustTell, const tour::TourGraph& graph, Random& random, Budget& budget) {
    Finding finding = Finding::Interrupted;
    for (std::uint64_t work = random.between(10, 2000); finding == Finding::Interrupted && budget.spend(); work *= 2) {
        budget.lend(work, [&](Budget& turn) { finding = method.run(turn); });
    }
    if (finding == Finding::CannotTell && mustTell) {
        throw std::logic_error("an exact method cannot tell, with ample room");
    }
    if (finding == Finding::NoTour && !method.proof()) {
        throw std::logic_error("an exact method says that there is no tour, and has no proof");
    }
    Budget unlimited;
    return finding == Finding::Tour     ? Verdict{.route = graph.routeAlong(method.chosen(), unlimited)}
           : finding == Finding::NoTour ? Verdict{.refutation = method.proof()}
                                        : Verdict{};
}

constexpr std::size_t kAmpleTourBytes = 100'000'000;

/// On a board too wide for it, too, where it runs out of slots.
Verdict byFrontierDp(const tour::TourProblem& problem, const tour::TourGraph& graph, Random random, Budget& budget) {
    const Size size = problem.board.size();
    const tour::Propagator known = somePropagator(graph, random);
    const bool hasRoom = random.below(20) > 0;
    return verdictOf(tour::FrontierDp(graph, known.states(), size, hasRoom ? kAmpleTourBytes : 0),
                     hasRoom && problem.piece == Item::Knight && std::min(size.width, size.height) <= 4, graph, random,
                     budget);
}

Verdict byBranching(const tour::TourProblem& /*problem*/, const tour::TourGraph& graph, Random random, Budget& budget) {
    const tour::Propagator known = somePropagator(graph, random);
    const bool hasRoom = random.below(10) > 0;
    return verdictOf(tour::Branching(graph, known, hasRoom ? kAmpleTourBytes : random.below(2000)), hasRoom, graph,
                     random, budget);
}

template <bool IsWhole>
Verdict bySat(const tour::TourProblem& problem, const tour::TourGraph& graph, Random random, Budget& budget) {
    // The solver never gives it a board that falls apart, on which it would forbid cycles for many minutes.
    if (Budget unlimited; tour::refuteByBottlenecks(problem, graph, unlimited)) {
        return {};
    }
    const tour::Propagator known = somePropagator(graph, random);
    std::vector<int> region(IsWhole ? graph.size() : graph.squareCount());
    std::iota(region.begin(), region.end(), 0);
    if (!IsWhole) {
        random.shuffle(region);
        region.resize(random.between(graph.squareCount() / 2, graph.squareCount()));
    }
    return verdictOf(tour::SatSearch(graph, known.states(), region, budget), IsWhole, graph, random, budget);
}

/// Half of the closed tours with a start are put as the rest of an attempt is: open, with only some ends allowed.
tour::TourProblem problemOf(const Puzzle& puzzle, Random& random) {
    tour::TourProblem problem{.board = puzzle.board,
                              .piece = pieceOfTour(puzzle),
                              .start = kindOf(puzzle).start(puzzle).origin(),
                              .isClosed = isClosedTour(puzzle)};
    if (problem.isClosed && problem.start && random.below(2) == 0) {
        problem.isClosed = false;
        problem.ends = problem.board.squaresOf(Item::Empty);
        std::erase_if(*problem.ends, [&](Square end) { return !problem.moves().contains(end - *problem.start); });
    }
    return problem;
}

template <TourStage Stage>
std::optional<Trial> examineStage(const Puzzle& puzzle, Random& random) {
    const tour::TourProblem problem = problemOf(puzzle, random);
    Budget unlimited;
    const Proof count = tour::refuteByCounting(problem, unlimited);
    const bool hasGraph = puzzle.board.openCount() > 2 && !count.as<tour::ColourCount>();
    const std::optional<bool> hasTour = hasGraph ? hasTourAfter(puzzle, puzzle.board.pieces()) : std::nullopt;
    if (!hasTour) {
        return std::nullopt;
    }
    const tour::TourGraph graph = *tour::TourGraph::of(problem, unlimited);
    const Random choices(random.next());
    Budget ample;
    const Verdict full = Stage(problem, graph, choices, ample);
    Budget scant({.work = random.next() % (ample.spent() + 1)});
    for (const Verdict& verdict : {full, Stage(problem, graph, choices, scant)}) {
        if (verdict.refutation && *hasTour) {
            return Trial{.fault = "proven impossible, but there is a tour"};
        }
        if (!verdict.route.empty() && !(*hasTour && isTourOf(puzzle, verdict.route))) {
            return Trial{.fault = "the route is no tour"};
        }
    }
    if (Random again = choices; full.refutation && !problem.ends) {
        const std::optional<JsonText> proof =
            tour::writeRefutation(problem, full.refutation, unlimited, getsForcedMoves(graph, again));
        const verify::Verdict checked = verdictOn(puzzle, certificateOfNoTour(proof.value_or(JsonText()).text()));
        if (checked.outcome != verify::Outcome::Proven) {
            return Trial{.fault = "the certificate is refused: " + checked.cause};
        }
    }
    // Only a board with a tour can show a false proof, so those get niches by size, and the others by argument.
    const std::string sort = *hasTour ? tourNiche(puzzle) : shapeOf(full.refutation.explain());
    return Trial{.niche = fmt::format("{} {}", sort, std::bit_width(ample.spent() / graph.size())),
                 .isAwkward = *hasTour};
}

template <TourStage Stage>
constexpr Species stageSpecies(std::string_view name, int quickCount) {
    return {name, "with a tour to lose", quickCount, foundTour, mutateTour, examineStage<Stage>};
}

constexpr Species kTour{"tour", "that get as far as the forced moves", 6000, foundTour, mutateTour, examineTour};
constexpr Species kTourRectangle{"tour-rectangle", "built from blocks", 1000,
                                 foundRectangle,   mutateRectangle,     examineRectangle};
constexpr Species kTourAttempt{"tour-attempt", "with a tour to lose", 1000, foundTour, mutateTour, examineAttempt};
constexpr Species kTourCuts = stageSpecies<byCutSquares>("tour-cuts", 3000);
constexpr Species kTourFlow = stageSpecies<byFlow>("tour-flow", 2000);
constexpr Species kTourDeduction = stageSpecies<byPropagation>("tour-deduction", 4000);
constexpr Species kTourSweep = stageSpecies<byFrontierDp>("tour-sweep", 800);
constexpr Species kTourBranching = stageSpecies<byBranching>("tour-branching", 4000);
constexpr Species kTourSat = stageSpecies<bySat<true>>("tour-sat", 1000);
constexpr Species kTourWindow = stageSpecies<bySat<false>>("tour-window", 1000);

} // namespace

CHESSPLAN_SPECIES(kTour)
CHESSPLAN_SPECIES(kTourRectangle)
CHESSPLAN_SPECIES(kTourAttempt)
CHESSPLAN_SPECIES(kTourCuts)
CHESSPLAN_SPECIES(kTourFlow)
CHESSPLAN_SPECIES(kTourDeduction)
CHESSPLAN_SPECIES(kTourSweep)
CHESSPLAN_SPECIES(kTourBranching)
CHESSPLAN_SPECIES(kTourSat)
CHESSPLAN_SPECIES(kTourWindow)

} // namespace chessplan::test
