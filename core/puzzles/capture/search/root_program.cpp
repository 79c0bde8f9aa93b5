#include "core/puzzles/capture/search/root_program.hpp"

#include <algorithm>
#include <cassert>

namespace chessplan::capture {
namespace {

constexpr std::size_t kStartingEdgesPerNode = 5;
constexpr int kRoundsBetweenPricing = 4;
constexpr int kRoundsBeforeRounding = 2;
/// Cutting stops when recent rounds have gained less than this on average.
constexpr double kStalledGain = 0.003;
/// The program with its cuts and the simplex method's tables, as a multiple of the program alone.
constexpr std::size_t kWorkingCopies = 8;
constexpr std::int64_t kUnit = SafeDualBound::kUnit;
/// Sums are held here so that they do not overflow. Such a bound rules out nothing.
constexpr std::int64_t kHopeless = -kEndless * kUnit;

std::vector<Edge> startingEdges(const Problem& problem, const Neighbours& neighbours, const Routes& routes) {
    std::vector<Edge> edges;
    for (int layer = 0; layer < problem.layerCount; ++layer) {
        for (int node = 0; node < problem.nodeCount(); ++node) {
            const std::span<const Neighbours::Near> nearest = neighbours.of(layer, node);
            for (const Neighbours::Near near : nearest.first(std::min(nearest.size(), kStartingEdgesPerNode))) {
                edges.push_back({std::min(node, near.node), std::max(node, near.node), layer});
            }
        }
    }
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        int from = problem.pawnCount + piece;
        for (const int pawn : routes[piece]) {
            edges.push_back({std::min(from, pawn), std::max(from, pawn), problem.pieces[piece].layer});
            from = pawn;
        }
    }
    const auto keyOf = [&](Edge edge) {
        return (std::int64_t{problem.layerCount * edge.low + edge.layer} << 32) + edge.high;
    };
    std::ranges::sort(edges, {}, keyOf);
    edges.erase(std::ranges::unique(edges, {}, keyOf).begin(), edges.end());
    return edges;
}

/// What the rows' multipliers take off the cost of the edges in one layer.
class Prices {
public:
    Prices(const Problem& problem, const LinearProgram& program, std::span<const Cut> cuts,
           std::span<const std::int64_t> multipliers, int layer)
        : potentials_(problem.sink() + 1), counts_(problem.sink() + 1) {
        sets_.reset(std::vector<int>(problem.sink() + 1), 0);
        for (int row = 0; row < program.rowCount(); ++row) {
            const Cut& cut = cuts[program.rows[row].tag];
            if (multipliers[row] == 0 || !cut.covers(layer)) {
                continue;
            }
            for (const int node : cut.handle) {
                potentials_[node] += cut.countsInside ? 0 : multipliers[row];
                if (cut.handle.size() > 1) {
                    sets_.add(node, {&cut.handle, multipliers[row]});
                }
            }
            for (const std::vector<int>& tooth : cut.teeth) {
                for (const int node : tooth) {
                    sets_.add(node, {&tooth, multipliers[row], &cut});
                }
            }
        }
    }

    /// Sets the entries for the lower nodes to what comes off the edge from `high` to each. Returns the work done.
    std::size_t discountsFrom(int high, std::span<std::int64_t> discounts) {
        const std::size_t count = std::min<std::size_t>(high, discounts.size());
        std::size_t work = count;
        for (std::size_t low = 0; low < count; ++low) {
            discounts[low] = potentials_[low] + potentials_[high];
        }
        const Cut* last = nullptr;
        bool isInHandle = false;
        for (const auto& [set, multiplier, toothed] : sets_[high]) {
            if (toothed && toothed != std::exchange(last, toothed)) {
                ++turn_;
                isInHandle = std::ranges::binary_search(toothed->handle, high);
            }
            for (const int low : std::span(set->begin(), std::ranges::lower_bound(*set, static_cast<int>(count)))) {
                auto& [turn, isOdd] = counts_[low];
                if (toothed && std::exchange(turn, turn_) != turn_) {
                    isOdd = std::ranges::binary_search(toothed->handle, low) != isInHandle;
                }
                discounts[low] -= !toothed || std::exchange(isOdd, !isOdd) ? 2 * multiplier : 0;
            }
            work += toothed ? set->size() : set->size() / 4;
        }
        return work;
    }

private:
    struct Set {
        /// Sorted.
        const std::vector<int>* nodes = nullptr;
        std::int64_t multiplier = 0;
        /// The cut, if this is one of its teeth and not its handle.
        const Cut* toothed = nullptr;
    };

