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
};

using QuerySink = std::function<void(Query)>;

/// Where the stress test gets a judge's inputs. All of them are within that judge's limits.
struct QuerySource {
    /// The edge cases, simplest first; or, where `random` is null, every query that there is, edge cases first.
    std::vector<Puzzle> (*listed)() = nullptr;
    /// `scale` runs from 0, for the smallest queries, to 1 for the largest.
    Puzzle (*random)(Random&, double scale) = nullptr;
    /// Less is simpler to debug. Shrinking follows it downwards.
    std::int64_t (*weight)(const Puzzle&) = nullptr;
    /// Similar queries, some of them lighter. Null where all queries are listed.
    std::vector<Puzzle> (*variations)(const Puzzle&) = nullptr;
};

/// The input and output of one problem of an online judge.
struct JudgeFormat {
    /// As the command line takes it.
    std::string_view id;
    /// The judge and the problem, for a menu.
    std::string_view name;
    /// The most queries that the stress test puts in one input.
    int queriesPerInput = 1;

    /// Throws InputError, for input past the judge's limits too.
    void (*read)(std::string_view text, const QuerySink&) = nullptr;
    /// The inverse of `read`.
    std::string (*write)(std::span<const Puzzle>) = nullptr;
    /// The judge's output for one query, with its line break.
    std::string (*answer)(const Puzzle&) = nullptr;
    /// Set where more than one output is right: what is wrong with this one, if anything.
    std::optional<Message> (*findFault)(const Puzzle&, std::string_view output) = nullptr;
    QuerySource queries;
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
