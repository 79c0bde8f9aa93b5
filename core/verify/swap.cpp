// No knight leaves its region or blocks one in another, so the regions' bounds add up. See docs/certificates/swap.md.
#include "core/verify/claim.hpp"

#include <map>
#include <numeric>
#include <queue>
#include <unordered_map>
#include <utility>

namespace chessplan::verify {
namespace swapping {
namespace {

constexpr std::array kColours{Item::Knight, Item::BlackKnight};
constexpr int kStart = 0;
constexpr int kGoal = 1;
/// A search that holds more is too large to repeat.
constexpr std::size_t kMostSearchBytes = 250'000'000;

/// By vertex.
using Heights = std::vector<Number>;
/// Vertices by height.
using Seeds = std::map<Number, std::vector<int>>;
/// The sorted vertices of one colour. A string, since that has a hash.
using Knights = std::u32string;

/// All the squares that knight moves join to one, as vertices numbered from 0.
struct Region {
    Claim& claim;
    /// By square: its vertex in its own region, or -1 until that is listed.
    std::vector<int>& vertexAt;
    Squares squares;
    std::vector<std::vector<int>> neighbours;
    /// What stands on each vertex at kStart and at kGoal.
    std::array<std::vector<Item>, 2> ends;

    [[nodiscard]] int size() const { return static_cast<int>(squares.size()); }
    [[nodiscard]] Number count(int end, Item item) const { return std::ranges::count(ends[end], item); }
};

Region regionAround(Claim& claim, const Board& goal, int first, std::vector<int>& vertexAt) {
    require(claim.at(first) != Item::Wall && vertexAt[first] < 0, "{} starts no new region", claim.name(first));
    Region region{claim, vertexAt, {first}};
    vertexAt[first] = 0;
    for (int vertex = 0; vertex < region.size(); ++vertex) {
        const int square = region.squares[vertex];
        claim.spend(8);
        claim.hold(100 * region.squares.size());
        region.ends[kStart].push_back(claim.at(square));
        region.ends[kGoal].push_back(goal.items()[square]);
        region.neighbours.emplace_back().reserve(8);
        claim.forEachMove(claim.board.movesOf(Item::Knight), square, [&](int to) {
            if (vertexAt[to] < 0) {
                vertexAt[to] = region.size();
                region.squares.push_back(to);
            }
            region.neighbours.back().push_back(vertexAt[to]);
        });
    }
    return region;
}

/// The least of a seed's height plus its distance. Whatever the seeds, neighbours differ by one at most.
Heights heightsFrom(const Region& region, Seeds due) {
    Heights heights(region.size(), kNever);
    for (const auto& [height, vertices] : due) {
        for (const int vertex : vertices) {
            region.claim.spend(1);
            if (height < heights[vertex]) {
                heights[vertex] = height;
                std::ranges::copy_if(region.neighbours[vertex], std::back_inserter(due[height + 1]),
                                     [&](int next) { return heights[next] == kNever; });
            }
        }
    }
    return heights;
}

/// From a list of squares, each followed by its height.
Heights heightsIn(const Region& region, const Json& json) {
    region.claim.hold(100 * (region.size() + listIn(json).size()));
    Seeds seeds;
    for (std::size_t next = 0; next < listIn(json).size(); next += 2) {
        region.claim.spend(1);
        const int square = region.claim.squareIn(json.at(next));
        const int vertex = region.vertexAt[square];
        require(vertex >= 0 && vertex < region.size() && region.squares[vertex] == square, "{} is outside its region",
                region.claim.name(square));
        seeds[numberIn(json.at(next + 1), INT32_MIN, INT32_MAX)].push_back(vertex);
    }
    return heightsFrom(region, std::move(seeds));
}

/// The moves that one colour needs, since a move climbs one at most.
Number climbOf(const Region& region, Item colour, const Heights& heights) {
    Number climb = 0;
    for (int vertex = 0; vertex < region.size(); ++vertex) {
        climb += region.ends[kGoal][vertex] == colour ? heights[vertex] : 0;
        climb -= region.ends[kStart][vertex] == colour ? heights[vertex] : 0;
    }
    return climb;
}

/// The lowest knights stay the lowest if the highest of them can never be level with the next.
void checkPassage(const Region& region, const Heights& heights, const Json& lowestKnights) {
    std::vector<int> upwards(region.size());
    std::iota(upwards.begin(), upwards.end(), 0);
    std::ranges::sort(upwards, {}, [&](int vertex) { return heights[vertex]; });
    const Number gaps = region.count(kStart, Item::Empty);
    const Number lowest = numberIn(lowestKnights, 1, region.size() - gaps - 1);
    for (Number place = lowest; place <= lowest + gaps; ++place) {
        require(heights[upwards[place - 1]] < heights[upwards[place]], "its passage has room for knights to pass");
    }
    const auto whitesAt = [&](int end) {
        Number whites = 0;
        for (Number knights = 0, place = 0; knights < lowest; ++place) {
            knights += region.ends[end][upwards[place]] == Item::Empty ? 0 : 1;
            whites += region.ends[end][upwards[place]] == Item::Knight ? 1 : 0;
        }
        return whites;
    };
    require(whitesAt(kStart) != whitesAt(kGoal), "no knight needs to pass another in its passage");
}

/// Knights keep their order, so the goal square and the laps of one decide those of all.
Number movesRoundRing(const Region& region) {
    std::array<std::vector<std::pair<Number, Item>>, 2> knights;
    for (int place = 0, previous = -1, vertex = 0; place < region.size(); ++place) {
        const std::vector<int>& ways = region.neighbours[vertex];
        require(ways.size() == 2, "the region of {} is not a ring", region.claim.name(region.squares[vertex]));
        for (const int end : {kStart, kGoal}) {
            if (region.ends[end][vertex] != Item::Empty) {
                knights[end].emplace_back(place, region.ends[end][vertex]);
            }
        }
        previous = std::exchange(vertex, ways[0] == previous ? ways[1] : ways[0]);
    }
    const Number count = std::ssize(knights[kStart]);
    Number fewest = kNever;
    // Up to two laps each way. From one lap on all go the same way, so a further lap only adds moves.
    for (Number shift = 0; shift <= 4 * count; ++shift) {
        Number moves = 0;
        for (Number knight = 0; knight < count && moves < kNever; ++knight) {
            region.claim.spend(1);
            const auto [from, colour] = knights[kStart][knight];
            const auto [to, wanted] = knights[kGoal][(knight + shift) % count];
            const Number laps = (knight + shift) / count - 2;
            moves += colour == wanted ? std::abs(to + laps * region.size() - from) : kNever;
        }
        fewest = std::min(fewest, moves);
    }
    return fewest;
}

/// The Hungarian method: the fewest moves that give each knight a target of its own, were nothing in the way. A knight
/// only ever holds a target of least distance plus price, so no pairing is cheaper, and the last call's pairs may stay.
struct Pairing {
    struct Target {
        Heights distances;
        Number price = 0;
        int holder = -1;
        bool isTried = false;
    };
    std::vector<Target> targets;

