#include "core/format/lookalikes.hpp"

#include "core/format/header.hpp"
#include "core/rules/registry.hpp"

namespace chessplan::io {

bool mayBeRule(std::string_view caption, const Puzzle& puzzle) {
    const std::string text = toLower(caption);
    std::string_view rest = text;
    const std::string_view first = takeWord(rest, " :=,;");
    const std::size_t colon = text.find(": ");
    // "Week 2: forks" is no key.
    const bool isKey = colon != std::string::npos && !holdsAny(text.substr(0, colon), kDigits);
    bool mayBe = isKey || text.ends_with('.') || holdsAny(text, "=") ||
                 (first != "puzzle" && std::ranges::count(knownKeys(nullptr, 1), first) > 0) ||
                 (first == "piece" && holdsAny(text, ","));
    for (rest = text; !rest.empty() && !mayBe;) {
        const std::string_view word = takeWord(rest, " :=,;.!?()[]\"'-");
        mayBe = puzzle.board.size().contains(parseSquare(word).value_or(Square{-1, -1})) ||
                (findRules(word) && word != puzzle.kind) || word == "closed";
    }
    return mayBe;
}

bool onlyLooksLikeList(std::string_view key, std::string_view value) {
    const auto isInSquare = [](char one, char next) { return isLetter(one) && isDigit(next); };
    return itemListedBy(key, kFormatVersion) && !itemListedBy(key, 1) && !holdsOnly(value, " \t[]") &&
           std::ranges::adjacent_find(value, isInSquare) == value.end();
}

bool isChequered(const Board& board) {
    const std::vector<Square> walls = board.squaresOf(Item::Wall);
    const auto isLikeWalls = [&](Square square) { return square.isDark() == walls.front().isDark(); };
    return walls.size() > 2 && std::ranges::all_of(walls, isLikeWalls) &&
           std::ranges::none_of(board.squaresOf(Item::Empty), isLikeWalls);
}

} // namespace chessplan::io
