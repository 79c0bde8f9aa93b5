#include "core/puzzles/swap/planners.hpp"

#include <algorithm>
#include <queue>

namespace chessplan::swapping {
namespace {

class Router {
public:
    Router(const Component& component, const std::array<Assignment, 2>& assignments, Random& random, Budget& budget)
        : component_(component), assignments_(assignments), random_(random), budget_(budget), draft_(component.start),
          labels_(component.size()) {
        for (const int colour : {0, 1}) {
            for (const Hop journey : assignments[colour].journeys) {
                pending_.push_back({colour, journey.from, journey.to});
            }
        }
    }

    Draft run() {
        // Deep ranks must all be out in the open before any arrival walls them in.
        for (int round = random_.between(1, 3); round > 0; --round) {
            advanceAll();
        }
        constexpr std::array kDetours{0, 0, 0, 0, 2, 2, 4, 8, kAnyDetour};
        for (std::size_t failures = 0; !pending_.empty() && failures < kDetours.size() && budget_.spend();) {
            const std::size_t before = pending_.size();
            finishAll(kDetours[failures]);
            if (pending_.size() < before) {
                failures = 0;
            } else {
                advanceAll();
                ++failures;
            }
        }
        return std::move(draft_);
    }

private:
    static constexpr int kAnyDetour = 1 << 24;
    /// The most that a move covers along one axis, and along both together.
    static constexpr int kReach = kMoves.reach();
    static constexpr int kStride = kMoves.steps()[0].files + kMoves.steps()[0].ranks;
    static_assert(kMoves == MoveSet{kMoves.steps()[0]}, "all steps are as long as the first");

    /// It belongs to the square, not the knight: knights of one colour pass it on when they shift along a path.
    struct Errand {
        int colour;
        int from;
        int to;
    };
    struct Label {
        int search = 0;
        int moves = 0;
        int parent = kNone;
    };

    [[nodiscard]] bool blocks(int vertex, const Errand& errand) const {
        return draft_.at(vertex) == kColours[1 - errand.colour];
    }

    [[nodiscard]] int leastMoves(int vertex, const Errand& errand) const {
        const std::vector<int>& potentials = assignments_[errand.colour].potentials;
        const Step gap = component_.squares[errand.to] - component_.squares[vertex];
        const int files = std::abs(gap.files);
        const int ranks = std::abs(gap.ranks);
        const int moves =
            std::max({potentials[errand.to] - potentials[vertex], (std::max(files, ranks) + kReach - 1) / kReach,
                      (files + ranks + kStride - 1) / kStride});
        return moves + ((moves + files + ranks) & 1);
    }

    /// Among equally short paths, A* tries first those that head straight for the goal over free squares.
    int reluctance(int vertex, const Errand& errand) {
        const Step gap = component_.squares[errand.to] - component_.squares[vertex];
        return 4 * leastMoves(vertex, errand) + std::abs(gap.files) + std::abs(gap.ranks) + random_.below(4) +
               (blocks(vertex, errand) ? 6 : 0);
    }

    /// With no detour given, a shortest path through anything. Otherwise one that avoids the other colour, if it is
    /// soon found. Empty when there is none.
    std::vector<int> findPath(const Errand& errand, std::optional<int> detour) {
        using Entry = std::tuple<int, int, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        const int shortest = leastMoves(errand.from, errand);
        int patience = detour && detour != kAnyDetour ? 16 * shortest + 256 : std::numeric_limits<int>::max();
        labels_[errand.from] = {++searches_, 0, kNone};
        open.emplace(shortest, 0, errand.from);
        while (!open.empty() && patience-- > 0 && budget_.spend(16)) {
            const int from = std::get<2>(open.top());
            open.pop();
            if (from == errand.to) {
                std::vector<int> path;
                for (int vertex = from; vertex != kNone; vertex = labels_[vertex].parent) {
                    path.push_back(vertex);
                }
                std::ranges::reverse(path);
                return path;
            }
            const int moves = labels_[from].moves + 1;
            for (const int to : component_.arcs(from)) {
                if ((labels_[to].search == searches_ && labels_[to].moves <= moves) || (detour && blocks(to, errand))) {
                    continue;
                }
                if (const int length = moves + leastMoves(to, errand); length <= shortest + detour.value_or(0)) {
                    labels_[to] = {searches_, moves, from};
                    open.emplace(length, reluctance(to, errand), to);
                }
            }
        }
        return {};
    }

    /// Takes each knight some way along a shortest path, so that it frees its square.
    void advanceAll() {
        random_.shuffle(pending_);
        for (Errand& errand : pending_) {
            const std::vector<int> path = findPath(errand, std::nullopt);
            std::vector<int> stops;
            for (int place = 1; place + 1 < std::ssize(path) && !blocks(path[place], errand); ++place) {
                // A knight that stopped near its goal could fence in the one that must leave it.
                if (draft_.isEmpty(path[place]) && (stops.empty() || 3 * place <= 2 * std::ssize(path))) {
                    stops.push_back(place);
                }
            }
            if (!stops.empty()) {
                const int stop = random_.pick(stops);
                draft_.shiftAlong(std::span(path).first(stop + 1));
                errand.from = path[stop];
            }
        }
    }

    void finishAll(int detour) {
        bool hasDetoured = false;
        std::erase_if(pending_, [&](const Errand& errand) {
            if (!budget_.spend() || !draft_.isEmpty(errand.to) || hasDetoured) {
                return false;
            }
            const std::vector<int> path = findPath(errand, detour);
            if (!path.empty()) {
                draft_.shiftAlong(path);
                // One detour may free the rest, but with many left it would be slow to find that out each time.
                hasDetoured = detour > 0 && random_.below(static_cast<int>(pending_.size() / 16) + 1) == 0;
            }
            return !path.empty();
        });
    }

    const Component& component_;
    const std::array<Assignment, 2>& assignments_;
    Random& random_;
    Budget& budget_;
    Draft draft_;
    std::vector<Errand> pending_;
    std::vector<Label> labels_;
    int searches_ = 0;
};

} // namespace

Draft routeJourneys(const Component& component, const std::array<Assignment, 2>& assignments, Random& random,
                    Budget& budget) {
    return Router(component, assignments, random, budget).run();
}

} // namespace chessplan::swapping