    std::vector<std::int64_t> potentials_;
    /// By node: the handles and teeth that hold it.
    PackedLists<Set> sets_;
    /// By lower node: the last turn that met it, and the parity of its edge's count then. Each cut has a turn.
    std::vector<std::pair<std::int64_t, bool>> counts_;
    std::int64_t turn_ = 0;
};

} // namespace

RootProgram::RootProgram(RouteModel& model, const Neighbours& neighbours, const Routes& routes, Listener beforeRaise)
    : model_(model), problem_(model.problem()), beforeRaise_(std::move(beforeRaise)), program_(model.startProgram()),
      writer_(model) {
    for (const Edge edge : startingEdges(problem_, neighbours, routes)) {
        model_.addColumn(program_, edge);
    }
    writer_.open(program_);
    for (int layer = 0; layer < problem_.layerCount; ++layer) {
        for (int node = 0; node <= problem_.sink(); ++node) {
            // Where layer 0 does not reach a pawn, its row still makes the other layers' shares add up to 1.
            if (!writer_.edgesAt(layer, node).empty() ||
                (layer == 0 && node < problem_.pawnCount && problem_.layersReaching(node) > 1)) {
                addDegreeRow(layer, node);
            }
        }
    }
}

void RootProgram::addDegreeRow(int layer, int node) {
    cuts_.push_back(node < problem_.pawnCount
                        ? Cut{.layer = layer, .handle = {node}, .pawn = node, .shareFactor = -2}
                        : Cut{.layer = layer, .handle = {node}, .limit = model_.degreeOf(layer, node)});
    writer_.write(cuts_.back(), {.tag = static_cast<int>(cuts_.size()) - 1, .isEquation = true}, program_);
}

void RootProgram::tighten(Incumbent& incumbent, PrimalHeuristic& heuristic, const std::function<void()>& afterRound,
                          Budget& budget) {
    double recentGain = 1;
    double previous = 0;
    for (int round = 1; !incumbent.isSettled(); ++round) {
        budget.hold(kWorkingCopies * program_.bytes());
        // Just high enough to settle it, if no other edge is cheaper.
        const double cutoff = static_cast<double>(incumbent.goal()) - 0.95;
        if (simplex_.solve(program_, cutoff, budget) == DualSimplex::Outcome::OutOfBudget) {
            return;
        }
        const double objective = simplex_.objective();
        recentGain = 0.7 * recentGain + 0.3 * std::min(std::abs(objective - previous), 1.0);
        previous = objective;
        model_.decode(program_, simplex_.values(), fractional_);
        dualBound_.compute(program_, simplex_.multipliers());
        const bool isStalled = recentGain < kStalledGain || round > 1000;
        const bool isDue = round % kRoundsBetweenPricing == 0 || dualBound_.rulesOut(incumbent.goal() - 1) || isStalled;
        if (round >= kRoundsBeforeRounding) {
            heuristic.learnFrom(fractional_, budget);
        }
        const bool hasNewEdges = isDue && priceAndAddEdges(incumbent, budget);
        if (incumbent.isSettled() || (isStalled && !hasNewEdges)) {
            return;
        }
        if (!addCuts(budget) && !hasNewEdges) {
            heuristic.learnFrom(fractional_, budget);
            if (isDue || !priceAndAddEdges(incumbent, budget)) {
                return;
            }
        }
        afterRound();
    }
}

bool RootProgram::addCuts(Budget& budget) {
    std::vector<Cut> found = findCuts(problem_, fractional_, budget);
    if (found.empty()) {
        return false;
    }
    program_.dropIdleRows(model_.idleSolvesOfACut());
    for (Cut& cut : found) {
        std::ranges::sort(cut.handle);
        std::ranges::for_each(cut.teeth, std::ranges::sort);
        writer_.chooseForm(cut);
        if (!budget.spend(writer_.write(cut, {.tag = static_cast<int>(cuts_.size())}, program_))) {
            break;
        }
        cuts_.push_back(std::move(cut));
    }
    return true;
}