    Number movesFor(const Knights& knights, const Claim& claim) {
        claim.spend(knights.size() * knights.size() / 4);
        for (Target& target : targets) {
            target.holder = std::ranges::count(knights, target.holder) > 0 ? target.holder : -1;
        }
        for (const char32_t knight : knights) {
            while (std::ranges::count(targets, knight, &Target::holder) == 0) {
                // If it fails, the knights that it tried want only the targets that it tried, which are too few.
                const Number rise = pair(static_cast<int>(knight), claim) ? 0 : 1;
                std::ranges::for_each(targets,
                                      [&](Target& it) { it.price += std::exchange(it.isTried, false) * rise; });
            }
        }
        return std::transform_reduce(targets.begin(), targets.end(), Number{0}, std::plus(),
                                     [](const Target& target) { return target.distances[target.holder]; });
    }

    /// Gives it one of its cheapest targets, if that is free or its holder can move on. No knight is on the stack
    /// twice.
    bool pair(int knight, const Claim& claim) {
        claim.spend(targets.size());
        const auto cost = [&](const Target& target) { return target.distances[knight] + target.price; };
        const Number least = cost(*std::ranges::min_element(targets, {}, cost));
        for (Target& it : targets) {
            if (cost(it) == least && !std::exchange(it.isTried, true) && (it.holder < 0 || pair(it.holder, claim))) {
                it.holder = knight;
                return true;
            }
        }
        return false;
    }
};

/// From both ends, each as far as half of what a plan below the bound could waste. A move wastes one if it raises the
/// estimate to the far end, and one if it lowers that to the near end, so it wastes the same when played backwards.
class Search {
public:
    Search(const Region& region, Number bound) : region_(region), bound_(bound) {
        for (const int colour : {0, 1}) {
            std::array<Knights, 2> knights;
            for (const int end : {kStart, kGoal}) {
                for (int vertex = 0; vertex < region.size(); ++vertex) {
                    if (region.ends[end][vertex] == kColours[colour]) {
                        take(region.size() * sizeof(Number));
                        knights[end].push_back(vertex);
                        pairings_[colour][end].targets.push_back({heightsFrom(region, {{0, {vertex}}})});
                    }
                }
            }
            ends_[kStart][colour] = formation(colour, knights[kStart]);
            ends_[kGoal][colour] = formation(colour, knights[kGoal]);
        }
    }

