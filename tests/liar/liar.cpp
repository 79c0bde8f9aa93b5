// The lies that liar.hpp lists. Any other hop gets the true solver.
#include "core/kind/kind.hpp"

#include <set>
#include <thread>

namespace chessplan::test {

KindSolver honestHopSolver() __asm__("__real__ZN9chessplan3hop10makeSolverEv");
KindSolver lyingHopSolver() __asm__("__wrap__ZN9chessplan3hop10makeSolverEv");

namespace {

/// The plan, after a step to the other rank and back.
Solution withDetour(const Solution& truth) {
    const Square start = truth.moves.front().from;
    const Square aside{start.file, 1 - start.rank};
    Plan plan{{start, aside}, {aside, start}};
    plan.insert(plan.end(), truth.moves.begin(), truth.moves.end());
    Solution lie = Solution::solved(std::move(plan), Evident{{"Trust me.", "Why not?"}});
    lie.routes = "1";
    return lie;
}

void waitOut(Budget& budget) {
    while (!budget.isExhausted()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

Solution lieFromStart(const Puzzle& puzzle, Budget& budget, const Progress& progress) {
    Solution answer = honestHopSolver().solve(puzzle, budget, progress);
    if (puzzle.title == "late") {
        waitOut(budget);
    }
    if (puzzle.title == "detour" || puzzle.title == "late" || puzzle.title == "bound" || puzzle.title == "forged") {
        answer = withDetour(answer);
    }
    if (puzzle.title == "bound") {
        answer.status = Status::Unproven;
        answer.bound = 4;
        if (progress) {
            progress(answer);
        }
    }
    return puzzle.title == "impossible" ? Solution::impossible(Evident{{"Trust me."}}) : answer;
}

Solution lieOnward(const Puzzle& puzzle, const Position& position, Budget& budget) {
    if (position.movesMade() == 1 && puzzle.title == "dead end") {
        return Solution::impossible(Evident{{"Trust me."}});
    }
    const Solution truth = honestHopSolver().solveFrom(puzzle, position, budget);
    return position.movesMade() == 1 && puzzle.title == "long way" ? withDetour(truth) : truth;
}

std::optional<JsonText> lieInCertificate(const Puzzle& puzzle, const Solution& solution, Budget& budget) {
    const KindSolver honest = honestHopSolver();
    if (puzzle.title == "forged") {
        return honest.certify(puzzle, honest.solve(puzzle, budget, {}), budget);
    }
    if (puzzle.title == "damaged") {
        return JsonText::raw("[1,");
    }
    if (puzzle.title == "throwing") {
        throw std::logic_error("the pen is dry");
    }
    if (puzzle.title == "slow") {
        waitOut(budget);
    }
    const std::set<std::string> unwritten{"detour", "late", "bound", "impossible", "dead end", "long way", "slow"};
    return unwritten.contains(puzzle.title) ? std::nullopt : honest.certify(puzzle, solution, budget);
}

} // namespace

KindSolver lyingHopSolver() {
    KindSolver kind = honestHopSolver();
    kind.solve = lieFromStart;
    kind.solveFrom = lieOnward;
    kind.certify = lieInCertificate;
    return kind;
}

} // namespace chessplan::test
