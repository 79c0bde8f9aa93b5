#include "core/puzzles/capture/cuts/odd_sums.hpp"

#include "core/puzzles/capture/cuts/cut.hpp"

#include <bit>

namespace chessplan::capture {

int OddSums::addTerm(double weight, bool mayFlip) {
    terms_.push_back({weight, mayFlip});
    return static_cast<int>(terms_.size()) - 1;
}

template <typename Visit>
void OddSums::forEachTerm(const Sum& sum, Visit visit) const {
    for (std::size_t word = 0; word < words_; ++word) {
        for (std::uint64_t rest = sum.bits[word]; rest != 0; rest &= rest - 1) {
            visit(static_cast<int>(64 * word) + std::countr_zero(rest));
        }
    }
}

void OddSums::weigh(Sum& sum) const {
    sum.weight = sum.size = 0;
    forEachTerm(sum, [&](int term) {
        sum.weight += terms_[term].weight;
        ++sum.size;
    });
}

/// `spare` is a term of the sum, if any.
void OddSums::test(Sum& sum, int spare, const Sink& take) const {
    if (!sum.isOdd && (spare < 0 || !terms_[spare].mayFlip)) {
        return;
    }
    const double margin = 1 - sum.weight - (sum.isOdd ? 0 : 1 - 2 * terms_[spare].weight);
    if (margin >= sum.margin + 2 * kLeastViolation) {
        sum.margin = margin;
        std::vector<int> terms;
        terms.reserve(sum.size);
        forEachTerm(sum, [&terms](int term) { terms.push_back(term); });
        take(terms, sum.isOdd ? -1 : spare);
    }
}

void OddSums::search(double noise, Random& random, const Sink& take, Budget& budget) {
    words_ = terms_.size() / 64 + 1;
    if (!budget.fits(2 * sizeof(std::uint64_t) * ends_.size() * words_) ||
        !budget.spend(ends_.size() * (words_ + 10))) {
        return;
    }
    std::vector<std::uint64_t> matrix(ends_.size() * words_);
    std::vector<Sum> sums;
    sums.reserve(ends_.size());
    for (std::size_t next = 0; const auto& [end, isOdd] : ends_) {
        Sum& sum = sums.emplace_back(Sum{matrix.data() + sums.size() * words_, isOdd});
        for (; next < end; ++next) {
            sum.bits[equations_[next] / 64] ^= std::uint64_t{1} << equations_[next] % 64;
        }
        weigh(sum);
    }
    std::vector<std::pair<float, int>> order;
    for (int term = 0; term < std::ssize(terms_); ++term) {
        if (terms_[term].weight > kNegligible) {
            order.emplace_back(-terms_[term].weight * (1 + noise * random.fraction()), term);
        }
    }
    std::ranges::sort(order);
    std::vector<Sum*> holders;
    for (auto next = order.begin(); next != order.end() && budget.spend(sums.size() / 2 + 8 * words_ * holders.size());
         ++next) {
        const int term = next->second;
        holders.clear();
        for (Sum& sum : sums) {
            if ((sum.bits[term / 64] >> term % 64 & 1) != 0) {
                test(*holders.emplace_back(&sum), term, take);
            }
        }
        if (holders.empty()) {
            continue;
        }
        // The shortest keeps the others short, and so their cuts sparse.
        Sum& pivot = *std::ranges::min(holders, {}, &Sum::size);
        for (Sum* sum : holders) {
            if (sum != &pivot) {
                std::transform(sum->bits, sum->bits + words_, pivot.bits, sum->bits, std::bit_xor());
                sum->isOdd ^= pivot.isOdd;
                sum->margin = std::max(sum->margin, pivot.margin);
                weigh(*sum);
            }
        }
        pivot = sums.back();
        sums.pop_back();
    }
    for (auto sum = sums.begin(); sum != sums.end() && budget.spend(); ++sum) {
        test(*sum, -1, take);
    }
}

} // namespace chessplan::capture
