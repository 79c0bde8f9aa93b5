// A* over the joint positions of the group, with the relaxed optimum of each position as its estimate. The members'
// moves in any legal plan can be made first, since the other pieces do not count, and are legal here too. So the
// result is a lower bound. The cost is one relaxation for each position, of which there may be exponentially many.
#include "core/puzzles/capture/blocking/group_search.hpp"

#include "core/puzzles/capture/blocking/pawn_distances.hpp"
#include "core/puzzles/capture/blocking/position_store.hpp"
#include "core/puzzles/capture/search/relaxation.hpp"

namespace chessplan::capture {
namespace {

using Node = PositionStore::Node;

/// A member's word is its cell and these flags.
constexpr std::uint32_t kKnightFlag = 1U << 29;
constexpr std::uint32_t kMustMoveFlag = 1U << 30;
constexpr std::uint32_t kReleasedFlag = 1U << 31;

int cellIn(std::uint32_t word) {
    return static_cast<int>(word % kKnightFlag);
}

class GroupSearch {
public:
    GroupSearch(const Scene& scene, const Problem& problem, const Group& group, std::int64_t cutoff, Budget& budget)
        : scene_(scene), problem_(problem), group_(group), memberCount_(static_cast<int>(group.members.size())),
          cutoff_(cutoff), budget_(budget), store_(group.members.size()),
          distances_{PawnDistances(scene, Item::King), PawnDistances(scene, Item::Knight)} {}

    GroupPlan run(const Routes& hint) {
        std::vector<std::uint32_t> words(memberCount_ + (problem_.pawnCount + 31) / 32);
        for (int member = 0; member < memberCount_; ++member) {
            const auto [type, cell, idleMoves] = scene_.pieces[group_.members[member]];
            words[member] = cell | (type == Item::Knight ? kKnightFlag : 0) | (idleMoves > 0 ? kMustMoveFlag : 0);
        }
        Node* start = store_.add({.words = words}, budget_);
        if (!start) {
            return {};
        }
        firstEstimate_ = estimate(*start, hint, 0);
        if (firstEstimate_ >= cutoff_ || !budget_.spend()) {
            return {.bound = firstEstimate_};
        }
        store_.push(start, 0);
        while (Node* node = store_.pop()) {
            const std::int64_t level = firstEstimate_ + static_cast<std::int64_t>(store_.level());
            const std::int64_t total = node->routes.empty()
                                           ? estimate(*node, routesOf(*node->parent), level - node->moves) + node->moves
                                           : level;
            if (budget_.spend() && total == level) {
                if (isGoal(*node)) {
                    return planTo(*node, level);
                }
                expand(*node);
            } else if (total < cutoff_) {
                store_.push(node, total - firstEstimate_);
            }
            if (!budget_.fits(2 * problem_.bytes() + store_.bytes() + distances_[0].bytes() + distances_[1].bytes())) {
                budget_.giveUpForMemory();
            }
            if (!budget_.spend()) {
                return {.bound = level, .positions = positions_};
            }
        }
        return {.bound = cutoff_, .positions = positions_};
    }

private:
    [[nodiscard]] bool isCaptured(const Node& node, int pawn) const {
        return (node.words[memberCount_ + pawn / 32] >> (pawn % 32) & 1) != 0;
    }
    std::span<const int> distancesFrom(std::uint32_t word) {
        return distances_[(word & kKnightFlag) != 0 ? 1 : 0].from(cellIn(word), budget_);
    }

    [[nodiscard]] Routes routesOf(const Node& node) const {
        Routes routes(problem_.pieceCount());
        for (int piece = 0; const int pawn : node.routes) {
            if (pawn < 0) {
                ++piece;
            } else {
                routes[piece].push_back(pawn);
            }
        }
        return routes;
    }

    Problem problemAt(const Node& node, std::span<const int> pawnsLeft) {
        Problem left{.pawnCount = static_cast<int>(pawnsLeft.size()),
                     .layerCount = problem_.layerCount,
                     .pieces = problem_.pieces};
        const auto copyRow = [&](const int* row, int layer, int to) {
            std::ranges::transform(pawnsLeft, left.row(layer, to), [row](int pawn) { return row[pawn]; });
        };
        for (int layer = 0; layer < left.layerCount; ++layer) {
            left.distances[layer].reserve(static_cast<std::size_t>(left.nodeCount()) * left.pawnCount);
            for (int to = 0; to < left.nodeCount() && budget_.spend(left.pawnCount + 1); ++to) {
                left.distances[layer].resize(left.distances[layer].size() + left.pawnCount);
                const int from = to < left.pawnCount ? pawnsLeft[to] : to - left.pawnCount + problem_.pawnCount;
                copyRow(problem_.row(layer, from), layer, to);
            }
        }
        for (int member = 0; member < memberCount_ && budget_.spend(); ++member) {
            Problem::Piece& piece = left.pieces[group_.members[member]];
            piece.idleCost = (node.words[member] & kMustMoveFlag) != 0 ? 1 : 0;
            copyRow(distancesFrom(node.words[member]).data(), piece.layer, left.pawnCount + group_.members[member]);
        }
        return left;
    }

