#pragma once

#include "core/engine/solver.hpp"

// A pupil's work is a puzzle whose plan and tags say what they did. Marks are never stored, but worked out from that.
namespace chessplan {

enum class Help {
    None,
    Hint, ///< A hint, or a wrong answer, which tells as much.
    Shown ///< The solution.
};

/// By its tag, which is Puzzle::kHelp or kSeen.
Help helpIn(const Puzzle& work, std::string_view key = Puzzle::kHelp);
void setHelp(Puzzle& work, Help help, std::string_view key = Puzzle::kHelp);

/// What Puzzle::kClaim may say, besides a chance.
constexpr std::string_view kClaimImpossible = "impossible";
constexpr std::string_view kClaimFirst = "first";
constexpr std::string_view kClaimSecond = "second";

/// Whether "It can't be done" is an answer to puzzles of this kind.
inline bool mayBeImpossible(const KindRules& kind) {
    return kind.objective == Objective::FewestMoves || kind.objective == Objective::Finish;
}

/// False for a puzzle that has a problem, or is finished before any move.
bool asksSomething(const Puzzle& puzzle);
/// As Puzzle::asksTheSame(), whether or not options and goals that are the default are spelt out.
bool isSameQuestion(const Puzzle& one, const Puzzle& other);

/// Whether "1/16", "0.0625" or "6.3%" gives the solution's chance: exactly, or rounded to two digits or decimals, or
/// more. Nothing for any other text.
std::optional<bool> givesChance(std::string_view text, const Solution& solution);

struct Mark {
    enum class Result {
        Untried,
        Unfinished,
        Illegal,
        Wrong,    ///< Of a claim.
        Unproven, ///< The solver does not know how good it is.
        Shown,    ///< It was solved for them.
        Finished, ///< But not at par.
        Right
    };
    static constexpr int kMostStars = 3;

    Result result = Result::Untried;
    int stars = 0;

    [[nodiscard]] bool isDone() const { return result >= Result::Unproven; }
    /// As JSON and CSV have it.
    [[nodiscard]] std::string_view word() const;
};

/// Three stars, less one for a hint and one for missing par, and none if the solution was shown. It replays the plan,
/// unless there is a claim. `best` need have no moves.
Mark markWork(const Puzzle& work, const Solution& best);

} // namespace chessplan
