#include "core/puzzles/capture/search/root_program.hpp"

#include <algorithm>
#include <cassert>

namespace chessplan::capture {
namespace {

constexpr std::size_t kStartingLegsPerNode = 5;
constexpr int kRoundsBetweenPricing = 6;
constexpr int kRoundsBeforeRounding = 4;
/// Cutting stops when recent rounds have gained less than this on average.
constexpr double kStalledGain = 0.003;
constexpr std::int64_t kUnit = Certificate::kUnit;

std::vector<Leg> startingLegs(const Problem& problem, const Neighbours& neighbours, const Routes& routes) {
    std::vector<Leg> legs;
    for (int layer = 0; layer < problem.layerCount; ++layer) {
        for (int node = 0; node < problem.nodeCount(); ++node) {
            const std::span<const Neighbours::Near> nearest = neighbours.of(layer, node);
            for (const Neighbours::Near near : nearest.first(std::min(nearest.size(), kStartingLegsPerNode))) {
                legs.push_back({std::min(node, near.node), std::max(node, near.node), layer});
            }
        }
    }
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        int from = problem.pawnCount + piece;
        for (const int pawn : routes[piece]) {
            legs.push_back({std::min(from, pawn), std::max(from, pawn), problem.pieces[piece].layer});
            from = pawn;
        }
    }
    const auto keyOf = [](Leg leg) { return (std::int64_t{2 * leg.low + leg.layer} << 32) + leg.high; };
    std::ranges::sort(legs, {}, keyOf);
    legs.erase(std::ranges::unique(legs, {}, keyOf).begin(), legs.end());
    return legs;
}

/// What the rows' multipliers take off the cost of the legs in one layer.
class Prices {
public:
    Prices(const Problem& problem, const LinearProgram& program, std::span<const Cut> cuts,
           std::span<const std::int64_t> multipliers, int layer)
        : potentials_(problem.sink() + 1) {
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
                    sets_.add(node, {&tooth, multipliers[row]});
                }
            }
        }
    }

    /// Sets the entries for the lower nodes to what comes off the leg from `high` to each. Returns the work done.
    std::size_t discountsFrom(int high, std::span<std::int64_t> discounts) const {
        const std::size_t count = std::min<std::size_t>(high, discounts.size());
        std::size_t work = count;
        for (std::size_t low = 0; low < count; ++low) {
            discounts[low] = potentials_[low] + potentials_[high];
        }
        for (const auto& [set, multiplier] : sets_[high]) {
            for (const int low : std::span(set->begin(), std::ranges::lower_bound(*set, static_cast<int>(count)))) {
                discounts[low] -= 2 * multiplier;
            }
            work += set->size() / 4;
        }
        return work;
    }

private:
    std::vector<std::int64_t> potentials_;
    /// By node: the handles and teeth that hold it, each sorted, with their multipliers.
    PackedLists<std::pair<const std::vector<int>*, std::int64_t>> sets_;
};

} // namespace

