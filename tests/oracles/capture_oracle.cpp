#include "tests/oracles/capture_oracle.hpp"

#include "tests/oracles/distances.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <memory_resource>
#include <numeric>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace chessplan::test {
namespace {

constexpr std::size_t kCaptorCount = kCaptors.size();
/// The squares of each type of piece, and last of the pawns, as bits.
using CaptureBits = std::array<std::uint64_t, kCaptorCount + 1>;

struct CaptureBitsHash {
    std::size_t operator()(const CaptureBits& bits) const {
        return std::accumulate(bits.begin(), bits.end(), std::uint64_t{0},
                               [](std::uint64_t hash, std::uint64_t set) { return Random(hash + set).next(); });
    }
};

constexpr int kTextbookFar = 20'000;

/// The rules of capture, on bits.
class CaptureMoves {
public:
    explicit CaptureMoves(const Board& board) {
        const Size size = board.size();
        for (int index = 0; index < size.area(); ++index) {
            start_.back() |= std::uint64_t{board.items()[index] == Item::Pawn} << index;
            for (std::size_t kind = 0; kind < kCaptorCount; ++kind) {
                start_[kind] |= std::uint64_t{board.items()[index] == kCaptors[kind]} << index;
                for (const Step step : builtIn(kCaptors[kind]).moves.steps()) {
                    if (const Square to = size.square(index) + step; board.isOpen(to)) {
                        reach_[kind][index] |= std::uint64_t{1} << size.index(to);
                    }
                }
            }
        }
    }

    [[nodiscard]] const CaptureBits& start() const { return start_; }

    template <typename Visit>
    void forEachNext(const CaptureBits& bits, const Visit& visit) const {
        const std::uint64_t occupied = std::reduce(bits.begin(), bits.end() - 1, std::uint64_t{0}, std::bit_or());
        for (std::size_t kind = 0; kind < kCaptorCount; ++kind) {
            for (std::uint64_t pieces = bits[kind]; pieces != 0; pieces &= pieces - 1) {
                const int from = std::countr_zero(pieces);
                for (std::uint64_t free = reach_[kind][from] & ~occupied; free != 0; free &= free - 1) {
                    const std::uint64_t landing = free & -free;
                    CaptureBits next = bits;
                    next[kind] ^= landing | std::uint64_t{1} << from;
                    next.back() &= ~landing;
                    visit(next);
                }
            }
        }
    }

private:
    CaptureBits start_{};
    std::array<std::array<std::uint64_t, 64>, kCaptorCount> reach_{};
};

/// Each pawn's distance from the nearest piece or other pawn, summed, plus the least extra for the first capture; or
/// the farthest pawn's distance from a piece, if that is more.
class NearestEstimate {
public:
    explicit NearestEstimate(const Board& board) {
        for (const Square pawn : board.squaresOf(Item::Pawn)) {
            for (std::size_t kind = 0; kind < kCaptorCount; ++kind) {
                const Distances found = distancesFrom(board, pawn, kCaptors[kind]);
                auto& rings = rings_[board.size().index(pawn)];
                for (const int index : found.order) {
                    rings.resize(std::max<std::size_t>(rings.size(), found.moves[index] + 1));
                    rings[found.moves[index]][kind] |= std::uint64_t{1} << index;
                }
            }
        }
    }

