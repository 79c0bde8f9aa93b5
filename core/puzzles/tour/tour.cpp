// Counting refutes what it can. A board with no walls is then built from blocks (rectangle.hpp), and any other is
// searched (search.hpp). A tour is its own proof, and each refutation is an argument about every possible tour:
// a heuristic's failure is never one.
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/puzzles/tour/counting.hpp"
#include "core/puzzles/tour/generator.hpp"
#include "core/puzzles/tour/onward.hpp"
#include "core/puzzles/tour/rectangle.hpp"
#include "core/puzzles/tour/rules.hpp"
#include "core/puzzles/tour/search.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace chessplan::tour {
namespace {

/// The boards, with the route and the plan or with the squares that a refutation marks.
constexpr std::size_t kPlanBytesPerSquare = 30;

bool hasRoomToAnswer(Size size, Budget& budget) {
    const bool fits = budget.fits(kPlanBytesPerSquare * size.area());
    if (!fits) {
        budget.giveUpForMemory();
    }
    return fits;
}

Verdict decide(const Errand& errand, Budget& budget) {
    const Board& board = errand.board;
    const int squares = board.openCount();
    if (squares == 1) {
        const Square only = errand.start ? *errand.start : board.squaresOf(Item::Empty).front();
        return errand.isClosed ? Verdict::refuted({.summary = "One square is too few for a closed tour.",
                                                   .argument = "The knight must hop back to its start, and it has "
                                                               "no other square to hop from.",
                                                   .squares = {only}})
                               : Verdict::found({only});
    }
    if (std::optional<Reason> reason = refuteByCounting(errand)) {
        return Verdict::refuted(std::move(*reason));
    }
    if (squares == board.size().area() && !errand.ends) {
        if (std::optional<Route> route = buildOnRectangle(board.size(), errand.start, errand.isClosed, budget)) {
            return Verdict::found(std::move(*route));
        }
    }
    return budget.spend() ? search(errand, budget) : Verdict{};
}

/// `home` is where a closed tour hops to from the route's last square.
Solution solutionOf(Verdict verdict, std::optional<Square> home) {
    if (verdict.status != Status::Solved) {
        return {.status = verdict.status,
                .proof = verdict.status == Status::Impossible ? Proof(std::move(verdict.reason)) : Proof()};
    }
    const Route& route = verdict.route;
    Plan plan;
    plan.reserve(route.size());
    for (std::size_t next = 1; next < route.size(); ++next) {
        plan.push_back({route[next - 1], route[next]});
    }
    if (home) {
        plan.push_back({route.back(), *home});
    }
    Reason reason{.summary = home ? "Every square is visited once, and the knight hops back to its start."
                                  : "Every square is visited once.",
                  .argument = fmt::format("The tour is its own proof: it leads from {} to {}. Each move{} reaches "
                                          "one new square, so every way to finish takes the same {}.",
                                          nameOf(route.front()), nameOf(home.value_or(route.back())),
                                          home ? " but the last" : "", counted(std::ssize(plan), "move")),
                  .squares = {route.front()}};
    if (route.size() > 1) {
        reason.squares.push_back(route.back());
    }
    return Solution::solved(std::move(plan), std::move(reason));
}

Solution solveTour(const Puzzle& puzzle, Budget& budget, const Progress& /*progress*/) {
    if (!hasRoomToAnswer(puzzle.board.size(), budget)) {
        return {};
    }
    Verdict verdict =
        decide({.board = puzzle.board, .start = pieceOn(puzzle.board), .isClosed = wantsClosed(puzzle)}, budget);
    const bool closes = wantsClosed(puzzle) && verdict.status == Status::Solved;
    const std::optional<Square> home = closes ? std::optional(verdict.route.front()) : std::nullopt;
    return solutionOf(std::move(verdict), home);
}

/// The rest of a tour is an open route over the unvisited squares. That of a closed tour ends next to the origin.
Solution finishTour(const Puzzle& puzzle, const Position& position, Budget& budget) {
    if (!hasRoomToAnswer(puzzle.board.size(), budget)) {
        return {};
    }
    Errand rest{.board = position.board(), .start = pieceOn(position.board())};
    const Size size = rest.board.size();
    for (int index = 0; index < size.area(); ++index) {
        if (const Square square = size.square(index); position.wasVisited(square) && square != rest.start) {
            rest.board.put(square, Item::Wall);
        }
    }
    if (wantsClosed(puzzle)) {
        rest.home = position.origin();
        rest.ends.emplace();
        for (const Step step : kKnightSteps) {
            const Square last = *rest.home + step;
            if (rest.board.isOpen(last) && (last != rest.start || position.unvisitedCount() == 0)) {
                rest.ends->push_back(last);
            }
        }
        if (rest.ends->empty()) {
            return Solution::impossible(
                {.summary = fmt::format("There is no way back to {}.", nameOf(*rest.home)),
                 .argument = fmt::format("The last new square must be a move away from {}, and every such square "
                                         "has been used too early.",
                                         nameOf(*rest.home)),
                 .squares = {*rest.home}});
        }
        // Colours and lines that rule out the whole tour are a plainer reason than anything about its rest.
        if (std::optional<Reason> reason = refuteByCounting({.board = puzzle.board, .isClosed = true})) {
            return Solution::impossible(std::move(*reason));
        }
    }
    return solutionOf(decide(rest, budget), rest.home);
}

} // namespace

KindSolver makeSolver() {
    return {.solve = solveTour,
            .solveFrom = finishTour,
            .generator = &tourGenerator(),
            .overlays = {onwardOverlay(), distanceOverlay()}};
}

} // namespace chessplan::tour
