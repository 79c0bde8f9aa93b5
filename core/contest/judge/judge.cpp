#include "core/contest/judge/judge.hpp"

#include "core/base/text.hpp"
#include "core/contest/judge/formats.hpp"
#include "core/import/encoding.hpp"

#include <array>
#include <fmt/format.h>
#include <unordered_map>
#include <utility>

namespace chessplan {
namespace {

/// The length of a label such as "Sample Input 1" or "Output:" at the start of the line, or 0.
std::size_t labelLength(std::string_view line, std::string_view name) {
    const std::size_t colon = line.find(':');
    bool isNamed = false;
    for (std::string_view rest = line.substr(0, colon), word; !(word = takeWord(rest)).empty();) {
        const std::string lower = toLower(word.substr(0, name.size() + 10));
        isNamed = isNamed || lower == name;
        if (lower != name && !isOneOf(lower, "sample example expected") && !(isNamed && parseInteger(word))) {
            return 0;
        }
    }
    return !isNamed ? 0 : colon == std::string_view::npos ? line.size() : colon + 1;
}

/// Takes an example as a problem's page shows it too: the input under its label, and then the output.
void readQueries(const JudgeFormat& format, std::string_view bytes, const QuerySink& take) {
    auto [text, damage] = io::decodeText(bytes);
    std::vector<Warning> warnings(damage ? 1 : 0, damage.value_or(Warning()));
    for (io::LineReader lines(text); !lines.atEnd();) {
        const io::Line line = lines.next();
        const std::size_t start = line.text.data() - text.data();
        if (labelLength(line.text, "output") > 0) {
            warnings.push_back(
                {line.number, {"{} and what follows it is no input, and was left out", excerpt(line.text)}});
            text.resize(start);
            break;
        }
        std::fill_n(&text[start], std::max(labelLength(line.text, "input"), labelLength(line.text, "example")), ' ');
    }
    format.read(text, [&](Query query) {
        std::ranges::move(std::exchange(warnings, {}), std::back_inserter(query.warnings));
        take(std::move(query));
    });
}

} // namespace

std::string JudgeFormat::inputOf(std::span<const Puzzle> puzzles) const {
    std::string text = frame == Frame::CountFirst ? fmt::format("{}\n", puzzles.size()) : "";
    for (const Puzzle& puzzle : puzzles) {
        text += write(puzzle);
    }
    return frame == Frame::ZeroLast ? text + "0\n" : text;
}

std::string JudgeFormat::outputFor(std::span<const Puzzle> puzzles) const {
    std::string text;
    for (const Puzzle& puzzle : puzzles) {
        text += answer(puzzle);
    }
    return text;
}

std::span<const JudgeFormat> allJudgeFormats() {
#define CHESSPLAN_MAKE_JUDGE(name) judge::name(),
    static const std::array formats{CHESSPLAN_JUDGES(CHESSPLAN_MAKE_JUDGE)};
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
    readQueries(format, bytes, [&](Query query) {
        if (queries.size() == kMaxImportedQueries) {
            throw InputError(query.line, Message("there are more than {} queries", grouped(kMaxImportedQueries)));
        }
        if (query.excess) {
            query.warnings.push_back(*query.excess);
        }
        for (Puzzle& part : format.parts ? format.parts(query.puzzle) : std::vector{std::move(query.puzzle)}) {
            part.title = fmt::format("{}, {}", format.name,
                                     format.parts ? part.title : fmt::format("query {}", queries.size() + 1));
            queries.push_back({std::move(part), query.line, std::exchange(query.warnings, {})});
        }
    });
    if (queries.empty()) {
        throw InputError(1, "the input has no query");
    }
    if (queries.size() == 1) {
        queries.front().puzzle.title = format.name;
    }
    return queries;
}

std::string judgeOutput(const JudgeFormat& format, std::string_view bytes,
                        const std::function<void(const Warning&)>& warn) {
    std::string output;
    // A long input is mostly repeats, since most of these problems have few different queries.
    std::unordered_map<std::string, std::string> answers;
    readQueries(format, bytes, [&](const Query& query) {
        if (query.excess) {
            throw InputError(query.excess->line, query.excess->text);
        }
        if (warn) {
            std::ranges::for_each(query.warnings, warn);
        }
        std::string& answer = answers[format.write(query.puzzle)];
        if (answer.empty()) {
            answer = format.answer(query.puzzle);
        }
        output += answer;
    });
    return output;
}

} // namespace chessplan
