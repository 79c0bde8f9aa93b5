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

/// All the squares that knight moves join to one, as vertices numbered from 0.
struct Region {
    Squares squares;
    std::vector<std::vector<int>> neighbours;
    /// What stands on each vertex at kStart and at kGoal.
    std::array<std::vector<Item>, 2> ends;

    [[nodiscard]] int size() const { return static_cast<int>(squares.size()); }
    [[nodiscard]] Number count(int end, Item item) const { return std::ranges::count(ends[end], item); }
};

/// `vertexAt` numbers each square within its region. It is -1 until that region is listed.
Region regionAround(const Claim& claim, const Board& goal, int first, std::vector<int>& vertexAt) {
    require(claim.at(first) != Item::Wall && vertexAt[first] < 0, "{} starts no new region", claim.name(first));
    Region region{.squares = {first}};
    vertexAt[first] = 0;
    for (int vertex = 0; vertex < region.size(); ++vertex) {
        const int square = region.squares[vertex];
        claim.spend(8);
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
Heights heightsFrom(const Claim& claim, const Region& region, Seeds due) {
    Heights heights(region.size(), kNever);
    for (const auto& [height, vertices] : due) {
        for (const int vertex : vertices) {
            claim.spend(1);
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
Heights heightsIn(const Claim& claim, const Region& region, const std::vector<int>& vertexAt, const Json& json) {
    Seeds seeds;
    for (std::size_t next = 0; next < listIn(json).size(); next += 2) {
        claim.spend(1);
        const int square = claim.squareIn(json.at(next));
        const int vertex = vertexAt[square];
        require(vertex >= 0 && vertex < region.size() && region.squares[vertex] == square, "{} is outside its region",
                claim.name(square));
        seeds[numberIn(json.at(next + 1), INT32_MIN, INT32_MAX)].push_back(vertex);
    }
    return heightsFrom(claim, region, std::move(seeds));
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
Number movesRoundRing(const Claim& claim, const Region& region) {
    std::array<std::vector<std::pair<Number, Item>>, 2> knights;
    for (int place = 0, previous = -1, vertex = 0; place < region.size(); ++place) {
        const std::vector<int>& ways = region.neighbours[vertex];
        require(ways.size() == 2, "the region of {} is not a ring", claim.name(region.squares[vertex]));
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
            claim.spend(1);
            const auto [from, colour] = knights[kStart][knight];
            const auto [to, wanted] = knights[kGoal][(knight + shift) % count];
            const Number laps = (knight + shift) / count - 2;
            moves += colour == wanted ? std::abs(to + laps * region.size() - from) : kNever;
        }
        fewest = std::min(fewest, moves);
    }
    return fewest;
}

/// The sorted vertices of the white knights, and then of the black. A string, since that has a hash.
using Knights = std::u32string;

/// The Hungarian method: the fewest moves that give each knight a target of its own, were nothing in the way.
/// A paired knight always has a target of least distance plus price, so one call may keep the pairs of the last.
struct Pairing {
    struct Target {
        Heights distances;
        Number price = 0;
        int holder = -1;
        /// In Dijkstra's search for the cheapest chain of displaced knights that ends on a free target.
        Number cost = 0;
        Target* before = nullptr;
        bool isSettled = false;
    };

    Number movesFor(std::u32string_view knights, const Claim& claim) {
        claim.spend(knights.size() * knights.size() / 4);
        for (Target& target : targets) {
            target.holder = std::ranges::count(knights, target.holder) > 0 ? target.holder : -1;
        }
        for (const char32_t knight : knights) {
            if (std::ranges::find(targets, knight, &Target::holder) == targets.end()) {
                pair(static_cast<int>(knight), claim);
            }
        }
        Number moves = 0;
        for (const Target& target : targets) {
            moves += target.distances[target.holder];
        }
        return moves;
    }

    void pair(int newcomer, const Claim& claim) {
        Target* last = nullptr;
        for (int knight = newcomer; knight >= 0; knight = last->holder) {
            claim.spend(targets.size());
            const Number base = last ? last->cost - last->distances[knight] - last->price : 0;
            Target* next = nullptr;
            for (Target& target : targets) {
                if (const Number cost = base + target.distances[knight] + target.price; !last || cost < target.cost) {
                    target.cost = cost;
                    target.before = last;
                    target.isSettled = false;
                }
                if (!target.isSettled &&
                    (!next || std::pair(target.cost, target.holder) < std::pair(next->cost, next->holder))) {
                    next = &target;
                }
            }
            last = next;
            last->isSettled = true;
        }
        for (Target& target : targets) {
            target.price += std::max<Number>(0, last->cost - target.cost);
        }
        for (; last; last = last->before) {
            last->holder = last->before ? last->before->holder : newcomer;
        }
    }

    std::vector<Target> targets;
};

/// From both ends, each as far as half of what a plan below the bound could waste. A move wastes one if it raises the
/// estimate to the far end, and one if it lowers that to the near end, so it wastes the same when played backwards.
class Search {
public:
    Search(const Claim& claim, const Region& region, Number bound) : claim_(claim), region_(region), bound_(bound) {
        for (const int end : {kStart, kGoal}) {
            for (const int colour : {0, 1}) {
                for (int vertex = 0; vertex < region.size(); ++vertex) {
                    if (region.ends[end][vertex] == kColours[colour]) {
                        take(region.size() * sizeof(Number));
                        ends_[end].push_back(vertex);
                        pairings_[end][colour].targets.push_back({heightsFrom(claim, region, {{0, {vertex}}})});
                    }
                }
            }
        }
    }

    void ruleOutShorterPlans() {
        const Number least = estimate(ends_[kStart], kGoal);
        if (least < bound_) {
            require(least > 0, "it searches a region that is finished");
            // Every plan is longer than the estimate by its waste, which is even.
            const Number half = (bound_ - 1 - least) / 2;
            explore(kStart, least, half, explore(kGoal, least, half - 1, {}));
        }
    }

private:
    /// The fewest moves to each position.
    using Table = std::unordered_map<Knights, Number>;

    Number estimate(std::u32string_view knights, int end) {
        return pairings_[end][0].movesFor(knights.substr(0, whites_), claim_) +
               pairings_[end][1].movesFor(knights.substr(whites_), claim_);
    }

    void take(std::size_t bytes) {
        claim_.hold(bytes_ += bytes);
        if (bytes_ > kMostSearchBytes) {
            claim_.giveUp();
        }
    }

    /// Breadth first, through the positions that waste at most so much. No move from one may meet the others in time.
    Table explore(int end, Number least, Number mostWaste, const Table& others) {
        Table seen{{ends_[end], 0}};
        std::queue<const Table::value_type*> queue({&*seen.begin()});
        const auto reach = [&](const Knights& knights, Number moves) {
            const Number left = estimate(knights, 1 - end);
            if (moves + left >= bound_) {
                return;
            }
            if (moves + (left - estimate(knights, end) - least) / 2 <= mostWaste) {
                const auto [entry, isNew] = seen.try_emplace(knights, moves);
                if (!isNew) {
                    return;
                }
                take(96 + knights.size() * sizeof(char32_t));
                queue.push(&*entry);
            }
            const auto met = others.find(knights);
            require(met == others.end() || moves + met->second >= bound_, "its search finds a plan that it denies");
        };
        for (Knights next; !queue.empty(); queue.pop()) {
            const auto& [knights, moves] = *queue.front();
            for (std::size_t mover = 0; mover < knights.size(); ++mover) {
                for (const char32_t to : region_.neighbours[knights[mover]]) {
                    claim_.spend(knights.size());
                    if (knights.find(to) == Knights::npos) {
                        next = knights;
                        next[mover] = to;
                        std::sort(next.begin(), next.begin() + whites_);
                        std::sort(next.begin() + whites_, next.end());
                        reach(next, moves + 1);
                    }
                }
            }
        }
        return seen;
    }

    const Claim& claim_;
    const Region& region_;
    Number bound_;
    Number whites_ = region_.count(kStart, Item::Knight);
    std::array<Knights, 2> ends_;
    /// By end, then by colour.
    std::array<std::array<Pairing, 2>, 2> pairings_;
    std::size_t bytes_ = 0;
};

Number boundOf(Claim& claim, const Region& region, const std::vector<int>& vertexAt, const Json& step) {
    const auto isUneven = [&](Item colour) { return region.count(kStart, colour) != region.count(kGoal, colour); };
    const bool isStuck = region.count(kStart, Item::Empty) == 0 && region.ends[kStart] != region.ends[kGoal];
    if (isStuck || std::ranges::any_of(kColours, isUneven)) {
        return kNever;
    }
    const auto heights = [&](const char* key) { return heightsIn(claim, region, vertexAt, step.at(key)); };
    const Json& rule = step.at("rule");
    if (rule == "potentials") {
        return climbOf(region, Item::Knight, heights("white")) + climbOf(region, Item::BlackKnight, heights("black"));
    }
    if (rule == "ring") {
        return movesRoundRing(claim, region);
    }
    if (rule == "passage") {
        checkPassage(region, heights("heights"), step.at("lowest"));
        return kNever;
    }
    require(rule == "search", "the region of {} has no obstacle", claim.name(region.squares.front()));
    const Number bound = step.at("bound").is_null() ? kNever : numberIn(step.at("bound"), 0, INT32_MAX);
    claim.isSearching = true;
    Search(claim, region, bound).ruleOutShorterPlans();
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
        const auto region = swapping::regionAround(claim, goal, claim.squareIn(step.at("square")), vertexAt);
        total += swapping::boundOf(claim, region, vertexAt, step);
    }
    require(total >= claim.bound, "it only shows that {} moves are needed", total);
}

} // namespace chessplan::verify
