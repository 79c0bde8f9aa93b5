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

/// A share has the pawn at both ends.
struct Column {
    int low = 0;
    int high = 0;
    int cost = 0;
    std::uint8_t layer = 0;
    std::int8_t least = 0;
    std::int8_t most = 1;
};
struct Case {
    /// Any other is 0.
    std::vector<Column> columns;
    bool isClosed = false;
};
/// Over some layers: (edges that leave the handle) - 2 (edges in each tooth) + factor (the pawn's share) >= limit.
struct Cut {
    int firstLayer = 0;
    int lastLayer = 0;
    std::vector<int> handle;
    std::vector<std::vector<int>> teeth;
    int pawn = 0;
    int factor = 0;
    Number limit = 0;
};

class Program {
public:
    Program(const Routing& routing, Number need)
        : routing_(routing), claim_(routing.claim), sink_(routing.nodeCount), most_((need - 1) * kUnit),
          degrees_(slotOf(routing.layerCount, 0)) {
        for (int node = routing.pawnCount; const Routing::Start& piece : routing.pieces) {
            degrees_[slotOf(piece.layer, node++)] = 1;
            ++degrees_[slotOf(piece.layer, sink_)];
        }
    }

    void check(const Json& proof) {
        std::ranges::for_each(listIn(proof.at("cuts")), [&](const Json& cut) { cuts_.push_back(cutIn(cut)); });
        std::vector<Case> open;
        open.push_back(whole());
        const auto bytesOf = [](const Case& each) { return (each.columns.capacity() + 8) * sizeof(Column); };
        std::size_t held = 0;
        for (const Json& step : listIn(proof.at("steps"))) {
            require(!open.empty(), "it has a step after its last case");
            claim_.spend(open.back().columns.size() + degrees_.size());
            if (step.at(0) == "split") {
                claim_.hold(held + 2 * bytesOf(open.back()));
                const bool value = numberIn(step.at(4), 0, 1) == 1;
                Case first = open.back();
                fix(first, step, value);
                fix(open.back(), step, !value);
                held += bytesOf(open.back());
                open.push_back(std::move(first));
            } else if (step.at(0) == "bound") {
                tighten(open.back(), step.at(1), listIn(step.at(2)));
            } else {
                require(step.at(0) == "end" && open.back().isClosed, "it ends a case that may hold cheaper routes");
                open.pop_back();
                held -= open.empty() ? 0 : bytesOf(open.back());
            }
        }
        require(open.empty(), "it leaves a case open");
    }

private:
    [[nodiscard]] std::size_t slotOf(int layer, int node) const { return layer * (sink_ + std::size_t{1}) + node; }
    static int below(const Json& json, int count) { return static_cast<int>(numberIn(json, 0, count - 1)); }

    [[nodiscard]] Case whole() const {
        const int pawnCount = routing_.pawnCount;
        const std::size_t room = degrees_.size() * (pawnCount + 2) - routing_.layerCount * pawnCount * pawnCount / 2;
        claim_.hold(room * sizeof(Column));
        Case all;
        all.columns.reserve(room);
        for (std::uint8_t layer = 0; layer < routing_.layerCount; ++layer) {
            for (int high = 0; high < sink_; ++high) {
                claim_.spend(pawnCount + 1);
                for (int low = 0; low <= high && low < pawnCount; ++low) {
                    if (const int moves = routing_.moves(layer, high, low); moves < kFar) {
                        all.columns.push_back({low, high, moves, layer});
                    }
                }
                if (routing_.isIn(layer, high)) {
                    const int idle = high < pawnCount ? 0 : routing_.pieces[high - pawnCount].idle;
                    all.columns.push_back({high, sink_, idle, layer});
                }
            }
        }
        return all;
    }

    /// The certificate names the sets. What holds for them is worked out here.
    [[nodiscard]] Cut cutIn(const Json& json) const {
        Cut cut{.lastLayer = routing_.layerCount - 1};
        if (json.contains("layer") || json.contains("edge") || !json.contains("teeth")) {
            cut.firstLayer = cut.lastLayer = below(json.at("layer"), routing_.layerCount);
        }
        if (json.contains("edge")) { // An edge is taken only in the layer of its pawn.
            cut.teeth = {setIn(json.at("edge"), sink_ + 1)};
            require(cut.teeth[0].size() == 2 && cut.teeth[0][0] < routing_.pawnCount, "an edge cut names no edge");
            cut.pawn = cut.teeth[0][0];
            cut.factor = 2;
            return cut;
        }
        cut.handle = setIn(json.at("handle"), sink_);
        for (int layer = cut.firstLayer; layer <= cut.lastLayer; ++layer) { // Each piece's route leaves the handle.
            std::ranges::for_each(cut.handle, [&](int node) { cut.limit += degrees_[slotOf(layer, node)]; });
        }
        if (json.contains("teeth")) {
            addTeeth(cut, listIn(json.at("teeth")));
        } else if (json.contains("pawn")) { // The pawn's route enters and leaves it.
            cut.pawn = below(json.at("pawn"), routing_.pawnCount);
            cut.factor = -2;
            require(cut.limit == 0 && std::ranges::count(cut.handle, cut.pawn) == 1, "a loop cut does not hold");
        }
        return cut;
    }

