#pragma once

#include "core/kind/kind.hpp"
#include "core/kind/recipe.hpp"

#include <functional>

namespace chessplan {

struct Generated {
    /// With a title, and a comment that gives the par and the seed.
    Puzzle puzzle;
    /// Proven optimal.
    Solution solution;
};

bool canGenerate(const PuzzleKind& kind);
/// The kind must be one that canGenerate.
Recipe presetRecipe(const PuzzleKind& kind, Difficulty difficulty);
/// Gives a preset other pieces. With a slider it is hard by being unique, since nearest pawns then seldom mislead.
void setPieces(Recipe& preset, std::map<Item, int> pieces);
/// A preset for one such piece in place of the usual ones, with a board, walls and a par that suit how it moves.
Recipe presetRecipe(const PuzzleKind& kind, Difficulty difficulty, const ItemType& piece);

/// Searches for a puzzle that fits the recipe. One recipe gives one puzzle, on every platform and in any time limit.
/// Returns nothing when the budget runs out first, which does not show that there is none.
/// Throws std::invalid_argument, with a sentence for the user, when the recipe plainly cannot be met.
std::optional<Generated> generate(const PuzzleKind& kind, const Recipe& recipe, Budget& budget);
/// Tries seed after seed, in place of the recipe's, for one that is no repeat. Also gives up after many repeats.
std::optional<Generated> generateAnother(const PuzzleKind& kind, Recipe recipe,
                                         const std::function<std::uint64_t()>& nextSeed,
                                         const std::function<bool(const Puzzle&)>& isRepeat, Budget& budget);

} // namespace chessplan