    void ruleOutShorterPlans() {
        if (const Number least = estimate(ends_[kStart], kGoal); least < bound_) {
            require(least > 0, "it searches a region that is finished");
            // Every plan is longer than the estimate by its waste, which is even.
            const Number half = (bound_ - 1 - least) / 2;
            explore(kStart, least, half, explore(kGoal, least, half - 1, {}));
        }
    }

private:
    /// The knights of one colour, with their estimates to each end. Many positions share one.
    using Formations = std::unordered_map<Knights, std::array<Number, 2>>;
    using Position = std::array<const Formations::value_type*, 2>;
    struct Hash {
        std::size_t operator()(Position it) const noexcept {
            return std::hash<const void*>()(it[0]) * 1'000'003 + std::hash<const void*>()(it[1]);
        }
    };
    /// The fewest moves to each position.
    using Table = std::unordered_map<Position, Number, Hash>;

    static Number estimate(Position position, int end) { return position[0]->second[end] + position[1]->second[end]; }

    void take(std::size_t bytes) {
        region_.claim.hold(bytes_ += bytes);
        if (bytes_ > kMostSearchBytes) {
            region_.claim.giveUp();
        }
    }

    const Formations::value_type* formation(int colour, const Knights& knights) {
        const auto [entry, isNew] = formations_[colour].try_emplace(knights);
        if (isNew) {
            take(100 + knights.size() * sizeof(char32_t));
            std::ranges::transform(pairings_[colour], entry->second.begin(),
                                   [&](Pairing& pairing) { return pairing.movesFor(knights, region_.claim); });
        }
        return &*entry;
    }

    /// Breadth first, through the positions that waste at most so much. No move beyond them may meet the others in
    /// time.
    Table explore(int end, Number least, Number mostWaste, const Table& others) {
        Table seen{{ends_[end], 0}};
        std::queue<Table::value_type> queue({{ends_[end], 0}});
        const auto reach = [&](Position position, Number moves) {
            const Number left = estimate(position, 1 - end);
            if (moves + left >= bound_) {
                return;
            }
            if (left == 0 || moves + (left - estimate(position, end) - least) / 2 > mostWaste) {
                const auto met = others.find(position);
                require(met == others.end() || moves + met->second >= bound_, "its search finds a plan that it denies");
            } else if (seen.try_emplace(position, moves).second) {
                take(72);
                queue.emplace(position, moves);
            }
        };
        for (Knights moved; !queue.empty(); queue.pop()) {
            const auto [position, moves] = queue.front();
            const Knights all = position[0]->first + position[1]->first;
            for (std::size_t mover = 0; mover < all.size(); ++mover) {
                const int colour = mover < position[0]->first.size() ? 0 : 1;
                for (const char32_t to : region_.neighbours[all[mover]]) {
                    region_.claim.spend(all.size());
                    if (all.find(to) == Knights::npos) {
                        moved = position[colour]->first;
                        std::ranges::replace(moved, all[mover], to);
                        std::ranges::sort(moved);
                        Position next = position;
                        next[colour] = formation(colour, moved);
                        reach(next, moves + 1);
                    }
                }
            }
        }
        return seen;
    }

    const Region& region_;
    Number bound_;
    /// By end, then by colour.
    std::array<Position, 2> ends_{};
    std::array<Formations, 2> formations_;
    /// By colour, then by end.
    std::array<std::array<Pairing, 2>, 2> pairings_;
    std::size_t bytes_ = 0;
};

Number boundOf(const Region& region, const Json& step) {
    const auto isUneven = [&](Item colour) { return region.count(kStart, colour) != region.count(kGoal, colour); };
    const bool isStuck = region.count(kStart, Item::Empty) == 0 && region.ends[kStart] != region.ends[kGoal];
    if (isStuck || std::ranges::any_of(kColours, isUneven)) {
        return kNever;
    }
    const Json& rule = step.at("rule");
    if (rule == "potentials") {
        return climbOf(region, Item::Knight, heightsIn(region, step.at("white"))) +
               climbOf(region, Item::BlackKnight, heightsIn(region, step.at("black")));
    }
    if (rule == "ring") {
        return movesRoundRing(region);
    }
    if (rule == "passage") {
        checkPassage(region, heightsIn(region, step.at("heights")), step.at("lowest"));
        return kNever;
    }
    require(rule == "search", "the region of {} has no obstacle", region.claim.name(region.squares.front()));
    const Number bound = step.at("bound").is_null() ? kNever : numberIn(step.at("bound"), 0, INT32_MAX);
    region.claim.isSearching = true;
    Search(region, bound).ruleOutShorterPlans();
    region.claim.isSearching = false;
    return bound;
}

} // namespace
} // namespace swapping

void checkSwap(Claim& claim, const Json& proof) {
    const Board goal = *claim.kind.goalOf(claim.puzzle);
    const auto isUneven = [&](Item colour) { return claim.board.count(colour) != goal.count(colour); };
    Number total = std::ranges::any_of(swapping::kColours, isUneven) ? kNever : 0;
    std::vector<int> vertexAt(claim.size.area(), -1);
    for (const Json& step : listIn(proof)) {
        total +=
            swapping::boundOf(swapping::regionAround(claim, goal, claim.squareIn(step.at("square")), vertexAt), step);
    }
    require(total >= claim.bound, "it only shows that {} moves are needed", total);
}

} // namespace chessplan::verify
