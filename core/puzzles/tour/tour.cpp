// Counting refutes what it can. A board with no walls is then built from blocks (rectangle.hpp), and any other is
// searched (search.hpp). A tour is its own proof, and each refutation is an argument about every possible tour:
// a heuristic's failure is never one.
#include "core/puzzles/tour/tour.hpp"

#include "core/puzzles/tour/counting.hpp"
#include "core/puzzles/tour/generator.hpp"
#include "core/puzzles/tour/onward.hpp"
#include "core/puzzles/tour/rectangle.hpp"
#include "core/puzzles/tour/search.hpp"
#include "core/text/text.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace chessplan {
namespace tour {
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

bool wantsClosed(const Puzzle& puzzle) {
    return puzzle.option("closed") != 0;
}

std::optional<Square> knightOn(const Board& board) {
    const std::vector<Square> knights = board.squaresOf(Item::Knight);
    return knights.empty() ? std::nullopt : std::optional(knights.front());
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
        return {.status = verdict.status, .reason = std::move(verdict.reason)};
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
        decide({.board = puzzle.board, .start = knightOn(puzzle.board), .isClosed = wantsClosed(puzzle)}, budget);
    const bool closes = wantsClosed(puzzle) && verdict.status == Status::Solved;
    const std::optional<Square> home = closes ? std::optional(verdict.route.front()) : std::nullopt;
    return solutionOf(std::move(verdict), home);
}

/// The rest of a tour is an open route over the unvisited squares. That of a closed tour ends next to the origin.
Solution finishTour(const Puzzle& puzzle, const Position& position, Budget& budget) {
    if (!hasRoomToAnswer(puzzle.board.size(), budget)) {
        return {};
    }
    Errand rest{.board = position.board(), .start = knightOn(position.board())};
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

bool isTourComplete(const Puzzle& puzzle, const Position& position) {
    if (wantsClosed(puzzle)) {
        return position.unvisitedCount() == 0 && position.movesMade() > 0 &&
               isPiece(position.board().at(*position.origin()));
    }
    // A lone square with no knight on it is toured by starting there.
    return position.unvisitedCount() == (position.origin() ? 0 : 1);
}

std::string describeTask(const Puzzle& puzzle) {
    const std::optional<Square> start = knightOn(puzzle.board);
    return fmt::format("Start {} and visit every open square once with the knight{}.",
                       start ? "on " + nameOf(*start) : "anywhere",
                       wantsClosed(puzzle) ? ", then hop back to the start" : "");
}

std::optional<std::string> findTourProblem(const Puzzle& puzzle) {
    if (puzzle.board.openCount() == 0) {
        return "Remove a wall: a tour needs at least one open square.";
    }
    return std::nullopt;
}

} // namespace
} // namespace tour

PuzzleKind tourKind() {
    return {
        .id = "tour",
        .name = "Knight's tour",
        .task = tour::describeTask,
        .items = {Item::Knight, Item::Wall},
        .hasOnePiece = true,
        .options = {{.key = "closed", .label = "Closed"}},
        .objective = Objective::Finish,
        .rules =
            [](const Puzzle& puzzle) { return Rules{.visitsOnce = true, .returnsToStart = tour::wantsClosed(puzzle)}; },
        .findProblem = tour::findTourProblem,
        .isComplete = tour::isTourComplete,
        .solve = tour::solveTour,
        .solveFrom = tour::finishTour,
        .generator = &tourGenerator(),
        .overlays = {tour::onwardOverlay(), distanceOverlay()}};
}

} // namespace chessplan
