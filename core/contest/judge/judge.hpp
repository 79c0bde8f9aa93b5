#pragma once

#include "core/base/random.hpp"
#include "core/board/puzzle.hpp"
#include "core/import/input_error.hpp"

#include <functional>
#include <span>

namespace chessplan {

/// One question of a judge's input.
struct Query {
    Puzzle puzzle;
    /// Where it starts.
    int line = 1;
    /// About the input that it came from.
    std::vector<Warning> warnings;
    /// A limit of the judge's that the input breaks, although it makes a puzzle.
    std::optional<Warning> excess;
};

using QuerySink = std::function<void(Query)>;

/// A usual way to get a problem wrong.
struct WrongIdea {
    /// For the names of test files.
    std::string_view id;
    bool (*failsOn)(const Puzzle&) = nullptr;
};

/// Where a judge's inputs come from. All of them are within that judge's limits.
struct QuerySource {
    /// Simplest first. The heaviest of them is at the judge's limits.
    std::vector<Puzzle> (*edgeCases)() = nullptr;
    /// Set where the queries are few enough to try them all. Otherwise `random` and `variations` are.
    std::vector<Puzzle> (*every)() = nullptr;
    /// `scale` runs from 0, for the smallest queries, to 1 for the largest.
    Puzzle (*random)(Random&, double scale) = nullptr;
    /// Similar queries, some of them lighter.
    std::vector<Puzzle> (*variations)(const Puzzle&) = nullptr;
    /// Less is simpler to debug. Shrinking follows it downwards.
    std::int64_t (*weight)(const Puzzle&) = nullptr;
    std::vector<WrongIdea> wrongIdeas;
};

enum class Site { Other, TopCoder, LeetCode, HackerRank };

/// What TopCoder and LeetCode call, in place of running a program.
struct Method {
    std::string_view owner;
    std::string_view name;
    /// How many whole numbers it takes. With none, it takes a list of strings.
    int numbers = 0;
};

/// The input and output of one problem of an online judge.
struct JudgeFormat {
    /// What stands around the queries of an input.
    enum class Frame { Nothing, CountFirst, ZeroLast };

    /// As the command line takes it.
    std::string_view id;
    /// The judge and the problem, for a menu.
    std::string_view name;
    Site site = Site::Other;
    std::optional<Method> method;
    /// In the longest input.
    int queriesPerInput = 1;
    Frame frame = Frame::Nothing;

    /// Throws InputError, for input past the judge's limits too.
    void (*read)(std::string_view text, const QuerySink&) = nullptr;
    /// One query's lines of the input.
    std::string (*write)(const Puzzle&) = nullptr;
    /// The judge's output for one query, with its line break.
    std::string (*answer)(const Puzzle&) = nullptr;
    /// Set where more than one output is right: what is wrong with this one, if anything.
    std::optional<Message> (*findFault)(const Puzzle&, std::string_view output) = nullptr;
    /// Set where a query asks many puzzles: one for each word of its answer, with a title.
    std::vector<Puzzle> (*parts)(const Puzzle&) = nullptr;
    QuerySource queries;

    /// The inverse of `read`.
    [[nodiscard]] std::string inputOf(std::span<const Puzzle> puzzles) const;
    [[nodiscard]] std::string outputFor(std::span<const Puzzle> puzzles) const;
};

/// The most queries that importQueries() takes.
constexpr int kMaxImportedQueries = 100'000;

std::span<const JudgeFormat> allJudgeFormats();
/// Throws a Refusal that names the id that was probably meant.
const JudgeFormat& judgeFormatNamed(std::string_view id);

/// The puzzles of a judge's input, each with a title, and at least one. Throws InputError.
std::vector<Query> importQueries(const JudgeFormat& format, std::string_view bytes);
/// What the judge expects for this input. Throws InputError.
std::string judgeOutput(const JudgeFormat& format, std::string_view bytes,
                        const std::function<void(const Warning&)>& warn = {});

} // namespace chessplan
