// Routes as columns of 0 or 1: in each layer an edge between any two nodes, an edge from each to a sink at which all
// routes end, and a pawn's share, which is 1 in the layer that captures it. Real routes meet every row below. So with
// any multiples of the rows taken off the costs, and each column at its cheaper end, no routes cost less.
#include "core/verify/capture/routing.hpp"

#include <bit>
#include <utility>

namespace chessplan::verify::capture {
namespace {

/// No sum of multipliers over all rows and columns overflows this.
using Wide = __int128_t;
constexpr Wide kUnit = 1 << 24;
constexpr Number kMostMultiplier = Number{1} << 61;

/// Its ends are slots, and a slot is a node in a layer. A share has the pawn at both ends.
struct Column {
    int low = 0;
    int high = 0;
    int cost = 0;
    std::int8_t least = 0;
    std::int8_t most = 1;
};
/// Any other column is 0. A piece needs an edge, so a case with no columns has no routes: it is closed.
using Case = std::vector<Column>;
/// Over some layers: (edges that leave the handle) - 2 (edges in teeth) + factor (the pawn's share) >= limit.
/// There, an edge in n teeth counts n / 2 times, rounded up if it leaves the handle and otherwise down.
struct Cut {
    std::vector<int> layers;
    std::vector<int> handle;
    std::vector<std::vector<int>> teeth;
    int pawn = 0;
    int factor = 0;
    Number limit = 0;
};

int placeIn(const Json& json, std::size_t count) {
    return static_cast<int>(numberIn(json, 0, static_cast<Number>(count) - 1));
}

struct Program {
    const Routing& routing;
    const Claim& claim = routing.claim;
    const int pawnCount = routing.pawnCount;
    const int sink = routing.nodeCount;
    const int slotCount = slotOf(routing.layerCount, 0);
    /// By slot: a piece has one edge, and the sink one for each piece.
    std::vector<int> degrees = std::vector<int>(slotCount);
    std::vector<Cut> cuts;

    [[nodiscard]] int slotOf(int layer, int node) const { return layer * (sink + 1) + node; }
    [[nodiscard]] int nodeOf(int slot) const { return slot % (sink + 1); }

    [[nodiscard]] Case whole() const {
        const std::size_t room = routing.layerCount * (pawnCount + std::size_t{2}) * (sink - pawnCount / 2 + 1);
        claim.hold(room * sizeof(Column));
        Case all;
        all.reserve(room);
        for (int layer = 0; layer < routing.layerCount; ++layer) {
            for (int high = 0; high < sink; ++high) {
                claim.spend(pawnCount + 1);
                for (int low = 0; low <= high && low < pawnCount; ++low) {
                    if (const int moves = routing.moves(layer, high, low); moves < kFar) {
                        all.push_back({slotOf(layer, low), slotOf(layer, high), moves});
                    }
                }
                if (high < pawnCount ? routing.moves(layer, high, high) < kFar : degrees[slotOf(layer, high)] > 0) {
                    const int idle = high < pawnCount ? 0 : routing.pieces[high - pawnCount].idle;
                    all.push_back({slotOf(layer, high), slotOf(layer, sink), idle});
                }
            }
        }
        return all;
    }

    /// The certificate names the sets. What holds for them is worked out here.
    [[nodiscard]] Cut cutIn(const Json& json) const {
        Cut cut{.layers = upTo(routing.layerCount)};
        if (json.contains("layer") || json.contains("edge") || !json.contains("teeth")) {
            cut.layers = {placeIn(json.at("layer"), routing.layerCount)};
        }
        if (json.contains("edge")) { // An edge is taken only in the layer of its pawn.
            const std::vector<int> edge = setIn(json.at("edge"), sink + 1);
            require(edge.size() == 2 && edge[0] < pawnCount, "an edge cut names no edge");
            return {.layers = cut.layers, .teeth = {edge, edge}, .pawn = edge[0], .factor = 2};
        }
        cut.handle = setIn(json.at("handle"), sink);
        for (const int layer : cut.layers) { // Each piece's route leaves the handle.
            std::ranges::for_each(cut.handle, [&](int node) { cut.limit += degrees[slotOf(layer, node)]; });
        }
        if (json.contains("teeth")) {
            addTeeth(cut, listIn(json.at("teeth")));
        } else if (json.contains("pawn")) { // The pawn's route enters and leaves it.
            cut.pawn = placeIn(json.at("pawn"), pawnCount);
            cut.factor = -2;
            require(cut.limit == 0 && std::ranges::count(cut.handle, cut.pawn) == 1, "a loop cut does not hold");
        }
        return cut;
    }

