#pragma once

#include "core/kind/kind.hpp"

class QWidget;

namespace chessplan::ui {

/// Asks for a recipe, and searches for such a puzzle in the background.
void runGenerateDialog(QWidget* parent, const PuzzleKind& suggestion, const std::function<void(Puzzle)>& onFound);

} // namespace chessplan::ui
