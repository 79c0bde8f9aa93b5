// Solves an easier puzzle in two acts. First the members move, blocking only each other, and one that leaves the zone
// is released. Then the members still in the zone stop, and the other pieces finish with blocking ignored. Any legal
// plan can be put in that order, so the result is a lower bound. The first act is searched by A*, with the relaxed
// optimum as its estimate, and the second is tried from every position. Each position costs two relaxations.
#include "core/puzzles/capture/blocking/group_search.hpp"

#include "core/puzzles/capture/blocking/pawn_distances.hpp"
#include "core/puzzles/capture/blocking/position_store.hpp"
#include "core/puzzles/capture/search/relaxation.hpp"

#include <cassert>
#include <map>

namespace chessplan::capture {
namespace {

class GroupSearch {
public:
    GroupSearch(const Instance& instance, const Problem& problem, const Group& group, std::int64_t cutoff,
                Budget& budget, const DeadEndListener& listener)
        : instance_(instance), problem_(problem), group_(group), listener_(listener),
          memberCount_(static_cast<int>(group.members.size())), budget_(budget), best_{.bound = cutoff},
          key_(memberCount_ + (problem.pawnCount + 63) / 64), store_(key_.size()), members_(memberCount_),
          routes_(problem.nodeCount()) {}

    GroupPlan run(const Routes& hint) {
        std::vector<Member> start;
        start.reserve(memberCount_);
        for (const int piece : group_.members) {
            start.push_back(
                {instance_.pieces[piece].cell, instance_.pieces[piece].type, instance_.pieces[piece].mustMove()});
        }
        const int first = *add(start, PositionStore::kNoParent);
        store_.push(first, estimate(first, hint, 0));
        while (const std::optional<int> node = budget_.spend() ? store_.pop(best_.bound) : std::nullopt) {
            // A node waits at its parent's level, and gets its own when it is first popped.
            const std::int64_t level = store_.level();
            const std::int64_t own =
                *routeRows_[*node] == kNoRoutes ? estimate(*node, routesOf(store_.parentOf(*node)), level) : level;
            if (own < best_.bound && own > level) {
                store_.push(*node, own);
            } else if (own < best_.bound && budget_.spend()) {
                tryStopping(*node);
                expand(*node);
            }
            budget_.hold(4 * bytes());
        }
        best_.positions = positions_;
        return best_;
    }

private:
    static constexpr int kNoRoutes = -1;

    struct Member {
        int cell;
        Item type;
        bool mustMove;
        bool isReleased = false;

        [[nodiscard]] std::uint64_t word() const {
            return static_cast<std::uint64_t>(cell) << 10 | static_cast<unsigned>(type) << 2 | (mustMove ? 2 : 0) |
                   (isReleased ? 1 : 0);
        }
    };

    [[nodiscard]] std::size_t bytes() const {
        std::size_t sum =
            problem_.bytes() / 2 + store_.bytes() + members_.bytes() + routeRows_.bytes() + routes_.bytes();
        for (const auto& [type, distances] : distances_) {
            sum += distances.bytes() / 4;
        }
        return sum;
    }
    [[nodiscard]] std::span<const Member> membersOf(int node) const { return {members_[node], group_.members.size()}; }
    [[nodiscard]] bool isCaptured(int node, int pawn) const {
        return (store_.keyOf(node)[memberCount_ + pawn / 64] >> (pawn % 64) & 1) != 0;
    }
    /// The member that moved last, by its place in the group.
    [[nodiscard]] int moverOf(int node) const {
        const int parent = store_.parentOf(node);
        const std::span<const Member> before = membersOf(parent == PositionStore::kNoParent ? node : parent);
        return static_cast<int>(std::ranges::mismatch(before, membersOf(node), {}, &Member::cell, &Member::cell).in1 -
                                before.begin());
    }
    std::span<const int> distancesFrom(const Member& member) {
        return distances_.try_emplace(member.type, instance_, member.type).first->second.from(member.cell, budget_);
    }

