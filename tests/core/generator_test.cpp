#include "core/engine/generator.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/oracles/distances.hpp"
#include "tests/oracles/exhaustive_play.hpp"
#include "tests/support/test_registry.hpp"

#include <set>

using namespace chessplan;
using namespace chessplan::test;

class GeneratorTest : public QObject {
    Q_OBJECT

    /// For each piece, the pawns that it has captured, in order.
    using Captures = std::vector<std::vector<Square>>;

    static Generated made(const char* id, const Recipe& recipe) {
        Budget budget;
        return generate(*findKind(id), recipe, budget).value();
    }

    static void playAll(const Position& position, std::vector<Square> pieces, Captures captures, int movesLeft,
                        std::set<Captures>& found) {
        const int pawns = position.board().count(Item::Pawn);
        if (pawns == 0) {
            found.insert(captures);
        }
        for (std::size_t piece = 0; pawns > 0 && pawns <= movesLeft && piece < pieces.size(); ++piece) {
            for (const Move move : position.legalMovesFrom(pieces[piece])) {
                Position next = position;
                const bool hasCaptured = next.play(move);
                if (hasCaptured) {
                    captures[piece].push_back(move.to);
                }
                pieces[piece] = move.to;
                playAll(next, pieces, captures, movesLeft - 1, found);
                pieces[piece] = move.from;
                captures[piece].resize(captures[piece].size() - (hasCaptured ? 1 : 0));
            }
        }
    }

    static int nearestFirstMoves(Board board) {
        int total = 0;
        while (board.count(Item::Pawn) > 0) {
            std::tuple<int, Square, Square> best{1000, {}, {}};
            for (const Square piece : board.pieces()) {
                const Distances found = distancesFrom(board, piece, board.at(piece));
                for (const Square pawn : board.squaresOf(Item::Pawn)) {
                    const int moves = found.moves[board.size().index(pawn)];
                    best = std::min(best, {moves == kUnreachable ? 999 : moves, piece, pawn});
                }
            }
            const auto [moves, piece, pawn] = best;
            board.put(pawn, board.at(piece));
            board.put(piece, Item::Empty);
            total += moves;
        }
        return total;
    }

private slots:
    void parsAgreeWithBruteForce() {
        const std::vector<std::pair<const char*, Recipe>> requests{
            {"capture",
             {.size = {5, 4}, .pieces = {{Item::King, 1}, {Item::Knight, 1}}, .pawns = 3, .walls = 3, .moves = 7}},
            {"hop", {.size = {7, 7}, .pieces = {{Item::Knight, 1}}, .walls = 14, .moves = 8}},
            {"capture",
             {.size = {4, 4}, .pieces = {{Item::Rook, 1}, {Item::Bishop, 1}}, .pawns = 3, .walls = 3, .moves = 6}},
            {"hop", {.size = {6, 6}, .pieces = {{Item::Queen, 1}}, .walls = 12, .moves = 4}},
            {"swap", {.size = {4, 3}, .pieces = {{Item::Knight, 2}}, .walls = 1, .moves = 14}},
            {"tour", {.size = {4, 4}, .pieces = {{Item::Knight, 1}}, .walls = 4, .moves = 11}}};
        for (auto [id, recipe] : requests) {
            for (recipe.seed = 1; recipe.seed <= 12; ++recipe.seed) {
                const Puzzle puzzle = made(id, recipe).puzzle;
                QCOMPARE(puzzle.board.count(Item::Wall), recipe.walls);
                QCOMPARE(fewestMovesByPlay(puzzle, kindOf(puzzle).start(puzzle)), recipe.moves);
            }
        }
    }

    void uniquePuzzlesHaveOneOrderOfCaptures() {
        Recipe recipe{.size = {5, 5},
                      .pieces = {{Item::King, 1}, {Item::Knight, 1}},
                      .pawns = 4,
                      .walls = 2,
                      .moves = 6,
                      .isUnique = true};
        for (recipe.seed = 1; recipe.seed <= 30; ++recipe.seed) {
            const Board board = made("capture", recipe).puzzle.board;
            std::set<Captures> found;
            playAll({board, {}}, board.pieces(), Captures(2), *recipe.moves, found);
            QVERIFY2(found.size() == 1, rowsOf(board).c_str());
        }
    }

