#include "app/cli/answer.hpp"
#include "app/cli/console.hpp"
#include "app/cli/source.hpp"
#include "core/base/text.hpp"
#include "core/platform/interruption.hpp"

#include <fmt/core.h>

namespace chessplan::cli {
namespace {

std::string reviewForPeople(const Puzzle& puzzle, const Review& review) {
    const PuzzleKind& kind = kindOf(puzzle);
    std::string text = fmt::format("The plan has {}", counted(review.length, kind.unit));
    if (review.illegal) {
        text += fmt::format(", and is illegal at {}.\n", review.illegal->text());
    } else {
        text += review.isComplete ? ", is legal and finishes the puzzle.\n"
                                  : " and is legal, but does not finish the puzzle.\n";
    }
    text +=
        fmt::format("{}: {}.\n", review.best.status == Status::Unproven ? "Best found, not proven" : "Best possible",
                    standingOf(kind, review.best));
    if (const std::optional<int> wasted = review.firstWasted.number) {
        text +=
            fmt::format("After move {} ({}) that is out of reach{}.\n", *wasted, notationOf(puzzle.plan[*wasted - 1]),
                        review.firstWasted.isProven ? "" : ", and perhaps sooner");
    } else if (review.best.status == Status::Solved && review.length > 0) {
        text += review.firstWasted.isProven ? "No legal move is wasted.\n"
                                            : "The search for a wasted move was cut short.\n";
    }
    return text;
}

Review reviewInteractively(const Puzzle& puzzle, const Limits& limits) {
    const Interruption interruption;
    const StatusLine status("Reviewing");
    Budget budget(limits, interruption.token());
    return reviewPlan(puzzle, budget);
}

} // namespace

Exit runReview(const ReviewArguments& arguments) {
    checkSourceFlags(arguments.source);
    try {
        const ReadResult source = std::move(loadPuzzles(arguments.file, arguments.source).front());
        const Puzzle& puzzle = source.puzzle;
        if (kindOf(puzzle).objective == Objective::None) {
            throw InputError(source.boardLine, fmt::format("a {} puzzle has no plan to review", puzzle.kind));
        }
        if (puzzle.plan.empty()) {
            printWarning(arguments.file,
                         {source.planLine, "the file stores no moves: add a line such as \"plan: a1-b2\""});
        }
        const Review review = reviewInteractively(puzzle, arguments.solver.limits);
        if (review.best.refutation) {
            printInputError(arguments.file, {source.planLine, review.best.reason().summary});
        }
        print(arguments.solver.printsJson ? reviewAsJson(review) : reviewForPeople(puzzle, review));
        return review.firstWasted.isProven || review.best.refutation ? exitFor(review.best) : Exit::Unproven;
    } catch (const InputError& error) {
        printInputError(arguments.file, error);
        return Exit::BadInput;
    }
}

} // namespace chessplan::cli