    // The key is the members, sorted since like pieces are interchangeable, and then the bits of the captured pawns.
    std::optional<int> add(std::span<const Member> members, int parent) {
        if (parent != PositionStore::kNoParent) {
            std::ranges::copy(store_.keyOf(parent), key_.begin());
        }
        std::ranges::transform(members, key_.begin(), &Member::word);
        std::sort(key_.begin(), key_.begin() + memberCount_);
        for (const Member& member : members) {
            if (const int pawn = instance_.pawnAt(member.cell); pawn >= 0) {
                key_[memberCount_ + pawn / 64] |= std::uint64_t{1} << (pawn % 64);
            }
        }
        const std::optional<int> node = store_.add(key_, parent, budget_);
        if (node) {
            std::ranges::copy(members, members_.add());
            *routeRows_.add() = kNoRoutes;
        }
        return node;
    }

    [[nodiscard]] Routes routesOf(int node) const {
        Routes routes(problem_.pieceCount());
        const int* next = routes_[*routeRows_[node]];
        for (std::vector<int>& route : routes) {
            route.assign(next + 1, next + 1 + *next);
            next += 1 + *next;
        }
        return routes;
    }

    Problem problemAt(int node, std::span<const int> pawnsLeft, bool membersStop) {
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
        for (int place = 0; place < memberCount_ && budget_.spend(); ++place) {
            const Member& member = membersOf(node)[place];
            const int piece = group_.members[place];
            left.pieces[piece].idleCost = member.mustMove ? 1 : 0;
            if (membersStop && !member.isReleased) {
                std::fill_n(left.row(left.pieces[piece].layer, left.pawnCount + piece), left.pawnCount, kFar);
            } else {
                copyRow(distancesFrom(member).data(), left.pieces[piece].layer, left.pawnCount + piece);
            }
        }
        if (membersStop && budget_.spend()) {
            left.markUnreachedPawns();
        }
        return left;
    }

    /// Solves the rest with blocking ignored, if that can beat the best plan. No plan through the node is below
    /// `level`. The result counts the moves to the node, and has the instance's numbers for the pawns.
    Relaxation relaxFrom(int node, Routes hint, std::int64_t level, bool membersStop) {
        std::vector<int> pawnsLeft;
        std::vector<int> newNumbers(problem_.pawnCount, -1);
        for (int pawn = 0; pawn < problem_.pawnCount; ++pawn) {
            if (!isCaptured(node, pawn)) {
                newNumbers[pawn] = static_cast<int>(pawnsLeft.size());
                pawnsLeft.push_back(pawn);
            }
        }
        const auto renumber = [](Routes& routes, const std::vector<int>& numbers) {
            for (std::vector<int>& route : routes) {
                std::ranges::transform(route, route.begin(), [&](int pawn) { return numbers[pawn]; });
                std::erase(route, -1);
            }
        };
        renumber(hint, newNumbers);
        const Problem left = problemAt(node, pawnsLeft, membersStop);
        if (!budget_.spend(200)) {
            return {.bound = level};
        }
        const int moves = store_.movesTo(node);
        Relaxation result = solveRelaxation(
            left, {.knownBound = level - moves, .cutoff = best_.bound - moves, .hint = std::move(hint)}, budget_);
        assert(!budget_.spend() || result.bound >= std::min(result.cost, best_.bound - moves));
        if (listener_ && result.bound >= best_.bound - moves && budget_.spend()) {
            report(node, {.membersStop = membersStop, .rest = left, .need = best_.bound - moves});
        }
        renumber(result.routes, pawnsLeft);
        result.cost += moves;
        result.bound += moves;
        return result;
    }

    void report(int node, DeadEnd end) const {
        for (const Member& member : membersOf(node)) {
            end.members.emplace_back(member.cell, member.isReleased ? 2 : static_cast<int>(member.mustMove));
        }
        for (int pawn = 0; pawn < problem_.pawnCount; ++pawn) {
            if (isCaptured(node, pawn)) {
                end.taken.push_back(pawn);
            }
        }
        listener_(end);
    }

