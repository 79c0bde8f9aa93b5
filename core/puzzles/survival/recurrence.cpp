#include "core/puzzles/survival/recurrence.hpp"

#include <bit>
#include <vector>

namespace chessplan::survival {
namespace {

using Polynomial = std::vector<mpz_class>;

void addProduct(mpz_class& sum, const mpz_class& left, const mpz_class& right) {
    mpz_addmul(sum.get_mpz_t(), left.get_mpz_t(), right.get_mpz_t());
}

/// By how much term `index` breaks the rule that rule[0] × terms[index] + rule[1] × terms[index - 1] + ... is 0.
mpz_class discrepancyOf(const Polynomial& rule, std::span<const mpz_class> terms, std::size_t index) {
    mpz_class sum;
    for (std::size_t back = 0; back < rule.size(); ++back) {
        addProduct(sum, rule[back], terms[index - back]);
    }
    return sum;
}

/// The shortest rule modulo a prime, with each coefficient then taken as the integer nearest to zero.
Polynomial berlekampMassey(std::span<const mpz_class> terms) {
    const mpz_class prime = (mpz_class(1) << 521) - 1;
    Polynomial rule{1};
    Polynomial fallback{1};
    mpz_class inverse = 1;
    for (std::size_t index = 0, gap = 1; index < terms.size(); ++index, ++gap) {
        const mpz_class discrepancy = discrepancyOf(rule, terms, index) % prime;
        if (discrepancy == 0) {
            continue;
        }
        const mpz_class factor = discrepancy * inverse % prime;
        Polynomial mended = rule;
        mended.resize(std::max(rule.size(), fallback.size() + gap));
        for (std::size_t place = 0; place < fallback.size(); ++place) {
            mended[place + gap] = (mended[place + gap] - factor * fallback[place]) % prime;
        }
        if (mended.size() > rule.size()) {
            fallback = rule;
            mpz_invert(inverse.get_mpz_t(), discrepancy.get_mpz_t(), prime.get_mpz_t());
            gap = 0;
        }
        rule = std::move(mended);
    }
    for (mpz_class& coefficient : rule) {
        if (2 * abs(coefficient) > prime) {
            coefficient -= sgn(coefficient) * prime;
        }
    }
    return rule;
}

/// Weights that express term n by the first terms become those for term 2n, or 2n + 1.
Polynomial doubled(const Polynomial& weights, bool plusOne, const Polynomial& rule) {
    const std::size_t order = weights.size();
    const std::size_t shift = plusOne ? 1 : 0;
    Polynomial result(2 * order);
    for (std::size_t left = 0; left < order; ++left) {
        addProduct(result[2 * left + shift], weights[left], weights[left]);
        const mpz_class twice = 2 * weights[left];
        for (std::size_t right = left + 1; right < order; ++right) {
            addProduct(result[left + right + shift], twice, weights[right]);
        }
    }
    for (std::size_t top = 2 * order - 1; top >= order; --top) {
        const mpz_class negated = -result[top];
        for (std::size_t back = 1; back <= order; ++back) {
            addProduct(result[top - back], negated, rule[back]);
        }
    }
    result.resize(order);
    return result;
}

} // namespace

std::optional<mpz_class> extrapolate(std::span<const mpz_class> terms, int index, Budget& budget) {
    const Polynomial rule = berlekampMassey(terms);
    const std::size_t order = rule.size() - 1;
    if (order == 0 || 2 * order > terms.size()) {
        return std::nullopt;
    }
    // The discrepancies obey the recurrence of order n too, so n zeros in a row prove that all of them are zero.
    for (std::size_t known = order; known < terms.size(); ++known) {
        if (discrepancyOf(rule, terms, known) != 0) {
            return std::nullopt;
        }
    }
    Polynomial weights(order);
    weights.front() = 1;
    for (unsigned bit = std::bit_floor(static_cast<unsigned>(index)); bit != 0; bit /= 2) {
        if (!budget.spend(order * order * (1 + mpz_size(weights.front().get_mpz_t())))) {
            return std::nullopt;
        }
        weights = doubled(weights, (index & bit) != 0, rule);
    }
    mpz_class term;
    for (std::size_t place = 0; place < order; ++place) {
        addProduct(term, weights[place], terms[place]);
    }
    return term;
}

} // namespace chessplan::survival
