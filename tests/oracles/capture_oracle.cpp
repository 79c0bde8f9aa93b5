#include "tests/oracles/capture_oracle.hpp"

#include "core/board/distances.hpp"

#include <algorithm>
#include <bit>
#include <unordered_set>

namespace chessplan::test {
namespace {

/// The squares of the kings, the knights and the pawns, as bits.
using CaptureBits = std::array<std::uint64_t, 3>;

struct CaptureBitsHash {
    std::size_t operator()(const CaptureBits& bits) const {
        return Random(Random(Random(bits[0]).next() + bits[1]).next() + bits[2]).next();
    }
};

constexpr int kTextbookFar = 20'000;

/// Lowers `done`, the cost of each set of pawns, by letting one more piece help.
void addTextbookPiece(const Board& board, Square piece, const std::vector<Square>& pawns,
                      std::vector<std::uint16_t>& done, std::vector<std::uint16_t>& endingAt) {
    const std::size_t count = pawns.size();
    std::array<int, 24> first{};
    std::array<std::array<int, 24>, 24> between{};
    for (std::size_t pawn = 0; pawn < count; ++pawn) {
        const std::vector<int> moves = distancesFrom(board, pawns[pawn], stepsOf(board.at(piece))).moves;
        const auto movesTo = [&](Square square) {
            const int found = moves[board.size().index(square)];
            return found == kUnreachable ? kTextbookFar : found;
        };
        first[pawn] = movesTo(piece);
        std::ranges::transform(pawns, between[pawn].begin(), movesTo);
    }
    for (std::size_t set = 1; set < done.size(); ++set) {
        for (std::size_t lasts = set; lasts != 0; lasts &= lasts - 1) {
            const int last = std::countr_zero(lasts);
            const std::size_t rest = set ^ (std::size_t{1} << last);
            int best = std::min(kTextbookFar, done[rest] + first[last]);
            for (std::size_t others = rest; others != 0; others &= others - 1) {
                const int other = std::countr_zero(others);
                best = std::min(best, endingAt[rest * count + other] + between[last][other]);
            }
            endingAt[set * count + last] = static_cast<std::uint16_t>(best);
        }
    }
    for (std::size_t set = 1; set < done.size(); ++set) {
        for (std::size_t lasts = set; lasts != 0; lasts &= lasts - 1) {
            done[set] = std::min(done[set], endingAt[set * count + std::countr_zero(lasts)]);
        }
    }
}

} // namespace

std::optional<int> captureByJointSearch(const Board& board) {
    return captureByJointSearchWithin(board, std::numeric_limits<std::size_t>::max()).value();
}

std::optional<std::optional<int>> captureByJointSearchWithin(const Board& board, std::size_t mostPositions) {
    const Size size = board.size();
    constexpr std::array kItems{Item::King, Item::Knight, Item::Pawn};
    CaptureBits start{};
    for (std::size_t kind = 0; kind < kItems.size(); ++kind) {
        for (const Square square : board.squaresOf(kItems[kind])) {
            start[kind] |= std::uint64_t{1} << size.index(square);
        }
    }
    std::unordered_set<CaptureBits, CaptureBitsHash> seen{start};
    std::vector<CaptureBits> level{start};
    for (int moves = 0; !level.empty(); ++moves) {
        if (std::ranges::any_of(level, [](const CaptureBits& bits) { return bits[2] == 0; })) {
            return moves;
        }
        std::vector<CaptureBits> next;
        const auto tryMove = [&](CaptureBits bits, int kind, int from, Square to) {
            const std::uint64_t landing = board.isOpen(to) ? std::uint64_t{1} << size.index(to) : 0;
            if ((landing & ~(bits[0] | bits[1])) != 0) {
                bits[kind] ^= landing | (std::uint64_t{1} << from);
                bits[2] &= ~landing;
                if (seen.insert(bits).second) {
                    next.push_back(bits);
                }
            }
        };
        for (const CaptureBits& bits : level) {
            if (seen.size() > mostPositions) {
                return std::nullopt;
            }
            for (const int kind : {0, 1}) {
                for (std::uint64_t pieces = bits[kind]; pieces != 0; pieces &= pieces - 1) {
                    const int from = std::countr_zero(pieces);
                    for (const Step step : stepsOf(kItems[kind])) {
                        tryMove(bits, kind, from, size.square(from) + step);
                    }
                }
            }
        }
        level = std::move(next);
    }
    return std::optional<int>();
}

std::optional<int> captureByTextbookTable(const Board& board) {
    const std::vector<Square> pawns = board.squaresOf(Item::Pawn);
    std::vector<std::uint16_t> done(std::size_t{1} << pawns.size(), kTextbookFar);
    std::vector<std::uint16_t> endingAt(done.size() * pawns.size());
    done[0] = 0;
    for (const Square piece : board.pieces()) {
        addTextbookPiece(board, piece, pawns, done, endingAt);
    }
    return done.back() < kTextbookFar ? std::optional<int>(done.back()) : std::nullopt;
}

Board randomCaptureBoard(const CaptureRecipe& recipe, Random& random) {
    Board board(recipe.size);
    scatter(board, Item::King, recipe.kings, random);
    scatter(board, Item::Knight, recipe.knights, random);
    scatter(board, Item::Pawn, recipe.pawns, random);
    scatter(board, Item::Wall, recipe.walls, random);
    return board;
}

} // namespace chessplan::test
