#include "core/sat/cardinality.hpp"

namespace chessplan {

std::vector<int> countUpTo(SatSolver& sat, std::span<const int> literals, std::size_t most) {
    std::vector<int> sum(most + 1, -SatSolver::kTrue);
    sum[0] = SatSolver::kTrue;
    if (literals.size() == 1) {
        sum[1] = literals[0];
    }
    if (literals.size() <= 1) {
        return sum;
    }
    const std::size_t half = literals.size() / 2;
    const std::vector<int> left = countUpTo(sat, literals.first(half), most);
    const std::vector<int> right = countUpTo(sat, literals.subspan(half), most);
    for (std::size_t count = 1; count <= std::min(most, literals.size()); ++count) {
        sum[count] = sat.newVariable();
        for (std::size_t share = 0; share <= count; ++share) {
            sat.addClause({-left[share], -right[count - share], sum[count]});
            if (share > 0) {
                sat.addClause({left[share], right[count - share + 1], -sum[count]});
            }
        }
    }
    return sum;
}

void requireOneIf(SatSolver& sat, int condition, std::vector<int> literals) {
    // The commander encoding: a new variable stands for each few.
    constexpr std::size_t kGroup = 4;
    std::vector<int> any = literals;
    any.push_back(-condition);
    sat.addClause(any);
    for (std::size_t first = 0; first + 1 < literals.size(); first += kGroup) {
        const bool isLast = literals.size() - first <= kGroup + 2;
        std::vector group(literals.begin() + first, isLast ? literals.end() : literals.begin() + first + kGroup);
        for (std::size_t one = 0; one < group.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                sat.addClause({-group[one], -group[other]});
            }
        }
        if (isLast) {
            break;
        }
        const int commander = literals.emplace_back(sat.newVariable());
        for (const int member : group) {
            sat.addClause({-member, commander});
        }
        group.push_back(-commander);
        sat.addClause(group);
    }
}

} // namespace chessplan