RootProgram::RootProgram(RouteModel& model, const Neighbours& neighbours, const Routes& routes)
    : model_(model), problem_(model.problem()), program_(model.startProgram()), writer_(model) {
    for (const Leg leg : startingLegs(problem_, neighbours, routes)) {
        model_.addColumn(program_, leg);
    }
    writer_.open(program_);
    for (int layer = 0; layer < problem_.layerCount; ++layer) {
        for (int node = 0; node <= problem_.sink(); ++node) {
            if (!writer_.legsAt(layer, node).empty()) {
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

void RootProgram::tighten(Standing& standing, Improver& improver, const std::function<void()>& afterRound,
                          Budget& budget) {
    double recentGain = 1;
    double previous = 0;
    for (int round = 1; !standing.isSettled(); ++round) {
        const auto cutoff = static_cast<double>(standing.cost() + 1);
        if (simplex_.solve(program_, cutoff, budget) == DualSimplex::Outcome::OutOfBudget) {
            return;
        }
        const double objective = simplex_.objective();
        recentGain = 0.7 * recentGain + 0.3 * std::min(std::abs(objective - previous), 1.0);
        previous = objective;
        model_.decode(program_, simplex_.values(), fractional_);
        certificate_.compute(program_, simplex_.multipliers());
        const bool isStalled = recentGain < kStalledGain || round > 1000;
        const bool isDue =
            round % kRoundsBetweenPricing == 0 || certificate_.rulesOut(standing.goal() - 1) || isStalled;
        if (round >= kRoundsBeforeRounding) {
            improver.learnFrom(fractional_, budget);
        }
        const bool hasNewLegs = isDue && priceAndAddLegs(standing, budget);
        if (standing.isSettled() || (isStalled && !hasNewLegs)) {
            return;
        }
        if (!addCuts(budget) && !hasNewLegs) {
            improver.learnFrom(fractional_, budget);
            if (isDue || !priceAndAddLegs(standing, budget)) {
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

bool RootProgram::price(std::int64_t limit, const std::function<void(std::vector<PricedLeg>&)>& visit, Budget& budget) {
    assert(certificate_.multipliers.size() == program_.rows.size());
    constexpr std::int64_t kInProgram = -kEndless * kUnit;
    std::vector<std::int64_t> discounts(problem_.sink() + 1);
    std::vector<PricedLeg> found;
    for (int layer = 0; layer < problem_.layerCount; ++layer) {
        const Prices prices(problem_, program_, cuts_, certificate_.multipliers, layer);
        for (int high = 1; high < problem_.nodeCount(); ++high) {
            if (!budget.spend(prices.discountsFrom(high, std::span(discounts).first(problem_.pawnCount)) / 2)) {
                return false;
            }
            for (const RowWriter::End end : writer_.legsAt(layer, high)) {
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

bool RootProgram::priceAndAddLegs(Standing& standing, Budget& budget) {
    constexpr std::size_t kNewLegsPerNode = 3;
    constexpr std::int64_t kHopeless = -kEndless * kUnit;
    std::int64_t bound = certificate_.bound;
    std::vector<PricedLeg> wanted;
    const auto takeBest = [&](std::vector<PricedLeg>& legs) {
        for (const PricedLeg& leg : legs) {
            bound = std::max(bound + leg.reducedCost, kHopeless);
        }
        std::ranges::stable_sort(legs, {}, &PricedLeg::reducedCost);
        wanted.insert(wanted.end(), legs.begin(), legs.begin() + std::min(legs.size(), kNewLegsPerNode));
    };
    if (!price(0, takeBest, budget)) {
        return false;
    }
    fullBound_ = bound;
    standing.raiseBound((bound + kUnit - 1) / kUnit);
    // Legs that are cheaper only by their nudges could be added for ever.
    return !standing.isSettled() && certificate_.bound - bound > kUnit / 100 && addLegs(wanted, budget);
}

bool RootProgram::addLegs(std::span<const PricedLeg> legs, Budget& budget) {
    for (const PricedLeg& priced : legs) {
        model_.addColumn(program_, priced.leg);
    }
    writer_.open(program_);
    for (const LinearProgram::Row& row : program_.takeRows()) {
        if (!budget.spend(writer_.write(cuts_[row.tag], row, program_))) {
            return false;
        }
        if (!budget.fits(problem_.bytes() + 8 * program_.bytes())) {
            budget.giveUpForMemory();
        }
    }
    return true;
}

// Routes with a given leg cost at least the bound plus that leg's reduced cost.
std::optional<LinearProgram> RootProgram::programFor(std::int64_t target, Budget& budget) {
    std::vector<PricedLeg> wanted;
    const auto takeAll = [&](std::vector<PricedLeg>& legs) {
        wanted.insert(wanted.end(), legs.begin(), legs.end());
        if (!budget.fits(problem_.bytes() + 200 * wanted.size())) {
            budget.giveUpForMemory();
        }
    };
    const std::int64_t slack = target * kUnit - fullBound_;
    if (!price(slack + 1, takeAll, budget) || !addLegs(wanted, budget)) {
        return std::nullopt;
    }
    for (const PricedLeg& priced : wanted) {
        certificate_.reducedCosts.push_back(priced.reducedCost);
    }
    assert(certificate_.reducedCosts.size() == program_.columns.size());
    LinearProgram program = program_;
    program.fixDearColumns(certificate_.reducedCosts, slack);
    return program;
}

} // namespace chessplan::capture
