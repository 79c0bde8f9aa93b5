#pragma once

#include "core/contest/judge/judge.hpp"

#include <deque>
#include <unordered_set>

namespace chessplan {

struct TestInput {
    /// "edge", the id of the wrong idea that fails on it, "largest" or "random".
    std::string_view sort;
    std::vector<Puzzle> queries;
    std::string text;
};

/// Makes different inputs for a judge: edge cases, traps for the usual wrong ideas, the largest, and then random ones
/// of growing size. Where the count is small, each sort gets a share, and the largest is always there.
class InputMaker {
public:
    /// With no count: enough to ask every query where they are few, and otherwise `usualCount`.
    InputMaker(const JudgeFormat& format, std::uint64_t seed, std::optional<int> count, int usualCount);

    /// Less than was asked for if the judge has no more inputs.
    [[nodiscard]] int count() const { return count_; }
    /// How many inputs it takes to ask every query, if they are few.
    [[nodiscard]] std::optional<int> countForAll() const { return countForAll_; }
    /// Empty unless they are few.
    [[nodiscard]] const std::vector<Puzzle>& everyQuery() const { return every_; }
    /// Nothing after the last.
    std::optional<TestInput> next();

private:
    std::optional<TestInput> ifNew(std::string_view sort, std::vector<Puzzle> queries);
    Puzzle draw(double scale);
    std::optional<TestInput> makeTrap(const WrongIdea& idea);
    std::optional<TestInput> makeLargest(std::vector<Puzzle> queries);

    const JudgeFormat& format_;
    Random random_;
    /// Shuffled.
    std::vector<Puzzle> every_;
    std::size_t drawn_ = 0;
    /// The hashes of the texts so far.
    std::unordered_set<std::size_t> seen_;
    /// All but the random ones, to hand out first.
    std::deque<TestInput> chosen_;
    int count_ = 0;
    int made_ = 0;
    std::optional<int> countForAll_;
};

} // namespace chessplan
