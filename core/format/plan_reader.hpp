#pragma once

#include "core/import/drawing.hpp"
#include "core/import/move_text.hpp"
#include "core/kind/rules.hpp"

namespace chessplan::io {

/// Reads moves as people write them. Where one names only its goal, the board tells which piece makes it; whether the
/// plan is legal is left to replay(). Throws InputError.
class PlanReader {
public:
    /// The puzzle gets the plan, and its comments. A saved file's own squares are never refused.
    PlanReader(Puzzle& puzzle, const KindRules& kind, bool isSavedFile, Warnings& warnings);

    void read(Line line, bool isChess);
    void finish();

private:
    struct Term : MoveToken {
        int line = 0;
        bool isChess = false;
        /// What its capital names. That letter is no longer among the letters.
        std::optional<Item> piece;

        [[nodiscard]] std::optional<Square> square() const;
    };
    /// One way to read a term as a move of its own.
    struct Reading {
        std::optional<Item> piece;
        std::optional<int> fromFile;
        Square to;
        bool captures = false;
    };

    /// Says what is wrong with a piece that these puzzles lack.
    std::optional<Message> takePiece(Term& term) const;
    /// "na1-c2" is a black knight's move, unless it is one from the square na1.
    void takeSmallPiece(Term& origin, Square to) const;
    void take(Term term);
    [[nodiscard]] bool isOrigin(const Term& first, const Term& next) const;
    [[nodiscard]] std::vector<Reading> readingsOf(const Term& term) const;
    [[nodiscard]] std::vector<Move> movesFor(const Term& term, std::span<const Reading> readings) const;
    void playAlone(const Term& term);
    void play(Move move, const Term& term, bool captures);
    [[nodiscard]] Item pieceOn(Square square) const;
    [[nodiscard]] Message about(const Term& term, const Message& remark) const;

    Puzzle& puzzle_;
    Plan& plan_;
    const KindRules& kind_;
    Rules rules_;
    bool isSavedFile_;
    Warnings& warnings_;
    MoveLexer lexer_;
    int line_ = 1;
    std::int64_t number_ = 0;
    bool hasComment_ = false;
    std::optional<Term> pending_;

    /// After the moves so far, legal or not.
    Board board_;
    std::vector<Item> pieceTypes_ = builtInWhere(isPiece);
    /// Where a piece of each type was last seen, to blame a move on that none can make.
    std::array<std::optional<Square>, kItemTypes.size()> lastSeen_;
    /// Each move so far has found its piece, so a slip is not the echo of an earlier one.
    bool isOnTrack_ = true;
    bool endsWithBareSquare_ = false;
};

} // namespace chessplan::io
