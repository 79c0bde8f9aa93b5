#pragma once

#include <QIcon>

namespace chessplan::ui {

enum class Appearance { System, Light, Dark };

/// Sets the application's palette.
void applyAppearance(Appearance appearance);

QIcon applicationIcon();

} // namespace chessplan::ui