    int operator()(const CaptureBits& bits) const {
        int sum = 0;
        int farthest = 0;
        int leastExtra = bits.back() == 0 ? 0 : kTextbookFar;
        for (std::uint64_t pawns = bits.back(); pawns != 0; pawns &= pawns - 1) {
            const auto& rings = rings_[std::countr_zero(pawns)];
            const auto firstRingWith = [&](std::uint64_t others) {
                for (int moves = 1; moves < std::ssize(rings); ++moves) {
                    for (std::size_t kind = 0; kind < kCaptorCount; ++kind) {
                        if ((rings[moves][kind] & (bits[kind] | others)) != 0) {
                            return moves;
                        }
                    }
                }
                return kTextbookFar;
            };
            const int fromPiece = firstRingWith(0);
            const int fromAny = firstRingWith(bits.back());
            sum += fromAny;
            farthest = std::max(farthest, fromPiece);
            leastExtra = std::min(leastExtra, fromPiece - fromAny);
        }
        return std::max(sum + leastExtra, farthest);
    }

private:
    /// By pawn's square, distance and kind of piece.
    std::array<std::vector<std::array<std::uint64_t, kCaptorCount>>, 64> rings_;
};

/// Lowers `done`, the cost of each set of pawns, by letting one more piece help.
void addTextbookPiece(const Board& board, Square piece, const std::vector<Square>& pawns,
                      std::vector<std::uint16_t>& done, std::vector<std::uint16_t>& endingAt) {
    const std::size_t count = pawns.size();
    std::array<int, 24> first{};
    std::array<std::array<int, 24>, 24> between{};
    for (std::size_t pawn = 0; pawn < count; ++pawn) {
        const std::vector<int> moves = distancesFrom(board, pawns[pawn], board.at(piece)).moves;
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
    const CaptureMoves rules(board);
    std::pmr::monotonic_buffer_resource arena;
    std::pmr::unordered_set<CaptureBits, CaptureBitsHash> seen({rules.start()}, 0, &arena);
    std::vector<CaptureBits> level{rules.start()};
    for (int moves = 0; !level.empty(); ++moves) {
        if (std::ranges::any_of(level, [](const CaptureBits& bits) { return bits.back() == 0; })) {
            return moves;
        }
        std::vector<CaptureBits> next;
        for (const CaptureBits& bits : level) {
            if (seen.size() > mostPositions) {
                return std::nullopt;
            }
            rules.forEachNext(bits, [&](const CaptureBits& child) {
                if (seen.insert(child).second) {
                    next.push_back(child);
                }
            });
        }
        level = std::move(next);
    }
    return std::optional<int>();
}

std::optional<std::optional<int>> captureByPlainAStarWithin(const Board& board, std::size_t mostPositions) {
    const CaptureMoves rules(board);
    const NearestEstimate estimate(board);
    std::pmr::monotonic_buffer_resource arena;
    std::pmr::unordered_map<CaptureBits, int, CaptureBitsHash> fewest(&arena);
    std::map<int, std::vector<std::pair<CaptureBits, int>>> open;
    const auto reach = [&](const CaptureBits& bits, int moves) {
        if (const auto [known, isNew] = fewest.try_emplace(bits, moves); isNew || moves < known->second) {
            known->second = moves;
            open[moves + estimate(bits)].emplace_back(bits, moves);
        }
    };
    for (reach(rules.start(), 0); !open.empty() && open.begin()->first < kTextbookFar;) {
        const std::pair<CaptureBits, int> best = open.begin()->second.back();
        open.begin()->second.pop_back();
        if (open.begin()->second.empty()) {
            open.erase(open.begin());
        }
        if (best.first.back() == 0) {
            return best.second;
        }
        if (fewest.size() > mostPositions) {
            return std::nullopt;
        }
        if (best.second == fewest[best.first]) {
            rules.forEachNext(best.first, [&](const CaptureBits& child) { reach(child, best.second + 1); });
        }
    }
    return std::optional<int>();
}

std::optional<int> fewestMovesToMakeWay(const Board& board, Square blocker) {
    // Where each piece stands, and the pawns still to land on. The others' moves are free, so they go to the front.
    using State = std::pair<std::vector<Square>, std::vector<Square>>;
    const std::vector<Square> starts = board.pieces();
    std::set<State> seen;
    for (std::deque<std::pair<State, int>> queue{{{starts, board.squaresOf(Item::Pawn)}, 0}}; !queue.empty();) {
        const auto [state, moves] = queue.front();
        queue.pop_front();
        if (state.second.empty()) {
            return moves;
        }
        if (!seen.insert(state).second) {
            continue;
        }
        for (std::size_t piece = 0; piece < starts.size(); ++piece) {
            for (const Step step : board.movesOf(board.at(starts[piece])).steps()) {
                const Square to = state.first[piece] + step;
                if (!board.isOpen(to) || std::ranges::count(state.first, to) > 0) {
                    continue;
                }
                State next = state;
                next.first[piece] = to;
                if (starts[piece] == blocker) {
                    queue.emplace_back(std::move(next), moves + 1);
                } else {
                    std::erase(next.second, to);
                    queue.emplace_front(std::move(next), moves);
                }
            }
        }
    }
    return std::nullopt;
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

Board randomTangle(Size size, Random& random) {
    const int walls = random.between(size.area() / 4, size.area() / 2);
    const int pawns = random.between(1, 1 + size.area() / 5);
    const int pieces = std::max(2, size.area() - walls - pawns - random.below(4));
    const int kings = random.between(1, 1 + pieces / 3);
    return randomCaptureBoard({size, kings, pieces - kings, pawns, walls}, random);
}

} // namespace chessplan::test
