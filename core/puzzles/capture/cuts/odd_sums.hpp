#pragma once

#include "core/base/budget.hpp"
#include "core/base/random.hpp"

#include <functional>
#include <span>
#include <vector>

namespace chessplan::capture {

/// Equations modulo 2 over weighted terms. Gaussian elimination gets rid of the heaviest terms first, and on the way
/// meets sums of equations that are odd and weigh less than 1.
class OddSums {
public:
    /// Gets the terms of such a sum, and the one of them that counts the other way to make it odd, or -1.
    using Sink = std::function<void(std::span<const int> terms, int flipped)>;

    /// One that may flip weighs 1 less its weight the other way. Returns its number.
    int addTerm(double weight, bool mayFlip = false);
    /// An equation is these calls: its terms, and then its right-hand side.
    void include(int term) { equations_.push_back(term); }
    void endEquation(bool isOdd) { ends_.emplace_back(equations_.size(), isOdd); }

    /// Weights are ranked as if up to `noise` times heavier, so that each call finds others.
    void search(double noise, Random& random, const Sink& take, Budget& budget);

private:
    struct Term {
        double weight;
        bool mayFlip;
    };
    struct Sum {
        std::uint64_t* bits = nullptr;
        bool isOdd = false;
        int size = 0;
        double weight = 0;
        /// How far below 1 the lightest is that was found among its parts.
        double margin = 0;
    };

    template <typename Visit>
    void forEachTerm(const Sum& sum, Visit visit) const;
    void weigh(Sum& sum) const;
    void test(Sum& sum, int spare, const Sink& take) const;

    std::vector<Term> terms_;
    std::vector<int> equations_;
    std::vector<std::pair<std::size_t, bool>> ends_;
    std::size_t words_ = 0;
};

} // namespace chessplan::capture
