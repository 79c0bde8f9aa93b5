#include "core/puzzles/tour/blocks.hpp"

namespace chessplan::tour {
namespace {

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

} // namespace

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

TourProblem spliceProblem(Size block) {
    TourProblem problem{.board = Board(block), .start = Square{1, 1}, .ends = {{Square{0, 3}}}};
    if (block.height == 3) {
        problem.start = Square{0, 2};
        problem.ends = {{Square{0, 1}}};
    }
    for (int index = 0; block.height == 4 && index < block.area(); ++index) {
        const Square square = block.square(index);
        if (square.isDark() == (square.rank == 0 || square.rank == 3)) {
            problem.board.put(square, Item::Wall);
        }
    }
    return problem;
}

/// A corner where the route ends has only one of its moves. Each side needs one whole corner, or four across, both.
TourProblem rootProblem(Size block, Square start, bool isCycle) {
    TourProblem problem{.board = Board(block), .start = start, .isClosed = isCycle};
    const auto isCorner = [&](Square square) {
        return square.file % (block.width - 1) == 0 && square.rank % (block.height - 1) == 0;
    };
    if (!isCycle && (isCorner(start) || std::min(block.width, block.height) == 4)) {
        problem.ends = problem.board.squaresOf(Item::Empty);
        std::erase_if(*problem.ends, isCorner);
    }
    return problem;
}

} // namespace chessplan::tour
