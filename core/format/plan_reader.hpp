#pragma once

#include "core/import/drawing.hpp"
#include "core/import/move_text.hpp"
#include "core/kind/rules.hpp"

#include <set>

namespace chessplan::io {

/// A move of a game of chess that no puzzle has, such as a pawn's. The plan holds the moves before it.
class ChessOnly : public InputError {
public:
    using InputError::InputError;
};

/// Reads moves as people write them. Where one names only its goal, the board tells which piece makes it; whether the
/// plan is legal is left to replay(). Throws InputError.
class PlanReader {
public:
    /// The puzzle gets the plan, and its comments. A saved file's own squares are never refused.
    PlanReader(Puzzle& puzzle, const KindRules& kind, bool isSavedFile, Warnings& warnings);

    /// Where Black's pieces start in a game of chess. They tell apart moves that both sides could make.
    void setBlackSide(std::set<int> squares) { blackSide_ = std::move(squares); }
    void read(Line line, bool isChess);
    void finish();

private:
    struct Term : MoveToken {
        int line = 0;
        bool isChess = false;
        /// Whose move it is, where a number stands before it: "7." or "7...".
        std::optional<bool> isBlacks;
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

    /// Among the pieces in play.
    [[nodiscard]] std::optional<Item> pieceLettered(char letter) const;
    /// Says what is wrong with a piece that this puzzle lacks.
    std::optional<Message> takePiece(Term& term) const;
    /// "na1-c2" is a black knight's move, unless it is one from the square na1.
    void takeSmallPiece(Term& origin, Square to) const;
    void take(Term term);
    [[nodiscard]] bool isOrigin(const Term& first, const Term& next) const;
    [[nodiscard]] std::vector<Reading> readingsOf(const Term& term) const;
    [[nodiscard]] std::vector<Move> movesFor(const Term& term, std::span<const Reading> readings,
                                             bool passesAll = false) const;
    [[nodiscard]] Move blamedMove(const Term& term, std::span<const Reading> readings, const Reading& reading);
    void checkChessMove(const Term& term) const;
    void playAlone(const Term& term);
    void followGame(Move move, const Term& term, bool captures);
    void play(Move move, const Term& term, bool captures);
    [[nodiscard]] Item pieceOn(Square square) const;
    [[nodiscard]] Message about(const Term& term, const Message& remark) const;

    Puzzle& puzzle_;
    Plan& plan_;
    const KindRules& kind_;
    Rules rules_;
    bool isSavedFile_;
    Warnings& warnings_;
    /// The puzzle's, and always the king and the knight. So on a board with no bishop, "B1c3" starts on b1.
    std::vector<Item> pieceTypes_;
    MoveLexer lexer_;
    int line_ = 1;
    std::int64_t number_ = 0;
    bool hasComment_ = false;
    std::optional<Term> pending_;

    /// After the moves so far, legal or not.
    Board board_;
    /// By Size::index.
    std::set<int> blackSide_;
    std::optional<bool> isBlacksTurn_;
    std::optional<bool> numbersBlacks_;
    /// Where a piece of each type was last seen, to blame a move on that none can make.
    std::array<std::optional<Square>, kItemCount> lastSeen_;
    /// Each move so far has found its piece, so a slip is not the echo of an earlier one.
    bool isOnTrack_ = true;
    bool endsWithBareSquare_ = false;
};

} // namespace chessplan::io
