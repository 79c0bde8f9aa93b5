// Finding a failure: the format's listed queries, then random ones of growing size.
// Shrinking it: drop queries from the input, then swap each for the lightest one that still fails in the same way.
// Where all queries are listed that gives the lightest there is; elsewhere, one that no variation improves on.
#include "core/contest/stress.hpp"

#include "core/base/text.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace chessplan {
namespace {

/// The first queries each get an input to themselves, so that a plain slip shows as itself.
constexpr int kSingleQueryRuns = 8;
/// Small random queries that shrinking tries besides variations, to get out of a local minimum.
constexpr int kSmallProbes = 100;
constexpr int kMostShrinkRuns = 5000;
/// Each of these takes the whole time limit.
constexpr int kMostShrinkTimeouts = 12;

/// One run of the user's program, marked.
struct Trial {
    StressVerdict verdict = StressVerdict::Passed;
    std::vector<Puzzle> queries;
    /// Only its input is filled in when the verdict is Passed.
    StressFailure failure;
};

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
    failure.puzzle.addComment(' ' + failure.detail.text());
    if (trial.queries.size() > 1) {
        failure.puzzle.addComment(
            fmt::format(" This is query {} of an input of {}.", fault.query + 1, trial.queries.size()));
    }
    return trial;
}

/// By weight, and among equals in the order added.
using Candidates = std::multimap<std::int64_t, Puzzle>;

class Hunt {
public:
    Hunt(const JudgeFormat& format, const StressSettings& settings, const std::stop_token& stop,
         const std::function<void(const StressProgress&)>& report)
        : format_(format), source_(format.queries), settings_(settings), stop_(stop), report_(report),
          random_(settings.seed), listed_(source_.listed()) {}

    StressResult run() {
        StressResult result;
        const int listedCount = static_cast<int>(listed_.size());
        const int runsForListed = kSingleQueryRuns + (listedCount - kSingleQueryRuns - 1) / format_.queriesPerInput + 1;
        progress_.plannedRuns = source_.random ? settings_.runs.value_or(kDefaultStressRuns)
                                               : std::min(settings_.runs.value_or(runsForListed), runsForListed);
        while (progress_.runs < progress_.plannedRuns && worst_.verdict == StressVerdict::Passed) {
            worst_ = attempt(nextInput(result.queries));
            result.queries += worst_.verdict == StressVerdict::Passed ? static_cast<int>(worst_.queries.size()) : 0;
        }
        result.verdict = worst_.verdict;
        result.wasExhaustive = !source_.random && result.queries == listedCount;
        if (worst_.verdict != StressVerdict::Passed && worst_.verdict != StressVerdict::Stopped) {
            shrink();
            result.failure = std::move(worst_.failure);
            result.failure->isFullyShrunk = !gaveUp_;
        }
        result.runs = progress_.runs;
        return result;
    }

private:
    std::vector<Puzzle> nextInput(int queriesDone) {
        std::vector<Puzzle> queries;
        const int count = progress_.runs < kSingleQueryRuns ? 1 : format_.queriesPerInput;
        // Queries reach full size half way through the runs, or sooner in a long hunt.
        const double scale = std::min(1.0, 2.0 * progress_.runs / std::min(progress_.plannedRuns, kDefaultStressRuns));
        for (int next = queriesDone; next < queriesDone + count; ++next) {
            if (next < std::ssize(listed_)) {
                queries.push_back(listed_[next]);
            } else if (source_.random) {
                queries.push_back(source_.random(random_, scale));
            }
        }
        return queries;
    }

    Trial attempt(std::vector<Puzzle> queries) {
        if (report_) {
            report_(progress_);
        }
        if (stop_.stop_requested()) {
            return {.verdict = StressVerdict::Stopped};
        }
        ++progress_.runs;
        Trial trial = runTrial(format_, std::move(queries), settings_, stop_);
        tried_.insert(trial.failure.input);
        return trial;
    }

    /// Takes the input as the new failure if the program fails on it in the same way.
    bool stillFails(std::vector<Puzzle> queries) {
        gaveUp_ = gaveUp_ || progress_.runs >= lastShrinkRun_ || shrinkTimeouts_ >= kMostShrinkTimeouts;
        if (gaveUp_ || tried_.contains(format_.write(queries))) {
            return false;
        }
        Trial trial = attempt(std::move(queries));
        gaveUp_ = trial.verdict == StressVerdict::Stopped;
        shrinkTimeouts_ += trial.verdict == StressVerdict::Timeout ? 1 : 0;
        if (trial.verdict != worst_.verdict) {
            return false;
        }
        worst_ = std::move(trial);
        return true;
    }

    void shrink() {
        progress_.isShrinking = true;
        lastShrinkRun_ = progress_.runs + kMostShrinkRuns;
        dropQueries();
        Candidates pool;
        addCandidates(pool, listed_);
        for (int probe = 0; source_.random && probe < kSmallProbes; ++probe) {
            addCandidates(pool, {source_.random(random_, 0)});
        }
        for (std::size_t query = 0; query < worst_.queries.size() && !gaveUp_; ++query) {
            while (lighten(query, pool)) {
            }
        }
    }

    /// Halves first, then ever shorter stretches.
    void dropQueries() {
        for (auto stretch = std::ssize(worst_.queries) / 2; stretch > 0; stretch -= std::max(stretch / 2, 1L)) {
            for (auto end = std::ssize(worst_.queries); end > 0; end -= stretch) {
                std::vector<Puzzle> rest = worst_.queries;
                rest.erase(rest.begin() + std::max(end - stretch, 0L), rest.begin() + end);
                if (!rest.empty()) {
                    stillFails(std::move(rest));
                }
            }
        }
    }

    void addCandidates(Candidates& candidates, const std::vector<Puzzle>& puzzles) const {
        for (const Puzzle& puzzle : puzzles) {
            candidates.emplace(source_.weight(puzzle), puzzle);
        }
    }

    bool lighten(std::size_t query, Candidates candidates) {
        std::vector<Puzzle> queries = worst_.queries;
        if (source_.variations) {
            addCandidates(candidates, source_.variations(queries[query]));
        }
        candidates.erase(candidates.lower_bound(source_.weight(queries[query])), candidates.end());
        for (auto& [weight, puzzle] : candidates) {
            queries[query] = std::move(puzzle);
            if (gaveUp_ || stillFails(queries)) {
                return !gaveUp_;
            }
        }
        return false;
    }

    const JudgeFormat& format_;
    const QuerySource& source_;
    const StressSettings& settings_;
    const std::stop_token& stop_;
    const std::function<void(const StressProgress&)>& report_;
    Random random_;
    std::vector<Puzzle> listed_;

    StressProgress progress_;
    /// The inputs that the program has been given.
    std::unordered_set<std::string> tried_;
    /// The last trial and, once one has failed, the smallest failure.
    Trial worst_;
    int lastShrinkRun_ = 0;
    int shrinkTimeouts_ = 0;
    bool gaveUp_ = false;
};

} // namespace

StressResult stressTest(const JudgeFormat& format, const StressSettings& settings, const std::stop_token& stop,
                        const std::function<void(const StressProgress&)>& progress) {
    return Hunt(format, settings, stop, progress).run();
}

Message nameOf(StressVerdict verdict) {
    constexpr std::array kNames{"Passed", "Stopped", "Wrong answer", "Crash", "Timeout", "Too much output"};
    return kNames[static_cast<std::size_t>(verdict)];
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

} // namespace chessplan
