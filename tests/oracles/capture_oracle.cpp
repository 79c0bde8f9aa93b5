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

/// The squares of each type of piece, and last of the pawns, as bits.
template <std::size_t Kinds>
using CaptureBits = std::array<std::uint64_t, Kinds + 1>;
constexpr std::size_t kMostKinds = 8;

std::vector<Item> captorsOf(const Board& board) {
    std::vector<Item> captors = board.contents();
    std::erase_if(captors, std::not_fn(isPiece));
    return captors;
}

struct CaptureBitsHash {
    std::size_t operator()(const auto& bits) const {
        return std::accumulate(bits.begin(), bits.end(), std::uint64_t{0},
                               [](std::uint64_t hash, std::uint64_t set) { return Random(hash + set).next(); });
    }
};

constexpr int kTextbookFar = 20'000;

/// The rules of capture, on bits.
template <std::size_t Kinds>
class CaptureMoves {
public:
    explicit CaptureMoves(const Board& board) {
        const Size size = board.size();
        const std::vector<Item> captors = captorsOf(board);
        for (int index = 0; index < size.area(); ++index) {
            start_.back() |= std::uint64_t{board.items()[index] == Item::Pawn} << index;
            for (std::size_t kind = 0; kind < captors.size(); ++kind) {
                start_[kind] |= std::uint64_t{board.items()[index] == captors[kind]} << index;
                for (const Step step : board.movesOf(captors[kind]).leaps()) {
                    if (const Square to = size.square(index) + step; board.isOpen(to)) {
                        reach_[kind][index] |= std::uint64_t{1} << size.index(to);
                    }
                }
                for (const Step step : board.movesOf(captors[kind]).slides()) {
                    std::uint64_t passed = 0;
                    for (Square to = size.square(index) + step; board.isOpen(to); to = to + step) {
                        slides_[kind][index].emplace_back(size.index(to), passed);
                        passed |= std::uint64_t{1} << size.index(to);
                    }
                }
            }
        }
    }

    [[nodiscard]] const CaptureBits<Kinds>& start() const { return start_; }

    template <typename Visit>
    void forEachNext(const CaptureBits<Kinds>& bits, const Visit& visit) const {
        const std::uint64_t occupied = std::reduce(bits.begin(), bits.end() - 1, std::uint64_t{0}, std::bit_or());
        for (std::size_t kind = 0; kind < Kinds; ++kind) {
            for (std::uint64_t pieces = bits[kind]; pieces != 0; pieces &= pieces - 1) {
                const int from = std::countr_zero(pieces);
                std::uint64_t reach = reach_[kind][from];
                for (const auto& [to, passed] : slides_[kind][from]) {
                    reach |= std::uint64_t{(passed & (occupied | bits.back())) == 0} << to;
                }
                for (std::uint64_t free = reach & ~occupied; free != 0; free &= free - 1) {
                    const std::uint64_t landing = free & -free;
                    CaptureBits<Kinds> next = bits;
                    next[kind] ^= landing | std::uint64_t{1} << from;
                    next.back() &= ~landing;
                    visit(next);
                }
            }
        }
    }

private:
    CaptureBits<Kinds> start_{};
    std::array<std::array<std::uint64_t, 64>, Kinds> reach_{};
    /// Where each slide ends, and the squares that it passes.
    std::array<std::array<std::vector<std::pair<int, std::uint64_t>>, 64>, Kinds> slides_;
};

/// Each pawn's distance from the nearest piece or other pawn, summed, plus the least extra for the first capture; or
/// the farthest pawn's distance from a piece, if that is more.
template <std::size_t Kinds>
class NearestEstimate {
public:
    explicit NearestEstimate(const Board& board) {
        const std::vector<Item> captors = captorsOf(board);
        for (const Square pawn : board.squaresOf(Item::Pawn)) {
            for (std::size_t kind = 0; kind < captors.size(); ++kind) {
                const Distances found = distancesFrom(board, pawn, captors[kind]);
                auto& rings = rings_[board.size().index(pawn)];
                for (const int index : found.order) {
                    rings.resize(std::max<std::size_t>(rings.size(), found.moves[index] + 1));
                    rings[found.moves[index]][kind] |= std::uint64_t{1} << index;
                }
            }
        }
    }

