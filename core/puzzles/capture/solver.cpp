// A* over joint positions. Its bound is the exact optimum with blocking ignored, from a table over sets of pawns.
#include "core/puzzles/capture/solver.hpp"

#include "core/board/distances.hpp"
#include "core/board/position.hpp"
#include "core/text/text.hpp"

#include <algorithm>
#include <bit>
#include <fmt/core.h>
#include <queue>
#include <set>

namespace chessplan::capture {
namespace {

constexpr int kFar = 100'000'000;
constexpr int kMostPawns = 16;

struct Pawn {
    Square square;
    std::vector<int> byKing;
    std::vector<int> byKnight;

    [[nodiscard]] int movesFrom(const Board& board, Square from, Item piece) const {
        const int moves = (piece == Item::King ? byKing : byKnight)[board.size().index(from)];
        return moves == kUnreachable ? kFar : moves;
    }
};

int relaxedOptimum(const Board& board, const std::vector<Pawn>& all, Budget& budget) {
    std::vector<const Pawn*> pawns;
    for (const Pawn& pawn : all) {
        if (board.at(pawn.square) == Item::Pawn) {
            pawns.push_back(&pawn);
        }
    }
    const std::size_t count = pawns.size();
    std::vector<int> done(std::size_t{1} << count, kFar);
    std::vector<int> at(done.size() * count);
    done[0] = 0;
    for (const Square piece : board.pieces()) {
        const std::vector<int> before = done;
        for (unsigned set = 1; set < done.size() && budget.spend(count * count); ++set) {
            for (unsigned lasts = set; lasts != 0; lasts &= lasts - 1) {
                const int last = std::countr_zero(lasts);
                const unsigned rest = set ^ (1U << last);
                int best = std::min(kFar, before[rest] + pawns[last]->movesFrom(board, piece, board.at(piece)));
                for (unsigned others = rest; others != 0; others &= others - 1) {
                    const int other = std::countr_zero(others);
                    best = std::min(best, at[rest * count + other] +
                                              pawns[last]->movesFrom(board, pawns[other]->square, board.at(piece)));
                }
                at[set * count + last] = best;
                done[set] = std::min(done[set], best);
            }
        }
    }
    return done.back();
}

struct Node {
    int bound = 0;
    Position position;
    Plan plan;

    bool operator<(const Node& other) const {
        return bound != other.bound ? bound > other.bound : plan.size() < other.plan.size();
    }
};

} // namespace

Solution solveBoard(const Board& board, Budget& budget) {
    if (board.count(Item::Pawn) > kMostPawns) {
        return {};
    }
    std::vector<Pawn> pawns;
    for (const Square square : board.squaresOf(Item::Pawn)) {
        pawns.push_back(
            {square, distancesFrom(board, square, kKingSteps).moves, distancesFrom(board, square, kKnightSteps).moves});
    }
    std::priority_queue<Node> open;
    std::set<std::vector<Item>> closed;
    open.push({relaxedOptimum(board, pawns, budget), Position(board, {}), {}});
    while (!open.empty() && open.top().bound < kFar && !budget.isExhausted()) {
        const Node node = open.top();
        open.pop();
        const Board& now = node.position.board();
        if (!closed.emplace(now.items().begin(), now.items().end()).second) {
            continue;
        }
        if (now.count(Item::Pawn) == 0) {
            Solution solution =
                Solution::solved(node.plan, {.summary = "No shorter plan exists.",
                                             .argument = fmt::format("A search of {} ruled out every shorter plan.",
                                                                     counted(std::ssize(closed), "position"))});
            solution.bound = solution.count();
            return solution;
        }
        for (const Square piece : now.pieces()) {
            for (const Move move : node.position.legalMovesFrom(piece)) {
                Node next = node;
                next.position.play(move);
                next.plan.push_back(move);
                next.bound = static_cast<int>(next.plan.size()) + relaxedOptimum(next.position.board(), pawns, budget);
                open.push(std::move(next));
            }
        }
        if (!budget.fits((open.size() + closed.size()) * (board.size().area() + 400))) {
            budget.giveUpForMemory();
        }
    }
    return budget.isExhausted() ? Solution{} : Solution::impossible({.summary = "No plan captures every pawn."});
}

} // namespace chessplan::capture
