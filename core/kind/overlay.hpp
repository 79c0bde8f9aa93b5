#pragma once

#include "core/base/budget.hpp"
#include "core/board/puzzle.hpp"
#include "core/kind/solution.hpp"

#include <memory>

namespace chessplan {

/// One picture to lay over the board, as data. The painter decides how it looks.
struct Overlay {
    static constexpr float kNoShade = -1;

    enum class Scale {
        Ramp,   ///< Shades run from 0 to 1. The legend labels evenly spaced points, both ends included.
        Classes ///< Shades are 0, 1, 2...; class i has piece i's colour. The legend names the classes.
    };
    struct Point {
        float x = 0;
        float y = 0;
    };

    /// One sentence above the legend, which says what is shown or why nothing is.
    Message caption;
    Scale scale = Scale::Ramp;
    std::vector<Message> legend;
    /// Empty, or one for each square by Size::index.
    std::vector<float> shades;
    /// A few characters to print on a square, and a sentence for its tooltip. Either may be unset or give "".
    /// They are called from other threads, so they own their data and do little work.
    std::function<std::string(Square)> label;
    std::function<Message(Square)> tooltip;
    /// Thin lines between squares.
    std::vector<Move> links;
    /// Arrows, drawn as a plan is.
    Plan route;
    /// Empty, or where to draw each square by Size::index, x and y from 0 to 1, as the nodes of a graph.
    std::vector<Point> layout;
};

struct OverlayQuery {
    /// The playback bar's place: moves made, or a step of the overlay's own.
    int step = 0;
    /// The square of the piece that the user has selected, on the starting board.
    std::optional<Square> selected;
};

/// Makes the pictures for one puzzle, on one thread at a time, and may keep tables between calls.
/// When the budget runs out its result is thrown away, but it must still work on the next call.
using OverlaySource = std::function<Overlay(const OverlayQuery&, Budget&)>;

struct OverlaySpec {
    std::string_view id;
    /// The entry in the Show menu.
    Message name;
    /// The puzzle has no problem; the solution may be unproven or impossible. Both outlive the source, but not
    /// its overlays' label and tooltip.
    OverlaySource (*open)(const Puzzle&, const Solution&) = nullptr;
    /// The picture changes with OverlayQuery::step.
    bool followsSteps = false;
    /// When set, the playback bar runs from 0 to this last step in place of the plan. Must be quick.
    int (*lastStep)(const Puzzle&, const Solution&) = nullptr;
    /// The picture changes with OverlayQuery::selected.
    bool followsSelection = false;
    /// The plan's routes are drawn as well.
    bool keepsRoutes = false;
    /// It is shown when the kind is chosen.
    bool isDefault = false;
};

class DistanceMap;
/// Shades and labels the squares within `radius` moves, on a ramp that ends at `last` moves.
Overlay shadeDistances(const std::shared_ptr<const DistanceMap>& map, int radius, int last);
/// "The distance from the selected piece to every square", for any kind whose pieces make their usual moves.
OverlaySpec distanceOverlay();

} // namespace chessplan
