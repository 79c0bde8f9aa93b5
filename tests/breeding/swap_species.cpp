#include "core/board/replay.hpp"
#include "core/engine/review.hpp"
#include "core/puzzles/swap/bidirectional_search.hpp"
#include "core/puzzles/swap/detour_search.hpp"
#include "core/puzzles/swap/obstacles.hpp"
#include "core/puzzles/swap/swap.hpp"
#include "tests/breeding/breeder.hpp"
#include "tests/oracles/certificates.hpp"
#include "tests/oracles/distances.hpp"
#include "tests/oracles/swap_oracle.hpp"

#include <fmt/format.h>

namespace chessplan::test {
namespace {

using swapping::Component;
using swapping::kColours;

/// Adds or removes knights of that colour at random.
void setKnightCount(Board& board, Item colour, int count, Random& random) {
    while (board.count(colour) > count) {
        const Square square = random.pick(board.squaresOf(colour));
        board.put(square, Item::Empty);
    }
    scatter(board, colour, count - board.count(colour), random);
}

/// A third have the default goal.
Puzzle swapPuzzleOn(Board board, int knights, Random& random) {
    const bool trades = random.below(3) == 0;
    const int whites = trades ? knights / 2 : random.between(1, std::max(1, knights - 1));
    scatter(board, Item::Knight, whites, random);
    scatter(board, Item::BlackKnight, trades ? whites : knights - whites, random);
    return {.kind = "swap",
            .board = board,
            .goal = trades ? std::nullopt : std::optional(withKnightsShuffled(board, random))};
}

Puzzle foundSwap(Random& random) {
    Board board({random.between(2, 6), random.between(1, 4)});
    scatter(board, Item::Wall, std::max(0, board.size().area() - random.between(6, 14)), random);
    return swapPuzzleOn(board, random.between(2, 6), random);
}

Puzzle foundCrowdedSwap(Random& random) {
    const Board board = connectedBoard({5, 5}, 5, 12, random);
    return swapPuzzleOn(board, board.openCount() - random.between(1, 4), random);
}

Puzzle foundConnectedSwap(Random& random) {
    const Board board = connectedBoard({random.between(4, 5), random.between(4, 5)}, 6, 13, random);
    return swapPuzzleOn(board, random.between(2, board.openCount() - 1), random);
}

/// A walk that touches itself nowhere, unless it closes.
Puzzle foundRingSwap(Random& random) {
    Board board({6, 6});
    scatter(board, Item::Wall, board.size().area(), random);
    const Square first = board.size().square(random.below(board.size().area()));
    board.put(first, Item::Empty);
    const auto linksOf = [&](Square square) {
        return std::ranges::count_if(swapping::kMoves.steps(), [&](Step step) { return board.isOpen(square + step); });
    };
    Square last = first;
    for (int tries = 0; tries < 60 && linksOf(first) < 2; ++tries) {
        const Square next = last + random.pick(swapping::kMoves.steps());
        const bool closes = last != first && std::ranges::any_of(swapping::kMoves.steps(),
                                                                 [&](Step step) { return next + step == first; });
        if (board.size().contains(next) && !board.isOpen(next) && linksOf(next) == (closes ? 2 : 1)) {
            board.put(next, Item::Empty);
            last = next;
        }
    }
    return swapPuzzleOn(board, random.between(1, board.openCount()), random);
}

void mutateSwap(Puzzle& puzzle, Random& random) {
    constexpr std::array kItems{Item::Empty, Item::Empty, Item::Wall, Item::Wall, Item::Knight, Item::BlackKnight};
    Board& board = puzzle.board;
    if (const int choice = random.below(10); choice < 6 || board.pieces().empty()) {
        // The same change to both, so that their walls stay alike.
        if (Random same = random; puzzle.goal) {
            mutateBoard(*puzzle.goal, kItems, 42, same);
        }
        mutateBoard(board, kItems, 42, random);
    } else if (choice == 6) {
        puzzle.goal = afterRandomMoves(board, 30, random);
    } else if (choice == 7) {
        puzzle.goal = random.below(2) == 0 ? std::nullopt : std::optional(withKnightsShuffled(board, random));
    } else {
        // A position in mid-play, or the way back from one.
        puzzle.goal = kindOf(puzzle).goalOf(puzzle);
        board = afterRandomMoves(board, random.between(1, 3), random);
        if (choice == 8) {
            std::swap(board, *puzzle.goal);
        }
    }
    if (random.below(10) == 0) {
        return;
    }
    for (const Item colour : kColours) {
        setKnightCount(puzzle.goal ? *puzzle.goal : board, colour, board.count(puzzle.goal ? colour : Item::Knight),
                       random);
    }
}

/// Copies each square over its images under one turn or reflection, perhaps with the colours traded.
void makeSymmetric(Board& board, int symmetry, bool trades) {
    const Size size = board.size();
    const auto imageOf = [&](Square square) {
        const int file = (symmetry & 1) != 0 ? size.width - 1 - square.file : square.file;
        const int rank = (symmetry & 2) != 0 ? size.height - 1 - square.rank : square.rank;
        return (symmetry & 4) != 0 && size.width == size.height ? Square{rank, file} : Square{file, rank};
    };
    for (int index = 0; index < size.area(); ++index) {
        const Square first = size.square(index);
        Item item = board.at(first);
        const bool changes = trades && item != Item::Empty && item != Item::Wall;
        if (changes && imageOf(first) == first) {
            board.put(first, Item::Empty);
        }
        for (Square square = imageOf(first); square != first; square = imageOf(square)) {
            item = changes ? kColours[item == Item::Knight ? 1 : 0] : item;
            board.put(square, item);
        }
    }
}

void mutateSymmetricSwap(Puzzle& puzzle, Random& random) {
    mutateSwap(puzzle, random);
    const int symmetry = random.between(1, 7);
    const bool trades = random.below(2) == 0;
    makeSymmetric(puzzle.board, symmetry, trades);
    if (!puzzle.goal) {
        return;
    }
    makeSymmetric(*puzzle.goal, symmetry, trades);
    // A symmetry of one end alone must not be used.
    if (random.below(4) == 0) {
        Board& end = random.below(2) == 0 ? puzzle.board : *puzzle.goal;
        end = withKnightsShuffled(end, random);
    }
}

/// A puzzle with its components, and what the oracle says of it.
struct SwapCase {
    Board goal;
    std::vector<Component> components;
    std::optional<int> optimum;
    /// The sum of the optima for each colour alone, which is the assignment bound.
    std::optional<int> unblocked = 0;

