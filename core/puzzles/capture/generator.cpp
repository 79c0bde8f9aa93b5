// Uniqueness and hardness are judged with pieces passing through each other, and slides through pawns. The captures of
// any legal plan are also a plan of that easier puzzle, and no longer, so what is ruled out there is ruled out on the
// real board.
#include "core/kind/recipe.hpp"
#include "core/puzzles/capture/terrain/measure.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace chessplan::capture {
namespace {

constexpr int kMaxJudgedPawns = 16;
constexpr int kMaxJudgedPieces = 10;
constexpr int kManyOrders = 1000;

struct Tally {
    int moves = kFar;
    int orders = 0;

    void offer(Tally from, int edge) {
        if (from.moves + edge < moves) {
            *this = {from.moves + edge, from.orders};
        } else if (from.moves + edge == moves) {
            orders = std::min(orders + from.orders, kManyOrders);
        }
    }
};

/// The fewest moves, and how many ways of sharing and ordering the pawns need no more.
Tally tallyOrders(const Problem& problem, Budget& budget) {
    const int pawns = problem.pawnCount;
    const unsigned sets = 1U << pawns;
    std::vector<Tally> taken(sets);
    taken[0] = {0, 1};
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        const int layer = problem.pieces[piece].layer;
        std::vector<Tally> endingOn(std::size_t{sets} * pawns);
        std::vector<Tally> takenNext = taken;
        for (unsigned set = 1; set < sets && budget.spend(pawns * pawns); ++set) {
            for (unsigned lasts = set; lasts != 0; lasts &= lasts - 1) {
                const int last = std::countr_zero(lasts);
                const unsigned before = set ^ (1U << last);
                Tally& tally = endingOn[set * pawns + last];
                tally.offer(taken[before], problem.moves(layer, pawns + piece, last));
                for (unsigned priors = before; priors != 0; priors &= priors - 1) {
                    const int prior = std::countr_zero(priors);
                    tally.offer(endingOn[before * pawns + prior], problem.moves(layer, prior, last));
                }
                takenNext[set].offer(tally, 0);
            }
        }
        taken = std::move(takenNext);
    }
    return taken.back();
}

/// Tries every choice of piece and every tie. `rows` holds each piece's present node.
bool greedyCanFinish(const Problem& problem, std::vector<int>& rows, unsigned left, int moves, Budget& budget) {
    if (std::popcount(left) > moves || !budget.spend(kMaxJudgedPawns)) {
        return false;
    }
    bool finishes = left == 0;
    for (std::size_t piece = 0; piece < rows.size() && !finishes; ++piece) {
        const int row = rows[piece];
        const int* edges = problem.row(problem.pieces[piece].layer, row);
        int nearest = kFar;
        for (unsigned rest = left; rest != 0; rest &= rest - 1) {
            nearest = std::min(nearest, edges[std::countr_zero(rest)]);
        }
        for (unsigned rest = left; rest != 0 && !finishes; rest &= rest - 1) {
            if (const int pawn = std::countr_zero(rest); edges[pawn] == nearest) {
                rows[piece] = pawn;
                finishes = greedyCanFinish(problem, rows, left ^ (1U << pawn), moves - nearest, budget);
            }
        }
        rows[piece] = row;
    }
    return finishes;
}

int captureFlaws(const Recipe& recipe, const Puzzle& puzzle, int par, Budget& budget) {
    if (!recipe.isUnique && !recipe.defeatsGreedy) {
        return 0;
    }
    const std::optional<Problem> problem = measure(Instance(puzzle.board), Accuracy::Exact, budget);
    if (!problem) {
        return kManyOrders;
    }
    int flaws = 0;
    if (recipe.isUnique) {
        const Tally tally = tallyOrders(*problem, budget);
        flaws += tally.moves == par ? tally.orders - 1 : kManyOrders;
    }
    if (recipe.defeatsGreedy) {
        std::vector<int> rows(problem->pieceCount());
        std::iota(rows.begin(), rows.end(), recipe.pawns);
        flaws += greedyCanFinish(*problem, rows, (1U << recipe.pawns) - 1, par, budget) ? 1 : 0;
    }
    return flaws;
}

std::optional<Message> refuseCapture(const Recipe& recipe) {
    if (recipe.pieceCount() == 0 || recipe.pawns == 0) {
        return "A capture puzzle needs at least one piece, and at least one pawn.";
    }
    if (recipe.moves && *recipe.moves < recipe.pawns) {
        return Message("A move captures one pawn at most, so {0} pawns need a par of {0} or more.", recipe.pawns);
    }
    if ((recipe.isUnique || recipe.defeatsGreedy) &&
        (recipe.pawns > kMaxJudgedPawns || recipe.pieceCount() > kMaxJudgedPieces)) {
        return Message("Unique and hard puzzles are limited to {} pawns and {} pieces.", kMaxJudgedPawns,
                       kMaxJudgedPieces);
    }
    return std::nullopt;
}

} // namespace

const GeneratorSpec& captureGenerator() {
    static const GeneratorSpec spec{
        .presets = {{{.size = {6, 6}, .pieces = {{Item::King, 1}}, .pawns = 3},
                     {.size = {8, 8}, .pieces = {{Item::King, 1}, {Item::Knight, 1}}, .pawns = 5},
                     {.size = {8, 8},
                      .pieces = {{Item::King, 1}, {Item::Knight, 1}},
                      .pawns = 7,
                      .walls = 4,
                      .defeatsGreedy = true}}},
        .refuse = refuseCapture,
        .flaws = captureFlaws};
    return spec;
}

} // namespace chessplan::capture