    /// The node's level. If that is below the best plan, and the budget holds, the node gets its routes.
    std::int64_t estimate(int node, Routes hint, std::int64_t level) {
        ++positions_;
        const Relaxation relaxation = relaxFrom(node, std::move(hint), level, false);
        if (relaxation.cost <= relaxation.bound && relaxation.cost < best_.bound) {
            *routeRows_[node] = routes_.size();
            int* next = routes_.add();
            for (const std::vector<int>& route : relaxation.routes) {
                *next = static_cast<int>(route.size());
                next = std::ranges::copy(route, next + 1).out;
            }
        }
        return relaxation.bound;
    }

    // The node's own routes are only one relaxed optimum. Another, as good or a little worse, may not need the members.
    void tryStopping(int node) {
        if (std::ranges::any_of(membersOf(node), &Member::mustMove)) {
            return;
        }
        Relaxation rest = relaxFrom(node, routesOf(node), store_.level(), true);
        if (rest.cost < best_.bound) {
            best_ = {.bound = rest.cost, .isFound = true, .rest = std::move(rest.routes)};
            for (; store_.parentOf(node) != PositionStore::kNoParent; node = store_.parentOf(node)) {
                best_.opening.push_back({group_.members[moverOf(node)], membersOf(node)[moverOf(node)].cell});
            }
            std::ranges::reverse(best_.opening);
        }
    }

    [[nodiscard]] bool isInZone(int cell) const {
        const Square square = instance_.grid.squareOf(cell);
        return std::ranges::any_of(group_.members, [&](int piece) {
            const Step away = square - instance_.grid.squareOf(instance_.pieces[piece].cell);
            return std::max(std::abs(away.files), std::abs(away.ranks)) <= group_.radius;
        });
    }

    // The moves that follow the node's routes are pushed last, so that they are tried first.
    void expand(int node) {
        const Routes routes = routesOf(node);
        const std::span<const Member> members = membersOf(node);
        std::vector<Member> next(members.begin(), members.end());
        std::vector<int> promising;
        for (int place = memberCount_ - 1; place >= 0; --place) {
            const Member member = members[place];
            if (member.isReleased) {
                continue;
            }
            const std::vector<int>& route = routes[group_.members[place]];
            const int distance = route.empty() ? 0 : distancesFrom(member)[route.front()];
            for (const int offset : instance_.grid.offsetsOf(member.type)) {
                const int to = member.cell + offset;
                const auto isThere = [to](const Member& other) { return !other.isReleased && other.cell == to; };
                if (instance_.grid.isWall(to) || std::ranges::any_of(members, isThere)) {
                    continue;
                }
                next[place] = {to, member.type, false, !isInZone(to)};
                const std::optional<int> child = add(next, node);
                if (child && !route.empty() && distancesFrom(next[place])[route.front()] < distance) {
                    promising.push_back(*child);
                } else if (child) {
                    store_.push(*child, store_.level());
                }
            }
            next[place] = member;
        }
        std::ranges::stable_partition(promising, [&](int child) { return moverOf(child) != moverOf(node); });
        for (const int child : promising) {
            store_.push(child, store_.level());
        }
    }

    const Instance& instance_;
    const Problem& problem_;
    const Group& group_;
    const DeadEndListener& listener_;
    int memberCount_;
    Budget& budget_;
    /// Its bound is the cutoff until a plan is found.
    GroupPlan best_;
    std::vector<std::uint64_t> key_;
    PositionStore store_;
    /// By node: the members in the group's order, and the row of its routes.
    Rows<Member> members_;
    Rows<int> routeRows_;
    /// Each route as its length and then its pawns.
    Rows<int> routes_;
    std::map<Item, PawnDistances> distances_;
    std::int64_t positions_ = 0;
};

} // namespace

GroupPlan searchGroup(const Instance& instance, const Problem& problem, const Routes& hint, const Group& group,
                      std::int64_t cutoff, Budget& budget, const DeadEndListener& listener) {
    return GroupSearch(instance, problem, group, cutoff, budget, listener).run(hint);
}

} // namespace chessplan::capture
