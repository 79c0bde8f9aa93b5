#include "core/puzzles/tour/colouring.hpp"
#include "core/puzzles/tour/proofs.hpp"

namespace chessplan::tour {
namespace {

template <typename Visit>
void forEachOpen(const Board& board, Visit visit) {
    for (int rank = 0; rank < board.size().height; ++rank) {
        for (int file = 0; file < board.size().width; ++file) {
            if (board.at({file, rank}) != Item::Wall) {
                visit(Square{file, rank});
            }
        }
    }
}

template <typename Test>
std::vector<Square> openSquaresWhere(const Board& board, Test test) {
    std::vector<Square> squares;
    forEachOpen(board, [&](Square square) {
        if (test(square)) {
            squares.push_back(square);
        }
    });
    return squares;
}

Proof refuteByOneColour(const TourProblem& problem) {
    const auto keepsColour = [](Step step) { return (step.files + step.ranks) % 2 == 0; };
    if (!std::ranges::all_of(problem.moves().steps(), keepsColour)) {
        return {};
    }
    const int open = problem.board.openCount();
    int dark = 0;
    forEachOpen(problem.board, [&](Square square) { dark += square.isDark() ? 1 : 0; });
    if (dark == 0 || dark == open) {
        return {};
    }
    const bool staysDark = problem.start ? problem.start->isDark() : 2 * dark >= open;
    return OneColour{problem.pieceName(), dark, open - dark,
                     openSquaresWhere(problem.board, [&](Square square) { return square.isDark() != staysDark; })};
}

Proof refuteByColours(const TourProblem& problem, const Colouring& colours) {
    int dark = 0;
    int light = 0;
    forEachOpen(problem.board, [&](Square square) { ++(colours.isDark(square) ? dark : light); });
    const bool moreDark = dark > light;
    const bool addsUp = std::abs(dark - light) <= (problem.isClosed ? 0 : 1);
    if (addsUp && (dark == light || !problem.start || colours.isDark(*problem.start) == moreDark)) {
        return {};
    }
    return ColourCount{
        problem.pieceName(),
        problem.moves().changesColour(),
        dark,
        light,
        problem.isClosed,
        addsUp ? problem.start : std::nullopt,
        openSquaresWhere(problem.board, [&](Square square) { return colours.isDark(square) == moreDark; })};
}

Proof refuteByOuterLines(const TourProblem& problem, int Square::*line) {
    const auto isOuter = [line](Square square) { return square.*line == 0 || square.*line == 3; };
    const auto joinsOuterLines = [](Step step) { return step.ranks == 0 || step.ranks == 3; };
    if (!problem.moves().changesColour() || std::ranges::any_of(problem.moves().steps(), joinsOuterLines) ||
        (!problem.isClosed && (!problem.start || isOuter(*problem.start)))) {
        return {};
    }
    const std::vector<Square> outer = openSquaresWhere(problem.board, isOuter);
    const auto darkCount = std::ranges::count_if(outer, &Square::isDark);
    if (2 * std::ssize(outer) != problem.board.openCount() || darkCount == 0 || darkCount == std::ssize(outer)) {
        return {};
    }
    return OuterLines{problem.pieceName(), line == &Square::rank, problem.isClosed ? std::nullopt : problem.start,
                      outer};
}

} // namespace

Proof refuteByCounting(const TourProblem& problem, Budget& budget) {
    if (Proof proof = refuteByOneColour(problem)) {
        return proof;
    }
    const Colouring colours(problem, budget);
    Proof proof = colours.exists() ? refuteByColours(problem, colours) : Proof();
    if (!proof && problem.board.size().height == 4) {
        proof = refuteByOuterLines(problem, &Square::rank);
    }
    return !proof && problem.board.size().width == 4 ? refuteByOuterLines(problem, &Square::file) : proof;
}

} // namespace chessplan::tour
