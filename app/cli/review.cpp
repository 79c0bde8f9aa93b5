#include "app/cli/answer.hpp"
#include "app/cli/console.hpp"
#include "app/cli/source.hpp"

namespace chessplan::cli {
namespace {

std::string reviewForPeople(const Puzzle& puzzle, const Review& review) {
    const PuzzleKind& kind = kindOf(puzzle);
    std::string text = fmt::format("The plan has {}", counted(review.length, kind.unitOf(puzzle)));
    if (review.illegal) {
        text += fmt::format(", and is illegal at {}.\n", review.illegal->text());
    } else {
        text += review.isComplete ? ", is legal and finishes the puzzle.\n"
                                  : " and is legal, but does not finish the puzzle.\n";
    }
    text +=
        fmt::format("{}: {}.\n", review.best.status == Status::Unproven ? "Best found, not proven" : "Best possible",
                    standingOf(puzzle, review.best));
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

} // namespace

Exit runReview(const SolveArguments& arguments) {
    checkSourceFlags(arguments.source);
    if (arguments.files.size() > 1 || arguments.printsCsv || !arguments.lessonFile.empty()) {
        return reviewClass(arguments, std::nullopt);
    }
    const std::string& file = arguments.files.front();
    try {
        std::vector<ReadResult> sources = readPuzzles(file, arguments.source);
        ReadResult& source = sources.front();
        if (sources.size() > 1 || !source.puzzle.tag(Puzzle::kPupil).empty()) {
            return reviewClass(arguments, std::move(sources));
        }
        requireSolvable(source);
        const Puzzle& puzzle = source.puzzle;
        if (kindOf(puzzle).look.style == PlanStyle::None) {
            throw InputError(source.boardLine, Message("a {} puzzle has no plan to review", puzzle.kind));
        }
        if (puzzle.plan.empty()) {
            addWarning(file, source, {source.planLine, "the file stores no moves: add a line such as \"plan: a1-b2\""});
        }
        const auto mark = [&](Budget& budget, const StatusLine&) { return reviewPlan(puzzle, budget); };
        const Review review = interactively("Reviewing", arguments.solver.limits, mark);
        if (review.best.refutation) {
            printInputError(file, {source.planLine, review.best.reason().summary});
        }
        print(arguments.solver.printsJson ? reviewAsJson(review, source.warnings) : reviewForPeople(puzzle, review));
        return review.firstWasted.isProven || review.best.refutation ? app::exitFor(review.best) : Exit::Unproven;
    } catch (const InputError& error) {
        reportBadInput(arguments, file, error);
        return Exit::BadInput;
    }
}

} // namespace chessplan::cli
