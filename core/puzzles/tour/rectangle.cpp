#include "core/puzzles/tour/rectangle.hpp"

#include "core/puzzles/tour/search.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <map>

namespace chessplan::tour {
namespace {

/// One side of the board, cut into strips.
struct Strips {
    /// Where each strip begins, and then the side's length.
    std::vector<int> edges{0};
    /// The strip of the root block.
    int root = 0;

    [[nodiscard]] int count() const { return static_cast<int>(edges.size()) - 1; }
    [[nodiscard]] int width(int strip) const { return edges[strip + 1] - edges[strip]; }
};

/// Strips of the usual width either side of the root's. The last one on each side takes what is left over.
Strips stripsAround(int length, int rootBegin, int rootWidth, int usualWidth) {
    Strips strips;
    const auto fillTo = [&](int end) {
        while (strips.edges.back() < end) {
            const int next = strips.edges.back() + usualWidth;
            strips.edges.push_back(end - next < usualWidth ? end : next);
        }
    };
    fillTo(rootBegin);
    strips.root = strips.count();
    strips.edges.push_back(rootBegin + rootWidth);
    fillTo(length);
    return strips;
}

/// The root's strip holds `place` and is 5 to 11 wide on a wide board, where the others are 6, 8 or 10 wide.
/// Three across, it is 9 to 12 wide and the others are 4. Four across, it is 6 to 8 wide and the others are 3.
Strips cutSide(int length, int across, int place) {
    if (length < 5) {
        return {.edges = {0, length}};
    }
    if (across < 5) {
        const int period = across == 3 ? 4 : 3;
        const int least = across == 3 ? 9 : 6;
        const int width = length < least ? length : least + (length - least) % period;
        // The start is never in a corner that a neighbour is spliced into.
        return stripsAround(length, std::min(std::max(place - 1, 0) / period * period, length - width), width, period);
    }
    const auto canBeCut = [](int rest) { return rest == 0 || rest >= 6; };
    for (int width = 6 - length % 2;; width += 2) {
        for (int begin = place / 2 * 2; begin >= 0 && begin + width > place; begin -= 2) {
            if (canBeCut(begin) && canBeCut(length - begin - width)) {
                return stripsAround(length, begin, width, 6);
            }
        }
    }
}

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

/// The neighbour's corner, and the square that a splice cuts it from.
constexpr Square kCorner{-1, 0};
constexpr Square kCornerPartner{-2, 2};

/// A block's route, from a move away from kCorner to a move away from kCornerPartner. Four across, it covers half of
/// the block, and its mirror image the other half.
Errand spliceErrand(Size block) {
    Errand errand{.board = Board(block), .start = Square{1, 1}, .ends = {{Square{0, 3}}}};
    if (block.height == 3) {
        errand.start = Square{0, 2};
        errand.ends = {{Square{0, 1}}};
    }
    for (int index = 0; block.height == 4 && index < block.area(); ++index) {
        const Square square = block.square(index);
        if (square.isDark() == (square.rank == 0 || square.rank == 3)) {
            errand.board.put(square, Item::Wall);
        }
    }
    return errand;
}

/// A corner where the route ends has only one of its moves. Each side needs one whole corner, or four across, both.
Errand rootErrand(Size block, Square start, bool isLoop) {
    Errand errand{.board = Board(block), .start = start, .isClosed = isLoop};
    const auto isCorner = [&](Square square) {
        return square.file % (block.width - 1) == 0 && square.rank % (block.height - 1) == 0;
    };
    if (!isLoop && (isCorner(start) || std::min(block.width, block.height) == 4)) {
        errand.ends = errand.board.squaresOf(Item::Empty);
        std::erase_if(*errand.ends, isCorner);
    }
    return errand;
}

/// The moves of a growing tour: for each square, a bit for each of kKnightSteps.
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
            entry->second = search(spliceErrand(block), budget).route;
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

    [[nodiscard]] std::optional<Route> routeFrom(Square square, Budget& budget) const {
        Route route{square};
        route.reserve(ways_.size());
        for (unsigned back = 0; route.size() < ways_.size();) {
            if (!budget.spend()) {
                return std::nullopt;
            }
            const int way = std::countr_zero(ways_[size_.index(square)] & ~back);
            square = square + kKnightSteps[way];
            back = bitOf(opposite(way));
            route.push_back(square);
        }
        return route;
    }

private:
    static int wayOf(Step step) {
        return static_cast<int>(std::ranges::find(kKnightSteps, step) - kKnightSteps.begin());
    }
    static int opposite(int way) { return way ^ 4; }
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

} // namespace

std::optional<Route> buildOnRectangle(Size size, std::optional<Square> start, bool isClosed, Budget& budget) {
    const int across = std::min(size.width, size.height);
    if (across < 3) {
        return std::nullopt;
    }
    // A closed tour serves as an open one, from any start.
    const bool isLoop = isClosed || (size.area() % 2 == 0 && across != 4);
    const Square first = start.value_or(Square{0, 0});
    const Square anchor = isLoop ? Square{0, 0} : first;
    const Strips files = cutSide(size.width, size.height, anchor.file);
    const Strips ranks = cutSide(size.height, size.width, anchor.rank);
    if (files.count() == 1 && ranks.count() == 1) {
        return std::nullopt;
    }

    const Square origin{files.edges[files.root], ranks.edges[ranks.root]};
    const Size block{files.width(files.root), ranks.width(ranks.root)};
    Route root = search(rootErrand(block, Square{} + (anchor - origin), isLoop), budget).route;
    if (root.empty()) {
        return std::nullopt;
    }
    if (isLoop) {
        root.push_back(root.front());
    }
    Weave weave(size);
    weave.lay(root, {origin, {1, 0}, {0, 1}});
    bool isWhole = spliceLine(weave, files, {0, origin.rank}, {1, 0}, block.height, budget);
    for (int strip = 0; strip < files.count() && isWhole; ++strip) {
        isWhole = spliceLine(weave, ranks, {files.edges[strip], 0}, {0, 1}, files.width(strip), budget);
    }
    return isWhole ? weave.routeFrom(first, budget) : std::nullopt;
}

} // namespace chessplan::tour
