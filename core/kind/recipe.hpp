#pragma once

#include "core/base/budget.hpp"
#include "core/board/puzzle.hpp"

#include <array>

namespace chessplan {

enum class Difficulty { Easy, Medium, Hard };

/// A request for a new puzzle. Counts of things that the kind does not have must be 0.
struct Recipe {
    Size size;
    /// How many of each. Where knights come in two colours: of each colour.
    std::map<Item, int> pieces;
    /// It has all of those.
    PieceSet pieceSet;
    int pawns = 0;
    int walls = 0;
    /// The par. Absent: any, of at least one move.
    std::optional<int> moves;
    /// All optimal plans agree on which piece captures which pawns in which order.
    bool isUnique = false;
    /// No plan meets par in which every capture takes a pawn nearest to the capturing piece.
    bool defeatsGreedy = false;
    /// The kind's options, as in Puzzle::options.
    std::map<std::string, std::int64_t, std::less<>> options;
    std::uint64_t seed = 1;

    [[nodiscard]] int count(Item piece) const { return pieces.contains(piece) ? pieces.at(piece) : 0; }
    [[nodiscard]] int pieceCount() const {
        int total = 0;
        for (const auto& [piece, count] : pieces) {
            total += count;
        }
        return total;
    }
    /// The first that it asks for, or the knight.
    [[nodiscard]] Item firstPiece() const {
        const auto found = std::ranges::find_if(pieces, [](const auto& entry) { return entry.second > 0; });
        return found == pieces.end() ? Item::Knight : found->first;
    }
};

/// What a kind of puzzle adds to the common search for new puzzles.
struct GeneratorSpec {
    /// By Difficulty.
    std::array<Recipe, 3> presets;
    /// A sentence that says why no puzzle of this kind fits the recipe, where that is plain without searching.
    std::optional<Message> (*refuse)(const Recipe&) = [](const Recipe&) { return std::optional<Message>(); };
    /// Set for kinds that honour isUnique and defeatsGreedy: how far a puzzle with this par is from both, 0 for there.
    int (*flaws)(const Recipe&, const Puzzle&, int par, Budget&) = nullptr;
    /// A candidate that needs more work is passed over. Set it only if the solver counts alike on every platform.
    std::uint64_t workPerCandidate = std::numeric_limits<std::uint64_t>::max();
};

} // namespace chessplan