    void uniquePuzzlesWithSlidersHaveOneOrderOfCaptures() {
        using enum Item;
        for (const std::map<Item, int>& pieces :
             {std::map<Item, int>{{Rook, 1}}, {{Bishop, 1}}, {{Queen, 1}}, {{Rook, 2}}, {{Knight, 1}, {Bishop, 1}}}) {
            Recipe recipe{.size = {5, 5}, .pieces = pieces, .pawns = 4, .walls = 2, .moves = 5, .isUnique = true};
            for (recipe.seed = 1; recipe.seed <= 8; ++recipe.seed) {
                const Board board = made("capture", recipe).puzzle.board;
                std::set<Captures> found;
                playAll({board, {}}, board.pieces(), Captures(2), *recipe.moves, found);
                QVERIFY2(found.size() == 1, rowsOf(board).c_str());
            }
        }
    }

    void everyPresetCanBeMetWithAnotherPiece() {
        std::vector<ItemType> pieces(kPresetPieces.begin(), kPresetPieces.end());
        pieces.insert(pieces.end(),
                      {builtIn(Item::King), builtIn(Item::Rook), builtIn(Item::Bishop), builtIn(Item::Queen)});
        for (const PuzzleKind* kind : {findKind("capture"), findKind("hop"), findKind("tour")}) {
            for (const ItemType& piece : pieces) {
                for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
                    const Recipe recipe = presetRecipe(*kind, difficulty, piece);
                    if (Budget budget({.work = 200'000'000}); kind->takes(recipe.firstPiece(), recipe.pieceSet)) {
                        const std::optional<Generated> found = generate(*kind, recipe, budget);
                        QVERIFY2(found, fmt::format("{} {}", kind->id, piece.name).c_str());
                        QCOMPARE(found->puzzle.board.count(recipe.firstPiece()), 1);
                        QCOMPARE(found->puzzle.board.count(Item::Wall), recipe.walls);
                    }
                }
            }
        }
    }

    void hardCapturesDefeatTheNearestPawn() {
        Recipe recipe = presetRecipe(*findKind("capture"), Difficulty::Hard);
        for (recipe.seed = 1; recipe.seed <= 30; ++recipe.seed) {
            const Generated hard = made("capture", recipe);
            QVERIFY2(nearestFirstMoves(hard.puzzle.board) > hard.solution.count(), rowsOf(hard.puzzle.board).c_str());
        }
    }

    void everyPresetCanBeMet() {
        for (const PuzzleKind& kind : allKinds()) {
            for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
                Budget budget({.work = 2'000'000'000});
                QVERIFY(!canGenerate(kind) || generate(kind, presetRecipe(kind, difficulty), budget));
            }
        }
    }

    // The expected board holds every platform and release to the same sequence.
    void aSeedGivesOnePuzzle() {
        const Recipe recipe{.size = {5, 4},
                            .pieces = {{Item::King, 1}, {Item::Knight, 1}},
                            .pawns = 3,
                            .walls = 2,
                            .moves = 6,
                            .seed = 7};
        QCOMPARE(rowsOf(made("capture", recipe).puzzle.board), "K.#../....P/.#P../.PN..");
    }

    void passesOverRepeatsButNotForEver() {
        const PuzzleKind& kind = *findKind("capture");
        Recipe recipe = presetRecipe(kind, Difficulty::Easy);
        const Puzzle first = made("capture", recipe).puzzle;
        std::uint64_t seed = recipe.seed;
        const auto nextSeed = [&] { return seed++; };
        Budget budget;
        const std::optional<Generated> another = generateAnother(
            kind, recipe, nextSeed, [&](const Puzzle& puzzle) { return puzzle.asksTheSame(first); }, budget);
        ++recipe.seed;
        QVERIFY(another && another->puzzle == made("capture", recipe).puzzle);
        QVERIFY(!generateAnother(
            kind, recipe, nextSeed, [](const Puzzle&) { return true; }, budget));
    }

    void saysWhenARequestCannotBeMet() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 made("capture", {.pieces = {{Item::King, 1}}, .pawns = 6, .moves = 5}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 made("capture", {.size = {2, 2}, .pieces = {{Item::King, 1}}, .pawns = 4}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, made("hop", {.pieces = {{Item::Knight, 1}}, .pawns = 1}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, made("swap", {.pieces = {{Item::Knight, 1}}, .moves = 7}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, made("game", {.pieces = {{Item::Knight, 1}}}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, made("tour", {.size = {4, 4}, .pieces = {{Item::Knight, 1}}}));
        Budget budget({.work = 1'000'000});
        QVERIFY(!generate(*findKind("hop"), {.pieces = {{Item::Knight, 1}}, .moves = 7}, budget));
    }
};

CHESSPLAN_TEST(GeneratorTest)
#include "generator_test.moc"
