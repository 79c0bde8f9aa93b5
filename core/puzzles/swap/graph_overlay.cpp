#include "core/puzzles/swap/layout.hpp"
#include "core/puzzles/swap/swap.hpp"

#include <algorithm>
#include <fmt/ranges.h>
#include <numbers>

namespace chessplan::swapping {
namespace {

/// A board with more open squares than this is left as it is, with a caption that says why.
constexpr int kMostSquaresUntangled = 64;

/// One component's drawing, with its corner at 0.
struct Figure {
    const Component* component;
    std::vector<Spot> spots;
    Spot extent;
};

Figure turnedFigure(const Component& component, std::vector<Spot> spots, double angle) {
    for (Spot& spot : spots) {
        spot *= std::polar(1.0, angle);
    }
    const auto [left, right] = std::ranges::minmax(spots, {}, [](Spot spot) { return spot.real(); });
    const auto [top, bottom] = std::ranges::minmax(spots, {}, [](Spot spot) { return spot.imag(); });
    const Spot corner(left.real(), top.imag());
    for (Spot& spot : spots) {
        spot -= corner;
    }
    return {&component, std::move(spots), Spot(right.real(), bottom.imag()) - corner};
}

double longerSide(Spot extent) {
    return std::max(extent.real(), extent.imag());
}

/// A free-form drawing is turned to fit the smallest square, so that it can be shown largest.
Figure figureOf(const Component& component, Budget& budget) {
    constexpr int kTurns = 36;
    const std::vector<Spot> spots = untangle(component, budget);
    Figure best = turnedFigure(component, spots, 0);
    for (int turn = lineThrough(component).empty() ? 1 : kTurns; turn < kTurns; ++turn) {
        Figure figure = turnedFigure(component, spots, std::numbers::pi / 2 * turn / kTurns);
        if (longerSide(figure.extent) < longerSide(best.extent)) {
            best = std::move(figure);
        }
    }
    return best;
}

struct Page {
    std::vector<Spot> corners;
    Spot extent;
};

/// Sets the figures in rows no wider than this, as words are set in lines.
Page setInRows(const std::vector<Figure>& figures, double width) {
    constexpr double kGap = 1;
    Page page;
    Spot next;
    for (const Figure& figure : figures) {
        if (next.real() > 0 && next.real() + figure.extent.real() > width) {
            next = {0, page.extent.imag() + kGap};
        }
        page.corners.push_back(next);
        const Spot far = next + figure.extent;
        page.extent = {std::max(page.extent.real(), far.real()), std::max(page.extent.imag(), far.imag())};
        next += figure.extent.real() + kGap;
    }
    return page;
}

std::vector<Overlay::Point> layOut(const std::vector<Component>& components, Size size, Budget& budget) {
    std::vector<Figure> figures;
    figures.reserve(components.size());
    for (const Component& component : components) {
        figures.push_back(figureOf(component, budget));
    }
    std::ranges::stable_sort(figures, std::greater(), [](const Figure& figure) { return figure.extent.imag(); });
    Page page = setInRows(figures, 0);
    for (int halves = 1; halves < kMostSquaresUntangled; ++halves) {
        if (Page other = setInRows(figures, halves / 2.0); longerSide(other.extent) < longerSide(page.extent)) {
            page = std::move(other);
        }
    }
    // A lone square has nowhere to move, so it may as well sit in the middle of a lone ring.
    if (figures.size() == 2 && figures[1].spots.size() == 1 && figures[0].spots.size() >= 8 &&
        figures[0].component->arcCount() == 2 * figures[0].component->size() &&
        !lineThrough(*figures[0].component).empty()) {
        page = {{Spot(), figures[0].extent / 2.0}, figures[0].extent};
    }
    const double side = std::max(longerSide(page.extent), 1.0);
    std::vector<Overlay::Point> layout(size.area());
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const Figure& figure = figures[index];
        for (int vertex = 0; vertex < figure.component->size(); ++vertex) {
            const Spot spot = (page.corners[index] + figure.spots[vertex] - page.extent / 2.0) / side + Spot(0.5, 0.5);
            layout[size.index(figure.component->squares[vertex])] = {
                static_cast<float>(std::clamp(spot.real(), 0.0, 1.0)),
                static_cast<float>(std::clamp(spot.imag(), 0.0, 1.0))};
        }
    }
    return layout;
}

Message describeSquare(const Board& goal, Square square) {
    if (!goal.isOpen(square)) {
        return {};
    }
    std::vector<std::string> names;
    for (const Step step : kMoves.steps()) {
        if (goal.isOpen(square + step)) {
            names.push_back(nameOf(square + step));
        }
    }
    std::ranges::sort(names);
    const Message links = names.empty() ? "No knight move leads here"
                                        : Message("A knight move from {}", fmt::to_string(fmt::join(names, ", ")));
    return goal.at(square) == Item::Empty    ? links
           : goal.at(square) == Item::Knight ? Message("{}; a goal square for white", links)
                                             : Message("{}; a goal square for black", links);
}

Overlay drawGraph(const Puzzle& puzzle, Budget& budget) {
    const Size size = puzzle.board.size();
    const auto goal = std::make_shared<const Board>(goalOf(puzzle));
    Overlay overlay{.caption = "The board untangled: each line is a knight move.",
                    .scale = Overlay::Scale::Classes,
                    .legend = {"White's goal", "Black's goal"},
                    .shades = std::vector<float>(size.area(), Overlay::kNoShade),
                    .tooltip = [goal](Square square) { return describeSquare(*goal, square); }};
    std::vector<int> open;
    for (int index = 0; index < size.area(); ++index) {
        const Item item = goal->items()[index];
        if (item != Item::Wall) {
            open.push_back(index);
        }
        if (isPiece(item)) {
            overlay.shades[index] = item == Item::Knight ? 0 : 1;
        }
    }
    if (open.size() > kMostSquaresUntangled) {
        overlay.caption = Message("This board is too large to untangle: it has {}, and the limit is {}.",
                                  counted(std::ssize(open), "open square"), kMostSquaresUntangled);
        return overlay;
    }
    const std::vector<Component> components = componentsAround(puzzle.board, *goal, open, budget);
    for (const Component& component : components) {
        for (const auto [from, to] : linksOf(component)) {
            overlay.links.push_back({component.squares[from], component.squares[to]});
        }
    }
    overlay.layout = layOut(components, size, budget);
    overlay.label = [goal](Square square) { return goal->isOpen(square) ? nameOf(square) : std::string(); };
    return overlay;
}

OverlaySource openGraph(const Puzzle& puzzle, const Solution& /*solution*/) {
    return [&puzzle](const OverlayQuery& /*query*/, Budget& budget) { return drawGraph(puzzle, budget); };
}

} // namespace

OverlaySpec graphOverlay() {
    return {.id = "graph", .name = "Untangled board", .open = openGraph};
}

} // namespace chessplan::swapping
