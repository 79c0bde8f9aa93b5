#pragma once

#include "core/base/budget.hpp"
#include "core/graph/hash_index.hpp"
#include "core/graph/rows.hpp"

#include <gmpxx.h>
#include <optional>

namespace chessplan {

/// One layer of a dynamic program that counts: its states, and how many ways lead to each. Each way has a score, and
/// of the ways to one state only those with the highest count.
class Tally {
public:
    using Word = std::uint64_t;
    using State = std::span<const Word>;

    /// One way, to this state. All states have its width.
    explicit Tally(State first, Word score = 0) : Tally(first.size(), 1) {
        const Word one = 1;
        add(first, score, {&one, 1});
    }

    [[nodiscard]] int size() const { return rows_.size(); }
    [[nodiscard]] State operator[](int row) const { return {rows_[row], width_}; }

    /// Becomes the next layer. `expand(state, score, emit)` calls `emit(state, score)` for each way on.
    /// False when the budget runs out.
    bool advance(Budget& budget, const auto& expand) {
        Tally next(width_, usedDigits_);
        for (int row = 0; row < size() && budget.spend(width_); ++row) {
            const Word* const score = rows_[row] + width_;
            expand((*this)[row], *score, [&](State state, Word nextScore) {
                if (next.size() == std::numeric_limits<int>::max() || !budget.fits(bytes() + next.bytes())) {
                    budget.giveUpForMemory();
                } else {
                    budget.spend(next.add(state, nextScore, {score + 1, usedDigits_}));
                }
            });
        }
        *this = std::move(next);
        return budget.spend();
    }

    /// The ways to the first state. Nothing unless there is room for them, and for their decimal text.
    [[nodiscard]] std::optional<mpz_class> ways(Budget& budget) const {
        if (!budget.secure(roomFor(usedDigits_))) {
            return std::nullopt;
        }
        mpz_class number;
        if (size() > 0) {
            mpz_import(number.get_mpz_t(), usedDigits_, -1, sizeof(Word), 0, 0, rows_[0] + width_ + 1);
        }
        return number;
    }
    /// The bytes that GMP may need to multiply up to a number of so many words, and to print it.
    static std::size_t roomFor(std::size_t digits) { return 16 * sizeof(Word) * (digits + 4); }

private:
    /// One more digit than the terms have is enough for any sum of them.
    Tally(std::size_t width, std::size_t digits) : width_(width), digits_(digits + 1), rows_(width + 1 + digits_) {}

    [[nodiscard]] std::size_t bytes() const { return rows_.bytes() + index_.bytes(); }

    /// Returns the work done.
    std::size_t add(State state, Word score, std::span<const Word> term) {
        Word hash = 0;
        for (const Word word : state) {
            hash = scrambled(hash ^ word);
        }
        std::size_t work = width_ + digits_;
        int row = index_.find(hash, [&](int other) { return std::ranges::equal(state, (*this)[other]); });
        const bool isNew = row == HashIndex::kAbsent;
        if (isNew) {
            row = size();
            std::ranges::copy(state, rows_.add());
            work += index_.add(hash, row);
        }
        Word& highest = rows_[row][width_];
        Word* const sum = rows_[row] + width_ + 1;
        if (isNew || score > highest) {
            highest = score;
            std::fill_n(sum, digits_, 0);
        }
        bool carries = false;
        for (std::size_t place = 0; score == highest && (place < term.size() || carries); ++place) {
            const Word digit = place < term.size() ? term[place] : 0;
            sum[place] += digit + (carries ? 1 : 0);
            carries = carries ? sum[place] <= digit : sum[place] < digit;
            usedDigits_ = std::max(usedDigits_, sum[place] == 0 ? 0 : place + 1);
        }
        return work;
    }

    std::size_t width_;
    std::size_t digits_;
    std::size_t usedDigits_ = 1;
    /// A state, its score, and its ways in base 2^64, lowest digit first.
    Rows<Word> rows_;
    HashIndex index_;
};

} // namespace chessplan
