#include "core/base/text.hpp"
#include "core/import/drawing.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>

namespace chessplan::io {
namespace {

/// These also cut a position out of a PGN tag, a line of code or a chess site's address.
constexpr std::string_view kAroundFen = " \t\"'=:;,()[]{}?&%_";

bool isFenRank(std::string_view rank) {
    return !rank.empty() && rank.front() != '0' && looksLikeRow(std::string(rank) + '.') && !hasWord(rank);
}

/// The ranks in a word, without the parts of an address that come before them.
std::string_view placementIn(std::string_view word, std::string_view after) {
    const std::size_t slashes = std::ranges::count(word, '/');
    if (slashes == 0) {
        const bool hasFields = after.starts_with(" w - ") || after.starts_with(" b - ");
        return hasFields && isFenRank(word) ? word : std::string_view();
    }
    if (const std::size_t site = word.find("//"); site != std::string_view::npos) {
        while (!word.empty() && !isFenRank(word.substr(0, word.find('/')))) {
            word.remove_prefix(std::min(word.find('/'), word.size() - 1) + 1);
        }
        return word.find('/') == std::string_view::npos ? std::string_view() : word;
    }
    // Digits alone are a date or a fraction, unless the ranks agree.
    std::string_view rest = word;
    const std::string_view first = takeWord(rest, "/");
    bool allAlike = true;
    std::size_t plausible = isFenRank(first) ? 1 : 0;
    for (std::string_view rank; !(rank = takeWord(rest, "/")).empty();) {
        allAlike = allAlike && rank == first;
        plausible += isFenRank(rank) ? 1 : 0;
    }
    const bool hasPiece = word.find_first_not_of("0123456789/") != std::string_view::npos;
    return 2 * plausible > slashes + 1 && (hasPiece || allAlike) ? word : std::string_view();
}

Row expandRank(std::string_view rank, int line) {
    Row row{.line = line};
    while (!rank.empty()) {
        const std::string_view digits = rank.substr(0, rank.find_first_not_of("0123456789"));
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
    Drawing drawing{.hasColours = true};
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

} // namespace

std::optional<Drawing> readFen(std::span<const BodyLine> lines) {
    std::string_view placement;
    int found = 0;
    int second = 0;
    for (const BodyLine& line : lines) {
        bool holdsFen = false;
        for (std::string_view rest = line.plain; !rest.empty();) {
            const std::string_view word = takeWord(rest, kAroundFen);
            if (const std::string_view ranks = placementIn(word, rest); !ranks.empty()) {
                holdsFen = true;
                (found == 0 ? found : second) = line.number;
                placement = ranks;
            }
        }
        // Beside a grid, a word with slashes is only part of its caption.
        if (!holdsFen && looksLikeRow(line.plain) && trim(line.plain, " \t-*").size() > 1) {
            return std::nullopt;
        }
    }
    if (second != 0) {
        throw InputError(second, "this is a second FEN position: give one at a time");
    }
    return found == 0 ? std::nullopt : std::optional(drawingOfFen(placement, found));
}

} // namespace chessplan::io
