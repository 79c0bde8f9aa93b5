#pragma once

class QMenuBar;

namespace chessplan::ui {

/// Lists the board's keys, and every shortcut that the menus have.
void runShortcutsDialog(QMenuBar& menus);

} // namespace chessplan::ui
