#pragma once

#include "core/base/text.hpp"
#include "core/board/board.hpp"
#include "core/board/move.hpp"

#include <map>

namespace chessplan {

/// A kind's options that are set, by key. Yes and no are 1 and 0.
using OptionValues = std::map<std::string, std::int64_t, std::less<>>;

/// Everything that a puzzle file holds. It need not be solvable: see findProblem().
struct Puzzle {
    /// The id of a registered PuzzleKind.
    std::string kind;
    Board board;
    /// Of the board's size and walls. Absent: the kind's default goal, if it has goals.
    std::optional<Board> goal;
    OptionValues options;
    /// What the line `piece:` names, in kinds that have it. The board's piece set has it.
    Item piece = Item::Knight;
    std::string title;
    /// Somebody's moves: unchecked, and never a proof.
    Plan plan;
    /// A line for each, without its "//". One string, since a file may hold millions.
    std::string comments;
    std::vector<std::pair<std::string, std::string>> unknownKeys;

    void addComment(std::string_view text) {
        appendPrintable(comments, text);
        comments += '\n';
    }
    /// The option's value, or 0 when it is not set.
    [[nodiscard]] std::int64_t option(std::string_view key) const {
        const auto found = options.find(key);
        return found == options.end() ? 0 : found->second;
    }
    /// Whether the two have the same answer by construction; titles, comments and stored plans aside.
    [[nodiscard]] bool asksTheSame(const Puzzle& other) const {
        return kind == other.kind && options == other.options && piece == other.piece && board == other.board &&
               goal == other.goal;
    }
    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

} // namespace chessplan
