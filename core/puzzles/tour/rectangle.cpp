#include "core/puzzles/tour/blocks.hpp"

#include <bit>
#include <cassert>
#include <map>

namespace chessplan::tour {
namespace {

/// A block's own coordinates: files lead away from the neighbour that it is spliced into, and ranks along it.
struct BlockFrame {
    Square origin;
    Step outward;
    Step along;

    [[nodiscard]] Square operator()(Square local) const {
        return {origin.file + local.file * outward.files + local.rank * along.files,
                origin.rank + local.file * outward.ranks + local.rank * along.ranks};
    }
    /// The same block, measured from the other end of that side.
    [[nodiscard]] BlockFrame mirrored(int breadth) const {
        return {(*this)({0, breadth - 1}), outward, {-along.files, -along.ranks}};
    }
};

/// The moves of a growing tour: for each square, a bit for each step.
class Weave {
public:
    explicit Weave(Size size) : size_(size), ways_(size.area()) {}

    void toggle(Square one, Square other) {
        const int way = wayOf(other - one);
        ways_[size_.index(one)] ^= bitOf(way);
        ways_[size_.index(other)] ^= bitOf(opposite(way));
    }
    void lay(const Route& route, const BlockFrame& frame) {
        for (std::size_t next = 1; next < route.size(); ++next) {
            toggle(frame(route[next - 1]), frame(route[next]));
        }
    }

    /// Adds the block that the frame's origin is a corner of. False when the budget runs out.
    bool splice(Size block, const BlockFrame& frame, Budget& budget) {
        const auto [entry, isNew] = routes_.try_emplace({block.width, block.height});
        if (isNew) {
            entry->second = search(spliceProblem(block), budget).route;
        }
        const Route& route = entry->second;
        if (route.empty()) {
            return false;
        }
        const bool hasCornerMove = has(frame(kCorner), frame(kCornerPartner));
        if (hasCornerMove) {
            spliceRoute(route, frame);
        }
        if (!hasCornerMove || block.height == 4) {
            spliceRoute(route, frame.mirrored(block.height));
        }
        return budget.spend(block.area());
    }

    [[nodiscard]] Route routeFrom(Square square, Budget& budget) const {
        Route route{square};
        route.reserve(ways_.size());
        for (unsigned back = 0; route.size() < ways_.size();) {
            if (!budget.spend()) {
                return {};
            }
            const int way = std::countr_zero(ways_[size_.index(square)] & ~back);
            square = square + kBlockMoves.steps()[way];
            back = bitOf(opposite(way));
            route.push_back(square);
        }
        return route;
    }

private:
    static int wayOf(Step step) {
        return static_cast<int>(std::ranges::find(kBlockMoves.steps(), step) - kBlockMoves.steps().begin());
    }
    static int opposite(int way) { return way ^ static_cast<int>(kBlockMoves.steps().size() / 2); }
    static std::uint8_t bitOf(int way) { return static_cast<std::uint8_t>(1 << way); }

    [[nodiscard]] bool has(Square one, Square other) const {
        return (ways_[size_.index(one)] & bitOf(wayOf(other - one))) != 0;
    }
    void spliceRoute(const Route& route, const BlockFrame& frame) {
        assert(has(frame(kCorner), frame(kCornerPartner)));
        toggle(frame(kCorner), frame(kCornerPartner));
        toggle(frame(kCorner), frame(route.front()));
        toggle(frame(kCornerPartner), frame(route.back()));
        lay(route, frame);
    }

    Size size_;
    std::vector<std::uint8_t> ways_;
    std::map<std::pair<int, int>, Route> routes_;
};

/// Splices in, from the root's strip outwards, the blocks of one row or column, which begins at `base`.
bool spliceLine(Weave& weave, const Strips& strips, Square base, Step axis, int breadth, Budget& budget) {
    const BlockFrame line{base, axis, {axis.ranks, axis.files}};
    for (const int direction : {1, -1}) {
        for (int strip = strips.root + direction; strip >= 0 && strip < strips.count(); strip += direction) {
            const int nearest = direction == 1 ? strips.edges[strip] : strips.edges[strip + 1] - 1;
            const BlockFrame frame{line({nearest, 0}), {direction * axis.files, direction * axis.ranks}, line.along};
            if (!weave.splice({strips.width(strip), breadth}, frame, budget)) {
                return false;
            }
        }
    }
    return true;
}

/// A piece that has the knight's moves and more is searched on a smaller board, where that is quick and uses them all.
bool takesBlocks(const TourProblem& problem, Budget& budget) {
    constexpr int kLeastArea = 10'000;
    return problem.moves() == kBlockMoves ||
           (problem.moves().contains(kBlockMoves.steps().front()) && problem.board.size().area() >= kLeastArea &&
            !refuteByCounting({.board = problem.board, .start = problem.start, .isClosed = problem.isClosed}, budget));
}

} // namespace

Route buildOnRectangle(const TourProblem& problem, Budget& budget) {
    const Size size = problem.board.size();
    const int across = std::min(size.width, size.height);
    if (problem.ends || across < 3 || problem.board.openCount() < size.area() || !takesBlocks(problem, budget)) {
        return {};
    }
    // A closed tour serves as an open one, from any start.
    const bool isCycle = problem.isClosed || (size.area() % 2 == 0 && across != 4);
    const Square first = problem.start.value_or(Square{0, 0});
    const Square anchor = isCycle ? Square{0, 0} : first;
    const Strips files = cutSide(size.width, size.height, anchor.file);
    const Strips ranks = cutSide(size.height, size.width, anchor.rank);
    if (files.count() == 1 && ranks.count() == 1) {
        return {};
    }

    const Square origin{files.edges[files.root], ranks.edges[ranks.root]};
    const Size block{files.width(files.root), ranks.width(ranks.root)};
    Route root = search(rootProblem(block, Square{} + (anchor - origin), isCycle), budget).route;
    if (root.empty()) {
        return {};
    }
    if (isCycle) {
        root.push_back(root.front());
    }
    Weave weave(size);
    weave.lay(root, {origin, {1, 0}, {0, 1}});
    bool isWhole = spliceLine(weave, files, {0, origin.rank}, {1, 0}, block.height, budget);
    for (int strip = 0; strip < files.count() && isWhole; ++strip) {
        isWhole = spliceLine(weave, ranks, {files.edges[strip], 0}, {0, 1}, files.width(strip), budget);
    }
    return isWhole ? weave.routeFrom(first, budget) : Route();
}

} // namespace chessplan::tour
