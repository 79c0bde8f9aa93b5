#include "core/format/sections.hpp"

#include "core/base/text.hpp"
#include "core/format/lookalikes.hpp"
#include "core/import/definitions.hpp"
#include "core/import/move_text.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>
#include <utility>

namespace chessplan::io {
namespace {

bool isCodeFence(std::string_view text) {
    return (text.starts_with("```") || text.starts_with("~~~")) && !looksLikeRow(text.substr(3), {}) &&
           text.find_first_of("\"'/") == std::string_view::npos;
}

/// The "1" of "chessplan 1", or nothing for any other line.
std::optional<std::string_view> versionIn(std::string_view text) {
    constexpr std::string_view kName = "chessplan";
    if (toLower(text.substr(0, kName.size())) != kName) {
        return std::nullopt;
    }
    const std::string_view version = trim(trimInvisible(text.substr(kName.size())), " :vV,;");
    // "Chessplan 2026" and "Chessplan 2nd round" are captions.
    const bool isYear = parseInteger(version) >= 1000;
    return !version.empty() && isDigit(version.front()) && !hasWord(version) && !isYear ? std::optional(version)
                                                                                        : std::nullopt;
}

int readVersion(std::string_view version, int line) {
    const std::optional<std::int64_t> number = parseInteger(version);
    if (number > kFormatVersion) {
        throw InputError(line, Message("this file is in version {} of the format, and this program reads up to "
                                       "version {}: open it with a newer Chessplan",
                                       *number, kFormatVersion));
    }
    if (number < 1) {
        throw InputError(
            line, Message("{} is no version of the format: write \"chessplan {}\"", excerpt(version), kFormatVersion));
    }
    return static_cast<int>(*number);
}

class SectionSplitter {
public:
    void add(Line line) {
        const std::string_view text = trimInvisible(line.text);
        if (text.starts_with("//") && !isInBraces_) {
            appendPrintable(sections.comments, line.text.substr(line.text.find("//") + 2));
            sections.comments += '\n';
            return;
        }
        // Tabs alone may be a spreadsheet's empty rank.
        if ((text.empty() && line.text.find('\t') == std::string_view::npos) || isCodeFence(text)) {
            ++blanks_;
            return;
        }
        if (++count_ > kMaxLines) {
            throw InputError(line.number, Message("there are more than {} lines, besides comments and blank ones",
                                                  grouped(kMaxLines)));
        }
        if (isInBraces_) {
            addBodyLine(line);
        } else if (const std::optional<std::string_view> version = versionIn(text)) {
            if (hasContent_) {
                throw InputError(line.number, "a puzzle file starts here: delete what is above this line, or give one "
                                              "puzzle at a time");
            }
            sections.version = readVersion(*version, line.number);
            sections.hasVersion = followsHeader_ = true;
            sections.isPadded = holdsAny(text, ",;");
        } else if (!addHeaderLine({line.number, text}) && !continueList({line.number, text})) {
            noteMissingColon({line.number, text});
            addBodyLine(line);
        }
        hasContent_ = hasContent_ || !text.empty();
    }

    Sections sections;

private:
    bool addHeaderLine(Line line) {
        // A spreadsheet quotes a cell that has a comma in it.
        const bool isQuoted = line.text.starts_with('"') && trim(line.text, ",;").ends_with('"');
        line.text = isQuoted ? trim(trim(line.text, ",;"), "\"") : line.text;
        const std::size_t colon = line.text.find(':');
        const std::string_view key = trimInvisible(line.text.substr(0, colon));
        if (colon == std::string_view::npos || !canBeKey(key)) {
            return false;
        }
        HeaderLine header{toLower(key), key, {line.number, trim(line.text.substr(colon + 1))}};
        const std::string_view value = trim(trimInvisible(header.value.text), ",;");
        if (!sections.hasVersion && namesBoard(header.key) && holdsOnly(value, "|->")) {
            startHeader(); // the heading of a board in YAML
            isInGoal_ = isInGoal_ && !sections.board.empty();
            return true;
        }
        if (!sections.hasVersion && namesBoard(header.key) && looksLikeRow(value, sections.pieces) &&
            !holdsAny(value, "/\"'[{")) {
            addBodyLine(header.value);
            return true;
        }
        if (!sections.hasVersion && isOneOf(header.key, "moves solution answer") &&
            contentOfMoveLine(value, sections.pieces) == MoveLine::Moves) {
            header.key = "plan";
        }
        header.key = !sections.hasVersion && header.key == "kind" ? "puzzle" : header.key;
        if ((!sections.hasVersion || isQuoted) && isProse(header.key, value)) {
            return false;
        }
        startHeader();
        if (sections.version > 1 && isDefinition(key, value)) {
            definePiece(sections.pieces, key, header.value);
        }
        // Its grid would become part of the board.
        if (header.key != "goal" && value.empty() && !sections.board.empty() &&
            closestWord(header.key, knownKeys_) == "goal") {
            throw InputError(line.number, {"the key {} means nothing: did you mean goal?", excerpt(key)});
        }
        if (header.key == "plan" && !value.empty() && holdsOnly(value, "0123456789 \t#") && holdsAny(value, " \t")) {
            addBodyLine(header.value); // the first row of a numbered tour
            return true;
        }
        if (header.key != "goal") {
            sections.header.push_back(std::move(header));
            return true;
        }
        if (sections.goalLine != 0) {
            throw InputError(line.number, Message("there is a goal on line {} already: keep one", sections.goalLine));
        }
        sections.goalLine = line.number;
        isInGoal_ = true;
        if (!holdsOnly(value, "|")) {
            addBodyLine(header.value);
        }
        return true;
    }

