// Local search over boards: move one item, solve, and keep the change unless it leads away from the recipe.
// Only proven values steer it, never the plans that a solver happens to pick, so a seed always gives the same puzzle.
#include "core/engine/generator.hpp"

#include "core/base/random.hpp"
#include "core/base/text.hpp"
#include "core/engine/solver.hpp"

#include <fmt/format.h>
#include <numeric>

namespace chessplan {
namespace {

constexpr int kTriesBeforeRestart = 400;

/// How far a candidate is from the recipe; smaller is nearer.
struct Miss {
    static constexpr std::int64_t kUnsolved = std::numeric_limits<std::int64_t>::max();

    std::int64_t moves = kUnsolved;
    int flaws = 0;
    friend auto operator<=>(const Miss&, const Miss&) = default;
};

std::vector<std::pair<Item, int>> stockOf(const PuzzleKind& kind, const Recipe& recipe) {
    std::vector<std::pair<Item, int>> stock(recipe.pieces.begin(), recipe.pieces.end());
    stock.insert(stock.end(), {{Item::BlackKnight, kind.allows(Item::BlackKnight) ? recipe.count(Item::Knight) : 0},
                               {Item::Pawn, recipe.pawns},
                               {Item::Wall, recipe.walls},
                               {Item::Target, kind.allows(Item::Target) ? 1 : 0}});
    return stock;
}

std::optional<Message> findRecipeProblem(const PuzzleKind& kind, const Recipe& recipe) {
    if (!canGenerate(kind)) {
        return Message("There is no generator for {} puzzles.", kind.word());
    }
    if (!recipe.size.isValid()) {
        return Message("Each side of a board must be from 1 to {}.", kMaxSide);
    }
    std::int64_t things = 0;
    for (const auto& [item, count] : stockOf(kind, recipe)) {
        const Message name(recipe.pieceSet.typeOf(item).name);
        if (count < 0) {
            return Message("The number of {}s cannot be negative.", name);
        }
        if (count > 0 && !kind.allows(item, recipe.pieceSet)) {
            return Message("A {} puzzle has no {}s.", kind.word(), name);
        }
        things += count;
    }
    if (things > recipe.size.area()) {
        return Message("A {} board has {}, and this asks for {} things on it.", nameOf(recipe.size),
                       counted(recipe.size.area(), "square"), grouped(things));
    }
    if (recipe.moves && *recipe.moves < 1) {
        return "The par must be at least 1 move.";
    }
    for (const auto& [key, value] : recipe.options) {
        if (!kind.findOption(key)) {
            return Message("A {} puzzle has no option \"{}\".", kind.word(), key);
        }
    }
    if ((recipe.isUnique || recipe.defeatsGreedy) && !kind.generator->flaws) {
        return Message("A {} puzzle cannot be asked to be unique or to defeat the greedy plan.", kind.word());
    }
    return kind.generator->refuse(recipe);
}

bool isTour(const PuzzleKind& kind) {
    return kind.rules({}).visitsOnce;
}

/// Up to so many squares, by Size::index, that a leaper visits in turn from a random one. It follows Warnsdorff's rule,
/// with ties broken at random and dead ends left for last.
std::vector<int> randomWalk(Size size, const MoveSet& moves, int length, Random& random) {
    std::vector<bool> isVisited(size.area());
    const auto isFree = [&](Square square) { return size.contains(square) && !isVisited[size.index(square)]; };
    std::vector<int> walk;
    for (std::vector choices{random.below(size.area())}; !choices.empty() && std::ssize(walk) < length;) {
        const Square at = size.square(walk.emplace_back(random.pick(choices)));
        isVisited[walk.back()] = true;
        choices.clear();
        std::ptrdiff_t fewest = std::numeric_limits<std::ptrdiff_t>::max();
        for (const Step step : moves.steps()) {
            if (!isFree(at + step)) {
                continue;
            }
            std::ptrdiff_t exits =
                std::ranges::count_if(moves.steps(), [&](Step on) { return isFree(at + step + on); });
            exits = exits == 0 ? std::ssize(moves.steps()) : exits;
            if (exits < fewest) {
                fewest = exits;
                choices.clear();
            }
            if (exits == fewest) {
                choices.push_back(size.index(at + step));
            }
        }
    }
    return walk;
}

/// The smallest square board, from this size up, on which many walks are so long.
Size roomToWalk(Size size, const MoveSet& moves, int length) {
    constexpr int kLargestSide = 40;
    constexpr int kTrials = 60;
    for (Random random(1); size.width < kLargestSide; size = {size.width + 1, size.height + 1}) {
        int found = 0;
        for (int trial = 0; trial < kTrials; ++trial) {
            found += std::ssize(randomWalk(size, moves, length, random)) == length ? 1 : 0;
        }
        if (found >= kTrials / 10) {
            break;
        }
    }
    return size;
}

/// The items on the first squares of a shuffled list of all squares.
class Arrangement {
public:
    Arrangement(const PuzzleKind& kind, const Recipe& recipe) : size_(recipe.size), squares_(size_.area()) {
        for (const auto& [item, count] : stockOf(kind, recipe)) {
            items_.insert(items_.end(), count, item);
            if (count > 0 && isInvented(item)) {
                pieceSet_.define(symbolOf(item), recipe.pieceSet.typeOf(item).moves);
            }
        }
        std::iota(squares_.begin(), squares_.end(), 0);
    }

