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
    /// The number that a new puzzle of this kind gets, or the answer of one that says neither yes nor no.
    std::int64_t initial = 0;
    /// The first version of the file format that has it.
    int formatVersion = 1;

    [[nodiscard]] std::int64_t valueIn(const Puzzle& puzzle) const {
        return puzzle.options.contains(key) ? puzzle.option(key) : initial;
    }
};

/// Which pieces a kind takes.
enum class PieceRange {
    Listed,  ///< Those among its items, and no invented ones.
    Leapers, ///< Any that only leaps.
    Any
};

/// What a person aims at when trying the puzzle.
enum class Objective {
    None,        ///< Nothing to try.
    FewestMoves, ///< Finish in as few moves as the optimum.
    Finish,      ///< Every complete plan is as good as any other.
    MostMoves,   ///< Make as many moves as the optimum.
    Win          ///< Two players take turns.
};

enum class PlanStyle {
    Routes,          ///< Pieces move along arrows.
    NumberedSquares, ///< One piece leaves a trail, and each square shows when it was visited.
    Placements,      ///< Pieces appear one by one, and none moves.
    None             ///< The answer is calculated: there is no plan to list, store or try.
};

/// How a kind is shown. The window and the command line ask this, and infer nothing from the rules.
struct Presentation {
    PlanStyle style = PlanStyle::Routes;
    /// The goal stands beside the start. It needs KindRules::defaultGoal.
    bool hasGoalBoard = false;
    /// Moves are made in turn, and the person plays one side.
    bool hasTwoPlayers = false;
    /// Some complete plans are better than others, so a proven count is "the best".
    bool ranksPlans = true;
    /// False where routes cross too often to be told apart in black and white.
    bool printsRoutes = true;
    /// How to make a move, for a person who tries the puzzle.
    Message prompt = "Click a piece and then where it goes, or drag it.";
    /// In its place while the board has no piece, if set.
    Message emptyBoardPrompt;
    /// What the window says of a board with nothing on it, where that is a puzzle by the rules.
    Message invitation;
    /// What that person has to match, given as "12 moves".
    Message (*par)(const Message&) = [](const Message& amount) { return Message("Par is {}.", amount); };

    /// The board at the plan's end shows the whole plan, with no list of moves.
    [[nodiscard]] bool fillsBoard() const {
        return style == PlanStyle::NumberedSquares || style == PlanStyle::Placements;
    }
};

/// What a kind of puzzle asks, with no way to answer it. A checker needs no more.
struct KindRules {
    /// The value of `puzzle:` in a file.
    std::string_view id;
    Message name;
    /// The instruction for a person, as on a worksheet.
    Message (*task)(const Puzzle&) = nullptr;
    /// What a count counts, where the puzzle is not known: see unitOf().
    std::string_view unit = "move";
    /// The built-in items that may be on its boards, in the palette's order. With any piece among them, so may the
    /// invented ones that it takes.
    std::vector<Item> items;
    PieceRange pieceRange = PieceRange::Listed;
    /// It has the line `piece:`.
    bool namesPiece = false;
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
    Presentation look;

    /// The id as a word in a sentence: "a capture puzzle".
    [[nodiscard]] Message word() const { return std::string(id).c_str(); }
    /// What a count counts in this puzzle: "move", or "queen" where queens are put down.
    [[nodiscard]] std::string_view unitOf(const Puzzle& puzzle) const {
        return rules(puzzle).placesPieces ? puzzle.board.pieceSet().typeOf(puzzle.piece).name : unit;
    }
    /// On the board, or after `piece:`.
    [[nodiscard]] bool takes(Item piece, const PieceSet& set) const {
        return pieceRange == PieceRange::Listed
                   ? std::ranges::count(items, piece) > 0
                   : set.has(piece) && !isBlack(piece) &&
                         (pieceRange == PieceRange::Any || set.typeOf(piece).moves.onlyLeaps());
    }
    /// On the board.
    [[nodiscard]] bool allows(Item item, const PieceSet& set = {}) const {
        return item == Item::Empty || std::ranges::count(items, item) > 0 ||
               (isInvented(item) && takes(item, set) && std::ranges::any_of(items, isPiece));
    }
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