    /// Outside a puzzle file, most colons belong to prose or code. So may one after "Rooks", or "Books".
    [[nodiscard]] bool isProse(const std::string& key, std::string_view value) const {
        if (closestWord(key, firstKeys_)) {
            return key == "goal" && hasWord(value);
        }
        const bool isSquares = contentOfMoveLine(value, {}) == MoveLine::Squares;
        if (sections.version == 1 || !hasMeaning(key, value, nullptr, sections.version)) {
            return sections.version == 1 || !isSquares || !closestWord(key, knownKeys_);
        }
        if (itemListedBy(key, sections.version)) {
            return onlyLooksLikeList(key, value);
        }
        return holdsAny(bare(value), " ") && !(holdsAny(value, kDigits) && holdsAny(value, ",;\t"));
    }

    void startHeader() {
        followsHeader_ = true;
        std::vector<BodyLine>& board = sections.board;
        // It opens a YAML document, unless rows have followed it.
        const auto isRow = [this](const BodyLine& line) { return looksLikeRow(line.plain, sections.pieces); };
        if (!std::exchange(hasHeader_, true) && !board.empty() && trim(board.front().plain) == "---" &&
            std::ranges::count_if(board, isRow) == 1) {
            board.erase(board.begin());
        }
    }

    /// Squares or moves on the lines below their key, as in YAML or a long plan.
    bool continueList(Line line) {
        if (!followsHeader_ || sections.header.empty() || sections.header.back().value.number < lastBodyLine_) {
            return false;
        }
        HeaderLine header = sections.header.back();
        header.value = {line.number, line.text.substr(line.text.starts_with("- ") ? 2 : 0)};
        const bool takesList = header.key == "plan" || itemListedBy(header.key, sections.version);
        const MoveLine content = takesList ? contentOfMoveLine(header.value.text, sections.pieces) : MoveLine::Other;
        if (content == MoveLine::Other || (content == MoveLine::Moves && header.key != "plan")) {
            return false;
        }
        sections.header.push_back(std::move(header));
        return true;
    }

    void noteMissingColon(Line line) {
        const std::string_view word = takeWord(line.text, " \t=,;");
        const std::optional<std::string_view> key =
            hasWord(word) && !sections.slip ? closestWord(word, knownKeys_) : std::nullopt;
        if (key && !holdsOnly(line.text, " \t=,;")) {
            sections.slip = {line.number, {"{} may be meant as the key \"{}:\"", excerpt(word), *key}};
        }
    }

    void addBodyLine(Line line) {
        lastBodyLine_ = line.number;
        // A comment in PGN may run over lines that look like anything else.
        isPgn_ = isPgn_ || line.text.find("[FEN ") != std::string_view::npos;
        if (const std::size_t brace = line.text.find_last_of("{}"); isPgn_ && brace != std::string_view::npos) {
            isInBraces_ = line.text[brace] == '{';
        }
        std::vector<BodyLine>& body = isInGoal_ ? sections.goal : sections.board;
        body.emplace_back(line);
        body.back().blanksAbove = std::exchange(blanks_, 0);
        body.back().followsHeader = std::exchange(followsHeader_, false);
    }

    std::vector<std::string_view> knownKeys_ = knownKeys(nullptr);
    std::vector<std::string_view> firstKeys_ = knownKeys(nullptr, 1);
    int count_ = 0;
    int lastBodyLine_ = 0;
    bool hasContent_ = false;
    bool hasHeader_ = false;
    bool isInGoal_ = false;
    bool isPgn_ = false;
    bool isInBraces_ = false;
    int blanks_ = 0;
    bool followsHeader_ = false;
};

} // namespace

bool isVersionLine(std::string_view text) {
    return versionIn(trimInvisible(text)).has_value();
}

Sections splitSections(std::string_view text, int firstLine) {
    SectionSplitter splitter;
    for (LineReader lines(text, firstLine); !lines.atEnd();) {
        splitter.add(lines.next());
    }
    for (std::vector<BodyLine>* body : {&splitter.sections.board, &splitter.sections.goal}) {
        if (std::ranges::all_of(*body, [](const BodyLine& line) { return holdsOnly(line.plain, " \t"); })) {
            body->clear();
        }
    }
    return std::move(splitter.sections);
}

} // namespace chessplan::io