    void shuffle(Random& random) { random.shuffle(squares_); }
    /// For a piece and walls: puts the piece on the walk's first square, and the walls off the walk.
    void keepOpen(const std::vector<int>& walk) {
        std::vector<bool> isWalked(squares_.size());
        for (const int square : walk) {
            isWalked[square] = true;
        }
        std::iter_swap(squares_.begin(), std::ranges::find(squares_, walk.front()));
        std::stable_partition(squares_.begin() + 1, squares_.end(), [&](int square) { return !isWalked[square]; });
    }
    void moveOne(Random& random) {
        moved_ = random.below(static_cast<int>(items_.size()));
        displaced_ = random.below(size_.area());
        takeBack();
    }
    void takeBack() { std::swap(squares_[moved_], squares_[displaced_]); }

    [[nodiscard]] Board board() const {
        Board result(size_, pieceSet_);
        for (std::size_t index = 0; index < items_.size(); ++index) {
            result.put(size_.square(squares_[index]), items_[index]);
        }
        return result;
    }

private:
    Size size_;
    PieceSet pieceSet_;
    std::vector<Item> items_;
    std::vector<int> squares_;
    int moved_ = 0;
    int displaced_ = 0;
};

Miss assess(const PuzzleKind& kind, const Recipe& recipe, Generated& candidate, Budget& budget) {
    const GeneratorSpec& spec = *kind.generator;
    budget.lend(spec.workPerCandidate, [&](Budget& share) { candidate.solution = solve(candidate.puzzle, share); });
    budget.spend(recipe.size.area());
    const auto par = static_cast<int>(candidate.solution.moves.size());
    if (candidate.solution.status != Status::Solved || par == 0) {
        return {};
    }
    Miss miss{.moves = std::abs(par - recipe.moves.value_or(par))};
    if (miss.moves == 0 && spec.flaws) {
        miss.flaws = spec.flaws(recipe, candidate.puzzle, par, budget);
    }
    return miss;
}

} // namespace

bool canGenerate(const PuzzleKind& kind) {
    return kind.generator != nullptr;
}

Recipe presetRecipe(const PuzzleKind& kind, Difficulty difficulty) {
    return kind.generator->presets[static_cast<std::size_t>(difficulty)];
}

void setPieces(Recipe& preset, std::map<Item, int> pieces) {
    preset.pieces = std::move(pieces);
    for (const auto& [piece, count] : preset.pieces) {
        if (count > 0 && !preset.pieceSet.typeOf(piece).moves.onlyLeaps()) {
            preset.isUnique = std::exchange(preset.defeatsGreedy, false) || preset.isUnique;
        }
    }
}

Recipe presetRecipe(const PuzzleKind& kind, Difficulty difficulty, const ItemType& piece) {
    Recipe recipe = presetRecipe(kind, difficulty);
    const auto* row = std::ranges::find(kItemTypes, piece);
    const Item item = row == kItemTypes.end() ? recipe.pieceSet.define(piece.symbol, piece.moves)
                                              : static_cast<Item>(row - kItemTypes.begin());
    setPieces(recipe, {{item, 1}});
    if (item == Item::Knight) {
        return recipe;
    }
    if (isTour(kind)) {
        const int open = recipe.size.area() - recipe.walls;
        recipe.size = roomToWalk(recipe.size, piece.moves, open);
        recipe.walls = recipe.size.area() - open;
        return recipe;
    }
    const int side = std::max(recipe.size.width, 2 * piece.moves.reach());
    recipe.size = {side, side};
    if (recipe.moves && !piece.moves.onlyLeaps()) { // only walls make a slider's way long
        recipe.walls = std::max(recipe.walls, recipe.size.area() / 5);
        recipe.moves = (*recipe.moves + 3) / 2;
    }
    return recipe;
}

std::optional<Generated> generate(const PuzzleKind& kind, const Recipe& recipe, Budget& budget) {
    if (const std::optional<Message> problem = findRecipeProblem(kind, recipe)) {
        throw Refusal(*problem);
    }
    Random random(recipe.seed);
    Arrangement arrangement(kind, recipe);
    Generated candidate{.puzzle = {.kind = std::string(kind.id), .options = recipe.options}};
    // Scattered walls seldom leave a tour for another piece, and never for one that keeps its colour.
    const bool followsWalk = isTour(kind) && recipe.firstPiece() != Item::Knight;
    Miss nearest;
    for (int triesWithoutGain = 0; nearest != Miss{0, 0}; ++triesWithoutGain) {
        if (nearest.moves == Miss::kUnsolved || triesWithoutGain > kTriesBeforeRestart) {
            arrangement.shuffle(random);
            nearest = {};
        }
        if (followsWalk) {
            const MoveSet& moves = recipe.pieceSet.typeOf(recipe.firstPiece()).moves;
            arrangement.keepOpen(randomWalk(recipe.size, moves, recipe.size.area() - recipe.walls, random));
        } else {
            arrangement.moveOne(random);
        }
        candidate.puzzle.board = arrangement.board();
        Miss miss;
        budget.attempt([&] { miss = assess(kind, recipe, candidate, budget); });
        if (budget.isExhausted()) {
            return std::nullopt;
        }
        if (miss > nearest) {
            arrangement.takeBack();
            continue;
        }
        triesWithoutGain = miss < nearest ? 0 : triesWithoutGain;
        nearest = miss;
    }
    candidate.puzzle.title = fmt::format("Random {} {}", kind.id, recipe.seed);
    candidate.puzzle.addComment(fmt::format(" Generated from seed {}, with a proven par of {}.", recipe.seed,
                                            headline(candidate.puzzle, candidate.solution)));
    return candidate;
}

std::optional<Generated> generateAnother(const PuzzleKind& kind, Recipe recipe,
                                         const std::function<std::uint64_t()>& nextSeed,
                                         const std::function<bool(const Puzzle&)>& isRepeat, Budget& budget) {
    constexpr int kMostRepeats = 200;
    for (int repeats = 0; repeats < kMostRepeats; ++repeats) {
        recipe.seed = nextSeed();
        if (std::optional<Generated> made = generate(kind, recipe, budget); !made || !isRepeat(made->puzzle)) {
            return made;
        }
    }
    return std::nullopt;
}

} // namespace chessplan
