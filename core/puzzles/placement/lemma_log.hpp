#pragma once

#include "core/base/json_text.hpp"
#include "core/puzzles/placement/part.hpp"
#include "core/puzzles/placement/rules.hpp"

namespace chessplan::placement {

/// Writes the lemmas of docs/certificates/placement.md, and numbers them in order. When they grow too long for a
/// certificate, it ends the budget.
class LemmaLog {
public:
    /// Why some squares hold only so many pieces.
    struct Argument {
        std::vector<Move> drops;
        /// A lemma and its weight in turn.
        std::vector<int> weights;
        /// If set, the two lemmas cover the placements with a piece on it, and those without.
        std::optional<Square> pivot;
        std::array<int, 2> cases{};

        void weigh(int lemma, int weight = Weighing::kOne) { weights.insert(weights.end(), {lemma, weight}); }
    };

    /// The attacks must outlast it.
    LemmaLog(const Attacks& attacks, Budget& budget) : attacks_(attacks), budget_(budget) {}

    /// Makes room for groups of so many squares in all.
    void reserve(std::size_t squares) { text_.reserve(8 * squares); }
    [[nodiscard]] int last() const { return count_ - 1; }
    /// A clique or, with more capacity than 1, a cycle in its order.
    int addGroup(std::span<const Square> squares, int capacity);
    /// Gives a lemma to each of its groups that has none. They must still be whole.
    void addGroups(Part& part);
    int add(std::span<const Square> squares, int most, const Argument& argument);
    /// With the part's weights added to the argument.
    int add(const Part& part, int most, Argument argument);

    /// The proof, given the argument for the whole board. With none, each lemma has full weight.
    [[nodiscard]] JsonText finish(const std::optional<Argument>& argument) &&;

private:
    [[nodiscard]] std::optional<JsonText> asLine(std::span<const Square> clique) const;
    [[nodiscard]] JsonText listOf(std::span<const Square> squares) const;
    [[nodiscard]] JsonText fieldsOf(const Argument& argument) const;
    int append(std::string_view lemma);

    const Attacks& attacks_;
    Budget& budget_;
    std::string text_ = R"({"lemmas":[)";
    int count_ = 0;
};

} // namespace chessplan::placement
