#include "core/base/random.hpp"
#include "core/lp/dual_simplex.hpp"
#include "tests/support/test_registry.hpp"

#include <optional>

using namespace chessplan;

namespace {

/// About half of these have a planted solution, and the rest seldom have any.
LinearProgram randomProgram(int columnCount, int rowCount, Random& random) {
    LinearProgram program;
    for (int column = 0; column < columnCount; ++column) {
        program.columns.push_back({.tag = column, .cost = random.between(-3, 9)});
    }
    const bool isPlanted = random.below(2) == 0;
    for (int row = 0; row < rowCount; ++row) {
        std::vector<LinearProgram::Term> terms;
        int sum = 0;
        for (int column = random.below(3); column < columnCount; column += random.between(1, columnCount / 2)) {
            terms.push_back({column, random.pick(std::array{-2, -1, 1, 1, 2})});
            sum += terms.back().coefficient * (isPlanted ? column % 2 : random.below(2));
        }
        const bool isEquation = row < rowCount / 3;
        program.addRow({.limit = sum - (isEquation ? 0 : random.below(2)), .isEquation = isEquation}, terms);
    }
    return program;
}

std::optional<std::int64_t> cheapestWholeSolution(const LinearProgram& program) {
    std::optional<std::int64_t> best;
    for (unsigned chosen = 0; chosen < 1U << program.columnCount(); ++chosen) {
        const auto valueOf = [chosen](int column) { return static_cast<int>(chosen >> column & 1); };
        bool holds = true;
        std::int64_t cost = program.takenCost();
        for (int column = 0; const LinearProgram::Column& entry : program.columns) {
            holds = holds && valueOf(column) >= entry.lower && valueOf(column) <= entry.upper;
            cost += valueOf(column++) * entry.cost;
        }
        for (int row = 0; holds && row < program.rowCount(); ++row) {
            int excess = -program.rows[row].limit;
            for (const auto [column, coefficient] : program.termsOf(row)) {
                excess += coefficient * valueOf(column);
            }
            holds = excess == 0 || (excess > 0 && !program.rows[row].isEquation);
        }
        best = holds ? std::min(best.value_or(cost), cost) : best;
    }
    return best;
}

} // namespace

class CaptureSimplexTest : public QObject {
    Q_OBJECT

private slots:
    // A solution that meets every row, and a safe bound of the same value, prove each other optimal.
    void meetsItsOwnSafeDualBound() {
        constexpr int kCutoff = 10'000;
        Random random(1);
        int solvable = 0;
        int unsolvable = 0;
        for (int round = 0; round < 600; ++round) {
            const int size = round % 30 == 0 ? 150 : random.between(4, 30);
            LinearProgram program = randomProgram(size, random.between(size / 2, size * 3 / 2), random);
            DualSimplex simplex;
            Budget budget;
            const DualSimplex::Outcome outcome = simplex.solve(program, kCutoff, budget);
            SafeDualBound dualBound;
            dualBound.compute(program, simplex.multipliers());
            if (outcome == DualSimplex::Outcome::AboveCutoff) {
                QVERIFY(dualBound.rulesOut(kCutoff));
                ++unsolvable;
                continue;
            }
            QCOMPARE(outcome, DualSimplex::Outcome::Optimal);
            QVERIFY(std::abs(static_cast<double>(dualBound.bound) / SafeDualBound::kUnit - simplex.objective()) < 1e-3);
            for (int row = 0; row < program.rowCount(); ++row) {
                double excess = -program.rows[row].limit;
                for (const auto [column, coefficient] : program.termsOf(row)) {
                    excess += coefficient * simplex.values()[column];
                }
                QVERIFY(excess > -1e-5 && (excess < 1e-5 || !program.rows[row].isEquation));
            }
            ++solvable;
        }
        QVERIFY(solvable > 50 && unsolvable > 50);
    }

    void certifiesNothingFalseFromAnyMultipliers() {
        Random random(2);
        for (int round = 0; round < 500; ++round) {
            const LinearProgram program = randomProgram(8, 4, random);
            std::vector<double> multipliers(program.rows.size());
            const double scale = random.pick(std::array{1.0, 5.0, 1e9, 1e300, std::nan("")});
            std::ranges::generate(multipliers, [&] { return scale * (random.fraction() - 0.4); });
            SafeDualBound dualBound;
            dualBound.compute(program, multipliers);
            const std::optional<std::int64_t> optimum = cheapestWholeSolution(program);
            QVERIFY(!optimum || !dualBound.rulesOut(*optimum));
        }
    }

    // Teeth that overlap give an edge a large coefficient.
    void certifiesNothingFalseFromLargeCoefficients() {
        for (int coefficient = 2; coefficient < 200; ++coefficient) {
            LinearProgram program;
            program.columns = {{.cost = 1}};
            program.addRow({.limit = 1}, std::array{LinearProgram::Term{0, coefficient}});
            SafeDualBound dualBound;
            dualBound.compute(program, std::array{7e9});
            QVERIFY(!dualBound.rulesOut(1));
        }
    }

    void keepsItsSolutionsWhenItShrinks() {
        Random random(3);
        for (int round = 0; round < 500; ++round) {
            LinearProgram program = randomProgram(9, 6, random);
            Budget budget;
            DualSimplex().solve(program, 1000, budget);
            for (int fixed = 0; fixed < 3; ++fixed) {
                program.columns[random.below(9)].fix(random.below(2) == 1);
            }
            const std::optional<std::int64_t> optimum = cheapestWholeSolution(program);
            program.propagate();
            program.shrink();
            QCOMPARE(cheapestWholeSolution(program), optimum);
            QCOMPARE(std::ranges::count(program.columns, true, &LinearProgram::Column::isBasic),
                     std::ranges::count(program.rows, false, &LinearProgram::Row::isBasic));
        }
    }

    // (cost / 49) * 49 rounds to less than this cost.
    void endsItsRatioTestDespiteRounding() {
        LinearProgram program;
        program.columns = {{.cost = 1 << 24}};
        program.addRow({.limit = 49}, std::array{LinearProgram::Term{0, 49}});
        DualSimplex simplex;
        Budget budget;
        QCOMPARE(simplex.solve(program, 1e9, budget), DualSimplex::Outcome::Optimal);
        QCOMPARE(simplex.values(), std::vector<double>{1});
    }

    void recoversFromASingularBasis() {
        LinearProgram program;
        program.columns = {{.cost = 2, .isBasic = true}, {.cost = 3, .isBasic = true}};
        const std::array<LinearProgram::Term, 2> both{{{0, 1}, {1, 1}}};
        program.addRow({.limit = 1, .isBasic = false}, both);
        program.addRow({.limit = 2, .isBasic = false}, both);
        DualSimplex simplex;
        Budget budget;
        QCOMPARE(simplex.solve(program, 100, budget), DualSimplex::Outcome::Optimal);
        QCOMPARE(simplex.values(), (std::vector<double>{1, 1}));
    }
};

CHESSPLAN_TEST(CaptureSimplexTest)
#include "capture_simplex_test.moc"
