#include "core/format/sections.hpp"

#include "core/base/text.hpp"
#include "core/format/header.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>
#include <utility>

namespace chessplan::io {
namespace {

bool isCodeFence(std::string_view text) {
    return (text.starts_with("```") || text.starts_with("~~~")) && !looksLikeRow(text.substr(3)) &&
           text.find_first_of("\"'/") == std::string_view::npos;
}

/// The "1" of "chessplan 1", or nothing for any other line.
std::optional<std::string> versionIn(std::string_view text) {
    constexpr std::string_view kName = "chessplan";
    if (toLower(text.substr(0, kName.size())) != kName) {
        return std::nullopt;
    }
    const std::string_view version = trim(trimInvisible(text.substr(kName.size())), " :vV");
    return version.empty() || isDigit(version.front()) ? std::optional(std::string(version)) : std::nullopt;
}

void checkVersion(std::string_view version, int line) {
    const std::optional<std::int64_t> number = parseInteger(version);
    if (number > kFormatVersion) {
        throw InputError(line, Message("this file is in version {} of the format, and this program reads version "
                                       "{}: open it with a newer Chessplan",
                                       *number, kFormatVersion));
    }
    if (number != kFormatVersion) {
        throw InputError(
            line, Message("{} is no version of the format: write \"chessplan {}\"", excerpt(version), kFormatVersion));
    }
}

class SectionSplitter {
public:
    void add(Line line) {
        const std::string_view text = trimInvisible(line.text);
        if (text.starts_with("//")) {
            sections.comments.append(printable(line.text.substr(line.text.find("//") + 2))).push_back('\n');
            return;
        }
        // Tabs alone may be a spreadsheet's empty rank.
        if ((text.empty() && line.text.find('\t') == std::string_view::npos) || isCodeFence(text)) {
            followsBlank_ = true;
            return;
        }
        if (++count_ > kMaxLines) {
            throw InputError(line.number, Message("there are more than {} lines, besides comments and blank ones",
                                                  grouped(kMaxLines)));
        }
        if (const std::optional<std::string> version = versionIn(text)) {
            if (hasContent_) {
                throw InputError(line.number, "a puzzle file starts here: delete what is above this line, or give one "
                                              "puzzle at a time");
            }
            checkVersion(*version, line.number);
            sections.hasVersion = true;
        } else if (!addHeaderLine({line.number, text})) {
            addBodyLine(line);
        }
        hasContent_ = hasContent_ || !text.empty();
    }

    Sections sections;

private:
    bool addHeaderLine(Line line) {
        const std::size_t colon = line.text.find(':');
        const std::string_view key = trimInvisible(line.text.substr(0, colon));
        if (colon == std::string_view::npos || !canBeKey(key)) {
            return false;
        }
        HeaderLine header{toLower(key), key, {line.number, trim(line.text.substr(colon + 1))}};
        // Outside a puzzle file, most colons belong to prose or code.
        const bool isProse =
            std::ranges::count(knownKeys_, header.key) == 0 || (header.key == "goal" && hasWord(header.value.text));
        if (!sections.hasVersion && isProse) {
            return false;
        }
        if (header.key != "goal") {
            sections.header.push_back(std::move(header));
            return true;
        }
        if (sections.goalLine != 0) {
            throw InputError(line.number, Message("there is a goal on line {} already: keep one", sections.goalLine));
        }
        sections.goalLine = line.number;
        if (!trimInvisible(header.value.text).empty()) {
            addBodyLine(header.value);
        }
        return true;
    }

    void addBodyLine(Line line) {
        std::vector<BodyLine>& body = sections.goalLine == 0 ? sections.board : sections.goal;
        body.push_back({line.number, line.text, plainSymbols(line.text), std::exchange(followsBlank_, false)});
    }

    std::vector<std::string_view> knownKeys_ = knownKeys(nullptr);
    int count_ = 0;
    bool hasContent_ = false;
    bool followsBlank_ = false;
};

} // namespace

Sections splitSections(std::string_view text) {
    SectionSplitter splitter;
    for (LineReader lines(text); !lines.atEnd();) {
        splitter.add(lines.next());
    }
    for (std::vector<BodyLine>* body : {&splitter.sections.board, &splitter.sections.goal}) {
        if (std::ranges::all_of(*body, [](const BodyLine& line) { return trim(line.plain).empty(); })) {
            body->clear();
        }
    }
    return std::move(splitter.sections);
}

} // namespace chessplan::io