    // A tooth that is as full as a forest can make it has an edge out of the handle. If all are, and no two share that
    // edge, parity asks for one more.
    void addTeeth(Cut& cut, const Json::array_t& teeth) const {
        require((cut.limit + teeth.size()) % 2 == 1, "a comb has the wrong parity");
        cut.limit = 1;
        std::ranges::sort(cut.handle);
        const auto sidesOf = [&](const std::vector<int>& nodes) {
            const auto isInside = [&](int node) { return std::ranges::binary_search(cut.handle, node); };
            return std::ranges::any_of(nodes, isInside) + !std::ranges::all_of(nodes, isInside);
        };
        for (const Json& json : teeth) {
            std::vector<int> tooth = setIn(json, sink_ + 1);
            std::ranges::sort(tooth);
            require(sidesOf(tooth) == 2, "a tooth lies on one side of its handle");
            for (const std::vector<int>& other : cut.teeth) {
                claim_.spend(tooth.size() + other.size());
                std::vector<int> shared;
                std::ranges::set_intersection(tooth, other, std::back_inserter(shared));
                require(sidesOf(shared) < 2, "two teeth share an edge out of their handle");
            }
            cut.limit += 3 - 2 * std::ssize(tooth);
            cut.teeth.push_back(std::move(tooth));
        }
    }

    void fix(Case& split, const Json& step, bool value) const {
        const std::tuple wanted(below(step.at(1), routing_.layerCount), below(step.at(2), sink_),
                                below(step.at(3), sink_ + 1));
        const auto found = std::ranges::find(split.columns, wanted, [](const Column& column) {
            return std::tuple<int, int, int>(column.layer, column.low, column.high);
        });
        if (found == split.columns.end() ? value : found->least > value) {
            split = {.isClosed = true};
        } else if (found != split.columns.end()) {
            found->least = found->most = value ? 1 : 0;
            propagate(split);
        }
    }

    /// Fixes the columns that an equation forces. In each layer a node has its degree, and a pawn twice its share, in
    /// edges. A pawn's shares add up to 1.
    void propagate(Case& narrowed) const {
        const std::size_t sums = degrees_.size();
        const auto forEachTerm = [&](const auto& visit) {
            for (Column& column : narrowed.columns) {
                const bool isShare = column.low == column.high;
                visit(column, slotOf(column.layer, column.low), isShare ? -2 : 1);
                visit(column, isShare ? sums + column.low : slotOf(column.layer, column.high), 1);
            }
        };
        for (bool hasFixed = true; std::exchange(hasFixed, false) && !narrowed.isClosed;) {
            claim_.spend(narrowed.columns.size() + sums);
            std::erase_if(narrowed.columns, [](const Column& column) { return column.most == 0; });
            // How far each sum can rise from its least, and fall from its most.
            std::vector<int> rise = degrees_;
            rise.resize(sums + routing_.pawnCount, 1);
            std::vector<int> fall(rise.size());
            std::ranges::transform(rise, fall.begin(), std::negate<>());
            forEachTerm([&](const Column& column, std::size_t row, int factor) {
                rise[row] -= factor * (factor > 0 ? column.least : column.most);
                fall[row] += factor * (factor > 0 ? column.most : column.least);
            });
            forEachTerm([&](Column& column, std::size_t row, int factor) {
                if (column.least < column.most && std::abs(factor) > std::min(rise[row], fall[row])) {
                    column.least = column.most = (factor > 0) == (std::abs(factor) > fall[row]) ? 1 : 0;
                    hasFixed = true;
                }
            });
            narrowed.isClosed = std::min(std::ranges::min(rise), std::ranges::min(fall)) < 0;
        }
    }

    /// What multiples of the rows take off the columns' costs. The edges that leave a set are those at its nodes, less
    /// twice those inside it.
    struct Prices {
        Wide bound = 0;
        /// By slot.
        std::vector<Wide> atNode;
        std::vector<Wide> atShare;
        /// For each 64 sets, and by slot, a bit for each set that holds it.
        std::vector<std::vector<std::uint64_t>> sets;
        std::vector<Wide> inSet;
    };