    // The teeth's slacks and the edges that are counted an odd number of times add up to an odd number, so to 1 or
    // more.
    void addTeeth(Cut& cut, const Json::array_t& teeth) const {
        Number inForests = 0;
        for (const Json& json : teeth) {
            inForests += std::ssize(cut.teeth.emplace_back(setIn(json, sink + 1))) - 1;
            require(!cut.teeth.back().empty(), "a tooth is empty");
        }
        require((cut.limit + inForests) % 2 == 1, "a cut with teeth has the wrong parity");
        cut.limit = 1 - inForests;
    }

    /// A route's length has the parity of its last pawn's distance, so one of the other parity than the target's that
    /// is within the target is so with 1 more.
    void chargeWrongColour(Case& all, Number target) const {
        require(routing.pieces.size() == 1 && routing.layerCount == 1, "parity is claimed for several pieces");
        const auto colourOf = [&](int node) { return node < pawnCount ? routing.moves(0, pawnCount, node) : 0; };
        for (Column& column : all) {
            if (column.high != sink) {
                require((colourOf(column.low) + column.cost + colourOf(column.high)) % 2 == 0,
                        "colours do not alternate");
            } else if (column.low < pawnCount) {
                column.cost += static_cast<int>((colourOf(column.low) + target) % 2);
            }
        }
    }

    void fix(Case& split, const Json& step, bool value) const {
        const int layer = placeIn(step.at(1), routing.layerCount);
        const int low = slotOf(layer, placeIn(step.at(2), sink));
        const int high = slotOf(layer, placeIn(step.at(3), sink + 1));
        const auto found =
            std::ranges::find_if(split, [&](Column each) { return each.low == low && each.high == high; });
        if (found == split.end() ? value : found->least > value) {
            split.clear();
        } else if (found != split.end()) {
            found->least = found->most = value ? 1 : 0;
            propagate(split);
        }
    }

    /// Fixes the columns that an equation forces. In each layer a node has its degree, and a pawn twice its share, in
    /// edges. A pawn's shares add up to 1.
    void propagate(Case& narrowed) const {
        const auto forEachTerm = [&](const auto& visit) {
            for (Column& column : narrowed) {
                visit(column, column.low, column.low == column.high ? -2 : 1);
                visit(column, column.low == column.high ? slotCount + nodeOf(column.low) : column.high, 1);
            }
        };
        for (bool hasFixed = true; std::exchange(hasFixed, false);) {
            claim.spend(narrowed.size() + slotCount);
            std::erase_if(narrowed, [](const Column& column) { return column.most == 0; });
            // How far each sum can rise from its least, and fall from its most.
            std::vector<int> rise = degrees;
            rise.resize(slotCount + pawnCount, 1);
            std::vector<int> fall(rise.size());
            std::ranges::transform(rise, fall.begin(), std::negate<>());
            forEachTerm([&](const Column& column, int row, int factor) {
                rise[row] -= factor * (factor > 0 ? column.least : column.most);
                fall[row] += factor * (factor > 0 ? column.most : column.least);
            });
            if (std::ranges::min(rise) < 0 || std::ranges::min(fall) < 0) {
                return narrowed.clear();
            }
            forEachTerm([&](Column& column, int row, int factor) {
                if (column.least < column.most && std::abs(factor) > std::min(rise[row], fall[row])) {
                    column.least = column.most = (factor > 0) == (std::abs(factor) > fall[row]) ? 1 : 0;
                    hasFixed = true;
                }
            });
        }
    }

