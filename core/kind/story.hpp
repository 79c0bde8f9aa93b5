#pragma once

#include "core/kind/overlay.hpp"

namespace chessplan {

/// A method or a proof, as pictures with a sentence each. Its teller changes the stage, and then says what it shows.
class Story {
public:
    /// Of a board on which a method is shown.
    static constexpr int kMostSquares = 900;
    static constexpr int kMostSteps = 1000;

    /// An opening to hold against the best plan. Its name begins a sentence: "Taking d5 first".
    struct Rival {
        Message name;
        Plan opening;
    };

    Story(const Puzzle& told, const Solution& answer, Rules rules) : puzzle(told), solution(answer), rules_(rules) {}

    const Puzzle& puzzle;
    const Board& board = puzzle.board;
    const Solution& solution;
    Overlay stage;
    /// For a proof by search.
    std::vector<Rival> rivals;

    /// Empties the stage, and names its classes of squares.
    void clear(std::vector<Message> legend = {});
    void shade(Square square, int inClass);
    void label(Square square, std::string text);
    void light(std::vector<Square> squares) { stage.lit = Evident{{}, std::move(squares)}; }
    /// The moves must be legal. Without a step, all of them have been made.
    [[nodiscard]] Replay replayOf(Plan moves, std::optional<int> step = {}) const;

    /// Counts the next step as left out if there is no room for it, so that it need not be staged.
    bool skips();
    void say(Message sentence);
    /// As say(), but never left out. It tells of any steps that were.
    void conclude(Message sentence);
    /// The solver's own argument, with its squares lit.
    void sayArgument();

    [[nodiscard]] const std::vector<Overlay>& steps() const { return steps_; }

private:
    Rules rules_;
    std::vector<std::string> labels_;
    std::vector<Overlay> steps_;
    std::int64_t skipped_ = 0;
};

/// "a1, b2 and c3", with a count in place of most of a long list. There is at least one.
Message namesOf(std::span<const Square> squares);
/// "the king on a1".
Message nameOfPiece(const Board& board, Square square);

} // namespace chessplan
