#pragma once

#include "core/board/position.hpp"
#include "core/solve/overlay.hpp"

namespace chessplan {

struct GeneratorSpec;

/// A header key of one kind, and the control for it in the window.
struct OptionSpec {
    enum class Type { YesNo, Number };

    std::string_view key;
    std::string_view label;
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

/// All that the rest of the program knows about a kind of puzzle. Nothing outside its folder asks which kind it is.
struct PuzzleKind {
    /// The value of `puzzle:` in a file.
    std::string_view id;
    std::string_view name;
    /// The instruction for a person, as on a worksheet.
    std::string (*task)(const Puzzle&) = nullptr;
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
    std::optional<std::string> (*findProblem)(const Puzzle&) = [](const Puzzle&) {
        return std::optional<std::string>();
    };
    bool (*isComplete)(const Puzzle&, const Position&) = nullptr;
    /// Gets only puzzles with no problem. Out of budget, it returns its best plan and bound as unproven.
    Solution (*solve)(const Puzzle&, Budget&, const Progress&) = nullptr;
    /// The best way on from an incomplete position that legal moves led to; counts and plan cover only the moves
    /// still to make. When unset, `solve` gets the position as its board.
    Solution (*solveFrom)(const Puzzle&, const Position&, Budget&) = nullptr;

    /// Set for kinds of which new puzzles can be made.
    const GeneratorSpec* generator = nullptr;
    std::vector<OverlaySpec> overlays;

    [[nodiscard]] bool allows(Item item) const;
    [[nodiscard]] const OptionSpec* findOption(std::string_view key) const;
    [[nodiscard]] const OverlaySpec* findOverlay(std::string_view overlayId) const;
    [[nodiscard]] Position start(const Puzzle& puzzle) const { return {puzzle.board, rules(puzzle)}; }
    /// The puzzle's own goal, or the default one. Absent for kinds without goals.
    [[nodiscard]] std::optional<Board> goalOf(const Puzzle& puzzle) const;
};

} // namespace chessplan
