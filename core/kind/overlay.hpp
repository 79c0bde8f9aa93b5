#pragma once

#include "core/base/budget.hpp"
#include "core/board/puzzle.hpp"
#include "core/board/timeline.hpp"
#include "core/kind/solution.hpp"

#include <memory>

namespace chessplan {

/// A legal plan, after so many of its moves.
struct Replay {
    std::shared_ptr<const Timeline> timeline;
    int step = 0;
    /// For a board of its own.
    Message title;
};

/// Numbers that a method works out. Its functions own their data, and do little work.
struct Table {
    struct Entry {
        int row = 0;
        int column = 0;

        friend bool operator==(Entry, Entry) = default;
    };
    struct Meaning {
        Message sentence;
        Plan route;
    };

    /// The first column names the rows.
    std::vector<Message> columns;
    int rowCount = 0;
    /// The one that the picture is about.
    Entry current;
    std::function<std::string(Entry)> text;
    /// Of an entry with text, outside the first column.
    std::function<Meaning(Entry)> explain;
};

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
    /// By class: the piece whose colour it has, if not that of its own number.
    std::vector<int> colours;
    /// Its squares are outlined.
    Proof lit;
    /// Shown in place of the answer's plan, and on a second board.
    std::optional<Replay> replay;
    std::optional<Replay> beside;
    std::optional<Table> table;
    /// Of an OverlaySpec::isStory(): its last step and, for a proof, every step's caption.
    int lastStep = 0;
    std::vector<Message> script;

    [[nodiscard]] int colourOf(int inClass) const { return inClass < std::ssize(colours) ? colours[inClass] : inClass; }
};

struct OverlayQuery {
    /// The playback bar's place: moves made, or a step of the overlay's own.
    int step = 0;
    /// The square of the piece that the user has selected, on the starting board.
    std::optional<Square> selected;
    /// The entry that the user has picked in this step's table.
    std::optional<Table::Entry> entry;
};

/// Makes the pictures for one puzzle, on one thread at a time, and may keep tables between calls.
/// When the budget runs out its result is thrown away, but it must still work on the next call.
using OverlaySource = std::function<Overlay(const OverlayQuery&, Budget&)>;

struct OverlaySpec {
    enum class Role {
        Picture,
        Hint,   ///< It solves the position shown, and is false of any other.
        Plans,  ///< Each step is one of the best plans.
        Method, ///< Each step is one of a textbook method's.
        Proof   ///< Its few steps are to be read together.
    };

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
    Role role = Role::Picture;

    /// It is read from its first step on, and only its pictures know how many there are.
    [[nodiscard]] bool isStory() const { return role != Role::Picture && role != Role::Hint; }
    /// The playback bar runs through its steps, and not the plan.
    [[nodiscard]] bool hasOwnSteps() const { return lastStep || isStory(); }
};

class DistanceMap;
/// Shades and labels the squares within `radius` moves, on a ramp that ends at `last` moves.
Overlay shadeDistances(const std::shared_ptr<const DistanceMap>& map, int radius, int last);
/// The moves from the piece on this square to every other, were it alone on the board.
Overlay distancesOf(const Board& board, Item item, Square start);
/// "The distance from the selected piece to every square", for any kind whose pieces make their usual moves.
OverlaySpec distanceOverlay();

} // namespace chessplan
