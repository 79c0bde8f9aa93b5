#include "core/contest/judge/judge.hpp"

#include "core/base/text.hpp"
#include "core/contest/judge/formats.hpp"
#include "core/import/encoding.hpp"

#include <array>
#include <fmt/core.h>
#include <unordered_map>

namespace chessplan {

std::span<const JudgeFormat> allJudgeFormats() {
    using namespace judge;
    static const std::array formats{pawnsAndKingsFormat(), knightHopFormat(),   knightMovesFormat(),
                                    knightsInFenFormat(),  knightsTourFormat(), knightProbabilityFormat(),
                                    chessboardGameFormat()};
    return formats;
}

const JudgeFormat& judgeFormatNamed(std::string_view id) {
    std::vector<std::string_view> ids;
    for (const JudgeFormat& format : allJudgeFormats()) {
        if (format.id == toLower(id)) {
            return format;
        }
        ids.push_back(format.id);
    }
    throw Refusal({"There is no judge format called {}: {}", excerpt(id), suggestion(id, ids, ".")});
}

std::vector<Query> importQueries(const JudgeFormat& format, std::string_view bytes) {
    std::vector<Query> queries;
    format.read(io::decodeText(bytes).text, [&](Query query) {
        if (queries.size() == kMaxImportedQueries) {
            throw InputError(query.line, Message("there are more than {} queries", grouped(kMaxImportedQueries)));
        }
        query.puzzle.title = fmt::format("{}, query {}", format.name, queries.size() + 1);
        queries.push_back(std::move(query));
    });
    if (queries.empty()) {
        throw InputError(1, "the input has no query");
    }
    if (queries.size() == 1) {
        queries.front().puzzle.title = format.name;
    }
    return queries;
}

std::string judgeOutput(const JudgeFormat& format, std::string_view bytes) {
    std::string output;
    // A long input is mostly repeats, since most of these problems have few different queries.
    std::unordered_map<std::string, std::string> answers;
    format.read(io::decodeText(bytes).text, [&](const Query& query) {
        std::string& answer = answers[format.write({&query.puzzle, 1})];
        if (answer.empty()) {
            answer = format.answer(query.puzzle);
        }
        output += answer;
    });
    return output;
}

} // namespace chessplan
