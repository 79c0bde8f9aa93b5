#include "core/puzzles/swap/bidirectional_search.hpp"

#include <cassert>

namespace chessplan::swapping {
namespace {

std::uint64_t hashOfPair(std::array<int, 2> key) {
    return scrambled(static_cast<std::uint64_t>(key[0]) << 32 | static_cast<std::uint32_t>(key[1]));
}

/// The move between two sorted lists of vertices, if they differ in exactly one.
std::optional<Hop> onlyChange(std::span<const int> before, std::span<const int> after) {
    std::vector<int> changed;
    std::ranges::set_difference(before, after, std::back_inserter(changed));
    std::ranges::set_difference(after, before, std::back_inserter(changed));
    return changed.size() == 2 ? std::optional(Hop{changed[0], changed[1]}) : std::nullopt;
}

} // namespace

BidirectionalSearch::BidirectionalSearch(Heuristic& heuristic, Budget& budget)
    : component_(heuristic.component()), isTrade_(heuristic.isTrade()), assignmentBound_(heuristic.bound()),
      symmetries_(symmetriesOf(component_)), isOccupied_(component_.size()) {
    const int copies = isTrade_ ? 1 : 2;
    formations_.reserve(copies);
    for (int colour = 0; colour < copies; ++colour) {
        formations_.emplace_back(heuristic, colour, symmetries_.size());
    }
    for (int end = 0; end < copies; ++end) {
        const Key key{formationsOf(0).numberOf(heuristic.knights(end, 0), budget),
                      formationsOf(1).numberOf(heuristic.knights(end, 1), budget)};
        reach(end, {{key, kNone, 0, assignmentBound_}, 0}, budget);
    }
}

int BidirectionalSearch::unseenBound() const {
    if (sideFrom(kStart).isExhausted || sideFrom(kGoal).isExhausted) {
        return kAnyLength + 1;
    }
    // All plans have the parity of the assignment bound.
    const int waste = sideFrom(kStart).waste + sideFrom(kGoal).waste;
    return assignmentBound_ + waste + waste % 2;
}

std::size_t BidirectionalSearch::bytes() const {
    std::size_t total = isOccupied_.size();
    for (const Formations& formations : formations_) {
        total += formations.bytes();
    }
    for (const Side& side : sides_) {
        total += side.nodes.bytes() + side.index.bytes();
        for (const Rows<int>& open : side.open) {
            total += open.bytes();
        }
    }
    return total;
}

void BidirectionalSearch::run(Budget& budget, std::uint64_t work, std::size_t maxBytes) {
    const std::uint64_t began = budget.spent();
    while (!isFinished() && budget.spend() && budget.spent() - began < work && bytes() < maxBytes) {
        step(isTrade_ || sides_[kStart].nodes.size() <= sides_[kGoal].nodes.size() ? kStart : kGoal, budget);
    }
}

int BidirectionalSearch::find(const Side& side, Key key) {
    return side.index.find(hashOfPair(key), [&](int row) {
        const Key& other = side.nodes[row]->key;
        return other[0] == key[0] && other[1] == key[1];
    });
}

void BidirectionalSearch::step(int end, Budget& budget) {
    Side& side = sides_[end];
    Rows<int>& open = side.open[side.waste % 3];
    if (open.size() == 0) {
        ++side.waste;
        side.isExhausted = std::ranges::all_of(side.open, [](const Rows<int>& rows) { return rows.size() == 0; });
        return;
    }
    const int number = *open[open.size() - 1];
    open.removeLast();
    Node& node = *side.nodes[number];
    if (node.remaining == kNone || node.moves + node.remaining > longest_) {
        return;
    }
    listChildren(end, number, budget);
    node.remaining = kNone;
    for (const Child& child : children_) {
        reach(end, child, budget);
    }
}

void BidirectionalSearch::listChildren(int end, int parent, Budget& budget) {
    const Side& side = sides_[end];
    const Node node = *side.nodes[parent];
    const auto markKnights = [&](std::uint8_t mark) {
        for (const int colour : {0, 1}) {
            for (const int vertex : formationsOf(colour).vertices(node.key[colour])) {
                isOccupied_[vertex] = mark;
            }
        }
    };
    const bool mayLoseGround = node.moves + node.remaining + 2 <= longest_;
    children_.clear();
    markKnights(1);
    for (const int colour : {0, 1}) {
        Formations& formations = formationsOf(colour);
        const std::span<const int> knights = formations.vertices(node.key[colour]);
        const std::array<const std::uint8_t*, 2> gains = formations.gains(node.key[colour], budget);
        const int nearEnd = isTrade_ ? colour : end;
        budget.spend(knights.size() / 2);
        for (int knight = 0; knight < std::ssize(knights); ++knight) {
            const std::span<const int> neighbours = component_.arcs(knights[knight]);
            const unsigned advances = gains[1 - nearEnd][knight];
            unsigned ways = 0;
            for (std::size_t way = 0; way < neighbours.size(); ++way) {
                ways |= (isOccupied_[neighbours[way]] ^ 1U) << way;
            }
            for (ways &= mayLoseGround ? ~0U : advances; ways != 0; ways &= ways - 1) {
                const int way = std::countr_zero(ways);
                const int loss = (advances >> way & 1) == 0 ? 1 : 0;
                const int retreat = gains[nearEnd][knight] >> way & 1;
                Key key = node.key;
                key[colour] = formations.after(key[colour], knight, neighbours[way], budget);
                key = representative(key, budget);
                side.index.prefetch(hashOfPair(key));
                children_.push_back(
                    {{key, parent, node.moves + 1, node.remaining + 2 * loss - 1}, side.waste + loss + retreat});
            }
        }
    }
    markKnights(0);
}

void BidirectionalSearch::reach(int end, const Child& child, Budget& budget) {
    Side& side = sides_[end];
    const Key key = child.node.key;
    int number = find(side, key);
    if (number == HashIndex::kAbsent) {
        number = side.nodes.size();
        side.nodes.add();
        budget.spend(side.index.add(hashOfPair(key), number));
    } else if (side.nodes[number]->moves <= child.node.moves) {
        return;
    } else {
        assert(side.nodes[number]->remaining == child.node.remaining); // So it has not been expanded.
    }
    *side.nodes[number] = child.node;
    *side.open[child.waste % 3].add() = number;

    const Side& opposite = sideFrom(1 - end);
    const int meeting = find(opposite, seenFromOtherEnd(key, budget));
    if (meeting != HashIndex::kAbsent && child.node.moves + opposite.nodes[meeting]->moves <= longest_) {
        join(end, number, meeting, budget);
    }
}

BidirectionalSearch::Key BidirectionalSearch::imageOf(Key key, std::size_t symmetry, Budget& budget) {
    const Symmetry& mapping = symmetries_[symmetry];
    Key image{};
    for (const int colour : {0, 1}) {
        const int imageColour = mapping.tradesColours ? 1 - colour : colour;
        int& known = formationsOf(colour).images(key[colour])[symmetry];
        if (known == kNone) {
            std::vector<int> vertices;
            vertices.reserve(formationsOf(colour).vertices(key[colour]).size());
            for (const int vertex : formationsOf(colour).vertices(key[colour])) {
                vertices.push_back(mapping.images[vertex]);
            }
            std::ranges::sort(vertices);
            budget.spend(vertices.size());
            known = formationsOf(imageColour).numberOf(vertices, budget);
        }
        image[imageColour] = known;
    }
    return image;
}

BidirectionalSearch::Key BidirectionalSearch::representative(Key key, Budget& budget) {
    Key least = key;
    for (std::size_t symmetry = 0; symmetry < symmetries_.size(); ++symmetry) {
        least = std::min(least, imageOf(key, symmetry, budget));
    }
    return least;
}

BidirectionalSearch::Key BidirectionalSearch::seenFromOtherEnd(Key key, Budget& budget) {
    return isTrade_ ? representative({key[1], key[0]}, budget) : key;
}

void BidirectionalSearch::join(int end, int node, int opposite, Budget& budget) {
    std::vector<Key> keys;
    for (; node != kNone; node = sides_[end].nodes[node]->parent) {
        keys.push_back(sides_[end].nodes[node]->key);
    }
    std::ranges::reverse(keys);
    const Rows<Node>& others = sideFrom(1 - end).nodes;
    while ((opposite = others[opposite]->parent) != kNone) {
        keys.push_back(seenFromOtherEnd(others[opposite]->key, budget));
    }
    if (end == kGoal) {
        std::ranges::reverse(keys);
    }
    best_ = routeThrough(keys, budget);
    assert(std::ssize(*best_) <= longest_ && (std::ssize(*best_) - assignmentBound_) % 2 == 0);
    longest_ = static_cast<int>(best_->size()) - 2;
}

/// Each key stands for all its images, of which one is a move away from where the route has got to.
Route BidirectionalSearch::routeThrough(const std::vector<Key>& keys, Budget& budget) {
    Route route;
    Key current = keys.front();
    const auto moveTo = [&](Key next) {
        const int colour = current[0] == next[0] ? 1 : 0;
        const Formations& formations = formationsOf(colour);
        const std::optional<Hop> hop =
            onlyChange(formations.vertices(current[colour]), formations.vertices(next[colour]));
        if (current[1 - colour] != next[1 - colour] || !hop ||
            std::ranges::count(component_.arcs(hop->from), hop->to) == 0) {
            return false;
        }
        route.push_back(*hop);
        current = next;
        return true;
    };
    for (const Key key : std::span(keys).subspan(1)) {
        Key image = key;
        for (std::size_t symmetry = 0; !moveTo(image); ++symmetry) {
            assert(symmetry < symmetries_.size());
            image = imageOf(key, symmetry, budget);
        }
    }
    return route;
}

std::optional<Route> shortestRoute(const Component& component, int longest, Budget& budget) {
    if (!budget.hold(Heuristic::bytesFor(component))) {
        return std::nullopt;
    }
    Heuristic heuristic(component, budget);
    if (!budget.spend() || heuristic.bound() > longest) {
        return std::nullopt;
    }
    if (heuristic.bound() == 0) {
        return Route{};
    }
    BidirectionalSearch search(heuristic, budget);
    search.restrictTo(longest);
    search.run(budget, std::numeric_limits<std::uint64_t>::max(), budget.limits().memoryBytes - heuristic.bytes());
    if (!search.isFinished()) {
        budget.giveUpForMemory();
    }
    return search.best();
}

} // namespace chessplan::swapping
