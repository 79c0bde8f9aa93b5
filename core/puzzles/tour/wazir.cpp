#include "core/puzzles/tour/problem.hpp"

namespace chessplan::tour {
namespace {

/// Draws a route in straight lines.
class Pen {
public:
    Pen(Square first, Size size) : route{first} { route.reserve(size.area()); }

    void line(Step step, int count) {
        for (; count > 0; --count) {
            route.push_back(route.back() + step);
        }
    }
    /// Covers a rectangle from the corner where it stands: to and fro, in so many lines of this length.
    void snake(Step along, int length, Step onward, int lines) {
        for (int done = 0; done < lines; ++done) {
            line(onward, done > 0 ? 1 : 0);
            line(done % 2 == 0 ? along : Step{-along.files, -along.ranks}, length - 1);
        }
    }

    Route route;
};

/// Snakes away from a1, and comes home along the edge. With an odd number of lines it takes the last two together,
/// and needs one diagonal move.
Route combOf(Size size) {
    const bool isUpright = size.height % 2 == 0;
    const Step along = isUpright ? Step{1, 0} : Step{0, 1};
    const Step onward{along.ranks, along.files};
    const Step inward{-along.files, -along.ranks};
    const int length = isUpright ? size.width : size.height;
    const int lines = size.area() / length;
    Pen pen({}, size);
    pen.line(along, 1);
    pen.snake(along, length - 1, onward, lines - lines % 2 * 2);
    if (lines % 2 == 1) {
        pen.line(onward, 1);
        pen.snake(onward, 2, inward, length - 1);
        pen.line({onward.files + inward.files, onward.ranks + inward.ranks}, 1);
    } else {
        pen.line(inward, 1);
    }
    pen.line({-onward.files, -onward.ranks}, lines - 2);
    return std::move(pen.route);
}

/// On an odd board from a dark square. The squares covered are a rectangle, at first of 1x1 or 3x3, with an even number
/// of lines beyond each side. It takes those side by side, clockwise, and ends each time in the corner before the next.
Route pinwheelOf(Size size, Square start) {
    constexpr std::array<Step, 4> kWays{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    const int margin = start.file % 2;
    const std::array beyond{size.height - 1 - start.rank - margin, size.width - 1 - start.file - margin,
                            start.rank - margin, start.file - margin};
    // Sides with nothing beyond them must come last.
    int first = 0;
    for (int side = 0; side < 4; ++side) {
        first = beyond[side] > 0 && beyond[(side + 3) % 4] == 0 ? side : first;
    }
    const auto way = [&](int turns) { return kWays[(first + turns) % 4]; };
    Pen pen(start, size);
    for (int turn = 0; turn < 5; ++turn) {
        pen.line(way(turn), margin * (turn < 2 ? 1 : 2));
    }
    std::array breadths{1 + 2 * margin, 1 + 2 * margin};
    for (int turn = 0; turn < 4 && beyond[(first + turn) % 4] > 0; ++turn) {
        const int depth = beyond[(first + turn) % 4];
        pen.line(way(turn), 1);
        pen.snake(way(turn), depth, way(turn + 1), breadths[turn % 2]);
        breadths[1 - turn % 2] += depth;
    }
    return std::move(pen.route);
}

} // namespace

Route drawOnRectangle(const TourProblem& problem) {
    const Size size = problem.board.size();
    const int across = std::min(size.width, size.height);
    if (!problem.moves().contains({0, 1}) || problem.ends || across < 2 || problem.board.openCount() < size.area()) {
        return {};
    }
    const Square start = problem.start.value_or(Square{});
    if (size.area() % 2 == 0 || problem.moves().contains({1, 1})) {
        Route route = combOf(size);
        std::ranges::rotate(route, std::ranges::find(route, start));
        return route;
    }
    return !problem.isClosed && start.isDark() && across >= 5 ? pinwheelOf(size, start) : Route();
}

} // namespace chessplan::tour
