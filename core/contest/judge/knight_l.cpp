#include "core/contest/judge/formats.hpp"
#include "core/contest/judge/scanner.hpp"
#include "core/import/definitions.hpp"

namespace chessplan::judge {
namespace {

constexpr int kLeastTableSide = 5;
constexpr int kLargestTableSide = 25;

/// The knight's trip stands for the whole query.
Puzzle cornerTrip(int side, Step leap = {1, 2}) {
    Board board({side, side});
    const Item piece = io::pieceMoving(board.pieceSet(), MoveSet{leap}, 1);
    return hopPuzzle(std::move(board), piece, {0, 0}, {side - 1, side - 1});
}

void readTableSide(std::string_view text, const QuerySink& take) {
    Scanner input(text);
    input.skipName("n");
    const int side = input.number("the side n", kLeastTableSide, kLargestTableSide);
    input.expectEnd();
    take({cornerTrip(side)});
}

std::vector<Puzzle> everyLeapersTrip(const Puzzle& query) {
    const int side = query.board.size().width;
    std::vector<Puzzle> trips;
    for (int a = 1; a < side; ++a) {
        for (int b = 1; b < side; ++b) {
            trips.emplace_back(cornerTrip(side, {a, b})).title = fmt::format("KnightL({}, {})", a, b);
        }
    }
    return trips;
}

std::string answerTable(const Puzzle& query) {
    std::string text;
    int entries = 0;
    for (const Puzzle& trip : everyLeapersTrip(query)) {
        text += fmt::format("{}{}", lengthOf(trip), ++entries % (query.board.size().width - 1) == 0 ? '\n' : ' ');
    }
    return text;
}

std::vector<Puzzle> everyTable() {
    std::vector<Puzzle> queries;
    for (int side = kLeastTableSide; side <= kLargestTableSide; ++side) {
        queries.push_back(cornerTrip(side));
    }
    return queries;
}

} // namespace

JudgeFormat knightLFormat() {
    return {.id = "knightl",
            .name = "HackerRank: KnightL on a Chessboard",
            .site = Site::HackerRank,
            .read = readTableSide,
            .write = writeSide,
            .answer = answerTable,
            .parts = everyLeapersTrip,
            .queries = {.edgeCases =
                            [] {
                                return std::vector{cornerTrip(kLeastTableSide), cornerTrip(kLargestTableSide)};
                            },
                        .every = everyTable,
                        .weight = sideThenWalls}};
}

} // namespace chessplan::judge
