#include <chessplan/chessplan.hpp>

#include "core/engine/solver.hpp"
#include "core/format/reader.hpp"

#include <algorithm>

namespace chessplan {
namespace {

Result resultOf(const ReadResult& source, const Solution& solution) {
    const Puzzle& puzzle = source.puzzle;
    Result result{.kind = puzzle.kind,
                  .status = solution.status == Status::Solved       ? Result::Status::Solved
                            : solution.status == Status::Impossible ? Result::Status::Impossible
                                                                    : Result::Status::Unproven,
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

} // namespace

Result solveText(std::string_view text, const Options& options) try {
    const ReadResult source = readSolvable(text, options.kind);
    Budget budget(
        {.seconds = options.seconds, .memoryBytes = options.memoryBytes, .threads = std::max(1, options.threads)},
        options.stop);
    Progress progress;
    if (options.onProgress) {
        progress = [&](const Solution& soFar) { options.onProgress(resultOf(source, soFar)); };
    }
    return resultOf(source, solve(source.puzzle, budget, progress));
} catch (const std::bad_alloc&) {
    // In reading the text, or in naming the moves.
    return {.headline = "No answer yet", .reason = "There was not enough memory for the puzzle or its answer."};
}

} // namespace chessplan
