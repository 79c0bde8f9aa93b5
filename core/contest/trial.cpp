#include "core/contest/trial.hpp"

#include "core/base/text.hpp"

#include <fmt/core.h>

namespace chessplan::stress {
namespace {

struct Fault {
    Message detail;
    std::size_t query = 0;
};

std::optional<Fault> findWrongAnswer(const JudgeFormat& format, std::span<const Puzzle> queries,
                                     std::string_view output) {
    if (format.findFault) {
        const std::optional<Message> detail = format.findFault(queries.front(), output);
        return detail ? std::optional(Fault{*detail}) : std::nullopt;
    }
    for (std::size_t query = 0; query < queries.size(); ++query) {
        const std::string expected = format.answer(queries[query]);
        for (std::string_view rest = expected, word; !(word = takeWord(rest)).empty();) {
            if (const std::string_view given = takeWord(output); given != word) {
                return Fault{given.empty() ? Message("Expected {}, and the output ended.", excerpt(word))
                                           : Message("Expected {}, and got {}.", excerpt(word), excerpt(given)),
                             query};
            }
        }
    }
    if (!trim(output).empty()) {
        return Fault{Message("The output goes on after the answer, with {}.", excerpt(trim(output))),
                     queries.size() - 1};
    }
    return std::nullopt;
}

} // namespace

Trial runTrial(const JudgeFormat& format, std::vector<Puzzle> queries, const StressSettings& settings,
               const std::stop_token& stop) {
    using End = ProgramRun::End;
    Trial trial{.queries = std::move(queries)};
    StressFailure& failure = trial.failure;
    failure.input = format.write(trial.queries);
    ProgramRun run = runProgram(settings.command, failure.input, settings.limits, stop);
    Fault fault{.query = trial.queries.size() - 1};
    if (run.end == End::Stopped) {
        return {.verdict = StressVerdict::Stopped};
    }
    if (run.end == End::TimedOut) {
        trial.verdict = StressVerdict::Timeout;
        fault.detail = Message("It was still running after {} s.", fmt::format("{:g}", settings.limits.seconds));
    } else if (run.end == End::TooMuchOutput) {
        trial.verdict = StressVerdict::TooMuchOutput;
        fault.detail = Message("It printed more than {}.", counted(std::ssize(run.output), "byte"));
    } else if (run.code != 0) {
        trial.verdict = StressVerdict::Crash;
        fault.detail =
            run.end == End::Signalled ? describeSignal(run.code) : Message("It exited with status {}.", run.code);
    } else if (std::optional<Fault> wrong = findWrongAnswer(format, trial.queries, run.output)) {
        trial.verdict = StressVerdict::WrongAnswer;
        fault = std::move(*wrong);
    } else {
        return trial;
    }
    for (const Puzzle& query : trial.queries) {
        failure.expected += format.answer(query);
    }
    failure.detail = std::move(fault.detail);
    failure.actual = std::move(run.output);
    failure.errors = std::move(run.errors);
    failure.puzzle = trial.queries[fault.query];
    failure.puzzle.title = fmt::format("{} on {}", nameOf(trial.verdict), format.name);
    failure.puzzle.comments = {' ' + failure.detail.text()};
    if (trial.queries.size() > 1) {
        failure.puzzle.comments.push_back(
            fmt::format(" This is query {} of an input of {}.", fault.query + 1, trial.queries.size()));
    }
    return trial;
}

} // namespace chessplan::stress
