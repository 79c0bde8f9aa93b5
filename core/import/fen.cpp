// A position in Forsyth-Edwards Notation: alone, in a command to an engine, or in a chess site's address.
#include "core/base/text.hpp"
#include "core/import/drawing.hpp"
#include "core/import/move_text.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>
#include <charconv>

namespace chessplan::io {
namespace {

constexpr std::string_view kAroundFen = " \t\"'=:;,()[]{}?&_+";

bool isFenRank(std::string_view rank, const PieceSet& pieces) {
    constexpr std::size_t kLongerThanAnyRank = 4 * kMaxSide;
    const auto isSquares = [&](char symbol) { return isDigit(symbol) || itemOf(symbol, pieces); };
    return !rank.empty() && rank.front() != '0' && !holdsAny(rank, "-") &&
           (!hasWord(rank) || std::ranges::all_of(rank, isSquares)) &&
           looksLikeRow(std::string(rank.substr(0, kLongerThanAnyRank)) + '.', pieces);
}

bool startsAddress(std::string_view word) {
    const std::string_view host = word.substr(0, word.find('/'));
    return word.starts_with("//") || (hasWord(host) && holdsAny(host, "."));
}

/// An address has "%2F" for a slash, and "%20" for a space.
std::string percentDecoded(std::string_view text) {
    std::string decoded;
    decoded.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view code = text.substr(at + 1, 2);
        unsigned char byte = 0;
        const bool isEscape = text[at] == '%' && code.size() == 2 &&
                              std::from_chars(code.begin(), code.end(), byte, 16).ptr == code.end() && byte >= ' ' &&
                              byte <= '~';
        decoded += isEscape ? static_cast<char>(byte) : text[at];
        at += isEscape ? 2 : 0;
    }
    return decoded;
}

/// The ranks in a word, without the parts of an address that come before them.
std::string_view placementIn(std::string_view word, std::string_view after, const PieceSet& pieces) {
    const std::size_t slashes = std::ranges::count(word, '/');
    if (slashes == 0) {
        const bool hasFields = after.size() > 3 && isIn(after[0], " _+") && isIn(after[1], "wb") && after[3] == '-';
        return hasFields && isFenRank(word, pieces) ? word : std::string_view();
    }
    if (startsAddress(word)) {
        while (!word.empty() && !isFenRank(word.substr(0, word.find('/')), pieces)) {
            word.remove_prefix(std::min(word.find('/'), word.size() - 1) + 1);
        }
        return word.find('/') == std::string_view::npos ? placementIn(word, after, pieces) : word;
    }
    // Digits alone are a date or a fraction, unless the ranks agree.
    std::string_view rest = word;
    const std::string_view first = takeWord(rest, "/");
    bool allAlike = true;
    std::size_t plausible = isFenRank(first, pieces) ? 1 : 0;
    for (std::string_view rank; !(rank = takeWord(rest, "/")).empty();) {
        allAlike = allAlike && rank == first;
        plausible += isFenRank(rank, pieces) ? 1 : 0;
    }
    const bool hasPiece = word.find_first_not_of("0123456789/") != std::string_view::npos;
    return 2 * plausible > slashes + 1 && (hasPiece || allAlike) ? word : std::string_view();
}

std::string_view findPlacement(std::string_view text, const PieceSet& pieces) {
    while (!text.empty()) {
        const std::string_view word = takeWord(text, kAroundFen);
        if (const std::string_view ranks = placementIn(word, text, pieces); !ranks.empty()) {
            return ranks;
        }
    }
    return {};
}

Row expandRank(std::string_view rank, int line) {
    Row row{.line = line};
    while (!rank.empty()) {
        const std::string_view digits = rank.substr(0, rank.find_first_not_of(kDigits));
        const std::int64_t length = digits.empty() ? 1 : *parseInteger(digits);
        if (length > kMaxSide || row.symbols.size() > kMaxSide) {
            throw tooLarge(line);
        }
        row.symbols.append(length, digits.empty() ? rank.front() : '.');
        rank.remove_prefix(std::max<std::size_t>(digits.size(), 1));
    }
    return row;
}

Drawing drawingOfFen(std::string_view placement, int line) {
    Drawing drawing{.form = "FEN", .hasColours = true};
    while (!placement.empty()) {
        if (drawing.rows.size() == kMaxSide) {
            throw tooLarge(line);
        }
        const std::string_view rank = placement.substr(0, placement.find('/'));
        drawing.rows.push_back(expandRank(rank, line));
        placement.remove_prefix(std::min(rank.size() + 1, placement.size()));
    }
    return drawing;
}

/// Removes whose move it is, castling, en passant and the clocks, on which no puzzle depends.
void skipFields(std::string_view& text) {
    for (const std::string_view symbols : {"wb", "-KQkq", "-abcdefgh36", "0123456789", "0123456789"}) {
        std::string_view rest = text;
        const std::string_view field = takeWord(rest, kAroundFen);
        if (field.empty() || !holdsOnly(field, symbols) || !holdsOnly({text.begin(), field.begin()}, " \t_+")) {
            return;
        }
        text = rest;
    }
}

/// Sets aside the parameters of an address, but for those that only say how to show the board.
void readQuery(Drawing& drawing, std::string_view query, int line) {
    for (std::string_view parameter; !(parameter = takeWord(query, "?&")).empty();) {
        if (!isOneOf(parameter.substr(0, parameter.find('=')), "fen flip color tab orientation")) {
            drawing.setAside(line, parameter);
        }
    }
}

/// What stands on the position's own line.
void readBeside(Drawing& drawing, std::string_view before, std::string_view after, int line, const PieceSet& pieces) {
    skipFields(after);
    const std::string_view address = before.substr(before.find_last_of(" \t") + 1);
    if (holdsAny(address, "/") && holdsAny(address.substr(address.size() - 1), "/=")) {
        drawing.form = "a web address";
        const std::string_view path = trim(address.substr(0, address.find('?')), "/");
        if (const std::string_view last = path.substr(path.rfind('/') + 1);
            address.ends_with('/') && last != path && holdsAny(last, kDigits)) {
            drawing.warnings.add(line, {"{} was taken as part of the address, not as a rank", excerpt(last)});
        }
        const std::string_view query = holdsAny(after.substr(0, 1), "?&") ? after.substr(0, after.find(' ')) : "";
        readQuery(drawing, address.substr(std::min(address.find('?'), address.size())), line);
        readQuery(drawing, query, line);
        before.remove_suffix(address.size());
        after.remove_prefix(query.size());
    }
    std::string_view rest = after;
    if (const bool isCommand = takeWord(rest, kAroundFen) == "moves";
        isCommand || contentOfMoveLine(after, pieces) == MoveLine::Moves) {
        drawing.keys.push_back({line, "plan", std::string(isCommand ? rest : after), true});
        after = {};
    }
    for (std::string_view label = before, word; !(word = takeWord(label, kAroundFen)).empty();) {
        if (!namesBoard(toLower(word))) {
            drawing.setAside(line, before);
            break;
        }
    }
    if (!holdsOnly(after, kAroundFen)) {
        drawing.setAside(line, after);
    }
}

} // namespace

