#pragma once

#include "core/base/text.hpp"
#include "core/board/board.hpp"
#include "core/board/move.hpp"

#include <map>
#include <memory>

namespace chessplan {

/// A kind's options that are set, by key. Yes and no are 1 and 0.
using OptionValues = std::map<std::string, std::int64_t, std::less<>>;

/// Everything that a puzzle file holds. It need not be solvable: see findProblem().
struct Puzzle {
    /// The keys of `tags`: the teacher's words to the pupil, and "pupil" for a file that opens unsolved.
    static constexpr std::string_view kTask = "task";
    static constexpr std::string_view kOpenAs = "open-as";
    /// Those of a pupil's work: see core/engine/marking.hpp. kSeen is the most help so far, in any attempt.
    static constexpr std::string_view kPupil = "pupil-name";
    static constexpr std::string_view kClaim = "pupil-answer";
    static constexpr std::string_view kHelp = "pupil-help";
    static constexpr std::string_view kSeen = "pupil-seen";
    static constexpr std::array kTagKeys{kTask, kOpenAs, kPupil, kClaim, kHelp, kSeen};

    /// A part of a collection that could not be read.
    struct Unread {
        std::string text;
        /// The bytes of it above its version line.
        std::size_t preamble = 0;
        Message cause;

        friend bool operator==(const Unread&, const Unread&) = default;
    };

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
    /// Header lines for lessons, which have no effect on the answer. None is empty.
    std::map<std::string, std::string, std::less<>> tags;
    /// If set, saving writes its text, and the rest is a blank.
    std::optional<Unread> unread;

    [[nodiscard]] std::string_view tag(std::string_view key) const {
        const auto found = tags.find(key);
        return found == tags.end() ? std::string_view() : found->second;
    }
    void setTag(std::string_view key, std::string_view text) {
        if (const std::string line(trim(printable(text))); line.empty()) {
            tags.erase(std::string(key));
        } else {
            tags[std::string(key)] = line;
        }
    }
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
               goal == other.goal && unread == other.unread;
    }
    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// One or more, none of them null.
using Collection = std::vector<std::shared_ptr<const Puzzle>>;

} // namespace chessplan