    [[nodiscard]] Prices pricesOf(const Json& degrees, const Json::array_t& cuts) const {
        Prices prices;
        for (std::size_t slot = 0; slot < degrees_.size(); ++slot) {
            prices.atNode.push_back(numberIn(degrees.at(slot), -kMostMultiplier, kMostMultiplier));
            prices.atShare.push_back(-2 * prices.atNode[slot]);
            prices.bound += degrees_[slot] * prices.atNode[slot];
        }
        for (const Json& pair : cuts) {
            const Cut& cut = cuts_[below(pair.at(0), static_cast<int>(cuts_.size()))];
            const Wide multiplier = numberIn(pair.at(1), 0, kMostMultiplier);
            prices.bound += multiplier * cut.limit;
            prices.atShare[slotOf(cut.firstLayer, cut.pawn)] += multiplier * cut.factor;
            const auto addSet = [&](const std::vector<int>& nodes, Wide atEach) {
                claim_.spend(nodes.size() * routing_.layerCount + 1);
                claim_.hold((prices.inSet.size() + 64) * (degrees_.size() / 8 + 2 * sizeof(Wide)));
                if (prices.inSet.size() % 64 == 0) {
                    prices.sets.emplace_back(degrees_.size());
                }
                for (int layer = cut.firstLayer; layer <= cut.lastLayer; ++layer) {
                    for (const int node : nodes) {
                        prices.atNode[slotOf(layer, node)] += atEach;
                        prices.sets.back()[slotOf(layer, node)] |= std::uint64_t{1} << prices.inSet.size() % 64;
                    }
                }
                prices.inSet.push_back(-2 * multiplier);
            };
            addSet(cut.handle, multiplier);
            std::ranges::for_each(cut.teeth, [&](const std::vector<int>& tooth) { addSet(tooth, 0); });
        }
        return prices;
    }

    /// Sets only add to it, so the sum may stop once it is above `enough`.
    [[nodiscard]] Wide reducedCost(const Column& column, const Prices& prices, Wide enough) const {
        const std::size_t low = slotOf(column.layer, column.low);
        const std::size_t high = slotOf(column.layer, column.high);
        if (low == high) {
            return -prices.atShare[low];
        }
        Wide cost = column.cost * kUnit - prices.atNode[low] - prices.atNode[high];
        for (std::size_t word = 0; word < prices.sets.size() && (cost <= enough || column.least == 1); ++word) {
            claim_.spend(1);
            for (std::uint64_t both = prices.sets[word][low] & prices.sets[word][high]; both != 0; both &= both - 1) {
                cost -= prices.inSet[64 * word + std::countr_zero(both)];
            }
        }
        return cost;
    }

    /// Closes the case if its bound is too high, and else fixes each column whose dearer end would make it so.
    void tighten(Case& bounded, const Json& degrees, const Json::array_t& cuts) const {
        const Prices prices = pricesOf(degrees, cuts);
        Wide slack = most_ - prices.bound;
        // A pawn pays for just one share.
        std::vector<std::optional<Wide>> cheapest(routing_.pawnCount);
        for (const Column& column : bounded.columns) {
            const Wide cost = reducedCost(column, prices, 0);
            if (column.low == column.high) {
                cheapest[column.low] = std::min(cost, cheapest[column.low].value_or(cost));
            } else if (cost < 0 || column.least == 1) {
                slack -= cost;
            }
        }
        std::ranges::for_each(cheapest, [&](std::optional<Wide> cost) { slack -= cost.value_or(0); });
        if (slack < 0 || bounded.isClosed) {
            bounded = {.isClosed = true};
            return;
        }
        for (Column& column : bounded.columns) {
            const Wide paid = column.low == column.high ? *cheapest[column.low] : 0;
            if (const Wide cost = reducedCost(column, prices, slack) - paid;
                column.least < column.most && (cost > slack || -cost > slack)) {
                column.least = column.most = cost < 0 ? 1 : 0;
            }
        }
        propagate(bounded);
    }

    const Routing& routing_;
    const Claim& claim_;
    int sink_;
    /// What routes may cost at most, to refute the claim.
    Wide most_;
    /// By slot: a piece has one edge, and the sink one for each piece.
    std::vector<int> degrees_;
    std::vector<Cut> cuts_;
};

} // namespace

void checkProgram(const Routing& routing, const Json& proof, Number need) {
    require(routing.layerCount > 0, "it has a program with no pieces");
    Program(routing, need).check(proof);
}

} // namespace chessplan::verify::capture
