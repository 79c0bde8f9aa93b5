// The kinds whose solvers prune nothing.
#include "tests/breeding/breeder.hpp"
#include "tests/oracles/certificates.hpp"
#include "tests/oracles/game_oracle.hpp"
#include "tests/oracles/hop_oracle.hpp"
#include "tests/oracles/survival_oracle.hpp"

#include <bit>
#include <fmt/format.h>

namespace chessplan::test {
namespace {

constexpr std::array kTerrain{Item::Empty, Item::Empty, Item::Wall};

Puzzle walledPuzzle(std::string_view kind, int longestSide, std::initializer_list<Item> items, Random& random) {
    Puzzle puzzle{.kind = std::string(kind),
                  .board = Board({random.between(1, longestSide), random.between(1, longestSide)})};
    for (const Item item : items) {
        scatter(puzzle.board, item, 1, random);
    }
    scatter(puzzle.board, Item::Wall, random.below(puzzle.board.size().area() / 2), random);
    return puzzle;
}

template <int MostSquares>
void mutateTerrain(Puzzle& puzzle, Random& random) {
    mutateBoard(puzzle.board, kTerrain, MostSquares, random);
}

Puzzle foundHop(Random& random) {
    Puzzle puzzle = walledPuzzle("hop", 7, {Item::Target}, random);
    scatter(puzzle.board, randomPiece(puzzle.board, PieceRange::Any, random), 1, random);
    return puzzle;
}

void mutateHop(Puzzle& puzzle, Random& random) {
    const std::optional<Square> target = puzzle.board.target();
    mutateTerrain<64>(puzzle, random);
    const Size size = puzzle.board.size();
    const bool stays = target && size.contains(*target) && random.below(8) > 0;
    puzzle.board.put(stays ? *target : size.square(random.below(size.area())), Item::Target);
}

std::optional<Trial> examineHop(const Puzzle& puzzle, Random& random) {
    if (std::max(puzzle.board.size().width, puzzle.board.size().height) > 9) {
        return std::nullopt;
    }
    const std::vector<Plan> routes = allShortestRoutes(puzzle.board);
    Trial trial = holdToOptimum(
        puzzle, routes.empty() ? std::nullopt : std::optional(std::ssize(routes[0])),
        [&](Budget& budget) { return solve(puzzle, budget); }, random);
    if (!routes.empty()) {
        if (solveNow(puzzle).routes != std::to_string(routes.size())) {
            trial.fault += fmt::format("there are {} routes", routes.size());
        }
        const MoveSet& moves = puzzle.board.movesOf(puzzle.board.at(puzzle.board.pieces().front()));
        trial.niche += fmt::format(" {} {} {} {} {}", routes[0].size(), std::bit_width(routes.size()),
                                   moves.leaps().empty(), moves.slides().size(), moves.overlaps());
        trial.isAwkward = routes.size() > 1;
    }
    return trial;
}

Puzzle foundSurvival(Random& random) {
    Puzzle puzzle = walledPuzzle("survival", 8, {}, random);
    scatter(puzzle.board, randomPiece(puzzle.board, PieceRange::Leapers, random), 1, random);
    puzzle.options["moves"] = random.below(random.below(8) == 0 ? 400 : 20);
    return puzzle;
}

std::optional<Trial> examineSurvival(const Puzzle& puzzle, Random& /*random*/) {
    const Board& board = puzzle.board;
    const auto moves = static_cast<unsigned>(puzzle.option("moves"));
    const mpq_class exact = survivalByTable(board, static_cast<int>(moves));
    const std::string fraction = exact.get_num().get_str() + '/' + exact.get_den().get_str();
    const Solution solution = solveNow(puzzle);
    const double error = std::abs(std::get<Probability>(solution.value).toDouble() - exact.get_d());
    if (solution.status != Status::Solved || solution.fraction != fraction || error > 1e-9 * exact.get_d() + 1e-300) {
        return Trial{.fault = "the chance is " + fraction};
    }
    int symmetries = 0;
    for (int symmetry = 1; symmetry < 8; ++symmetry) {
        symmetries += turned(board, symmetry) == board ? 1 << symmetry : 0;
    }
    return Trial{.fault = faultInCertificate(puzzle, solution),
                 .niche = exact == 0
                              ? ""
                              : fmt::format("{} {} {}", symmetries, std::bit_width(moves), distinctSteps(board).size()),
                 .isAwkward = exact != 0 && symmetries != 0};
}

Puzzle foundGame(Random& random) {
    return walledPuzzle("game", 9, {Item::Knight}, random);
}

std::optional<Trial> examineGame(const Puzzle& puzzle, Random& /*random*/) {
    if (puzzle.board.size().width + puzzle.board.size().height > 22) {
        return std::nullopt;
    }
    const GameResult truth = playEveryGame(puzzle.board, puzzle.board.pieces().front());
    const Solution solution = solveNow(puzzle);
    if (solution.status != Status::Solved || (std::get<Winner>(solution.value) == Winner::First) != truth.moverWins ||
        std::ssize(solution.moves) != truth.length) {
        return Trial{.fault = fmt::format("best play lasts {} moves", truth.length)};
    }
    return Trial{.fault = faultInCertificate(puzzle, solution),
                 .niche = std::to_string(truth.length),
                 .isAwkward = truth.length > 4};
}

constexpr Species kHop{"hop", "with several routes", 2000, foundHop, mutateHop, examineHop};
constexpr Species kSurvival{"survival", "with a symmetry", 1500, foundSurvival, mutateTerrain<64>, examineSurvival};
constexpr Species kGame{"game", "that last five moves or more", 2000, foundGame, mutateTerrain<120>, examineGame};

} // namespace

CHESSPLAN_SPECIES(kHop)
CHESSPLAN_SPECIES(kSurvival)
CHESSPLAN_SPECIES(kGame)

} // namespace chessplan::test
