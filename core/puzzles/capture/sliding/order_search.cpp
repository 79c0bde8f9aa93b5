// Every legal plan gives each piece a route. This lists all routes that could be as short as the bound, one piece's
// after another's, and asks schedule() to play each set. If none can be played, the bound rises by one. While listing,
// pieces pass through each other and through each other's pawns, but not through a pawn that they capture later.
#include "core/puzzles/capture/sliding/order_search.hpp"

#include "core/puzzles/capture/sliding/schedule.hpp"

#include <bit>

namespace chessplan::capture {

OrderSearch::OrderSearch(const Instance& instance, const Problem& problem)
    : instance_(instance), problem_(problem), bound_(problem), rays_(problem.layerCount * problem.nodeCount()),
      ways_(rays_.size() * problem.pawnCount), routes_(problem.pieceCount()), proof_{.pieces = instance.starts()} {
    for (int layer = 0; layer < problem.layerCount; ++layer) {
        for (int node = 0; node < problem.nodeCount(); ++node) {
            std::vector<int>& pawns = nearest_.emplace_back();
            for (int pawn = 0; pawn < problem.pawnCount; ++pawn) {
                if (pawn != node && problem.moves(layer, node, pawn) != kFar) {
                    pawns.push_back(pawn);
                }
            }
            std::ranges::sort(pawns, {}, [&](int pawn) { return std::pair(problem.moves(layer, node, pawn), pawn); });
        }
    }
}

const std::vector<OrderSearch::Ray>& OrderSearch::raysOf(int piece, int node, Budget& budget) {
    std::vector<Ray>& rays = rays_[problem_.pieces[piece].layer * problem_.nodeCount() + node];
    if (rays.empty()) {
        const WallGrid& grid = instance_.grid;
        const Item type = instance_.pieces[piece].type;
        const int from = node < problem_.pawnCount ? instance_.pawns[node] : instance_.pieces[piece].cell;
        for (const int offset : grid.leapsOf(type)) {
            if (!grid.isWall(from + offset)) {
                rays.emplace_back(from + offset, 0);
            }
        }
        for (const int offset : grid.slidesOf(type)) {
            PawnSet passed = 0;
            for (int cell = from + offset; !grid.isWall(cell); cell += offset) {
                rays.emplace_back(cell, passed);
                const int pawn = instance_.pawnAt(cell);
                passed |= pawn < 0 ? 0 : onlyPawn(pawn);
            }
        }
        std::ranges::sort(rays);
        budget.spend(10 * rays.size());
    }
    return rays;
}

// Ways of three moves or more are too many to list, and count as clear.
const std::vector<PawnSet>& OrderSearch::waysOf(int piece, int node, int pawn, Budget& budget) {
    const int layer = problem_.pieces[piece].layer;
    std::vector<PawnSet>& ways = ways_[(layer * problem_.nodeCount() + node) * problem_.pawnCount + pawn];
    if (!ways.empty()) {
        return ways;
    }
    const int moves = problem_.moves(layer, node, pawn);
    if (moves > 2) {
        return ways = {0};
    }
    const std::vector<Ray> stay{{instance_.pawns[pawn], 0}};
    const std::vector<Ray>& lasts = moves == 1 ? stay : raysOf(piece, pawn, budget);
    auto meeting = lasts.begin();
    for (const auto& [cell, passed] : raysOf(piece, node, budget)) {
        meeting = std::find_if(meeting, lasts.end(), [at = cell](const Ray& last) { return last.first >= at; });
        for (auto last = meeting; last != lasts.end() && last->first == cell; ++last) {
            const int stop = instance_.pawnAt(cell);
            ways.push_back(passed | last->second | (stop < 0 || stop == pawn ? 0 : onlyPawn(stop)));
        }
    }
    budget.spend(lasts.size());
    return ways;
}

bool OrderSearch::tryCapturing(const State& state, int pawn, int moves, Budget& budget) {
    const int piece = bound_.turns()[state.turn];
    State next{state.pawns ^ onlyPawn(pawn), state.passed, state.turn, pawn};
    moves -= problem_.moves(problem_.pieces[piece].layer, state.node, pawn);
    PawnSet unavoidable = next.pawns & ~next.passed;
    bool isClear = false;
    for (const PawnSet way : waysOf(piece, state.node, pawn, budget)) {
        unavoidable &= way;
        isClear = isClear || (way & next.pawns) == 0;
    }
    routes_[piece].push_back(pawn);
    bool finishes = false;
    if (state.turn + 1 == problem_.pieceCount()) {
        finishes = descend(next, isClear ? moves : moves - 1, budget);
    } else {
        // It goes a longer way round those pawns, or leaves them to the others.
        finishes = unavoidable != 0 && descend(next, moves - 1, budget);
        next.passed |= unavoidable;
        finishes = descend(next, moves, budget) || finishes;
    }
    routes_[piece].pop_back();
    return finishes;
}

// False only if no routes finish from here in so many moves, playable or not.
bool OrderSearch::descend(const State& state, int moves, Budget& budget) {
    const int spare = moves - std::popcount(state.pawns);
    if (spare < 0) {
        return false;
    }
    if (plan_ || !budget.spend(8)) {
        return true;
    }
    if (state.pawns == 0) {
        Schedule played = schedule(instance_, routes_, goal_, budget);
        plan_ = std::move(played.plan);
        proof_.positions += played.positions;
        return true;
    }
    ++proof_.cases;
    if (!bound_.mayFinish(state.turn, state.node, state.pawns, moves)) {
        return false;
    }
    const std::uint64_t hash = scrambled(scrambled(state.pawns) ^ 0x9e3779b97f4a7c15 * state.passed ^
                                         (std::uint64_t{1024} * state.node + state.turn));
    const int known = index_.find(hash, [&](int row) { return failures_[row]->state == state; });
    if (known != HashIndex::kAbsent && failures_[known]->moves >= moves) {
        return false;
    }
    const int layer = problem_.pieces[bound_.turns()[state.turn]].layer;
    bool finishes = false;
    for (const int pawn : nearest_[layer * problem_.nodeCount() + state.node]) {
        if (problem_.moves(layer, state.node, pawn) > spare + 1) {
            break;
        }
        if ((state.pawns & ~state.passed & onlyPawn(pawn)) != 0) {
            finishes = tryCapturing(state, pawn, moves, budget) || finishes;
        }
    }
    if (const int turn = state.turn + 1; turn < problem_.pieceCount()) {
        finishes =
            descend({state.pawns, 0, turn, problem_.pawnCount + bound_.turns()[turn]}, moves, budget) || finishes;
    }
    if (!finishes && known != HashIndex::kAbsent) {
        failures_[known]->moves = moves;
    } else if (!finishes && budget.fits(3 * (failures_.bytes() + index_.bytes()))) {
        *failures_.add() = {state, moves};
        budget.spend(16 + index_.add(hash, failures_.size() - 1));
    }
    return finishes;
}

void OrderSearch::advance(Findings& findings, Budget& budget) {
    const State start{.pawns = ~PawnSet{0} >> (64 - problem_.pawnCount),
                      .node = problem_.pawnCount + bound_.turns()[0]};
    while (!findings.isFinal() && budget.spend()) {
        goal_ = static_cast<int>(findings.bound);
        descend(start, goal_, budget);
        if (plan_) {
            findings.plan = std::move(plan_);
        } else if (budget.spend(0)) {
            findings.raiseBound(goal_ + 1, proof_);
        }
    }
}

} // namespace chessplan::capture
