#pragma once

#include "ui/window/filing.hpp"

namespace chessplan::ui {

/// Asks for a judge and its input, typed or from a file, and opens one of the queries in it as a puzzle.
void importJudgeInput(QWidget* window, Filing& filing);

} // namespace chessplan::ui
