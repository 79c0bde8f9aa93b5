#include "core/contest/judge/formats.hpp"
#include "core/engine/kinds.hpp"
#include "core/format/reader.hpp"
#include "core/format/writer.hpp"
#include "core/kind/recipe.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace chessplan::judge {
namespace {

constexpr int kMostOfEach = 10;

bool isWithinJudgeLimits(const Board& board) {
    const int kings = board.count(Item::King);
    const int pawns = board.count(Item::Pawn);
    return board.size() == kChessboard && std::min(kings, pawns) >= 1 && std::max(kings, pawns) <= kMostOfEach &&
           kings + pawns + board.count(Item::Empty) == kChessboard.area() && !board.target();
}

void readPawnsAndKings(std::string_view text, const QuerySink& take) {
    const ReadResult result = readPuzzle(text, "capture");
    if (!isWithinJudgeLimits(result.puzzle.board)) {
        throw InputError(result.boardLine,
                         Message("the judge's board is 8x8, with 1 to {0} kings, 1 to {0} pawns and nothing else: "
                                 "open any other as a puzzle, with no judge format",
                                 kMostOfEach));
    }
    take({{.kind = "capture", .board = result.puzzle.board}, result.boardLine, result.warnings});
}

std::vector<Puzzle> pawnsAndKingsEdgeCases() {
    constexpr std::array<std::array<std::string_view, 2>, 12> kKingsAndPawns{
        {{"a1", "b1"},
         {"a8", "b7"},
         {"a1", "h8"},
         {"h8", "a1"},
         {"h1", "a1"},
         {"a1 h8", "b1"},
         {"a1 h8", "a2 h7"},
         {"d1", "b1 e1 h1"},
         {"a1 a2 b1 b2", "h8"},
         {"d4", "c3 c4 c5 d3 d5 e3 e4 e5"},
         {"a1 b1 c1 d1 e1 f1 g1 h1 a2 h2", "d8"},
         {"a1 b1 c1 d1 e1 f1 g1 h1 a2 h2", "a8 b8 c8 d8 e8 f8 g8 h8 a7 h7"}}};
    std::vector<Puzzle> puzzles;
    puzzles.reserve(kKingsAndPawns.size());
    for (const auto& [kings, pawns] : kKingsAndPawns) {
        puzzles.push_back(readPuzzle(fmt::format("size: 8x8\nkings: {}\npawns: {}", kings, pawns)).puzzle);
    }
    return puzzles;
}

Puzzle randomPawnsAndKings(Random& random, double scale) {
    Puzzle puzzle{.kind = "capture"};
    const auto upTo = [scale](int least) { return least + static_cast<int>(scale * (kMostOfEach - least)); };
    const int pawns = random.between(upTo(1) / 2 + 1, upTo(3));
    const int kings = random.between(1, upTo(2));
    // A quarter of the boards are crowded into a corner, where ties and blocking are common.
    const int side = random.below(4) == 0 ? 5 : kChessboard.width;
    for (int placed = 0; placed < pawns + kings;) {
        if (const Square square{random.below(side), random.below(side)}; puzzle.board.at(square) == Item::Empty) {
            puzzle.board.put(square, placed++ < pawns ? Item::Pawn : Item::King);
        }
    }
    return puzzle;
}

std::vector<Square> occupiedSquares(const Board& board) {
    std::vector<Square> squares = board.squaresOf(Item::Pawn);
    std::ranges::copy(board.pieces(), std::back_inserter(squares));
    return squares;
}

/// Fewer pawns, then fewer kings, then all of them nearer to a1.
std::int64_t pawnsAndKingsWeight(const Puzzle& puzzle) {
    constexpr std::int64_t kPerKing = 1000;
    std::int64_t weight =
        (puzzle.board.count(Item::Pawn) * (kMostOfEach + 1) + puzzle.board.count(Item::King)) * kPerKing;
    for (const Square square : occupiedSquares(puzzle.board)) {
        weight += square.file + square.rank;
    }
    return weight;
}

/// One piece or pawn taken off, moved a step, or moved a step together with all that lie beyond it.
std::vector<Puzzle> pawnsAndKingsVariations(const Puzzle& puzzle) {
    const std::vector<Square> squares = occupiedSquares(puzzle.board);
    std::vector<Puzzle> variations;
    const auto addMoved = [&](Step step, const auto& isMoved) {
        Board board;
        for (const Square square : squares) {
            if (const Square to = isMoved(square) ? square + step : square; kChessboard.contains(to)) {
                board.put(to, puzzle.board.at(square));
            }
        }
        if (isWithinJudgeLimits(board)) {
            variations.push_back({.kind = puzzle.kind, .board = std::move(board)});
        }
    };
    constexpr Step kOffTheBoard{kChessboard.width, 0};
    for (const Square chosen : squares) {
        for (const Step step : {kOffTheBoard, Step{-1, 0}, Step{0, -1}, Step{-1, -1}}) {
            addMoved(step, [chosen](Square square) { return square == chosen; });
        }
        addMoved({-1, 0}, [chosen](Square square) { return square.file >= chosen.file; });
        addMoved({0, -1}, [chosen](Square square) { return square.rank >= chosen.rank; });
    }
    return variations;
}

/// However its ties are settled.
bool defeatsNearestPawn(const Puzzle& puzzle) {
    Budget budget({.work = 100'000});
    const Recipe recipe{.pawns = puzzle.board.count(Item::Pawn), .defeatsGreedy = true};
    return kindOf(puzzle).generator->flaws(recipe, puzzle, static_cast<int>(lengthOf(puzzle)), budget) == 0 &&
           !budget.isExhausted();
}

/// Each pawn is left to a king that starts nearest to it, and each king goes its best way.
bool defeatsNearestKing(const Puzzle& puzzle) {
    const std::vector<Square> kings = puzzle.board.pieces();
    std::map<Square, Board> shares;
    for (const Square pawn : puzzle.board.squaresOf(Item::Pawn)) {
        const auto distance = [pawn](Square king) { return MoveSet::written(king - pawn).ranks; };
        const Square nearest = std::ranges::min(kings, {}, distance);
        if (std::ranges::count(kings, distance(nearest), distance) > 1) {
            return false;
        }
        shares[nearest].put(nearest, Item::King);
        shares[nearest].put(pawn, Item::Pawn);
    }
    std::int64_t moves = 0;
    for (const auto& [king, board] : shares) {
        moves += lengthOf({.kind = puzzle.kind, .board = board});
    }
    return moves > lengthOf(puzzle);
}

} // namespace

JudgeFormat pawnsAndKingsFormat() {
    return {.id = "topcoder",
            .name = "TopCoder: PawnsAndKings",
            .site = Site::TopCoder,
            .method = Method{"PawnsAndKings", "minNumberOfMoves"},
            .read = readPawnsAndKings,
            .write = writeTopCoder,
            .answer = answerLength,
            .queries = {.edgeCases = pawnsAndKingsEdgeCases,
                        .random = randomPawnsAndKings,
                        .variations = pawnsAndKingsVariations,
                        .weight = pawnsAndKingsWeight,
                        .wrongIdeas = {{"nearest-pawn", defeatsNearestPawn}, {"nearest-king", defeatsNearestKing}}}};
}

} // namespace chessplan::judge