    int operator()(const CaptureBits<Kinds>& bits) const {
        int sum = 0;
        int farthest = 0;
        int leastExtra = bits.back() == 0 ? 0 : kTextbookFar;
        for (std::uint64_t pawns = bits.back(); pawns != 0; pawns &= pawns - 1) {
            const auto& rings = rings_[std::countr_zero(pawns)];
            const auto firstRingWith = [&](std::uint64_t others) {
                for (int moves = 1; moves < std::ssize(rings); ++moves) {
                    for (std::size_t kind = 0; kind < Kinds; ++kind) {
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
    std::array<std::vector<std::array<std::uint64_t, Kinds>>, 64> rings_;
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

template <std::size_t Kinds>
std::optional<std::optional<int>> breadthFirst(const Board& board, std::size_t mostPositions) {
    const CaptureMoves<Kinds> rules(board);
    std::pmr::monotonic_buffer_resource arena;
    std::pmr::unordered_set<CaptureBits<Kinds>, CaptureBitsHash> seen({rules.start()}, 0, &arena);
    std::vector<CaptureBits<Kinds>> level{rules.start()};
    for (int moves = 0; !level.empty(); ++moves) {
        if (std::ranges::any_of(level, [](const CaptureBits<Kinds>& bits) { return bits.back() == 0; })) {
            return moves;
        }
        std::vector<CaptureBits<Kinds>> next;
        for (const CaptureBits<Kinds>& bits : level) {
            if (seen.size() > mostPositions) {
                return std::nullopt;
            }
            rules.forEachNext(bits, [&](const CaptureBits<Kinds>& child) {
                if (seen.insert(child).second) {
                    next.push_back(child);
                }
            });
        }
        level = std::move(next);
    }
    return std::optional<int>();
}

template <std::size_t Kinds>
std::optional<std::optional<int>> plainAStar(const Board& board, std::size_t mostPositions) {
    const CaptureMoves<Kinds> rules(board);
    const NearestEstimate<Kinds> estimate(board);
    std::pmr::monotonic_buffer_resource arena;
    std::pmr::unordered_map<CaptureBits<Kinds>, int, CaptureBitsHash> fewest(&arena);
    std::map<int, std::vector<std::pair<CaptureBits<Kinds>, int>>> open;
    const auto reach = [&](const CaptureBits<Kinds>& bits, int moves) {
        if (const auto [known, isNew] = fewest.try_emplace(bits, moves); isNew || moves < known->second) {
            known->second = moves;
            open[moves + estimate(bits)].emplace_back(bits, moves);
        }
    };
    for (reach(rules.start(), 0); !open.empty() && open.begin()->first < kTextbookFar;) {
        const std::pair<CaptureBits<Kinds>, int> best = open.begin()->second.back();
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
            rules.forEachNext(best.first, [&](const CaptureBits<Kinds>& child) { reach(child, best.second + 1); });
        }
    }
    return std::optional<int>();
}

} // namespace

std::optional<int> captureByJointSearch(const Board& board) {
    return captureByJointSearchWithin(board, std::numeric_limits<std::size_t>::max()).value();
}

std::optional<std::optional<int>> captureByJointSearchWithin(const Board& board, std::size_t mostPositions) {
    return (captorsOf(board).size() <= 2 ? breadthFirst<2> : breadthFirst<kMostKinds>)(board, mostPositions);
}

std::optional<std::optional<int>> captureByPlainAStarWithin(const Board& board, std::size_t mostPositions) {
    return (captorsOf(board).size() <= 2 ? plainAStar<2> : plainAStar<kMostKinds>)(board, mostPositions);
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
