#include <chessplan/chessplan.hpp>

#include "core/board/replay.hpp"
#include "core/engine/analysis.hpp"
#include "core/engine/kinds.hpp"
#include "core/engine/review.hpp"
#include "core/format/reader.hpp"

#include <algorithm>

namespace chessplan {
namespace {

Result::Status publicStatus(Status status) {
    return status == Status::Solved       ? Result::Status::Solved
           : status == Status::Impossible ? Result::Status::Impossible
                                          : Result::Status::Unproven;
}

Result resultOf(const ReadResult& source, const Solution& solution) {
    const Puzzle& puzzle = source.puzzle;
    Result result{.kind = puzzle.kind,
                  .status = publicStatus(solution.status),
                  .headline = headline(puzzle, solution).text(),
                  .reason = solution.reason().text(),
                  .count = solution.count(),
                  .bound = solution.bound,
                  .routes = solution.routes,
                  .fraction = solution.fraction,
                  .isRefuted = solution.refutation.has_value()};
    for (const Warning& warning : source.warnings) {
        result.warnings.push_back({warning.line, warning.text.text()});
    }
    for (const Move move : solution.moves) {
        if (move.isPlacing()) {
            result.squares.push_back(nameOf(move.to));
        } else {
            result.moves.push_back({nameOf(move.from), nameOf(move.to)});
        }
    }
    if (const auto* probability = std::get_if<Probability>(&solution.value)) {
        result.probability = probability->toDouble();
    }
    if (const auto* winner = std::get_if<Winner>(&solution.value)) {
        result.firstPlayerWins = *winner == Winner::First;
    }
    return result;
}

ReadResult readSolvable(std::string_view text, std::string_view kind) {
    ReadResult source;
    try {
        source = readPuzzle(text, kind);
        requireSolvable(source);
        return source;
    } catch (const InputError& error) {
        // What was left out, such as a mistyped key, may be what the puzzle lacks.
        Message cause = error.message;
        for (const Warning& warning : source.warnings) {
            cause = {"{} (line {}: {})", cause, warning.line, warning.text};
        }
        throw BadPuzzle(error.line(), cause.text());
    }
}

/// The answer is a Result, or begins with one.
template <typename Answer, typename Question>
Answer ask(std::string_view text, const Options& options, const Question& question) try {
    const ReadResult source = readSolvable(text, options.kind);
    Budget budget(
        {.seconds = options.seconds, .memoryBytes = options.memoryBytes, .threads = std::max(1, options.threads)},
        options.stop);
    try {
        return question(source, budget);
    } catch (const Refusal& refusal) {
        throw BadPuzzle(source.boardLine, refusal.what());
    }
} catch (const std::bad_alloc&) {
    // In reading the text, or in naming the moves.
    return Answer{
        Result{.headline = "No answer yet", .reason = "There was not enough memory for the puzzle or its answer."}};
}

} // namespace

Result solveText(std::string_view text, const Options& options) {
    return ask<Result>(text, options, [&](const ReadResult& source, Budget& budget) {
        Progress progress;
        if (options.onProgress) {
            progress = [&](const Solution& soFar) { options.onProgress(resultOf(source, soFar)); };
        }
        return resultOf(source, solve(source.puzzle, budget, progress));
    });
}

CountResult countText(std::string_view text, const Options& options) {
    return ask<CountResult>(text, options, [](const ReadResult& source, Budget& budget) {
        const auto [best, count] = countPlans(source.puzzle, budget);
        return CountResult{resultOf(source, best), count ? std::optional(count->plans) : std::nullopt,
                           count && kindOf(source.puzzle).countsOrders ? std::optional(count->orders) : std::nullopt};
    });
}

MovesResult movesText(std::string_view text, const Options& options) {
    return ask<MovesResult>(text, options, [](const ReadResult& source, Budget& budget) {
        Position position = kindOf(source.puzzle).start(source.puzzle);
        if (const std::optional<IllegalMove> illegal = replay(position, source.puzzle.plan)) {
            throw BadPuzzle(source.planLine, "the plan is illegal at " + illegal->text());
        }
        const MoveValues values = valueMoves(source.puzzle, position, budget);
        MovesResult result{resultOf(source, values.best)};
        for (const auto& [move, status, left] : values.moves) {
            result.moves.push_back({{nameOf(move.from), nameOf(move.to)}, publicStatus(status), left});
        }
        return result;
    });
}

ReviewResult reviewText(std::string_view text, const Options& options) {
    return ask<ReviewResult>(text, options, [](const ReadResult& source, Budget& budget) {
        if (kindOf(source.puzzle).look.style == PlanStyle::None) {
            throw Refusal({"a {} puzzle has no plan to review", source.puzzle.kind});
        }
        const auto [illegal, isComplete, length, best, wasted] = reviewPlan(source.puzzle, budget);
        return ReviewResult{resultOf(source, best),
                            !illegal,
                            isComplete,
                            length,
                            wasted.number,
                            wasted.isProven && best.status != Status::Unproven,
                            illegal ? std::optional(illegal->number) : std::nullopt,
                            illegal ? illegal->cause.text() : ""};
    });
}

} // namespace chessplan
