#include "core/puzzles/tour/problem.hpp"
#include "core/puzzles/tour/proofs.hpp"

#include <cassert>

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

Proof refuteByColours(const TourProblem& problem) {
    int dark = 0;
    int light = 0;
    forEachOpen(problem.board, [&](Square square) { ++(square.isDark() ? dark : light); });
    const bool moreDark = dark > light;
    const bool addsUp = std::abs(dark - light) <= (problem.isClosed ? 0 : 1);
    if (addsUp && (dark == light || !problem.start || problem.start->isDark() == moreDark)) {
        return {};
    }
    return ColourCount{dark, light, problem.isClosed, addsUp ? problem.start : std::nullopt,
                       openSquaresWhere(problem.board, [&](Square square) { return square.isDark() == moreDark; })};
}

Proof refuteByOuterLines(const TourProblem& problem, int Square::*line) {
    const auto isOuter = [line](Square square) { return square.*line == 0 || square.*line == 3; };
    const auto joinsOuterLines = [](Step step) { return step.ranks == 0 || step.ranks == 3; };
    if (std::ranges::any_of(problem.moves.steps(), joinsOuterLines) ||
        (!problem.isClosed && (!problem.start || isOuter(*problem.start)))) {
        return {};
    }
    const std::vector<Square> outer = openSquaresWhere(problem.board, isOuter);
    const auto darkCount = std::ranges::count_if(outer, &Square::isDark);
    if (2 * std::ssize(outer) != problem.board.openCount() || darkCount == 0 || darkCount == std::ssize(outer)) {
        return {};
    }
    return OuterLines{line == &Square::rank, problem.isClosed ? std::nullopt : problem.start, outer};
}

} // namespace

Proof refuteByCounting(const TourProblem& problem) {
    assert(problem.moves.changesColour());
    Proof proof = refuteByColours(problem);
    if (!proof && problem.board.size().height == 4) {
        proof = refuteByOuterLines(problem, &Square::rank);
    }
    return !proof && problem.board.size().width == 4 ? refuteByOuterLines(problem, &Square::file) : proof;
}

} // namespace chessplan::tour
