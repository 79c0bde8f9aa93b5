#include "core/base/text.hpp"
#include "core/contest/judge/formats.hpp"
#include "core/contest/judge/scanner.hpp"

#include <algorithm>

namespace chessplan::judge {
namespace {

Message placeOf(Square square) {
    return Message("column {}, row {}", square.file + 1, kChessboard.height - square.rank);
}

void readTourStart(std::string_view text, const QuerySink& take) {
    Scanner input(text);
    const Square start = input.columnAndRow(kChessboard);
    input.expectEnd();
    take({loneKnightPuzzle("tour", kChessboard, start)});
}

std::string answerTour(const Puzzle& puzzle) {
    std::vector<int> steps(kChessboard.area(), 1);
    int step = 1;
    for (const Move move : solveQuery(puzzle).moves) {
        steps[kChessboard.index(move.to)] = ++step;
    }
    std::string text;
    for (int entry = 0; entry < kChessboard.area(); ++entry) {
        text += std::to_string(steps[kChessboard.index(squareInReadingOrder(kChessboard, entry))]);
        text += (entry + 1) % kChessboard.width == 0 ? '\n' : ' ';
    }
    return text;
}

std::optional<Message> findTourFault(const Puzzle& puzzle, std::string_view output) {
    std::vector<std::optional<Square>> route(kChessboard.area());
    for (int entry = 0; entry < kChessboard.area(); ++entry) {
        const Square square = squareInReadingOrder(kChessboard, entry);
        const std::string_view word = takeWord(output);
        const std::int64_t step = parseInteger(word).value_or(0);
        if (word.empty()) {
            return Message("The output has {}, not 64.", counted(entry, "number"));
        }
        if (step < 1 || step > kChessboard.area()) {
            return Message("{} at {} is not a step from 1 to 64.", excerpt(word), placeOf(square));
        }
        if (route[step - 1]) {
            return Message("Step {} is there twice.", step);
        }
        route[step - 1] = square;
    }
    if (!trim(output).empty()) {
        return "The output goes on after its 64 numbers.";
    }
    if (route.front() != startOf(puzzle)) {
        return Message("The tour starts at {}, not at {}.", placeOf(*route.front()), placeOf(startOf(puzzle)));
    }
    for (int step = 1; step < kChessboard.area(); ++step) {
        if (std::ranges::count(stepsOf(Item::Knight), *route[step] - *route[step - 1]) == 0) {
            return Message("From step {} to step {} is not a knight's move.", step, step + 1);
        }
    }
    return std::nullopt;
}

/// Warnsdorff's rule, with no way back, and with ties settled in one of the orders round the clock.
bool mayStrandWarnsdorff(const Puzzle& puzzle) {
    std::vector steps(stepsOf(Item::Knight).begin(), stepsOf(Item::Knight).end());
    for (std::size_t order = 0; order < 2 * steps.size(); ++order) {
        Board board(kChessboard);
        const auto exitsOf = [&](Square from) {
            return std::ranges::count_if(steps, [&](Step step) { return board.isOpen(from + step); });
        };
        for (Square at = startOf(puzzle); board.put(at, Item::Wall), exitsOf(at) > 0;) {
            at = at + std::ranges::min(steps, {}, [&](Step step) {
                     return board.isOpen(at + step) ? exitsOf(at + step) : std::ssize(steps);
                 });
        }
        if (board.openCount() > 0) {
            return true;
        }
        std::ranges::reverse(steps);
        std::ranges::rotate(steps, steps.begin() + order % 2);
    }
    return false;
}

} // namespace

JudgeFormat knightsTourFormat() {
    return {.id = "cses-tour",
            .name = "CSES 1689: Knight's Tour",
            .read = readTourStart,
            .write = writeKnight,
            .answer = answerTour,
            .findFault = findTourFault,
            .queries = {.edgeCases = [] { return edgeLoneKnightPuzzles("tour", kChessboard); },
                        .every = [] { return everyLoneKnightPuzzle("tour", kChessboard); },
                        .weight = readingOrderOfKnight,
                        .wrongIdeas = {{"warnsdorff", mayStrandWarnsdorff}}}};
}

} // namespace chessplan::judge
