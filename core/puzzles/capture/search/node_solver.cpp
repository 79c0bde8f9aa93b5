#include "core/puzzles/capture/search/node_solver.hpp"

#include <algorithm>
#include <cmath>

namespace chessplan::capture {
namespace {

/// Cutting goes on while a round gains this much, and this share of what is still needed.
constexpr double kLeastGain = 0.02;
constexpr double kLeastShareGained = 0.1;
/// With several layers, splitting on a share does much, and cuts and probes pay less.
struct Effort {
    /// Cutting goes on for this many rounds more: with so many ties, cuts often take a few rounds to show.
    int flatRounds;
    /// And for this many after probing has fixed columns.
    int roundsAfterFixing;
    /// Probing ends after this many columns in a row that are no better than the best.
    int patience;
};
constexpr Effort kEffortOnOneLayer{5, 1, 10};
constexpr Effort kEffortOnSeveral{2, 0, 4};
/// What a column that was never probed is expected to gain.
constexpr double kShareGuess = 0.5;
constexpr double kEdgeGuess = 0.1;
constexpr int kPivotsPerProbe = 25;
/// The program is solved again once probing has fixed this many columns.
constexpr int kMostFixes = 5;
constexpr int kRememberedProbes = 4;
/// What the most blamed column counts for. It decides where the bound is flat, as it often is.
constexpr double kGainOfBlame = 0.2;
/// Each contradiction counts this much more than the one before.
constexpr double kBlameGrowth = 1.05;
constexpr double kGainFloor = 0.001;

using Outcome = DualSimplex::Outcome;

/// Far enough above the target that neither the perturbations nor rounding spoil the safe bound.
double cutoffFor(std::int64_t target) {
    return static_cast<double>(target) + 0.01;
}

Effort effortOn(const Problem& problem) {
    return problem.layerCount > 1 ? kEffortOnSeveral : kEffortOnOneLayer;
}

double scoreOf(std::array<double, 2> gains, double blame) {
    const double floor = kGainFloor + kGainOfBlame * blame;
    return (gains[0] + floor) * (gains[1] + floor);
}

} // namespace

NodeSolver::Verdict NodeSolver::examine(LinearProgram& program, std::int64_t target, Budget& budget, ProofLog* log,
                                        int trail) {
    log_ = log;
    trail_ = trail;
    pseudoCosts_.resize(model_.tagCount());
    double previous = -1;
    int flatRoundsLeft = effortOn(model_.problem()).flatRounds;
    while (!incumbent_.isSettled()) {
        target = std::min(target, incumbent_.goal() - 1);
        program.propagate();
        program.shrink();
        const Outcome outcome = simplex_.solve(program, cutoffFor(target), budget);
        if (outcome == Outcome::OutOfBudget) {
            return {Verdict::Kind::Unfinished};
        }
        dualBound_.compute(program, simplex_.multipliers());
        budget.spend(program.termCount());
        if (dualBound_.rulesOut(target)) {
            logBound(program);
            break;
        }
        if (outcome != Outcome::Optimal) {
            return splitAnywhere(program);
        }
        if (program.fixDearColumns(dualBound_.reducedCosts, target * SafeDualBound::kUnit - dualBound_.bound)) {
            logBound(program);
        }
        model_.decode(program, simplex_.values(), fractional_);
        const double objective = simplex_.objective();
        const bool isRising =
            objective - previous > std::max(kLeastGain, kLeastShareGained * (static_cast<double>(target) - objective));
        previous = objective;
        if ((isRising || fractional_.isWhole || flatRoundsLeft-- > 0) && addCuts(program, budget)) {
            continue;
        }
        heuristic_.learnFrom(fractional_, budget);
        if (incumbent_.cost() <= target) {
            continue;
        }
        if (const std::optional<Verdict> verdict = chooseSplit(program, target, budget)) {
            return *verdict;
        }
        flatRoundsLeft = std::max(flatRoundsLeft, effortOn(model_.problem()).roundsAfterFixing);
    }
    return {Verdict::Kind::Closed};
}

void NodeSolver::logBound(const LinearProgram& program) {
    if (log_) {
        log_->bound(trail_, program, dualBound_);
    }
}

bool NodeSolver::addCuts(LinearProgram& program, Budget& budget) {
    std::vector<Cut> cuts = findCuts(model_.problem(), fractional_, budget);
    if (cuts.empty()) {
        return false;
    }
    program.dropIdleRows(model_.idleSolvesOfACut());
    writer_.open(program);
    for (Cut& cut : cuts) {
        writer_.chooseForm(cut);
        if (!budget.spend(writer_.write(cut, {.tag = log_ ? log_->addCut(cut) : 0}, program))) {
            break;
        }
    }
    return true;
}

std::vector<std::pair<double, int>> NodeSolver::rankColumns(const LinearProgram& program) const {
    std::vector<std::pair<double, int>> ranked;
    for (int column = 0; column < program.columnCount(); ++column) {
        const double value = simplex_.values()[column];
        if (value > 1e-5 && value < 1 - 1e-5 && !program.columns[column].isFixed()) {
            const int tag = program.columns[column].tag;
            const PseudoCost& pseudoCost = pseudoCosts_[tag];
            const double guess = model_.isShare(tag) ? kShareGuess : kEdgeGuess;
            const auto expected = [&](int side) { return pseudoCost.probes > 0 ? pseudoCost.gains[side] : guess; };
            ranked.emplace_back(scoreOf({expected(0) * value, expected(1) * (1 - value)}, blameOf(tag)), column);
        }
    }
    std::ranges::sort(ranked, std::greater());
    return ranked;
}

// Probes the most promising columns. Gives nothing if that fixes any, so that the program must be solved again.
std::optional<NodeSolver::Verdict> NodeSolver::chooseSplit(LinearProgram& program, std::int64_t target,
                                                           Budget& budget) {
    const std::vector<std::pair<double, int>> ranked = rankColumns(program);
    if (ranked.empty()) {
        return splitAnywhere(program);
    }
    const double objective = simplex_.objective();
    const std::vector<double> multipliers = simplex_.multipliers();
    // A split even if no score is a number.
    Verdict best{Verdict::Kind::Split, ranked.front().second};
    double bestScore = -1;
    const int fullPatience = effortOn(model_.problem()).patience;
    int patience = fullPatience;
    int fixes = 0;
    for (auto next = ranked.begin(); next != ranked.end() && patience > 0 && fixes < kMostFixes; ++next, --patience) {
        const int column = next->second;
        PseudoCost& pseudoCost = pseudoCosts_[program.columns[column].tag];
        pseudoCost.probes = std::min(pseudoCost.probes + 1, kRememberedProbes);
        std::array<double, 2> gains{};
        for (const int side : {1, 0}) {
            const auto [outcome, reached] =
                simplex_.probe(column, side == 1, cutoffFor(target), kPivotsPerProbe, budget);
            if (outcome == Outcome::OutOfBudget) {
                return Verdict{Verdict::Kind::Unfinished};
            }
            gains[side] = reached > objective ? reached - objective : 0;
            const double change = std::abs(side - simplex_.values()[column]);
            pseudoCost.gains[side] += (gains[side] / change - pseudoCost.gains[side]) / pseudoCost.probes;
            if (outcome == Outcome::AboveCutoff && provesTooDear(program, column, side == 1, target)) {
                if (log_) {
                    log_->split(trail_, model_.edgeOf(program.columns[column].tag), side == 1);
                    logBound(program);
                    log_->end(trail_);
                }
                assignBlame(program, multipliers);
                program.columns[column].fix(side == 0);
                ++fixes;
                patience = fullPatience + 1;
                break;
            }
        }
        if (const double score = scoreOf(gains, blameOf(program.columns[column].tag));
            score > bestScore && fixes == 0) {
            bestScore = score;
            // The cheaper side first, and on a near tie the one that decides more.
            const bool firstValue = gains[1] < gains[0] + 0.01;
            best = {Verdict::Kind::Split, column, firstValue, objective + gains[firstValue ? 0 : 1]};
            patience = fullPatience + 1;
        }
    }
    return fixes > 0 ? std::nullopt : std::optional(best);
}

// A contradiction lies in the equations whose multipliers a failed probe has changed. The fewer, the more telling.
void NodeSolver::assignBlame(const LinearProgram& program, std::span<const double> multipliersBefore) {
    std::vector<int> changed;
    for (int row = 0; row < program.rowCount() && program.rows[row].isEquation; ++row) {
        if (std::abs(simplex_.multipliers()[row] - multipliersBefore[row]) > 0.005) {
            changed.push_back(row);
        }
    }
    nextBlame_ *= kBlameGrowth;
    for (const int row : changed) {
        for (const LinearProgram::Term term : program.termsOf(row)) {
            double& blame = pseudoCosts_[program.columns[term.column].tag].blame;
            blame += nextBlame_ / static_cast<double>(changed.size());
            mostBlame_ = std::max(mostBlame_, blame);
        }
    }
    if (constexpr double kHuge = 1e100; nextBlame_ > kHuge) {
        nextBlame_ /= kHuge;
        mostBlame_ /= kHuge;
        std::ranges::for_each(pseudoCosts_, [](PseudoCost& pseudoCost) { pseudoCost.blame /= kHuge; });
    }
}

bool NodeSolver::provesTooDear(LinearProgram& program, int column, bool value, std::int64_t target) {
    const LinearProgram::Column free = program.columns[column];
    program.columns[column].fix(value);
    dualBound_.compute(program, simplex_.multipliers());
    program.columns[column] = free;
    return dualBound_.rulesOut(target);
}

// For when rounding errors leave a program undecided. Splitting is always sound, and ends with every column fixed,
// when the one solution left can be judged without the simplex method.
NodeSolver::Verdict NodeSolver::splitAnywhere(const LinearProgram& program) {
    std::vector<double> values;
    for (int column = 0; column < program.columnCount(); ++column) {
        if (!program.columns[column].isFixed()) {
            return {Verdict::Kind::Split, column, simplex_.values()[column] > 0.5};
        }
        values.push_back(program.columns[column].lower);
    }
    model_.decode(program, values, fractional_);
    Budget unlimited;
    heuristic_.learnFrom(fractional_, unlimited);
    return {Verdict::Kind::Closed};
}

} // namespace chessplan::capture
