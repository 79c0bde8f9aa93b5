#include "core/contest/trial.hpp"

#include "core/base/text.hpp"

namespace chessplan {
namespace {

/// Judges allow far more stack than a shell does. Endless recursion should still crash before it runs out of memory.
constexpr std::size_t kMostStackBytes = std::size_t{256} << 20;

/// Leaves the trial's query and word at the fault, if there is one.
std::optional<Message> findWrongAnswer(const JudgeFormat& format, Trial& trial) {
    std::string_view output = trial.run.output;
    for (trial.query = 0; trial.query < trial.queries.size(); ++trial.query) {
        const Puzzle& query = trial.queries[trial.query];
        if (format.findFault) {
            const bool isLast = trial.query + 1 == trial.queries.size();
            if (auto fault = format.findFault(query, isLast ? std::exchange(output, {}) : takeWord(output, "\n"))) {
                return fault;
            }
            continue;
        }
        const std::string expected = format.answer(query);
        trial.word = 0;
        for (std::string_view rest = expected, word; !(word = takeWord(rest)).empty(); ++trial.word) {
            if (const std::string_view given = takeWord(output); given != word) {
                return given.empty() ? Message("Expected {}, and the output ended.", excerpt(word))
                                     : Message("Expected {}, and got {}.", excerpt(word), excerpt(given));
            }
        }
    }
    --trial.query;
    trial.word = 0;
    if (!trim(output).empty()) {
        return Message("The output goes on after the answer, with {}.", excerpt(trim(output)));
    }
    return std::nullopt;
}

} // namespace

Message nameOf(StressVerdict verdict) {
    constexpr std::array kNames{"Passed",  "Stopped",         "Wrong answer",    "Crash",
                                "Timeout", "Too much memory", "Too much output", "Flaky"};
    return kNames[static_cast<std::size_t>(verdict)];
}

Trial runTrial(const JudgeFormat& format, const Contestant& contestant, std::vector<Puzzle> queries, Leeway leeway,
               const std::stop_token& stop) {
    using End = ProgramRun::End;
    const double seconds = contestant.seconds * static_cast<double>(contestant.isTimedByQuery ? queries.size() : 1);
    const RunLimits limits{.seconds = seconds * leeway.clock, .usage = {seconds * leeway.cpu, contestant.memoryBytes}};
    Surroundings surroundings = contestant.surroundings;
    surroundings.stackBytes = std::min(contestant.memoryBytes / 2, kMostStackBytes);
    Trial trial{.queries = std::move(queries)};
    const ProgramRun& run = trial.run =
        runProgram(contestant.command, format.inputOf(trial.queries), limits, stop, surroundings);
    trial.query = trial.queries.size() - 1;
    trial.wasLate = run.end != End::TimedOut && run.seconds > seconds;
    // No sentence gives a measurement, so that one seed gives one report.
    const auto mark = [&trial](StressVerdict verdict, Message detail) {
        trial.verdict = verdict;
        trial.detail = std::move(detail);
    };
    if (run.end == End::Stopped) {
        mark(StressVerdict::Stopped, {});
    } else if (run.end == End::TimedOut) {
        mark(StressVerdict::Timeout,
             {"It took more than {} s, by the clock or in CPU time.", fmt::format("{:g}", seconds)});
    } else if (run.end == End::TooMuchMemory) {
        mark(StressVerdict::TooMuchMemory, {"It held more than {} MB.", contestant.memoryBytes >> 20});
    } else if (run.end == End::TooMuchOutput) {
        mark(StressVerdict::TooMuchOutput,
             {"It printed more than {}.", counted(static_cast<std::int64_t>(limits.outputBytes), "byte")});
    } else if (run.code != 0) {
        mark(StressVerdict::Crash,
             run.end == End::Signalled ? describeSignal(run.code) : Message("It exited with status {}.", run.code));
    } else if (std::optional<Message> fault = findWrongAnswer(format, trial)) {
        mark(StressVerdict::WrongAnswer, std::move(*fault));
    }
    return trial;
}

} // namespace chessplan
