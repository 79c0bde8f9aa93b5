#pragma once

#include "core/engine/kinds.hpp"

#include <set>
#include <unordered_map>

// Brute force that knows nothing of any solver: it only makes legal moves until the puzzle is complete.
namespace chessplan::test {

Plan allLegalMoves(const Position& position);

/// The fewest moves that complete the puzzle from here, by breadth-first search. Nothing when none do.
std::optional<int> fewestMovesByPlay(const Puzzle& puzzle, const Position& position);

/// Every position that legal moves lead to, and the fewest moves that finish from each.
class Tablebase {
public:
    /// Nothing if there are more positions than this.
    static std::optional<Tablebase> of(const Puzzle& puzzle, std::size_t mostPositions);

    [[nodiscard]] std::optional<int> movesLeft(const Position& position) const;

private:
    std::unordered_map<std::string, int> numbers_;
    std::vector<std::optional<int>> left_;
};

/// What plans that do not really differ have in common: for each piece its start, and then the pawns that it takes
/// or, in a puzzle with none, its route. A placed piece has only its start.
using Signature = std::set<std::vector<Square>>;
Signature signatureOf(const Puzzle& puzzle, const Plan& plan);

struct BestPlans {
    std::uint64_t count = 0;
    std::set<Signature> signatures;
};

/// Plays every sequence of so many moves that finishes, and merges only those with one signature and position.
/// `mayFinish` can spare it the others. Nothing if that takes more positions than allowed.
std::optional<BestPlans> playAll(const Puzzle& puzzle, std::size_t moves,
                                 const std::function<bool(const Position&, Move)>& mayFinish,
                                 std::size_t mostPositions);

} // namespace chessplan::test
