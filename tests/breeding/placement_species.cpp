#include "core/board/replay.hpp"
#include "core/puzzles/placement/branching.hpp"
#include "core/puzzles/placement/covers.hpp"
#include "core/puzzles/placement/groups.hpp"
#include "tests/breeding/breeder.hpp"
#include "tests/oracles/certificates.hpp"
#include "tests/oracles/placement_oracle.hpp"

#include <fmt/format.h>

namespace chessplan::test {
namespace {

Puzzle foundPlacement(Random& random) {
    return randomPlacement(6, random);
}

void mutatePlacement(Puzzle& puzzle, Random& random) {
    if (const int choice = random.below(20); choice == 0) {
        puzzle.board.pieceSet() = {};
        puzzle.piece = randomPiece(puzzle.board, PieceRange::Any, random);
    } else if (choice == 1) {
        puzzle.options["walls-block"] = random.below(2);
    } else {
        mutateBoard(puzzle.board, std::array{Item::Empty, Item::Empty, Item::Wall}, 42, random);
    }
}

std::optional<Trial> examinePlacement(const Puzzle& puzzle, Random& random) {
    const int most = mostPiecesByTrial(puzzle.board, kindOf(puzzle).rules(puzzle), puzzle.board.squaresOf(Item::Empty));
    std::string fault;
    bool isSearched = false;
    const auto solver = [&](Budget& budget) {
        Solution solution = solve(puzzle, budget);
        isSearched = isSearched || solution.proof.as<placement::SearchBound>();
        if (const auto* gap = solution.proof.as<placement::OpenGap>(); gap && gap->most < most) {
            fault = fmt::format("the bound is {}, but the optimum is {}", gap->most, most);
        } else if (solution.status == Status::Solved) {
            fault += faultInFacts(puzzle, solution);
        }
        return solution;
    };
    Trial trial = holdToOptimum(puzzle, most, solver, random);
    trial.fault = trial.fault.empty() ? fault : trial.fault;
    trial.niche += fmt::format(" {}", most / 4);
    trial.isAwkward = isSearched;
    return trial;
}

/// Local search finds the optimum of every small board, which would hide a bound that is too low. So here the branch
/// and bound starts one piece short, with no reductions, and with weights that are barely tuned.
std::optional<Trial> examineBranching(const Puzzle& puzzle, Random& random) {
    using namespace placement;
    Budget budget;
    const Part whole{*attackGraph(Attacks(puzzle.board, placingRules(puzzle)), budget)};
    std::vector<Part> parts = whole.split(Part::Kept(whole.graph.size(), 1));
    if (parts.empty()) {
        return std::nullopt;
    }
    Part& part = parts.back();
    const Rules rules = placingRules(puzzle);
    const int most = mostPiecesByTrial(puzzle.board, rules, part.graph.squares);
    coverAttacks(part, budget);
    for (int pass = random.below(3); pass > 0; --pass) {
        part.weighing.tune(0, 1, budget);
        addCuts(part, budget);
    }
    // Rounding these leads nowhere.
    std::ranges::generate(part.weighing.shares, [&] { return static_cast<float>(random.fraction()); });
    Plan plan(most - 1);
    const std::int64_t branches = branchAndBound(part, plan, budget);
    Position position(puzzle.board, rules);
    if (std::ssize(plan) != most || replay(position, plan)) {
        return Trial{.fault = fmt::format("{} is proven, but the optimum is {}", plan.size(), most)};
    }
    // Walls on the other parts end no attack within this one.
    Puzzle alone = puzzle;
    std::ranges::for_each(whole.graph.squares, [&](Square square) { alone.board.put(square, Item::Wall); });
    std::ranges::for_each(part.graph.squares, [&](Square square) { alone.board.put(square, Item::Empty); });
    const SearchedPart searched{.squares = part.graph.squares, .most = most, .root = std::make_shared<Part>(part)};
    return Trial{.fault = faultInCertificate(alone, Solution::solved(plan, SearchBound{.parts = {searched}})),
                 .niche = fmt::format("{} {} {}", branches, most / 3,
                                      part.weighing.groups.empty() ? 0 : part.weighing.groups.back().capacity),
                 .isAwkward = branches > 0};
}

constexpr Species kPlacement{"placement",    "that take a search", 2000,
                             foundPlacement, mutatePlacement,      examinePlacement};
constexpr Species kPlacementBranching{"placement-branching", "that branch",   1000,
                                      foundPlacement,        mutatePlacement, examineBranching};

} // namespace

CHESSPLAN_SPECIES(kPlacement)
CHESSPLAN_SPECIES(kPlacementBranching)

} // namespace chessplan::test