bool holdsFen(std::string_view text, const PieceSet& pieces) {
    return !findPlacement(percentDecoded(text), pieces).empty();
}

std::optional<Drawing> readFen(std::span<const BodyLine> lines, const PieceSet& pieces) {
    std::vector<const BodyLine*> found;
    for (const BodyLine& line : lines) {
        if (holdsFen(line.plain, pieces)) {
            found.push_back(&line);
        } else if (looksLikeRow(line.plain, pieces) && !holdsAny(line.plain, "/") &&
                   trim(line.plain, " \t-*").size() > 1) {
            return std::nullopt; // beside a grid, a word with slashes is only part of its caption
        }
    }
    if (found.empty()) {
        return std::nullopt;
    }
    const std::string text = percentDecoded(found.front()->plain);
    const std::string_view placement = findPlacement(text, pieces);
    const std::string_view after(placement.end(), text.data() + text.size());
    if (found.size() > 1 || !findPlacement(after, pieces).empty()) {
        throw InputError(found.back()->number, "this is a second FEN position: give one at a time");
    }
    Drawing drawing = drawingOfFen(placement, found.front()->number);
    for (const BodyLine& line : lines) {
        if (&line == found.front()) {
            readBeside(drawing, {text.data(), placement.begin()}, after, line.number, pieces);
        } else if (!trim(line.plain).empty()) {
            drawing.setAside(line.number, line.original);
        }
    }
    return drawing;
}

} // namespace chessplan::io
