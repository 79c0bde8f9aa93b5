#pragma once

#include "ui/render/scene.hpp"
#include "ui/render/theme.hpp"
#include "ui/render/viewport.hpp"

class QPainter;

namespace chessplan::ui {

/// The one painter behind the screen and every export. It keeps nothing between frames, and its cost follows what is
/// in view, not the size of the board.
void paintScene(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme);

} // namespace chessplan::ui
