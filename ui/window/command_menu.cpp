#include "ui/window/menus.hpp"

namespace chessplan::ui {

QAction* CommandMenu::addCommand(const char* name, const QString& text, const QList<QKeySequence>& keys,
                                 const std::function<void()>& run) {
    QAction* action = addAction(text);
    action->setObjectName(name);
    if (!keys.isEmpty()) {
        action->setShortcuts(keys);
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->iconText(), keys.front().toString(QKeySequence::NativeText)));
    }
    connect(action, &QAction::triggered, this, run);
    return action;
}

CommandMenu* CommandMenu::addSubmenu(const QString& title) {
    auto* menu = new CommandMenu(title, this);
    addMenu(menu);
    return menu;
}

} // namespace chessplan::ui