    /// Takes multiples of the rows off the columns' costs, and those of their right-hand sides off `slack`.
    [[nodiscard]] std::vector<Wide> reducedCosts(const Case& columns, const Json& step, Wide& slack) const {
        std::vector<Wide> atNode(slotCount);
        std::vector<Wide> atShare(slotCount);
        for (int slot = 0; slot < slotCount; ++slot) {
            atNode[slot] = numberIn(step.at(1).at(slot), -kMostMultiplier, kMostMultiplier);
            atShare[slot] = -2 * atNode[slot];
            slack -= degrees[slot] * atNode[slot];
        }
        // The edges that leave a handle are those at its nodes, less twice those inside it.
        struct Set {
            Wide inside;
            /// The number of its cut's handle, which may be its own.
            std::size_t handle;
        };
        std::vector<Set> sets;
        // For each 64 sets, and by slot, a bit for each set that holds it.
        std::vector<std::vector<std::uint64_t>> holds;
        for (const Json& pair : listIn(step.at(2))) {
            const Cut& cut = cuts[placeIn(pair.at(0), cuts.size())];
            const Wide multiplier = numberIn(pair.at(1), 0, kMostMultiplier);
            slack -= multiplier * cut.limit;
            atShare[slotOf(cut.layers[0], cut.pawn)] += multiplier * cut.factor;
            const auto addSet = [&, handle = sets.size()](const std::vector<int>& nodes, Wide atEach) {
                claim.spend(nodes.size() * cut.layers.size() + 1);
                claim.hold((sets.size() + 64) * (slotCount / 8 + 3 * sizeof(Set)) + columns.size() * sizeof(Wide));
                if (sets.size() % 64 == 0) {
                    holds.emplace_back(slotCount);
                }
                for (const int layer : cut.layers) {
                    for (const int node : nodes) {
                        atNode[slotOf(layer, node)] += atEach;
                        holds.back()[slotOf(layer, node)] |= std::uint64_t{1} << sets.size() % 64;
                    }
                }
                sets.push_back({-2 * multiplier, handle});
            };
            addSet(cut.handle, multiplier);
            std::ranges::for_each(cut.teeth, [&](const std::vector<int>& tooth) { addSet(tooth, 0); });
        }
        std::vector<Wide> costs(columns.size());
        std::ranges::transform(columns, costs.begin(), [&](const Column& column) {
            claim.spend(holds.size());
            Wide cost = column.cost * kUnit - atNode[column.low] - atNode[column.high];
            std::size_t last = sets.size();
            bool isOdd = false;
            for (std::size_t word = 0; word < holds.size(); ++word) {
                for (auto both = holds[word][column.low] & holds[word][column.high]; both != 0; both &= both - 1) {
                    const std::size_t number = 64 * word + std::countr_zero(both);
                    const auto [inside, handle] = sets[number];
                    if (std::exchange(last, handle) != handle) {
                        isOdd = ((holds[handle / 64][column.low] ^ holds[handle / 64][column.high]) >> handle % 64 &
                                 1) != 0;
                    }
                    cost -= number == handle || std::exchange(isOdd, !isOdd) ? inside : 0;
                }
            }
            return column.low == column.high ? -atShare[column.low] : cost;
        });
        return costs;
    }

    /// Closes the case if its bound is too high, and else fixes each column whose dearer end would make it so.
    void tighten(Case& bounded, const Json& step, Number need) const {
        claim.hold(bounded.size() * sizeof(Wide));
        Wide slack = (need - 1) * kUnit;
        const std::vector<Wide> costs = reducedCosts(bounded, step, slack);
        // A pawn pays for just one share.
        std::vector<std::optional<Wide>> cheapest(pawnCount);
        for (auto cost = costs.begin(); const Column& column : bounded) {
            if (column.low == column.high) {
                cheapest[nodeOf(column.low)] = std::min(*cost, cheapest[nodeOf(column.low)].value_or(*cost));
            } else {
                slack -= *cost * (*cost < 0 ? column.most : column.least);
            }
            ++cost;
        }
        std::ranges::for_each(cheapest, [&](std::optional<Wide> cost) { slack -= cost.value_or(0); });
        if (slack < 0) {
            return bounded.clear();
        }
        for (std::size_t next = 0; next < bounded.size(); ++next) {
            Column& column = bounded[next];
            const Wide cost = costs[next] - (column.low == column.high ? *cheapest[nodeOf(column.low)] : 0);
            if (column.least < column.most && (cost > slack || -cost > slack)) {
                column.least = column.most = cost < 0 ? 1 : 0;
            }
        }
        propagate(bounded);
    }
};

} // namespace

void checkProgram(const Routing& routing, const Json& proof, Number need) {
    require(!routing.pieces.empty(), "it has a program with no pieces");
    Program program{routing};
    for (int node = routing.pawnCount; const int layer : routing.layerOf) {
        program.degrees[program.slotOf(layer, node++)] = 1;
        ++program.degrees[program.slotOf(layer, program.sink)];
    }
    std::ranges::transform(listIn(proof.at("cuts")), std::back_inserter(program.cuts),
                           [&](const Json& cut) { return program.cutIn(cut); });
    std::vector<Case> open;
    std::deque<Budget::Reservation> held;
    const auto push = [&](Case next) {
        held.emplace_back(routing.claim.budget, next.capacity() * sizeof(Column));
        open.push_back(std::move(next));
    };
    push(program.whole());
    if (proof.contains("parity")) {
        need = numberIn(proof.at("parity"), std::max<Number>(need - 1, 0), kMostMultiplier) + 1;
        program.chargeWrongColour(open.back(), need - 1);
    }
    for (const Json& step : listIn(proof.at("steps"))) {
        require(!open.empty(), "it has a step after its last case");
        routing.claim.spend(open.back().size() + program.slotCount);
        if (step.at(0) == "split") {
            const bool value = numberIn(step.at(4), 0, 1) == 1;
            routing.claim.hold(open.back().size() * sizeof(Column));
            push(open.back());
            program.fix(open.back(), step, value);
            program.fix(open[open.size() - 2], step, !value);
        } else if (step.at(0) == "bound") {
            program.tighten(open.back(), step, need);
        } else {
            require(step.at(0) == "end" && open.back().empty(), "it ends a case that may hold cheaper routes");
            open.pop_back();
            held.pop_back();
        }
    }
    require(open.empty(), "it leaves a case open");
}

} // namespace chessplan::verify::capture
