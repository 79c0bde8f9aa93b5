// Rows as the items of a list in YAML or Markdown, or quoted in a mail. Some of those markers are squares too.
#include "core/base/text.hpp"
#include "core/import/drawing.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>

namespace chessplan::io {
namespace {

/// The marker's place in the plain line, if the line starts with it and a space.
std::optional<std::size_t> markerIn(const BodyLine& line, std::string_view marker) {
    const std::size_t at = line.plain.find_first_not_of(" \t");
    const bool isMarked = trimInvisible(line.original).starts_with(marker) && at != std::string::npos &&
                          line.plain.size() > at + 2 && isIn(line.plain[at + 1], " \t");
    return isMarked ? std::optional(at) : std::nullopt;
}

bool takeMarker(std::span<BodyLine> lines, std::string_view marker, const PieceSet& pieces) {
    std::vector<BodyLine*> items;
    bool isSpaced = false;
    bool isWide = false;
    bool recurs = false;
    bool hasOtherEmpties = false;
    for (BodyLine& line : lines) {
        const std::optional<std::size_t> at = markerIn(line, marker);
        const std::string_view row = trim(line.plain.substr(at ? *at + 2 : 0));
        if (!looksLikeRow(row, pieces)) {
            continue;
        }
        if (!at) {
            return false;
        }
        items.push_back(&line);
        const std::string_view typed = trimInvisible(line.original).substr(marker.size());
        isSpaced = isSpaced || holdsAny(row, " \t");
        isWide = isWide || row.size() > 1;
        recurs = recurs || typed.find(marker) != std::string_view::npos;
        hasOtherEmpties = hasOtherEmpties || holdsAny(row, "._,\"'");
    }
    // In a grid, the spacing after the first square is that of the others.
    if (const std::optional<Item> item = itemOf(plainSymbols(marker).front()); item && (isSpaced || !isWide)) {
        if (item == Item::Target ? items.size() == 1 : recurs) {
            return false;
        }
        if (item == Item::Empty && !hasOtherEmpties && !items.empty()) {
            throw InputError(items.front()->number,
                             {"the {} before each row may be an empty square or mark a list's item: write . for a "
                              "square, or delete it",
                              excerpt(marker)});
        }
    }
    for (BodyLine* line : items) {
        line->plain.remove_prefix(*markerIn(*line, marker) + 1);
    }
    return !items.empty();
}

} // namespace

bool takeListMarkers(std::span<BodyLine> lines, const PieceSet& pieces) {
    constexpr std::array<std::string_view, 5> kMarkers{"-", "*", "+", "•", ">"};
    return std::ranges::any_of(kMarkers, [&](std::string_view marker) { return takeMarker(lines, marker, pieces); });
}

} // namespace chessplan::io
