#include "core/puzzles/tour/sat_trace.hpp"

#include <algorithm>
#include <charconv>
#include <map>

namespace chessplan::tour {

/// The verifier always counts to two, so its counter begins with the fixed edges.
void SatTrace::nameCounter(int vertex, std::span<const int> fixed, std::span<const int> options) {
    std::vector<int> edges;
    for (const std::span<const int> literals : {fixed, options}) {
        std::ranges::transform(literals, std::back_inserter(edges), [&](int literal) { return variables_[literal]; });
    }
    const int first = steps_.count(vertex, edges);
    for (std::size_t place = fixed.size(); place < edges.size(); ++place) {
        for (std::size_t level = fixed.size(); level < 2; ++level) {
            variables_.push_back(first + static_cast<int>(2 * place + level));
        }
    }
}

std::vector<int> SatTrace::oppositesOf(std::span<const int> clause) const {
    std::vector<int> opposites(clause.size());
    std::ranges::transform(clause, opposites.begin(),
                           [&](int literal) { return literal > 0 ? -variables_[literal] : variables_[-literal]; });
    std::ranges::sort(opposites);
    return opposites;
}

void SatTrace::addExits(std::span<const Arc> cycle, bool dark, std::span<const int> clause) {
    std::vector<int> members(cycle.size());
    std::ranges::transform(cycle, members.begin(), &Arc::to);
    steps_.suppose(oppositesOf(clause));
    steps_.sumExits(members, dark);
    steps_.close();
}

/// A line is a clause that ends in 0, with a "d" before it if it is deleted.
bool SatTrace::addProof(Budget& budget) {
    const std::optional<std::string_view> text = proof_.text();
    if (!text || !budget.hold(4 * text->size())) {
        return false;
    }
    std::multimap<std::vector<int>, int> numbers;
    std::vector<int> clause;
    for (const char *next = text->data(), *end = next + text->size(); next < end; clause.clear()) {
        const bool isDeleted = *next == 'd';
        next += isDeleted ? 2 : 0;
        for (int literal = 1; literal != 0 && next < end; clause.push_back(literal)) {
            next = std::from_chars(next, end, literal).ptr + 1;
        }
        std::vector<int> opposites = oppositesOf(std::span(clause).first(clause.size() - 1));
        if (!isDeleted) {
            steps_.suppose(opposites);
            numbers.emplace(std::move(opposites), steps_.close());
        } else if (const auto found = numbers.find(opposites); found != numbers.end() && opposites.size() > 2) {
            // Shorter ones stay, since CaDiCaL brings back those of an equivalence without a word.
            steps_.forget(found->second);
            numbers.erase(found);
        }
        if (!budget.spend(10 * clause.size()) || steps_.bytes() > kMaxCertificateBytes) {
            return false;
        }
    }
    return true;
}

} // namespace chessplan::tour
