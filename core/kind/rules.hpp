#pragma once

#include "core/board/position.hpp"
#include "core/board/puzzle.hpp"

namespace chessplan {

/// A header key of one kind, and the control for it in the window.
struct OptionSpec {
    enum class Type { YesNo, Number };

    std::string_view key;
    Message label;
    Type type = Type::YesNo;
    /// A number runs from 0 to this, and a puzzle must set it.
    std::int64_t maximum = 1;
    /// What a new puzzle of this kind gets.
    std::int64_t initial = 0;
};

/// What a person aims at when trying the puzzle.
enum class Objective {
    None,        ///< Nothing to try.
    FewestMoves, ///< Finish in as few moves as the optimum.
    Finish,      ///< Every complete plan is as good as any other.
    MostMoves,   ///< Make as many moves as the optimum.
    Win          ///< Two players take turns.
};

/// What a kind of puzzle asks, with no way to answer it. A checker needs no more.
struct KindRules {
    /// The value of `puzzle:` in a file.
    std::string_view id;
    Message name;
    /// The instruction for a person, as on a worksheet.
    Message (*task)(const Puzzle&) = nullptr;
    /// What a count counts.
    std::string_view unit = "move";
    /// What may be on its boards, in the palette's order.
    std::vector<Item> items;
    /// It takes one piece at most, so placing another moves the first.
    bool hasOnePiece = false;
    std::vector<OptionSpec> options;
    Objective objective = Objective::FewestMoves;
    Rules (*rules)(const Puzzle&) = [](const Puzzle&) { return Rules{}; };
    /// Set for kinds that take a `goal:`. Gives the goal of a puzzle that has none.
    Board (*defaultGoal)(const Board&) = nullptr;
    /// Whether a bare board with these things on it can only be of this kind.
    bool (*isImpliedBy)(const Board&) = [](const Board&) { return false; };
    /// A sentence that says what to add or remove, or which limit is passed. Items, the number of pieces and the
    /// options' ranges have been checked before.
    std::optional<Message> (*findProblem)(const Puzzle&) = [](const Puzzle&) { return std::optional<Message>(); };
    bool (*isComplete)(const Puzzle&, const Position&) = nullptr;

    [[nodiscard]] bool allows(Item item) const { return item == Item::Empty || std::ranges::count(items, item) > 0; }
    [[nodiscard]] const OptionSpec* findOption(std::string_view key) const {
        const auto found = std::ranges::find(options, key, &OptionSpec::key);
        return found == options.end() ? nullptr : &*found;
    }
    [[nodiscard]] Position start(const Puzzle& puzzle) const { return {puzzle.board, rules(puzzle)}; }
    /// The puzzle's own goal, or the default one. Absent for kinds without goals.
    [[nodiscard]] std::optional<Board> goalOf(const Puzzle& puzzle) const {
        return !defaultGoal ? std::nullopt : puzzle.goal ? puzzle.goal : defaultGoal(puzzle.board);
    }
};

} // namespace chessplan
