#include "core/puzzles/capture/play/router.hpp"

#include <limits>

namespace chessplan::capture {
namespace {

int squaredLength(Step step) {
    return step.files * step.files + step.ranks * step.ranks;
}

} // namespace

int Router::tollOf(int piece, int cell) const {
    const int occupant = builder_.occupantOf(cell);
    return occupant == PlanBuilder::kNobody || occupant == piece ? 0 : tolls_[occupant];
}

bool Router::appendWay(int piece, int from, int to, std::vector<int>& walk, Budget& budget) {
    const std::size_t before = walk.size();
    const bool isDirect = appendDirectWay(piece, from, to, walk);
    if (!budget.spend(10 * (walk.size() - before))) {
        return false;
    }
    if (isDirect) {
        return true;
    }
    walk.resize(before);
    return appendSearchedWay(piece, from, to, walk, budget);
}

// Succeeds only with a free way that is as short as the formula says.
bool Router::appendDirectWay(int piece, int from, int to, std::vector<int>& walk) const {
    const WallGrid& grid = builder_.grid();
    const Item type = builder_.typeOf(piece);
    const DistanceFormula formula(grid, type);
    const Square goal = grid.squareOf(to);
    Square at = grid.squareOf(from);
    for (int left = formula.leastMoves(at, goal); left > 1; --left) {
        std::optional<Square> best;
        for (const Step step : grid.movesOf(type).steps()) {
            const Square next = at + step;
            if ((!best || squaredLength(goal - next) < squaredLength(goal - *best)) &&
                !grid.isWall(grid.cellOf(next)) && formula.leastMoves(next, goal) == left - 1 &&
                tollOf(piece, grid.cellOf(next)) == 0) {
                best = next;
            }
        }
        if (!best) {
            return false;
        }
        at = *best;
        walk.push_back(grid.cellOf(at));
    }
    walk.push_back(to);
    return true;
}

bool Router::appendSearchedWay(int piece, int from, int to, std::vector<int>& walk, Budget& budget) {
    const WallGrid& grid = builder_.grid();
    const std::span<const int> offsets = grid.offsetsOf(builder_.typeOf(piece));
    GridBfs& bfs = builder_.bfs();
    bfs.start(builder_.typeOf(piece), to);
    while (bfs.distanceTo(from) == kFar) {
        if (!bfs.grow(budget)) {
            return false;
        }
    }
    const auto forEachNearer = [&](int cell, auto visit) {
        for (const int offset : offsets) {
            if (bfs.distanceTo(cell + offset) == bfs.distanceTo(cell) - 1) {
                visit(cell + offset);
            }
        }
    };
    // The cells on shortest ways, furthest from the goal first.
    tollsAhead_.resize(grid.cellCount(), -1);
    std::vector<int> cells{from};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        if (!budget.spend(8)) {
            return false;
        }
        forEachNearer(cells[next], [&](int nearer) {
            if (tollsAhead_[nearer] < 0) {
                tollsAhead_[nearer] = 0;
                cells.push_back(nearer);
            }
        });
    }
    for (auto cell = cells.rbegin() + 1; cell != cells.rend(); ++cell) {
        int least = std::numeric_limits<int>::max();
        forEachNearer(*cell, [&](int nearer) { least = std::min(least, tollsAhead_[nearer]); });
        tollsAhead_[*cell] = least + tollOf(piece, *cell);
    }
    const Square goal = grid.squareOf(to);
    const auto rankOf = [&](int cell) {
        return std::pair(tollsAhead_[cell], squaredLength(goal - grid.squareOf(cell)));
    };
    for (int at = from; at != to; at = walk.back()) {
        int best = -1;
        forEachNearer(at, [&](int nearer) { best = best < 0 || rankOf(nearer) < rankOf(best) ? nearer : best; });
        walk.push_back(best);
    }
    for (const int cell : cells) {
        tollsAhead_[cell] = -1;
    }
    return true;
}

} // namespace chessplan::capture
