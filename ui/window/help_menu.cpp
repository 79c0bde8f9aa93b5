#include "ui/window/menus.hpp"

#include "ui/dialogs/dialogs.hpp"

#include <QApplication>
#include <QMessageBox>

namespace chessplan::ui {

HelpMenu::HelpMenu(QMenuBar& menus) : CommandMenu(tr("&Help"), &menus) {
    addCommand("shortcuts", tr("&Keyboard Shortcuts"), {Qt::Key_F1}, [&menus] { runShortcutsDialog(menus); });
    addCommand("about", tr("&About Chessplan"), {}, [&menus] {
        QMessageBox::about(menus.window(), tr("About Chessplan"),
                           tr("Chessplan %1\n\nProvably optimal plans for chessboard puzzles.\n\n"
                              "It uses Qt, GMP and other free software, which THIRD-PARTY.md lists.")
                               .arg(QApplication::applicationVersion()));
    });
}

} // namespace chessplan::ui