bool RootProgram::price(std::int64_t limit, const std::function<void(std::vector<PricedEdge>&)>& visit,
                        Budget& budget) {
    assert(dualBound_.multipliers.size() == program_.rows.size());
    constexpr std::int64_t kInProgram = -kEndless * kUnit;
    std::vector<std::int64_t> discounts(problem_.sink() + 1);
    std::vector<PricedEdge> found;
    for (int layer = 0; layer < problem_.layerCount; ++layer) {
        Prices prices(problem_, program_, cuts_, dualBound_.multipliers, layer);
        for (int high = 1; high < problem_.nodeCount(); ++high) {
            if (!budget.spend(prices.discountsFrom(high, std::span(discounts).first(problem_.pawnCount)) / 2)) {
                return false;
            }
            for (const RowWriter::End end : writer_.edgesAt(layer, high)) {
                discounts[end.other] = kInProgram;
            }
            found.clear();
            const int* moves = problem_.row(layer, high);
            for (int low = 0, count = std::min(high, problem_.pawnCount); low < count; ++low) {
                if (const std::int64_t cost = moves[low] * kUnit - discounts[low]; cost < limit && moves[low] != kFar) {
                    found.push_back({cost, {low, high, layer}});
                }
            }
            visit(found);
        }
    }
    return true;
}

bool RootProgram::priceAndAddEdges(Incumbent& incumbent, Budget& budget) {
    constexpr std::size_t kNewEdgesPerNode = 3;
    std::int64_t bound = dualBound_.bound;
    std::vector<PricedEdge> wanted;
    const auto takeBest = [&](std::vector<PricedEdge>& edges) {
        for (const PricedEdge& edge : edges) {
            bound = std::max(bound + edge.reducedCost, kHopeless);
        }
        std::ranges::stable_sort(edges, {}, &PricedEdge::reducedCost);
        wanted.insert(wanted.end(), edges.begin(), edges.begin() + std::min(edges.size(), kNewEdgesPerNode));
    };
    if (!price(0, takeBest, budget)) {
        return false;
    }
    fullBound_ = bound;
    if (beforeRaise_ && bound > incumbent.bound() * kUnit) {
        beforeRaise_(*this);
    }
    incumbent.raiseBound((bound + kUnit - 1) / kUnit);
    // Edges that are cheaper only by their perturbations could be added for ever.
    return !incumbent.isSettled() && dualBound_.bound - bound > kUnit / 100 && addEdges(wanted, budget);
}

bool RootProgram::addEdges(std::span<const PricedEdge> edges, Budget& budget) {
    for (const PricedEdge& priced : edges) {
        model_.addColumn(program_, priced.edge);
    }
    writer_.open(program_);
    for (const LinearProgram::Row& row : program_.takeRows()) {
        if (!budget.spend(writer_.write(cuts_[row.tag], row, program_))) {
            return false;
        }
        budget.hold(kWorkingCopies * program_.bytes());
    }
    return true;
}

void RootProgram::writeTo(ProofLog& log) const {
    std::ranges::for_each(cuts_, [&](const Cut& cut) { log.addCut(cut); });
    log.bound(0, program_, dualBound_);
}

// Routes with a given edge cost at least the bound plus that edge's reduced cost.
std::optional<LinearProgram> RootProgram::programFor(std::int64_t target, Budget& budget) {
    std::vector<PricedEdge> wanted;
    const auto takeAll = [&](std::vector<PricedEdge>& edges) {
        wanted.insert(wanted.end(), edges.begin(), edges.end());
        budget.hold(200 * wanted.size());
    };
    const std::int64_t slack = fullBound_ == kHopeless ? INT64_MAX - 1 : target * kUnit - fullBound_;
    if (!price(slack + 1, takeAll, budget) || !addEdges(wanted, budget)) {
        return std::nullopt;
    }
    for (const PricedEdge& priced : wanted) {
        dualBound_.reducedCosts.push_back(priced.reducedCost);
    }
    assert(dualBound_.reducedCosts.size() == program_.columns.size());
    LinearProgram program = program_;
    program.fixDearColumns(dualBound_.reducedCosts, slack);
    return program;
}

} // namespace chessplan::capture
