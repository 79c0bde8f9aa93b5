#include "tests/oracles/swap_oracle.hpp"

#include "tests/oracles/distances.hpp"

#include <bit>
#include <queue>
#include <unordered_set>

namespace chessplan::test {
namespace {

using SwapMasks = SwapTable::Masks;

SwapMasks swapMasksOf(const Board& board) {
    SwapMasks masks{};
    for (const Square square : board.pieces()) {
        masks[board.at(square) == Item::Knight ? 0 : 1] |= std::uint64_t{1} << board.size().index(square);
    }
    return masks;
}

std::vector<std::uint64_t> knightMasksOf(const Board& board) {
    std::vector<std::uint64_t> reach(board.size().area());
    for (int index = 0; index < board.size().area(); ++index) {
        for (const Step step : stepsOf(Item::Knight)) {
            if (const Square to = board.size().square(index) + step; board.isOpen(to)) {
                reach[index] |= std::uint64_t{1} << board.size().index(to);
            }
        }
    }
    return reach;
}

template <typename Visit>
void forEachSwapMove(const std::vector<std::uint64_t>& reach, SwapMasks masks, const Visit& visit) {
    for (const int colour : {0, 1}) {
        for (std::uint64_t knights = masks[colour]; knights != 0; knights &= knights - 1) {
            const int from = std::countr_zero(knights);
            for (std::uint64_t free = reach[from] & ~masks[0] & ~masks[1]; free != 0; free &= free - 1) {
                SwapMasks next = masks;
                next[colour] ^= std::uint64_t{1} << from | std::uint64_t{1} << std::countr_zero(free);
                visit(next, colour);
            }
        }
    }
}

/// The Hungarian method, on the knights and goal squares that do not coincide. Row and column 0 are dummies.
int cheapestAssignment(const std::vector<std::vector<int>>& distances, std::uint64_t knights, std::uint64_t goals) {
    constexpr int kFar = 1 << 20;
    using Line = std::array<int, 33>;
    Line from{};
    Line to{};
    int count = 0;
    for (std::uint64_t left = knights & ~goals, wanted = goals & ~knights; left != 0; left &= left - 1) {
        from[++count] = std::countr_zero(left);
        to[count] = std::countr_zero(wanted);
        wanted &= wanted - 1;
    }
    Line rowDual{};
    Line columnDual{};
    Line rowAt{};
    Line previous{};
    for (int row = 1; row <= count; ++row) {
        Line slack;
        slack.fill(kFar);
        std::uint64_t used = 0;
        int column = 0;
        for (rowAt[0] = row; rowAt[column] != 0;) {
            used |= std::uint64_t{1} << column;
            const int current = rowAt[column];
            int nearest = 0;
            for (int other = 1; other <= count; ++other) {
                if ((used >> other & 1) == 0) {
                    const int cost = distances[from[current]][to[other]] - rowDual[current] - columnDual[other];
                    if (cost < slack[other]) {
                        slack[other] = cost;
                        previous[other] = column;
                    }
                    nearest = nearest == 0 || slack[other] < slack[nearest] ? other : nearest;
                }
            }
            const int change = slack[nearest];
            for (int other = 0; other <= count; ++other) {
                if ((used >> other & 1) == 0) {
                    slack[other] -= change;
                } else {
                    rowDual[rowAt[other]] += change;
                    columnDual[other] -= change;
                }
            }
            column = nearest;
        }
        for (; column != 0; column = previous[column]) {
            rowAt[column] = rowAt[previous[column]];
        }
    }
    return -columnDual[0];
}

} // namespace

SwapTable::SwapTable(const Board& origin, int deepest) : moves_{{swapMasksOf(origin), 0}} {
    const std::vector<std::uint64_t> reach = knightMasksOf(origin);
    std::vector<Masks> layer{swapMasksOf(origin)};
    for (int depth = 0; !layer.empty() && depth < deepest; ++depth) {
        std::vector<Masks> next;
        for (const Masks& masks : layer) {
            forEachSwapMove(reach, masks, [&](const Masks& child, int /*colour*/) {
                if (moves_.try_emplace(child, depth + 1).second) {
                    next.push_back(child);
                }
            });
        }
        layer = std::move(next);
    }
}

std::optional<int> SwapTable::movesTo(const Board& board) const {
    const auto found = moves_.find(swapMasksOf(board));
    return found == moves_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::optional<int>> swapByPlainSearchWithin(const Board& start, const Board& goal, int mostPositions) {
    const std::vector<std::uint64_t> reach = knightMasksOf(start);
    const SwapMasks last = swapMasksOf(goal);
    std::unordered_set<SwapMasks, SwapTable::Hash> seen{swapMasksOf(start)};
    for (std::queue<std::pair<SwapMasks, int>> queue({{swapMasksOf(start), 0}}); !queue.empty(); queue.pop()) {
        if (queue.front().first == last) {
            return queue.front().second;
        }
        if (std::ssize(seen) > mostPositions) {
            return std::nullopt;
        }
        forEachSwapMove(reach, queue.front().first, [&](const SwapMasks& child, int /*colour*/) {
            if (seen.insert(child).second) {
                queue.emplace(child, queue.front().second + 1);
            }
        });
    }
    return std::optional<int>();
}

std::optional<int> swapByPlainAStar(const Board& start, const Board& goal) {
    const std::vector<std::uint64_t> reach = knightMasksOf(start);
    std::vector<std::vector<int>> distances(start.size().area());
    for (int index = 0; index < start.size().area(); ++index) {
        distances[index] = distancesFrom(start, start.size().square(index), Item::Knight).moves;
    }
    const SwapMasks first = swapMasksOf(start);
    const SwapMasks last = swapMasksOf(goal);
    const auto boundOf = [&](const SwapMasks& masks, int colour) {
        return cheapestAssignment(distances, masks[colour], last[colour]);
    };
    struct Entry {
        int moves;
        std::array<int, 2> bounds;
        SwapMasks masks;

        [[nodiscard]] std::pair<int, int> priority() const { return {-moves - bounds[0] - bounds[1], moves}; }
        bool operator<(const Entry& other) const { return priority() < other.priority(); }
    };
    std::priority_queue<Entry> open;
    open.push({0, {boundOf(first, 0), boundOf(first, 1)}, first});
    std::unordered_map<SwapMasks, int, SwapTable::Hash> fewest{{first, 0}};
    while (!open.empty()) {
        const Entry entry = open.top();
        open.pop();
        if (entry.masks == last) {
            return entry.moves;
        }
        if (entry.moves > fewest[entry.masks]) {
            continue;
        }
        forEachSwapMove(reach, entry.masks, [&](const SwapMasks& masks, int colour) {
            Entry child{entry.moves + 1, entry.bounds, masks};
            if (const auto [known, isNew] = fewest.try_emplace(masks, child.moves);
                isNew || child.moves < known->second) {
                known->second = child.moves;
                child.bounds[colour] = boundOf(masks, colour);
                open.push(child);
            }
        });
    }
    return std::nullopt;
}

Board connectedBoard(Size size, int fewestOpen, int mostOpen, Random& random) {
    Board board(size);
    scatter(board, Item::Wall, size.area(), random);
    std::vector<Square> open{{0, 0}};
    board.put(open.front(), Item::Empty);
    for (const int wanted = random.between(fewestOpen, mostOpen); std::ssize(open) < wanted;) {
        if (const Square to = random.pick(open) + random.pick(stepsOf(Item::Knight));
            size.contains(to) && !board.isOpen(to)) {
            board.put(to, Item::Empty);
            open.push_back(to);
        }
    }
    return board;
}

Board randomSwapBoard(Size size, int walls, int whites, int blacks, Random& random) {
    Board board(size);
    scatter(board, Item::Knight, whites, random);
    scatter(board, Item::BlackKnight, blacks, random);
    scatter(board, Item::Wall, walls, random);
    return board;
}

Board withKnightsShuffled(const Board& board, Random& random) {
    Board result = board;
    for (const Square square : board.pieces()) {
        result.put(square, Item::Empty);
    }
    for (const Item colour : {Item::Knight, Item::BlackKnight}) {
        scatter(result, colour, board.count(colour), random);
    }
    return result;
}

Board afterRandomMoves(const Board& board, int moves, Random& random) {
    Board result = board;
    std::vector<Square> knights = board.pieces();
    for (int tries = 200 * moves; tries > 0 && moves > 0; --tries) {
        Square& from = knights[random.below(static_cast<int>(knights.size()))];
        if (const Square to = from + random.pick(stepsOf(Item::Knight));
            result.isOpen(to) && result.at(to) == Item::Empty) {
            result.put(to, result.at(from));
            result.put(from, Item::Empty);
            from = to;
            --moves;
        }
    }
    return result;
}

Board facingRanks(Size size, int ranks) {
    Board board(size);
    for (int index = 0; index < ranks * size.width; ++index) {
        board.put(size.square(index), Item::Knight);
        board.put(size.square(size.area() - 1 - index), Item::BlackKnight);
    }
    return board;
}

} // namespace chessplan::test
