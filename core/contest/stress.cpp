#include "core/contest/stress.hpp"

#include "core/base/text.hpp"
#include "core/contest/inputs.hpp"
#include "core/contest/shrinker.hpp"
#include "core/contest/submission.hpp"

namespace chessplan {
namespace {

/// LeetCode makes all its calls in one process, where what one leaves behind can spoil the next.
constexpr int kLeetCodeCalls = 4;
/// Where inputs hold several queries, fewer runs are enough.
constexpr int kLeastUsualRuns = 200;
/// Small random queries that shrinking tries besides variations, to get out of a local minimum.
constexpr int kSmallProbes = 100;
constexpr int kRepeats = 5;

StressFailure failureOf(const JudgeFormat& format, Trial trial, StressVerdict verdict) {
    const Puzzle& query = trial.queries[trial.query];
    Puzzle puzzle =
        format.parts && trial.verdict == StressVerdict::WrongAnswer ? format.parts(query)[trial.word] : query;
    Message detail = puzzle.title.empty() ? trial.detail : Message("{}: {}", puzzle.title, trial.detail);
    if (trial.queries.size() > 1) {
        detail = spaced(detail, trial.verdict == StressVerdict::WrongAnswer
                                    ? Message("That is query {} of {} in one input.",
                                              grouped(static_cast<std::int64_t>(trial.query) + 1),
                                              grouped(std::ssize(trial.queries)))
                                    : Message("The input has {} queries.", grouped(std::ssize(trial.queries))));
    }
    puzzle.title = fmt::format("{} on {}", nameOf(verdict), format.name);
    puzzle.setTag(Puzzle::kTask, detail.text());
    return {detail,
            format.inputOf(trial.queries),
            format.outputFor(trial.queries),
            std::move(trial.run.output),
            std::move(trial.run.errors),
            std::move(puzzle)};
}

class Hunt {
public:
    Hunt(Runner runner, const StressSettings& settings, const std::function<void(const StressProgress&)>& report)
        : runner_(std::move(runner)), format_(runner_.format), report_(report), random_(settings.seed),
          inputs_(format_, settings.seed, settings.runs,
                  std::max(kDefaultStressRuns / format_.queriesPerInput, kLeastUsualRuns)) {}

    StressResult run() {
        const int planned = std::min(inputs_.count(), inputs_.countForAll().value_or(inputs_.count()));
        progress_ = {StressProgress::Phase::Hunting, -1, planned};
        countRun();
        StressResult result;
        Trial last;
        int made = 0;
        runner_.run([&] { return made++ < planned ? inputs_.next()->queries : std::vector<Puzzle>(); },
                    [&](Trial trial) {
                        countRun();
                        if (last = std::move(trial); last.verdict == StressVerdict::Passed) {
                            result.queries += std::ssize(last.queries);
                            result.peak = result.peak.atLeast(last.run.usage);
                        }
                        return last.verdict == StressVerdict::Passed;
                    });
        result.verdict = last.verdict;
        if (last.verdict == StressVerdict::Passed && planned == inputs_.countForAll()) {
            result.wasExhaustive = true;
            result.queries = std::ssize(inputs_.everyQuery());
        } else if (last.verdict != StressVerdict::Passed && last.verdict != StressVerdict::Stopped) {
            examine(std::move(last), result);
        }
        result.runs = progress_.runs;
        return result;
    }

private:
    void countRun() {
        ++progress_.runs;
        if (report_) {
            report_(progress_);
        }
    }

    /// Whether the program answers this input rightly in one of a few more runs, each alone.
    bool isFlaky(const Trial& failure) {
        for (int left = failure.verdict == StressVerdict::Timeout ? 1 : kRepeats;
             left > 0 && !runner_.stop.stop_requested(); --left) {
            countRun();
            if (runTrial(format_, runner_.contestant, failure.queries, {}, runner_.stop).verdict ==
                StressVerdict::Passed) {
                return true;
            }
        }
        return false;
    }

    void examine(Trial failure, StressResult& result) {
        progress_.phase = StressProgress::Phase::Shrinking;
        bool isFullyShrunk = false;
        bool wasFlaky = isFlaky(failure);
        if (!wasFlaky) {
            std::vector<Puzzle> probes = format_.queries.edgeCases();
            for (int probe = 0; format_.queries.random && probe < kSmallProbes; ++probe) {
                probes.push_back(format_.queries.random(random_, 0));
            }
            isFullyShrunk =
                shrink(failure, runner_, format_.queries.every ? inputs_.everyQuery() : probes, [this] { countRun(); });
            wasFlaky = failure.verdict != StressVerdict::Timeout && isFlaky(failure);
        }
        const Message sort = nameOf(failure.verdict);
        result.verdict = wasFlaky ? StressVerdict::Flaky : failure.verdict;
        result.failure = failureOf(format_, std::move(failure), result.verdict);
        result.failure->isFullyShrunk = isFullyShrunk && !wasFlaky;
        if (wasFlaky) {
            result.failure->detail = {
                "The failure did not repeat on the same input. Look for memory that is read before it is set, "
                "a time near the limit, or a file that runs share. {}: {}",
                sort, result.failure->detail};
        }
    }

    Runner runner_;
    const JudgeFormat& format_;
    const std::function<void(const StressProgress&)>& report_;
    Random random_;
    InputMaker inputs_;
    StressProgress progress_;
};

} // namespace

StressResult stressTest(const JudgeFormat& format, const StressSettings& settings, const std::stop_token& stop,
                        const std::function<void(const StressProgress&)>& progress) {
    JudgeFormat asked = format;
    Contestant contestant{settings.command,
                          {.offersAnswerFile = format.site == Site::HackerRank},
                          settings.seconds,
                          static_cast<std::size_t>(settings.megabytes) << 20};
    std::optional<Submission> submission;
    if (!settings.source.empty()) {
        contestant.command = submission.emplace(format, settings.source, stop).command();
        contestant.surroundings.folder = submission->folder();
        contestant.surroundings.offersAnswerFile |= submission->isDriven();
        contestant.isTimedByQuery = submission->isDriven() && format.site == Site::LeetCode;
        asked.queriesPerInput = contestant.isTimedByQuery ? kLeetCodeCalls : format.queriesPerInput;
    }
    if (stop.stop_requested()) {
        return {.verdict = StressVerdict::Stopped};
    }
    StressResult result = Hunt({asked, contestant, settings.threads, stop}, settings, progress).run();
    if (submission && result.failure) {
        result.failure->errors = submission->inUsersTerms(result.failure->errors);
        result.failure->detail = spaced(result.failure->detail, submission->caveat());
    }
    return result;
}

Message summaryOf(const StressResult& result) {
    if (result.failure) {
        return Message("{}. {}", nameOf(result.verdict), result.failure->detail);
    }
    const Message queries = result.queries == 1 ? "1 query" : Message("{} queries", grouped(result.queries));
    if (result.verdict == StressVerdict::Stopped) {
        return Message("Stopped, with no difference in {}.", queries);
    }
    if (result.wasExhaustive) {
        return Message("No difference in all {} that the judge can ask.", queries);
    }
    return Message("No difference in {}.", queries);
}

Message summaryOf(Usage peak) {
    const std::string seconds = fmt::format("{:.2f}", peak.cpuSeconds);
    if (peak.residentBytes == 0) {
        return {"A run took at most {} s of CPU time.", seconds};
    }
    return {"A run took at most {} s of CPU time, and {} MB.", seconds, (peak.residentBytes >> 20) + 1};
}

} // namespace chessplan