    /// A lower bound on the moves still needed. If it is the relaxed optimum, the node gets its routes.
    std::int64_t estimate(Node& node, Routes hint, std::int64_t knownBound) {
        ++positions_;
        std::vector<int> pawnsLeft;
        std::vector<int> newNumbers(problem_.pawnCount, -1);
        for (int pawn = 0; pawn < problem_.pawnCount; ++pawn) {
            if (!isCaptured(node, pawn)) {
                newNumbers[pawn] = static_cast<int>(pawnsLeft.size());
                pawnsLeft.push_back(pawn);
            }
        }
        for (std::vector<int>& route : hint) {
            std::ranges::transform(route, route.begin(), [&](int pawn) { return newNumbers[pawn]; });
            std::erase(route, -1);
        }
        const Problem left = problemAt(node, pawnsLeft);
        if (!budget_.spend(200)) {
            return knownBound;
        }
        const Relaxation relaxation = solveRelaxation(
            left, {.knownBound = knownBound, .cutoff = cutoff_ - node.moves, .hint = std::move(hint)}, budget_);
        if (relaxation.cost <= relaxation.bound) {
            std::vector<int> packed;
            for (const std::vector<int>& route : relaxation.routes) {
                std::ranges::transform(route, std::back_inserter(packed), [&](int pawn) { return pawnsLeft[pawn]; });
                packed.push_back(-1);
            }
            node.routes = store_.keep<int>(packed);
        }
        return relaxation.bound;
    }

    /// Whether no member that still counts has anything left to do.
    [[nodiscard]] bool isGoal(const Node& node) const {
        if (std::ssize(node.routes) == problem_.pieceCount()) {
            return true;
        }
        const Routes routes = routesOf(node);
        for (int member = 0; member < memberCount_; ++member) {
            const std::uint32_t word = node.words[member];
            if ((word & kReleasedFlag) == 0 &&
                ((word & kMustMoveFlag) != 0 || !routes[group_.members[member]].empty())) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool isInZone(int cell) const {
        const Square square = scene_.grid.squareOf(cell);
        return std::ranges::any_of(group_.members, [&](int piece) {
            return scene_.grid.leastMoves(Item::King, scene_.grid.squareOf(scene_.pieces[piece].cell), square) <=
                   group_.radius;
        });
    }

    // The moves that follow the node's routes are pushed last, so that they are tried first.
    void expand(const Node& node) {
        const Routes routes = routesOf(node);
        std::vector<Node*> promising;
        std::vector<std::uint32_t> words;
        for (int member = memberCount_ - 1; member >= 0; --member) {
            const std::uint32_t word = node.words[member];
            if ((word & kReleasedFlag) != 0) {
                continue;
            }
            const std::vector<int>& route = routes[group_.members[member]];
            const int distance = route.empty() ? 0 : distancesFrom(word)[route.front()];
            for (const int offset : scene_.grid.offsetsOf(scene_.pieces[group_.members[member]].type)) {
                const int to = cellIn(word) + offset;
                const auto isThere = [to](std::uint32_t other) {
                    return (other & kReleasedFlag) == 0 && cellIn(other) == to;
                };
                if (scene_.grid.isWall(to) || std::ranges::any_of(node.words.first(memberCount_), isThere)) {
                    continue;
                }
                words.assign(node.words.begin(), node.words.end());
                words[member] = to | (word & kKnightFlag) | (isInZone(to) ? 0 : kReleasedFlag);
                if (const int pawn = scene_.pawnAt(to); pawn >= 0) {
                    words[memberCount_ + pawn / 32] |= 1U << (pawn % 32);
                }
                Node* child =
                    store_.add({.parent = &node, .words = words, .moves = node.moves + 1, .mover = member}, budget_);
                if (child && !route.empty() && distancesFrom(words[member])[route.front()] < distance) {
                    promising.push_back(child);
                } else if (child) {
                    store_.push(child, store_.level());
                }
            }
        }
        std::ranges::stable_partition(promising, [&](const Node* child) { return child->mover != node.mover; });
        for (Node* child : promising) {
            store_.push(child, store_.level());
        }
    }

    [[nodiscard]] GroupPlan planTo(const Node& goal, std::int64_t length) const {
        GroupPlan plan{.bound = length, .isFound = true, .rest = routesOf(goal), .positions = positions_};
        for (const Node* node = &goal; node->parent; node = node->parent) {
            plan.opening.push_back({group_.members[node->mover], cellIn(node->words[node->mover])});
        }
        std::ranges::reverse(plan.opening);
        return plan;
    }

    const Scene& scene_;
    const Problem& problem_;
    const Group& group_;
    int memberCount_;
    std::int64_t cutoff_;
    Budget& budget_;
    PositionStore store_;
    std::array<PawnDistances, 2> distances_;
    std::int64_t firstEstimate_ = 0;
    std::int64_t positions_ = 0;
};

} // namespace

GroupPlan searchGroup(const Scene& scene, const Problem& problem, const Routes& hint, const Group& group,
                      std::int64_t cutoff, Budget& budget) {
    return GroupSearch(scene, problem, group, cutoff, budget).run(hint);
}

} // namespace chessplan::capture
