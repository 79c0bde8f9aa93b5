#pragma once

#include <QMenu>

namespace chessplan::ui {

/// A menu of named commands, whose tooltips give their keys for the buttons that share them.
class CommandMenu : public QMenu {
public:
    using QMenu::QMenu;

    QAction* addCommand(const char* name, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& run);
    CommandMenu* addSubmenu(const QString& title);
};

} // namespace chessplan::ui