    [[nodiscard]] int waste() const { return optimum ? std::min(*optimum - *unblocked, 12) : -1; }
};

/// Nothing if it is beyond the oracle, or its components are not wanted.
std::optional<SwapCase> swapCaseOf(const Puzzle& puzzle, bool (*isWanted)(const Component&) = nullptr) {
    constexpr int kMostPositions = 3000;
    Budget budget;
    SwapCase known{.goal = *kindOf(puzzle).goalOf(puzzle)};
    known.components = swapping::unfinishedComponents(puzzle.board, known.goal, budget);
    if (isWanted != nullptr && (known.components.size() != 1 || !isWanted(known.components.front()))) {
        return std::nullopt;
    }
    const auto optimum = swapByPlainSearchWithin(puzzle.board, known.goal, kMostPositions);
    if (!optimum) {
        return std::nullopt;
    }
    known.optimum = *optimum;
    for (const Item colour : kColours) {
        std::array ends{puzzle.board, known.goal};
        for (Board& end : ends) {
            for (const Square square : end.squaresOf(colour)) {
                end.put(square, Item::Empty);
            }
        }
        const auto alone = swapByPlainSearchWithin(ends[0], ends[1], kMostPositions);
        if (!alone) {
            return std::nullopt;
        }
        known.unblocked = known.unblocked && *alone ? std::optional(*known.unblocked + **alone) : std::nullopt;
    }
    return known;
}

bool hasEqualCounts(const Component& component) {
    return std::ranges::is_permutation(component.start, component.goal);
}

std::string faultWithinLimits(const Puzzle& puzzle, const SwapCase& known) {
    const int optimum = known.optimum.value_or(20);
    for (const int limit : {optimum - 1, optimum, optimum + 1}) {
        const std::optional<int> fewest = fewestSwapMoves(puzzle.board, known.goal, limit);
        if (fewest != (limit < optimum ? std::nullopt : known.optimum)) {
            return fmt::format("within {} moves the fewest are {}, but the optimum is {}", limit, fewest.value_or(-1),
                               known.optimum.value_or(-1));
        }
    }
    return {};
}

/// The caps are such that each tool in turn no longer fits.
std::string faultUnderMemoryCap(const Puzzle& puzzle, const SwapCase& known, Random& random) {
    const std::size_t cap = std::size_t(random.between(400, 800)) << random.below(10);
    const Solution solution = solveNow(puzzle, {.work = 100'000, .memoryBytes = cap});
    if (known.optimum && (solution.status == Status::Impossible || solution.bound > known.optimum)) {
        return fmt::format("within {} bytes, the optimum of {} is ruled out", cap, *known.optimum);
    }
    return faultInCertificate(puzzle, solution);
}

Trial holdSwapSolver(const Puzzle& puzzle, const SwapCase& known, Random& random) {
    Trial trial = holdToOptimum(
        puzzle, known.optimum, [&](Budget& budget) { return kindOf(puzzle).solve(puzzle, budget, {}); }, random,
        20'000'000);
    trial.niche += fmt::format(" {} {}", known.waste(), std::min<std::size_t>(known.components.size(), 2));
    trial.isAwkward = known.optimum != known.unblocked;
    return trial;
}

std::optional<Trial> examineSwap(const Puzzle& puzzle, Random& random) {
    const std::optional<SwapCase> known = swapCaseOf(puzzle);
    if (!known) {
        return std::nullopt;
    }
    Trial trial = holdSwapSolver(puzzle, *known, random);
    if (trial.fault.empty()) {
        trial.fault =
            random.below(2) == 0 ? faultWithinLimits(puzzle, *known) : faultUnderMemoryCap(puzzle, *known, random);
    }
    return trial;
}

std::optional<Trial> examineRingSwap(const Puzzle& puzzle, Random& random) {
    const std::optional<SwapCase> known = swapCaseOf(puzzle, [](const Component& component) {
        return hasEqualCounts(component) && !lineThrough(component).empty();
    });
    return known ? std::optional(holdSwapSolver(puzzle, *known, random)) : std::nullopt;
}

std::optional<Trial> examineCrowdedSwap(const Puzzle& puzzle, Random& /*random*/) {
    const std::optional<SwapCase> known = swapCaseOf(puzzle, hasEqualCounts);
    if (!known) {
        return std::nullopt;
    }
    Budget budget;
    const Component& component = known->components.front();
    const Proof proof = findBottleneck(component, budget);
    if (proof && known->optimum) {
        return Trial{.fault = fmt::format("a bottleneck is proven, but the optimum is {}", *known->optimum)};
    }
    return Trial{.fault = proof ? faultInCertificate(puzzle, Solution::impossible(proof)) : "",
                 .niche = fmt::format("{} {} {}", proof.evidence().size(), known->waste() / 4 - int(!known->optimum),
                                      std::min<std::ptrdiff_t>(std::ranges::count(component.start, Item::Empty), 5)),
                 .isAwkward = static_cast<bool>(proof)};
}

/// With no obstacle looked for and no plan to beat, unlike in the solver.
Solution swapBySearchAlone(const Component& component, Budget& budget) {
    swapping::Heuristic heuristic(component, budget);
    if (!budget.spend()) {
        return {};
    }
    swapping::BidirectionalSearch search(heuristic, budget);
    search.run(budget, std::numeric_limits<std::uint64_t>::max(), budget.limits().memoryBytes);
    Solution solution{.bound = search.unseenBound()};
    if (search.best()) {
        Plan plan;
        component.appendMoves(*search.best(), plan);
        solution.setPlan(std::move(plan));
        solution.bound = std::min(solution.bound, solution.count());
    }
    if (search.isFinished()) {
        solution.status = search.best() ? Status::Solved : Status::Impossible;
    }
    const swapping::RegionBound region{component.squares.front(), static_cast<int>(*solution.bound)};
    solution.proof = solution.status == Status::Impossible ? Proof(swapping::ExhaustedSearch{0, component.squares})
                                                           : Proof(swapping::WithRegions{{}, {region}});
    return solution;
}

template <bool IsForSymmetry>
std::optional<Trial> examineSwapSearch(const Puzzle& puzzle, Random& random) {
    const std::optional<SwapCase> known = swapCaseOf(puzzle, hasEqualCounts);
    if (!known) {
        return std::nullopt;
    }
    const Component& component = known->components.front();
    Budget unlimited;
    const swapping::Heuristic heuristic(component, unlimited);
    if (heuristic.bound() != known->unblocked) {
        return Trial{.fault = fmt::format("the assignment bound is {}, not {}", heuristic.bound(), *known->unblocked)};
    }
    Trial trial = holdToOptimum(
        puzzle, known->optimum, [&](Budget& budget) { return swapBySearchAlone(component, budget); }, random,
        20'000'000);
    if (trial.fault.empty()) {
        trial.fault = faultWithinLimits(puzzle, *known);
    }
    const std::vector<swapping::Symmetry> symmetries = swapping::symmetriesOf(component);
    trial.isAwkward = IsForSymmetry ? !symmetries.empty() : known->waste() != 0;
    trial.niche += fmt::format(" {} {}", known->waste(), heuristic.isTrade());
    if (IsForSymmetry) {
        trial.niche += fmt::format(" {} {}", symmetries.size(),
                                   std::ranges::any_of(symmetries, &swapping::Symmetry::tradesColours));
    }
    return trial;
}

/// The white knights' fewest moves if nothing blocks and they make one move so many times, by trying every pairing.
int movesWithForcedHop(const Board& board, const Component& component, swapping::Hop hop, int uses) {
    std::vector<int> sources = swapping::verticesOf(component.start, Item::Knight);
    std::vector<int> sinks = swapping::verticesOf(component.goal, Item::Knight);
    sources.insert(sources.end(), uses, hop.to);
    sinks.insert(sinks.end(), uses, hop.from);
    std::vector<std::vector<int>> moves;
    moves.reserve(sources.size());
    for (const int source : sources) {
        moves.push_back(distancesFrom(board, component.squares[source], Item::Knight).moves);
    }
    std::vector<int> least(std::size_t{1} << sinks.size(), std::numeric_limits<int>::max());
    least[0] = uses;
    for (std::size_t taken = 0; taken + 1 < least.size(); ++taken) {
        for (std::size_t sink = 0; sink < sinks.size(); ++sink) {
            if (const std::size_t next = taken | std::size_t{1} << sink; next != taken) {
                const int way = moves[std::popcount(taken)][board.size().index(component.squares[sinks[sink]])];
                least[next] = std::min(least[next], least[taken] + way);
            }
        }
    }
    return least.back();
}

/// An optimal plan seldom makes a dear move twice, so a wrong count of events would seldom change an answer.
bool countsEvents(const Board& board, const Component& component, Random& random) {
    const int from = random.below(component.size());
    const swapping::Hop hop{from, random.pick(component.arcs(from))};
    const int detours = random.below(5);
    Budget budget;
    swapping::MovePrices prices(component, Item::Knight, budget);
    const int uses = prices.mostUses(hop, detours, budget);
    const int most = prices.bound() + 2 * detours;
    return std::ranges::count(component.start, Item::Knight) + uses > 12 ||
           (movesWithForcedHop(board, component, hop, uses) <= most &&
            movesWithForcedHop(board, component, hop, uses + 1) > most);
}

/// The formula alone, up to a few detours, in turns so short that it is paused often.
std::optional<Trial> examineSwapDetours(const Puzzle& puzzle, Random& random) {
    constexpr int kMostWaste = 8;
    const std::optional<SwapCase> known = swapCaseOf(puzzle, hasEqualCounts);
    if (!known) {
        return std::nullopt;
    }
    const Component& component = known->components.front();
    if (component.size() > 1 && !countsEvents(puzzle.board, component, random)) {
        return Trial{.fault = "a move has the wrong number of events"};
    }
    Budget budget;
    swapping::DetourSearch search(component, budget);
    // A start above the assignment bound, as when another tool has raised it.
    const int least = *known->unblocked + 2 * random.below(std::clamp(known->waste(), 0, kMostWaste) / 2 + 1);
    for (std::uint64_t work = 2000; !search.best() && search.bound() <= *known->unblocked + kMostWaste;
         work += work / 8) {
        search.run(budget, work, least, budget.limits().memoryBytes);
    }
    Trial trial{.niche = fmt::format("{} {} {}", known->waste(), component.isTrade(),
                                     std::bit_width<std::uint64_t>(search.conflicts()) / 2),
                .isAwkward = known->waste() != 0};
    Plan plan;
    component.appendMoves(search.best().value_or(swapping::Route()), plan);
    Position position = kindOf(puzzle).start(puzzle);
    if (search.best() ? std::ssize(plan) != known->optimum || replay(position, plan) ||
                            !kindOf(puzzle).isComplete(puzzle, position)
                      : known->optimum && known->optimum < search.bound()) {
        trial.fault = fmt::format("the formula gives {} moves and a bound of {}, but the optimum is {}", plan.size(),
                                  search.bound(), known->optimum.value_or(-1));
    }
    return trial;
}

/// Verdicts on a few random moves, some taken back, each helped by the one before.
std::optional<Trial> examineSwapLeads(const Puzzle& puzzle, Random& random) {
    const std::optional<SwapCase> known = swapCaseOf(puzzle);
    if (!known || known->optimum.value_or(0) == 0) {
        return std::nullopt;
    }
    Budget budget;
    const Solution best = solve(puzzle, budget);
    Trial trial{.niche = fmt::format("{} {}", known->waste(), std::min<std::size_t>(known->components.size(), 2)),
                .isAwkward = known->waste() != 0};
    Verdict verdict;
    for (int round = 0; round < 6 && trial.fault.empty(); ++round) {
        Plan moves = verdict.moves;
        moves.resize(random.below(3) == 0 ? moves.size() / 2 : moves.size());
        Position position = kindOf(puzzle).start(puzzle);
        replay(position, moves);
        for (int tries = random.between(1, 4); tries > 0; --tries) {
            if (const Plan legal = position.legalMovesFrom(random.pick(position.board().pieces())); !legal.empty()) {
                position.play(moves.emplace_back(random.pick(legal)));
            }
        }
        verdict = judgeMoves(puzzle, best, moves, budget, &verdict);
        if (const auto left = swapByPlainSearchWithin(position.board(), known->goal, 3000);
            left && (verdict.rest.status != Status::Solved || verdict.rest.count() != **left)) {
            trial.fault = fmt::format("after {} moves the verdict is {}, but {} are left", moves.size(),
                                      verdict.rest.count().value_or(-1), **left);
        }
    }
    return trial;
}

constexpr Species kSwapDetours{"swap-detours", "on which blocking matters", 200, foundConnectedSwap,
                               mutateSwap,     examineSwapDetours};
constexpr Species kSwapLeads{"swap-leads", "on which blocking matters", 100, foundSwap, mutateSwap, examineSwapLeads};
constexpr Species kSwap{"swap", "on which blocking matters", 500, foundSwap, mutateSwap, examineSwap};
constexpr Species kSwapRings{"swap-rings", "on which order matters", 1000, foundRingSwap, mutateSwap, examineRingSwap};
constexpr Species kSwapBottlenecks{"swap-bottlenecks", "with a bottleneck", 1000,
                                   foundCrowdedSwap,   mutateSwap,          examineCrowdedSwap};
constexpr Species kSwapSearch{"swap-search", "on which blocking matters", 500, foundConnectedSwap,
                              mutateSwap,    examineSwapSearch<false>};
constexpr Species kSwapSymmetry{"swap-symmetry", "with a symmetry",   500,
                                foundSwap,       mutateSymmetricSwap, examineSwapSearch<true>};

} // namespace

CHESSPLAN_SPECIES(kSwap)
CHESSPLAN_SPECIES(kSwapRings)
CHESSPLAN_SPECIES(kSwapBottlenecks)
CHESSPLAN_SPECIES(kSwapSearch)
CHESSPLAN_SPECIES(kSwapDetours)
CHESSPLAN_SPECIES(kSwapLeads)
CHESSPLAN_SPECIES(kSwapSymmetry)

} // namespace chessplan::test
