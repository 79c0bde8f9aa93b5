#include "app/cli/console.hpp"
#include "app/cli/source.hpp"
#include "core/engine/generator.hpp"
#include "core/engine/kinds.hpp"
#include "core/format/writer.hpp"

#include <random>

namespace chessplan::cli {
namespace {

Recipe recipeFor(const PuzzleKind& kind, const GenerateArguments& arguments) {
    constexpr unsigned kSeedsToPickFrom = 1'000'000;
    Recipe recipe = presetRecipe(kind, arguments.difficulty);
    // The preset's walls and par suit its own board only.
    const bool namesPieces =
        arguments.kings || arguments.knights || arguments.rooks || arguments.bishops || arguments.queens;
    if (!arguments.size.empty() || namesPieces || arguments.pawns || arguments.walls) {
        recipe.walls = arguments.walls.value_or(0);
        recipe.moves.reset();
    }
    if (!arguments.size.empty()) {
        recipe.size = sizeArgument(arguments.size);
    }
    if (namesPieces) {
        setPieces(recipe, {{Item::King, arguments.kings.value_or(0)},
                           {Item::Knight, arguments.knights.value_or(0)},
                           {Item::Rook, arguments.rooks.value_or(0)},
                           {Item::Bishop, arguments.bishops.value_or(0)},
                           {Item::Queen, arguments.queens.value_or(0)}});
    }
    recipe.pawns = arguments.pawns.value_or(recipe.pawns);
    recipe.moves = arguments.moves ? arguments.moves : recipe.moves;
    recipe.isUnique = recipe.isUnique || arguments.isUnique;
    recipe.defeatsGreedy = recipe.defeatsGreedy || arguments.defeatsGreedy;
    if (arguments.isClosed) {
        recipe.options["closed"] = 1;
    }
    recipe.seed = arguments.seed.value_or(std::random_device()() % kSeedsToPickFrom);
    return recipe;
}

} // namespace

Exit runGenerate(const GenerateArguments& arguments) {
    const PuzzleKind& kind = kindOf(kindNamed(arguments.kind));
    if (!canGenerate(kind)) {
        throw Refusal(Message("There is no generator for {} puzzles.", kind.id));
    }
    const Recipe recipe = recipeFor(kind, arguments);
    const auto search = [&](Budget& budget, const StatusLine&) { return generate(kind, recipe, budget); };
    const std::optional<Generated> generated = interactively("Looking for a puzzle", arguments.limits, search);
    if (!generated) {
        printError("chessplan-cli: The search ended without such a puzzle, though there may be one. "
                   "Try other numbers, another --seed or a longer --time-limit.\n");
        return Exit::Unproven;
    }
    print(writePuzzle(generated->puzzle));
    return Exit::Success;
}

} // namespace chessplan::cli
