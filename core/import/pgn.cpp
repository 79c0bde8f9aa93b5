// A game in Portable Game Notation: tags, of which FEN is the board, and then moves, which are the plan.
#include "core/base/text.hpp"
#include "core/import/drawing.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>

namespace chessplan::io {
namespace {

/// They tell about the game, and change no rule. Any other tag is a key, and so is warned of if it is unknown.
constexpr std::string_view kDescriptiveTags =
    "event site date round white black result setup annotator plycount eco opening variation time utcdate utctime "
    "eventdate whiteelo blackelo timecontrol termination mode source sourcedate link studyname chaptername chapterurl "
    "orientation";

constexpr const char* kUsualStart = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

/// Removes [Name "value"] from the start of the text.
std::optional<Entry> takeTag(std::string_view& text, int line) {
    std::string_view rest = trim(text);
    if (!rest.starts_with('[')) {
        return std::nullopt;
    }
    const std::string_view name = takeWord(rest, "[ \t\"");
    const std::size_t end = std::min(rest.find("\"]"), rest.substr(0, rest.find(']') + 1).find("\" ]"));
    const std::string_view value = trim(rest.substr(0, end));
    const auto isInName = [](char symbol) { return isLetter(symbol) || isDigit(symbol) || symbol == '_'; };
    if (name.size() < 2 || !std::ranges::all_of(name, isInName) || !rest.starts_with(' ') || !value.starts_with('"') ||
        end == std::string_view::npos || trim(text).substr(1, name.size()) != name) {
        return std::nullopt;
    }
    text = rest.substr(rest.find(']', end) + 1);
    return Entry{line, std::string(name), std::string(value.substr(1))};
}

Drawing readPosition(const Entry& tag, const PieceSet& pieces) {
    const BodyLine line({tag.line, tag.value});
    std::optional<Drawing> drawing = readFen({&line, 1}, pieces);
    return drawing ? std::move(*drawing) : throw InputError(tag.line, {"{} is not a FEN position", excerpt(tag.value)});
}

void addTag(Drawing& drawing, Entry tag) {
    const std::string key = toLower(tag.key);
    const bool isUsualChess = key == "variant" && (toLower(tag.value) == "standard" || tag.value == "From Position");
    if (key == "event" && hasWord(tag.value)) {
        drawing.addCaption(tag.line, tag.value);
    } else if (!isOneOf(key, kDescriptiveTags) && !isUsualChess) {
        drawing.keys.push_back(std::move(tag));
    } else if (!holdsOnly(tag.value, "?.*-") && key != "setup") {
        drawing.addComment(tag.value.insert(0, tag.key + ": "));
    }
}

} // namespace

std::optional<Drawing> readPgn(std::span<const BodyLine> lines, const PieceSet& pieces) {
    std::optional<Entry> position;
    std::vector<Entry> tags;
    std::vector<Line> others;
    std::vector<Entry> moves;
    for (const BodyLine& line : lines) {
        // Curly quotes need the plain line, and names the original.
        std::string_view text =
            holdsAny(line.original, "\"") || !holdsAny(line.plain, "\"") ? trimInvisible(line.original) : line.plain;
        while (std::optional<Entry> tag = takeTag(text, line.number)) {
            const bool isPosition = toLower(tag->key) == "fen";
            if (!moves.empty() || (isPosition && position)) {
                throw InputError(line.number, "a second game starts here: give one at a time");
            }
            if (tags.size() == kMaxLines) {
                throw InputError(line.number, {"there are more than {} tags", grouped(kMaxLines)});
            }
            (isPosition ? position.emplace() : tags.emplace_back()) = std::move(*tag);
        }
        // A line that starts with % is for other programs.
        if ((!position && tags.empty()) || text.starts_with('%')) {
            others.push_back({line.number, text});
        } else if (!trim(text).empty()) {
            moves.push_back({line.number, "plan", std::string(trim(text)), true});
        }
    }
    if (!position && tags.empty()) {
        return std::nullopt;
    }
    if (!position && (moves.empty() || !isIn(moves.front().value.front(), "1{"))) {
        throw InputError(tags.front().line, "this PGN has no FEN tag and no moves: export the position with its FEN");
    }
    Drawing drawing = readPosition(position ? *position : Entry{tags.front().line, "FEN", kUsualStart}, pieces);
    if (!position) {
        drawing.warnings.add(tags.front().line,
                             "this PGN has no FEN tag, so the board is the start of a game of chess: "
                             "for a later position, export its FEN");
    }
    drawing.form = "PGN";
    for (const Line& line : others) {
        drawing.setAside(line.number, line.text);
    }
    for (Entry& tag : tags) {
        addTag(drawing, std::move(tag));
    }
    std::ranges::move(moves, std::back_inserter(drawing.keys));
    return drawing;
}

} // namespace chessplan::io
