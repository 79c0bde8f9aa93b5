#pragma once

// The whole public interface of Chessplan::core. Programs written against it keep compiling in later releases:
// fields and functions may be added, but none is removed, reordered or changed in meaning.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace chessplan {

/// The answer to a puzzle. Squares are in chess notation, such as "e4".
struct Result {
    enum class Status {
        Solved,     ///< The value is proven.
        Impossible, ///< It is proven that no plan exists.
        Unproven    ///< The search was cut short, or refuted. Any plan is legal, but may not be the best.
    };
    struct Move {
        std::string from;
        std::string to;
    };
    struct Warning {
        /// Counted from 1.
        int line = 0;
        std::string text;
    };

    /// "capture", "hop", "swap", "tour", "placement", "survival" or "game".
    std::string kind;
    Status status = Status::Unproven;
    /// The answer in a few words: "20 moves", "First player wins", "4.2e-373".
    std::string headline;
    /// Why nothing is better, why it is impossible, or why there is no proof.
    std::string reason;

    /// The number of moves or, in placement, of pieces.
    std::optional<std::int64_t> count;
    /// In capture and swap: no plan is shorter.
    std::optional<std::int64_t> bound;
    /// The plan, which has been replayed by the rules. In game: one game of best play.
    std::vector<Move> moves;
    /// In placement: where the pieces stand.
    std::vector<std::string> squares;
    /// In hop: the number of shortest routes, in decimal.
    std::optional<std::string> routes;
    /// In survival: the chance, which may round to 0.
    std::optional<double> probability;
    /// In survival, up to the limit of exact arithmetic: "A/B" in lowest terms.
    std::optional<std::string> fraction;
    /// In game.
    std::optional<bool> firstPlayerWins;
    /// The text's own `plan:` beats a proof, which is a bug in Chessplan. The result is then Unproven, with that plan
    /// and no bound, and `reason` says what was refuted.
    bool isRefuted = false;
    /// Each part of the text that was not used, and what was assumed in reading it.
    std::vector<Warning> warnings;
};

struct Options {
    /// The kind of a bare board. Empty: the one that the board implies.
    std::string kind;
    /// When time or memory runs out, the result is Unproven.
    double seconds = 60;
    std::size_t memoryBytes = std::size_t{2000} * 1000 * 1000;
    /// On one thread, a search that finishes always gives the same plan.
    int threads = 1;
    /// Ends the search early, keeping its best plan.
    std::stop_token stop;
    /// Gets each better unproven result: from any of the solver's threads, one call at a time. It must not throw.
    std::function<void(const Result&)> onProgress;
};

/// Text that is no puzzle, or a puzzle that lacks something. what() is the cause.
class BadPuzzle : public std::runtime_error {
public:
    BadPuzzle(int line, const std::string& cause) : std::runtime_error(cause), line_(line) {}

    /// Counted from 1.
    [[nodiscard]] int line() const { return line_; }

private:
    int line_;
};

/// Solves a puzzle file, or a board in any other form that Chessplan opens. Safe from several threads at once.
/// Throws BadPuzzle, and std::logic_error should a bug make a solver break the rules.
Result solveText(std::string_view text, const Options& options = {});

struct CountResult {
    Result best;
    /// The number of best plans, tours or placements, in decimal. Absent when the budget ran out first.
    std::optional<std::string> plans;
    /// In capture: the different answers to which piece captures which pawns in which order.
    std::optional<std::string> orders;
};

/// What `chessplan-cli count` gives. As solveText, but with no progress; survival and game are a BadPuzzle.
CountResult countText(std::string_view text, const Options& options = {});

struct MovesResult {
    struct Value {
        Result::Move move;
        /// Of the position after the move.
        Result::Status status = Result::Status::Unproven;
        /// The fewest moves that finish after it, where that is Solved.
        std::optional<std::int64_t> left;
    };

    /// The best way on.
    Result best;
    std::vector<Value> moves;
};

/// What `chessplan-cli moves` gives: every legal move after the text's `plan:`. As solveText, but with no progress; an
/// illegal plan, or a kind other than capture, hop and swap, is a BadPuzzle.
MovesResult movesText(std::string_view text, const Options& options = {});

struct ReviewResult {
    Result best;
    /// Every move is legal, and the plan also finishes the puzzle.
    bool isLegal = true;
    bool isComplete = false;
    /// The number of moves given.
    int length = 0;
    /// The first move after which the best is out of reach, counted from 1.
    std::optional<int> firstWasted;
    /// False when the budget ran out first. An earlier move may then be the first wasted one.
    bool isProven = false;
    /// Counted from 1, and why.
    std::optional<int> firstIllegal;
    std::string cause;
};

/// What `chessplan-cli review` gives: the marks of the text's `plan:`. As solveText, but with no progress; survival is
/// a BadPuzzle.
ReviewResult reviewText(std::string_view text, const Options& options = {});

/// A puzzle that is made in code. The lines in a BadPuzzle or a warning are those of text().
class PuzzleBuilder {
public:
    /// An empty board, for a kind such as "capture". Throws std::invalid_argument for a side that is not 1 to 1000.
    PuzzleBuilder(std::string_view kind, int width, int height);

    /// `symbol` is as in a puzzle file's grid: K, N, n, R, B, Q, P, # for a wall, * for the target, . for nothing, or a
    /// letter that set() defines. These throw std::invalid_argument for any other, and for a square off the board.
    PuzzleBuilder& put(char symbol, std::string_view square);
    /// Counted from 0: a1 is 0, 0.
    PuzzleBuilder& put(char symbol, int file, int rank);
    /// On the goal of a swap, which has the board's walls.
    PuzzleBuilder& putInGoal(char symbol, std::string_view square);
    /// A header line, such as ("closed", "yes"), ("moves", "20") or ("piece C", "leaps 1,3").
    PuzzleBuilder& set(std::string_view key, std::string_view value);
    /// Adds to the plan, which moves() starts after and review() marks. In a placement, `from` is empty.
    PuzzleBuilder& play(std::string_view from, std::string_view to);

    /// As a puzzle file.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] Result solve(const Options& options = {}) const { return solveText(text(), options); }
    [[nodiscard]] CountResult count(const Options& options = {}) const { return countText(text(), options); }
    [[nodiscard]] MovesResult moves(const Options& options = {}) const { return movesText(text(), options); }
    [[nodiscard]] ReviewResult review(const Options& options = {}) const { return reviewText(text(), options); }

private:
    int width_;
    int height_;
    /// Rank by rank, from a1. The goal is empty until it is used.
    std::string board_;
    std::string goal_;
    std::map<std::string, std::string> header_;
};

} // namespace chessplan
