// No knight can leave its connected component of the graph of knight moves, so each is a puzzle of its own and the
// optima add up. All are checked for a short refutation before any is searched.
#include "core/kind/components.hpp"
#include "core/puzzles/swap/component_solver.hpp"
#include "core/puzzles/swap/obstacles.hpp"
#include "core/puzzles/swap/swap.hpp"

namespace chessplan {
namespace swapping {
namespace {

/// A lead is not worth its table of squares on a larger board.
constexpr int kMostSquaresLed = 10'000;

/// The route, for one who has made these moves from its start. Each either was on the way or is taken back.
Route resumed(Route route, const Route& made) {
    for (const Hop hop : made) {
        const auto first = std::ranges::find_if(route, [hop](Hop next) {
            return next.from == hop.from || next.from == hop.to || next.to == hop.from || next.to == hop.to;
        });
        first != route.end() && *first == hop ? route.erase(first) : route.insert(route.begin(), Hop{hop.to, hop.from});
    }
    return route;
}

class Driver final : public ComponentDriver {
public:
    Driver(const std::vector<Component>& components, Budget& budget, const Progress& progress)
        : ComponentDriver(components.size(), Reports::EachRound, progress, budget),
          solvers_(components.begin(), components.end()) {
        for (const Component& component : components) {
            heldBytes_ += component.bytes();
        }
    }

    void follow(const Lead& lead) {
        std::map<Square, std::pair<std::size_t, int>> places;
        for (std::size_t index = 0; index < solvers_.size(); ++index) {
            for (int vertex = 0; vertex < solvers_[index].component().size(); ++vertex) {
                places[solvers_[index].component().squares[vertex]] = {index, vertex};
            }
        }
        const auto routesOf = [&](std::span<const Move> moves) {
            std::vector<Route> routes(solvers_.size());
            for (const Move move : moves) {
                if (const auto from = places.find(move.from); from != places.end()) {
                    routes[from->second.first].push_back({from->second.second, places.at(move.to).second});
                }
            }
            return routes;
        };
        const std::vector<Route> best = routesOf(lead.best);
        const std::vector<Route> since = routesOf(lead.since);
        for (std::size_t index = 0; index < solvers_.size(); ++index) {
            solvers_[index].adopt(resumed(best[index], since[index]),
                                  static_cast<int>(std::ssize(best[index]) - std::ssize(since[index])));
            heldBytes_ += solvers_[index].bytes();
        }
    }

    Solution run() {
        Solution solution = answer();
        if (solution.status != Status::Impossible) {
            budget_.attempt([&] {
                std::vector<RegionBound> regions(solvers_.size());
                std::ranges::transform(solvers_, regions.begin(), &ComponentSolver::grounds);
                solution.proof = WithRegions{solution.proof, std::move(regions)};
            });
        }
        return solution;
    }

private:
    using State = ComponentSolver::State;
    using Prover = ComponentSolver::Prover;

    Solution answer() {
        Solution solution = takeTurns();
        if (solution.status != Status::Unproven || budget_.isExhausted()) {
            return solution;
        }
        const auto crowded = std::ranges::find(solvers_, State::TooManyKnights, &ComponentSolver::state);
        if (crowded != solvers_.end()) {
            solution.proof = TooManyKnights{ComponentSolver::kMostKnightsSearched, crowded->component().misplaced()};
            solution.caveat = solution.proof.explain().summary;
        } else {
            budget_.giveUpForMemory();
        }
        return solution;
    }

    [[nodiscard]] Standing standingOf(std::size_t index) const override {
        const ComponentSolver& solver = solvers_[index];
        return {solver.bound(), solver.best() ? std::optional(std::ssize(*solver.best())) : std::nullopt,
                solver.state() == State::Working, solver.state() == State::Impossible};
    }

    void takeTurn(std::size_t index, int /*round*/, bool /*isAlone*/) override {
        // The margin is for the allocator, and for the step by which a table passes its limit.
        const std::size_t cap = budget_.limits().memoryBytes / 8 * 7;
        heldBytes_ -= solvers_[index].bytes();
        solvers_[index].takeTurn(budget_, cap - std::min(cap, heldBytes_));
        heldBytes_ += solvers_[index].bytes();
    }

    void endTurns() override { std::ranges::for_each(solvers_, &ComponentSolver::dropTables); }

    void appendPlan(std::size_t index, Plan& plan) const override {
        solvers_[index].component().appendMoves(*solvers_[index].best(), plan);
    }

    [[nodiscard]] Proof whyImpossible(std::size_t index) const override {
        return ExhaustedSearch{solvers_[index].positions(), solvers_[index].component().squares};
    }

    [[nodiscard]] Proof whyOptimal() const override {
        if (solvers_.empty()) {
            return Evident{{"The knights already stand as the goal has them."}};
        }
        LowerBound proof;
        for (const ComponentSolver& solver : solvers_) {
            const auto [white, black] = solver.assignmentBounds();
            proof.white += white;
            proof.black += black;
            const int extra = solver.bound() - white - black;
            // On a path the order costs nothing, so a single file with extra moves is a ring.
            const bool isByOrder = extra > 0 && solver.isSingleFile();
            if (solver.prover() == Prover::Adopted) {
                proof.byLead += extra;
            } else if (solver.prover() == Prover::Formula) {
                proof.byFormula += extra;
                proof.conflicts += solver.conflicts();
            } else {
                (isByOrder ? proof.byOrder : proof.bySearch) += extra;
                proof.positions += extra > 0 ? solver.positions() : 0;
            }
            const std::vector<Square> squares = isByOrder ? solver.component().squares : solver.component().misplaced();
            proof.squares.insert(proof.squares.end(), squares.begin(), squares.end());
        }
        return proof;
    }

    std::vector<ComponentSolver> solvers_;
    std::size_t heldBytes_ = 0;
};

} // namespace

Solution solvePuzzle(const Puzzle& puzzle, Budget& budget, const Progress& progress, const Lead* lead) {
    const Board goal = goalOf(puzzle);
    if (const Proof proof = findUnequalCounts(puzzle.board, goal)) {
        return Solution::impossible(proof);
    }
    const std::vector<Component> components = unfinishedComponents(puzzle.board, goal, budget);
    for (const Component& component : components) {
        if (const Proof proof = findObstacle(component, budget)) {
            return Solution::impossible(proof);
        }
    }
    if (budget.shortage() != Budget::Shortage::None) {
        return {.bound = 0};
    }
    Driver driver(components, budget, progress);
    if (lead && puzzle.board.size().area() <= kMostSquaresLed) {
        driver.follow(*lead);
    }
    return driver.run();
}

} // namespace swapping

std::optional<int> fewestSwapMoves(const Board& start, const Board& goal, int limit) {
    using namespace swapping;
    Budget budget;
    int moves = 0;
    for (const Component& component : unfinishedComponents(start, goal, budget)) {
        if (findObstacle(component, budget)) {
            return std::nullopt;
        }
        const std::optional<Route> route = shortestRoute(component, limit - moves, budget);
        if (budget.shortage() != Budget::Shortage::None) {
            throw std::bad_alloc();
        }
        if (!route) {
            return std::nullopt;
        }
        moves += static_cast<int>(route->size());
    }
    return moves <= limit ? std::optional(moves) : std::nullopt;
}

} // namespace chessplan
