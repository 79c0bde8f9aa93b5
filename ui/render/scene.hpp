#pragma once

#include "core/board/timeline.hpp"
#include "core/kind/overlay.hpp"
#include "core/kind/rules.hpp"
#include "ui/render/theme.hpp"
#include "ui/render/viewport.hpp"

#include <QPainter>

namespace chessplan::ui {

/// What the board points out to the person using it.
struct Marks {
    std::optional<Square> selected;
    /// What moves from there, which in a tour need not be on the board yet.
    Item inHand = Item::Empty;
    /// Where the selected piece may go.
    std::vector<Square> destinations;
    std::optional<Move> hint;
    std::optional<Move> mistake;
    std::optional<Square> cursor;
    /// An item on its way with the pointer: where it is from, and where it is now, in pixels.
    std::optional<std::pair<Square, QPointF>> carried;
};

/// Everything that a frame depends on, but for the view. It is cheap to copy and safe to hand to another thread.
struct Scene {
    /// Never null.
    std::shared_ptr<const Timeline> timeline;
    /// In moves: 2.5 is halfway through the third.
    double time = 0;
    bool showsRoutes = true;
    /// If set, the routes are of just the moves from the first up to the second, as a still picture needs.
    std::optional<std::pair<int, int>> drawnMoves;
    PlanStyle style = PlanStyle::Routes;
    /// Moves take two colours in turn, in place of their piece's.
    bool hasTwoPlayers = false;
    std::shared_ptr<const Overlay> overlay;
    Marks marks;

    /// A board with nothing going on.
    static Scene of(Board board) { return {std::make_shared<const Timeline>(Position(std::move(board), {}), Plan{})}; }

    /// The overlay's second board, if it has one.
    [[nodiscard]] std::optional<Scene> beside() const {
        if (!overlay || !overlay->beside) {
            return std::nullopt;
        }
        return Scene{.timeline = overlay->beside->timeline, .time = static_cast<double>(overlay->beside->step)};
    }
    /// The overlay's layout, if it has one, with the walls out of sight.
    [[nodiscard]] std::vector<Overlay::Point> layout() const {
        std::vector<Overlay::Point> nodes = overlay ? overlay->layout : std::vector<Overlay::Point>{};
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            nodes[index] = timeline->startBoard().items()[index] == Item::Wall ? Overlay::Point{-9, -9} : nodes[index];
        }
        return nodes;
    }
    /// The number for Theme::pieceColour.
    [[nodiscard]] int colourOfMove(int moveIndex) const {
        const Timeline::Mover* mover = timeline->moverOf(moveIndex);
        return hasTwoPlayers ? moveIndex % 2 : mover ? mover->number : 0;
    }
};

/// Whether pieces shuffle about so much that all their arrows at once could not be followed.
bool isTangle(const Timeline& timeline);
/// On smaller squares, in pixels, moves get no numbers.
constexpr double kSmallestNumberedCell = 22;

/// The one painter behind the screen and every export. It keeps nothing between frames, and its cost follows what is
/// in view, not the size of the board.
void paintScene(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme);

} // namespace chessplan::ui
