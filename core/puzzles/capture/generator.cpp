// Uniqueness and hardness are judged with pieces passing through each other. The captures of any legal plan are also a
// plan of that easier puzzle, and no longer, so what is ruled out there is ruled out on the real board.
#include "core/puzzles/capture/generator.hpp"

#include "core/graph/distance_map.hpp"

#include <algorithm>
#include <bit>
#include <fmt/core.h>

namespace chessplan {
namespace {

constexpr int kMaxJudgedPawns = 16;
constexpr int kMaxJudgedPieces = 10;
constexpr int kOutOfReach = 100'000'000;
constexpr int kManyOrders = 1000;

/// One piece's moves to each pawn: a row from each pawn, then a row from its own square.
using Legs = std::vector<std::vector<int>>;

std::vector<Legs> legsOfPieces(const Board& board, Budget& budget) {
    const std::vector<Square> pawns = board.squaresOf(Item::Pawn);
    std::vector<Legs> all;
    for (const Square piece : board.pieces()) {
        std::vector<Square> starts = pawns;
        starts.push_back(piece);
        Legs& legs = all.emplace_back();
        for (const Square start : starts) {
            std::vector<int>& row = legs.emplace_back(pawns.size(), kOutOfReach);
            if (!budget.spend(board.size().area())) {
                continue;
            }
            const DistanceMap found(board, start, board.at(piece));
            std::ranges::transform(pawns, row.begin(), [&](Square pawn) {
                return found.reaches(pawn) ? found.movesTo(pawn) : kOutOfReach;
            });
        }
    }
    return all;
}

struct Tally {
    int moves = kOutOfReach;
    int orders = 0;

    void offer(Tally from, int leg) {
        if (from.moves + leg < moves) {
            *this = {from.moves + leg, from.orders};
        } else if (from.moves + leg == moves) {
            orders = std::min(orders + from.orders, kManyOrders);
        }
    }
};

/// The fewest moves, and how many ways of sharing and ordering the pawns need no more.
Tally tallyOrders(const std::vector<Legs>& pieces, int pawns, Budget& budget) {
    const unsigned sets = 1U << pawns;
    std::vector<Tally> taken(sets);
    taken[0] = {0, 1};
    for (const Legs& legs : pieces) {
        std::vector<Tally> endingOn(std::size_t{sets} * pawns);
        std::vector<Tally> takenNext = taken;
        for (unsigned set = 1; set < sets && budget.spend(pawns * pawns); ++set) {
            for (unsigned lasts = set; lasts != 0; lasts &= lasts - 1) {
                const int last = std::countr_zero(lasts);
                const unsigned before = set ^ (1U << last);
                Tally& tally = endingOn[set * pawns + last];
                tally.offer(taken[before], legs[pawns][last]);
                for (unsigned priors = before; priors != 0; priors &= priors - 1) {
                    const int prior = std::countr_zero(priors);
                    tally.offer(endingOn[before * pawns + prior], legs[prior][last]);
                }
                takenNext[set].offer(tally, 0);
            }
        }
        taken = std::move(takenNext);
    }
    return taken.back();
}

/// Tries every choice of piece and every tie. `rows` holds each piece's present row of its Legs.
bool greedyCanFinish(const std::vector<Legs>& pieces, std::vector<int>& rows, unsigned left, int moves,
                     Budget& budget) {
    if (std::popcount(left) > moves || !budget.spend(kMaxJudgedPawns)) {
        return false;
    }
    bool finishes = left == 0;
    for (std::size_t piece = 0; piece < pieces.size() && !finishes; ++piece) {
        const int row = rows[piece];
        const std::vector<int>& legs = pieces[piece][row];
        int nearest = kOutOfReach;
        for (unsigned rest = left; rest != 0; rest &= rest - 1) {
            nearest = std::min(nearest, legs[std::countr_zero(rest)]);
        }
        for (unsigned rest = left; rest != 0 && !finishes; rest &= rest - 1) {
            if (const int pawn = std::countr_zero(rest); legs[pawn] == nearest) {
                rows[piece] = pawn;
                finishes = greedyCanFinish(pieces, rows, left ^ (1U << pawn), moves - nearest, budget);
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
    const std::vector<Legs> pieces = legsOfPieces(puzzle.board, budget);
    int flaws = 0;
    if (recipe.isUnique) {
        const Tally tally = tallyOrders(pieces, recipe.pawns, budget);
        flaws += tally.moves == par ? tally.orders - 1 : kManyOrders;
    }
    if (recipe.defeatsGreedy) {
        std::vector<int> rows(pieces.size(), recipe.pawns);
        flaws += greedyCanFinish(pieces, rows, (1U << recipe.pawns) - 1, par, budget) ? 1 : 0;
    }
    return flaws;
}

std::optional<Message> refuseCapture(const Recipe& recipe) {
    if (recipe.kings + recipe.knights == 0 || recipe.pawns == 0) {
        return "A capture puzzle needs at least one king or knight, and at least one pawn.";
    }
    if (recipe.moves && *recipe.moves < recipe.pawns) {
        return fmt::format("A move captures one pawn at most, so {0} pawns need a par of {0} or more.", recipe.pawns);
    }
    if ((recipe.isUnique || recipe.defeatsGreedy) &&
        (recipe.pawns > kMaxJudgedPawns || recipe.kings + recipe.knights > kMaxJudgedPieces)) {
        return fmt::format("Unique and hard puzzles are limited to {} pawns and {} pieces.", kMaxJudgedPawns,
                           kMaxJudgedPieces);
    }
    return std::nullopt;
}

} // namespace

const GeneratorSpec& captureGenerator() {
    static const GeneratorSpec spec{
        .presets = {{{.size = {6, 6}, .kings = 1, .pawns = 3},
                     {.size = {8, 8}, .kings = 1, .knights = 1, .pawns = 5},
                     {.size = {8, 8}, .kings = 1, .knights = 1, .pawns = 7, .walls = 4, .defeatsGreedy = true}}},
        .refuse = refuseCapture,
        .flaws = captureFlaws};
    return spec;
}

} // namespace chessplan
