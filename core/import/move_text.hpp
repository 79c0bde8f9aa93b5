#pragma once

#include "core/board/piece_set.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The words that people write moves with. What they mean depends on the board, which is the plan reader's matter.
namespace chessplan::io {

struct MoveToken {
    enum class Kind {
        End,
        Term,      ///< Letters and a rank, such as "b3" or "Nxb3".
        Number,    ///< A move's number.
        Comment,   ///< Text in braces, or its part on this line.
        Variation, ///< The same in parentheses, or what follows a game's result.
        Junk
    };
    /// What joins a term to the one before it: nothing, a dash with spaces, or a dash or "x" without any.
    enum class Link { None, Loose, Tight };

    Kind kind = Kind::End;
    /// As typed: the whole word that it is in, or the text in brackets.
    std::string_view text;
    /// That of a move.
    std::int64_t number = 0;
    /// A chess symbol is a capital here.
    std::string letters;
    /// From 0.
    int rank = 0;
    /// The 1 of "N1c3", whose letters are "Nc".
    std::optional<int> fromRank;
    Link link = Link::None;
    /// Not even a dash stands between it and the term before.
    bool isAdjacent = false;
    /// Its link is an "x".
    bool captures = false;
};

/// Skips what says nothing about the moves: "!?", "$1", results, and the "--" that PGN has for a side that passes.
class MoveLexer {
public:
    /// A capital before a rank is a file, unless it names one of these pieces.
    explicit MoveLexer(std::vector<Item> pieces) : pieces_(std::move(pieces)) {}

    /// The next line. A comment or a variation may go on from the one before. The text must outlive its tokens.
    void feed(std::string_view line, bool isChess = false);
    MoveToken next();
    /// Whether a comment or a variation has not been closed.
    [[nodiscard]] bool isInBrackets() const { return isInComment_ || depth_ > 0; }

    /// Whether the last line ended in the middle of a move.
    [[nodiscard]] bool endsInDash() const { return endsInDash_; }

private:
    [[nodiscard]] char peek(int ahead = 0) const;
    void skip();
    bool skipMark();
    MoveToken takeBracketed();
    MoveToken takeNumber();
    void takeTerm(MoveToken& token);

    std::vector<Item> pieces_;
    std::string_view rest_;
    std::string_view word_;
    bool isChess_ = false;
    bool isInComment_ = false;
    std::int64_t depth_ = 0;
    bool followsTerm_ = false;
    bool endsInDash_ = false;
    /// A game's result has been given.
    bool hasEnded_ = false;
};

enum class MoveLine {
    Other,
    Squares, ///< It may go on with a plan, or with any other list.
    Moves    ///< It can only be part of a plan.
};
MoveLine contentOfMoveLine(std::string_view line, const PieceSet& pieces);

} // namespace chessplan::io
