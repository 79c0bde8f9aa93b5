// Counting refutes what it can. A board with no walls is then built, for some pieces, and any other is searched (see
// problem.hpp). A tour is its own proof, and each refutation is an argument about every possible tour: a heuristic's
// failure is never one.
#include "core/board/replay.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/recipe.hpp"
#include "core/puzzles/tour/census.hpp"
#include "core/puzzles/tour/certificate.hpp"
#include "core/puzzles/tour/onward.hpp"
#include "core/puzzles/tour/problem.hpp"
#include "core/puzzles/tour/proofs.hpp"
#include "core/puzzles/tour/rules.hpp"
#include "core/puzzles/tour/telling.hpp"

namespace chessplan::tour {
namespace {

/// The boards, with the route and the plan or with the squares that a refutation marks.
constexpr std::size_t kPlanBytesPerSquare = 30;
/// Enough for any rectangle on which a knight has no tour.
constexpr std::uint64_t kWorkToRefuse = 2'000'000;

Verdict decide(const TourProblem& problem, Budget& budget) {
    if (problem.board.openCount() == 1) {
        const Square only = problem.start ? *problem.start : problem.board.squaresOf(Item::Empty).front();
        const Explanation tooFew{
            "One square is too few for a closed tour.",
            {"The {} must hop back to its start, and it has no other square to hop from.", problem.pieceName()}};
        return problem.isClosed ? Verdict{.refutation = Evident{tooFew, {only}}} : Verdict{.route = {only}};
    }
    if (Proof proof = refuteByCounting(problem, budget)) {
        return {.refutation = std::move(proof)};
    }
    Route route = drawOnRectangle(problem);
    if (route.empty()) {
        route = buildOnRectangle(problem, budget);
    }
    return route.empty() && budget.spend() ? search(problem, budget) : Verdict{.route = std::move(route)};
}

/// `home` is where a closed tour hops to from the route's last square.
Solution solutionOf(const TourProblem& problem, const Verdict& verdict, std::optional<Square> home) {
    const Route& route = verdict.route;
    if (route.empty()) {
        return verdict.refutation ? Solution::impossible(verdict.refutation) : Solution{};
    }
    Plan plan;
    plan.reserve(route.size());
    for (std::size_t next = 1; next < route.size(); ++next) {
        plan.push_back({route[next - 1], route[next]});
    }
    if (home) {
        plan.push_back({route.back(), *home});
    }
    const Witness witness{problem.pieceName(), std::ssize(plan), home,
                          route.size() > 1 ? Route{route.front(), route.back()} : route};
    return Solution::solved(std::move(plan), witness);
}

TourProblem problemOf(const Puzzle& puzzle) {
    return {.board = puzzle.board,
            .piece = touringPiece(puzzle),
            .start = pieceOn(puzzle.board),
            .isClosed = wantsClosed(puzzle)};
}

Solution solveTour(const Puzzle& puzzle, Budget& budget, const Progress& /*progress*/) {
    if (!budget.hold(kPlanBytesPerSquare * puzzle.board.size().area())) {
        return {};
    }
    const TourProblem problem = problemOf(puzzle);
    const Verdict verdict = decide(problem, budget);
    const bool closes = wantsClosed(puzzle) && !verdict.route.empty();
    return solutionOf(problem, verdict, closes ? std::optional(verdict.route.front()) : std::nullopt);
}

std::optional<JsonText> certifyTour(const Puzzle& puzzle, const Solution& solution, Budget& budget) {
    return solution.status == Status::Impossible ? writeRefutation(problemOf(puzzle), solution.proof, budget)
                                                 : JsonText::array();
}

/// The rest of a tour is an open route over the unvisited squares. That of a closed tour ends next to the origin.
Solution finishTour(const Puzzle& puzzle, const Position& position, Budget& budget) {
    if (!budget.hold(kPlanBytesPerSquare * puzzle.board.size().area())) {
        return {};
    }
    TourProblem rest{.board = position.board(), .piece = position.rules().piece, .start = pieceOn(position.board())};
    const Size size = rest.board.size();
    for (int index = 0; index < size.area(); ++index) {
        if (const Square square = size.square(index); position.wasVisited(square) && square != rest.start) {
            rest.board.put(square, Item::Wall);
        }
    }
    if (wantsClosed(puzzle)) {
        rest.home = position.origin();
        rest.ends.emplace();
        for (const Step step : rest.moves().steps()) {
            const Square last = *rest.home + step;
            if (rest.board.isOpen(last) && (last != rest.start || position.unvisitedCount() == 0)) {
                rest.ends->push_back(last);
            }
        }
        if (rest.ends->empty()) {
            return Solution::impossible(NoWayHome{{*rest.home}});
        }
        // Colours and lines that rule out the whole tour are a plainer reason than anything about its rest.
        if (const Proof proof =
                refuteByCounting({.board = puzzle.board, .piece = rest.piece, .isClosed = true}, budget)) {
            return Solution::impossible(proof);
        }
    }
    return solutionOf(rest, decide(rest, budget), rest.home);
}

/// Lawler's method: the tours that first leave a known one by a certain move are a problem of their own.
PlanList listTours(const Puzzle& puzzle, const Solution& best, std::size_t most, Budget& budget) {
    std::vector<Plan> tours{best.moves};
    // By tour: how many of its moves all those that are found from it share. At -1 they may start elsewhere.
    std::vector<int> shared{pieceOn(puzzle.board) || wantsClosed(puzzle) ? 0 : -1};
    bool isWhole = true;
    const auto hasRoom = [&] { return tours.size() < most && budget.spend(puzzle.board.size().area()); };
    const auto note = [&](Plan opening, const Solution& rest) {
        isWhole = isWhole && rest.status != Status::Unproven;
        if (rest.status == Status::Solved) {
            shared.push_back(static_cast<int>(opening.size()));
            std::ranges::copy(rest.moves, std::back_inserter(tours.emplace_back(std::move(opening))));
        }
    };
    for (const Square start : shared[0] < 0 ? puzzle.board.squaresOf(Item::Empty) : std::vector<Square>()) {
        if (start != best.moves.front().from && hasRoom()) {
            TourProblem problem = problemOf(puzzle);
            problem.start = start;
            note({}, solutionOf(problem, decide(problem, budget), std::nullopt));
        }
    }
    for (std::size_t next = 0; next < tours.size() && hasRoom(); ++next) {
        const Plan tour = tours[next];
        Plan opening(tour.begin(), tour.begin() + std::max(shared[next], 0));
        Position position(puzzle.board, makeRules().rules(puzzle));
        replay(position, opening);
        for (; opening.size() < tour.size() && hasRoom(); position.play(opening.back())) {
            const Move made = tour[opening.size()];
            opening.push_back(made);
            for (const Move move : position.legalMovesFrom(made.from)) {
                if (move != made && hasRoom()) {
                    Position after = position;
                    after.play(opening.back() = move);
                    note(opening, finishTour(puzzle, after, budget));
                }
            }
            opening.back() = made;
        }
    }
    isWhole = isWhole && hasRoom();
    return PlanList::of(std::move(tours), isWhole);
}

std::optional<Message> refuseTour(const Recipe& recipe) {
    if (recipe.pieceCount() != 1) {
        return "A generated tour has exactly one piece, on its starting square.";
    }
    const int open = recipe.size.area() - recipe.walls;
    const bool isClosed = recipe.options.contains("closed") && recipe.options.at("closed") != 0;
    if (isClosed && open % 2 != 0 && recipe.pieceSet.typeOf(recipe.firstPiece()).moves.changesColour()) {
        return Message("A closed tour alternates colours, so it needs an even number of squares, not {}.", open);
    }
    if (const int moves = isClosed ? open : open - 1; recipe.moves.value_or(moves) != moves) {
        return Message("Every tour of these {} open squares has {} moves.", open, moves);
    }
    Budget brief({.work = kWorkToRefuse});
    const Verdict any =
        recipe.walls == 0
            ? decide({.board = Board(recipe.size, recipe.pieceSet), .piece = recipe.firstPiece(), .isClosed = isClosed},
                     brief)
            : Verdict{};
    const Explanation why = any.refutation.explain();
    return any.refutation ? std::optional(spaced(why.summary, why.argument)) : std::nullopt;
}

} // namespace

KindSolver makeSolver() {
    static const GeneratorSpec generator{.presets = {{{.size = {4, 4}, .pieces = {{Item::Knight, 1}}, .walls = 4},
                                                      {.size = {5, 5}, .pieces = {{Item::Knight, 1}}, .walls = 4},
                                                      {.size = {7, 7}, .pieces = {{Item::Knight, 1}}, .walls = 9}}},
                                         .refuse = refuseTour};
    return {.solve = solveTour,
            .solveFrom = finishTour,
            .certify = certifyTour,
            .count = [](const Puzzle& puzzle, const Solution&,
                        Budget& budget) { return countTours(problemOf(puzzle), budget); },
            .list = listTours,
            .tellMethod = tellMethod,
            .tellProof = tellProof,
            .generator = &generator,
            .overlays = {onwardOverlay(), distanceOverlay()}};
}

} // namespace chessplan::tour
