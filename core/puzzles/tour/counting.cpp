#include "core/puzzles/tour/counting.hpp"

#include "core/base/text.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace chessplan::tour {
namespace {

template <typename Visit>
void forEachOpen(const Board& board, Visit visit) {
    for (int rank = 0; rank < board.size().height; ++rank) {
        for (int file = 0; file < board.size().width; ++file) {
            if (board.at({file, rank}) != Item::Wall) {
                visit(Square{file, rank});
            }
        }
    }
}

template <typename Test>
std::vector<Square> openSquaresWhere(const Board& board, Test test) {
    std::vector<Square> squares;
    forEachOpen(board, [&](Square square) {
        if (test(square)) {
            squares.push_back(square);
        }
    });
    return squares;
}

std::optional<Reason> refuteByColours(const Errand& errand) {
    int dark = 0;
    int light = 0;
    forEachOpen(errand.board, [&](Square square) { ++(square.isDark() ? dark : light); });
    const int surplus = std::abs(dark - light);
    const bool moreDark = dark > light;

    std::string summary = "The colours do not add up.";
    std::string consequence;
    if (errand.isClosed && surplus > 0) {
        consequence = "a closed tour has as many dark squares as light ones";
    } else if (surplus > 1) {
        consequence = "a tour has at most one more square of one colour than of the other";
    } else if (surplus == 1 && errand.start && errand.start->isDark() != moreDark) {
        summary = "The knight stands on the wrong colour.";
        consequence =
            fmt::format("a tour from the {} square {} never has more {} squares than {} ones", colourName(!moreDark),
                        nameOf(*errand.start), colourName(moreDark), colourName(!moreDark));
    } else {
        return std::nullopt;
    }
    return Reason{.summary = summary,
                  .argument = fmt::format("A knight changes colour with every move, so {}. This one would have to "
                                          "cover {} and {}.",
                                          consequence, counted(dark, "dark square"), counted(light, "light square")),
                  .squares =
                      openSquaresWhere(errand.board, [&](Square square) { return square.isDark() == moreDark; })};
}

/// Pósa's argument, for a board whose ranks (or files) number four.
std::optional<Reason> refuteByOuterLines(const Errand& errand, int Square::*line, std::string_view lines) {
    const auto isOuter = [line](Square square) { return square.*line == 0 || square.*line == 3; };
    if (!errand.isClosed && (!errand.start || isOuter(*errand.start))) {
        return std::nullopt;
    }
    const std::vector<Square> outer = openSquaresWhere(errand.board, isOuter);
    const auto darkCount = std::ranges::count_if(outer, &Square::isDark);
    if (2 * std::ssize(outer) != errand.board.openCount() || darkCount == 0 || darkCount == std::ssize(outer)) {
        return std::nullopt;
    }
    const std::string tour =
        errand.isClosed ? "a closed tour" : fmt::format("a tour from the inner square {}", nameOf(*errand.start));
    return Reason{.summary = fmt::format("The two outer {} cannot be covered.", lines),
                  .argument =
                      fmt::format("From the two outer {0} a knight can only reach the two inner {0}. Each pair has {1} "
                                  "to cover, so {2} must go inner, outer, inner, outer all the way. It also changes "
                                  "colour with every move, so all its outer squares would have one colour. But they "
                                  "come in both.",
                                  lines, counted(std::ssize(outer), "square"), tour),
                  .squares = outer};
}

} // namespace

std::optional<Reason> refuteByCounting(const Errand& errand) {
    std::optional<Reason> reason = refuteByColours(errand);
    if (!reason && errand.board.size().height == 4) {
        reason = refuteByOuterLines(errand, &Square::rank, "ranks");
    }
    if (!reason && errand.board.size().width == 4) {
        reason = refuteByOuterLines(errand, &Square::file, "files");
    }
    return reason;
}

} // namespace chessplan::tour
