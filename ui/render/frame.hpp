#pragma once

#include "ui/render/scene.hpp"
#include "ui/render/shapes.hpp"

namespace chessplan::ui {

/// One painting of a scene, and what its layers share.
struct Frame {
    /// Below this many pixels a square is a plain spot of colour.
    static constexpr double kSmallestDetailedCell = 10;

    QPainter& painter;
    const Scene& scene;
    const Viewport& view;
    const Theme& theme;
    const Timeline& timeline = *scene.timeline;
    const Board& board = timeline.startBoard();
    double cell = view.cell();
    bool isDetailed = cell >= kSmallestDetailedCell;
    /// Moves finished, and how far the next has come, from 0 to 1.
    int step = std::min(static_cast<int>(scene.time), timeline.length());
    double progress = step < timeline.length() ? scene.time - step : 0;
    bool showsTrail = scene.showsRoutes && scene.style == PlanStyle::NumberedSquares;
    bool showsPlacements = scene.style == PlanStyle::Placements;
    QRect visible = view.visibleSquares();
    QRect nearby = view.visibleSquares(1);

    [[nodiscard]] bool isVisible(Square square) const { return visible.contains(square.file, square.rank); }
    /// A long move may cross the view with both its ends out of sight.
    [[nodiscard]] bool mayShow(Move move) const {
        const auto [left, right] = std::minmax(move.from.file, move.to.file);
        const auto [low, high] = std::minmax(move.from.rank, move.to.rank);
        return left <= nearby.right() && right >= nearby.left() && low <= nearby.bottom() && high >= nearby.top();
    }
    [[nodiscard]] QLineF lineOf(Move move) const { return {view.centre(move.from), view.centre(move.to)}; }
    template <typename Visit>
    void forVisibleSquares(Visit visit, int margin = 0) const {
        const QRect range = view.visibleSquares(margin);
        for (int rank = range.top(); rank <= range.bottom(); ++rank) {
            for (int file = range.left(); file <= range.right(); ++file) {
                visit(Square{file, rank});
            }
        }
    }
    /// The overlay's shade of the square, or Overlay::kNoShade.
    [[nodiscard]] float shadeOf(Square square) const {
        const bool isShaded = scene.overlay && !scene.overlay->shades.empty();
        return isShaded ? scene.overlay->shades[board.size().index(square)] : Overlay::kNoShade;
    }
    /// Where the moving piece is now. Valid while progress is above 0.
    [[nodiscard]] QPointF movingPoint() const;
};

// The layers, from the bottom up.
void paintCoordinates(const Frame& frame);
void paintSquares(const Frame& frame);
void paintGraph(const Frame& frame);
void paintLinks(const Frame& frame);
void paintTrail(const Frame& frame);
void paintStandingItems(const Frame& frame);
void paintRoutes(const Frame& frame);
void paintMovers(const Frame& frame);
void paintEvidence(const Frame& frame);
void paintLabels(const Frame& frame);
void paintRouteNumbers(const Frame& frame);
void paintMarks(const Frame& frame);

/// An arrow between two points, which stops short of both by a share of a cell.
void paintArrow(const Frame& frame, QLineF line, const QColor& colour, double thickness = 1);

} // namespace chessplan::ui
