#include "ui/dialogs/dialogs.hpp"

#include "ui/render/strings.hpp"
#include "ui/session/tools.hpp"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QScrollBar>
#include <QTreeWidget>

namespace chessplan::ui {
namespace {

class ShortcutList : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(ShortcutList)

public:
    explicit ShortcutList(const QMenuBar& menus) {
        setAccessibleName(tr("Keyboard Shortcuts"));
        setHeaderLabels({tr("Command"), tr("Keys")});
        addBoardKeys();
        for (const QAction* menu : menus.actions()) {
            addMenu(*menu->menu());
        }
        expandAll();
        resizeColumnToContents(0);
        setMinimumWidth(columnWidth(0) + sizeHintForColumn(1) + 2 * verticalScrollBar()->sizeHint().width());
    }

private:
    void addBoardKeys() {
        auto* group = new QTreeWidgetItem(this, {tr("On the board")});
        const auto add = [group](const QString& what, const QString& keys) {
            new QTreeWidgetItem(group, {what, keys});
        };
        add(tr("Bring up the cursor"), tr("Up, Down or Enter"));
        add(tr("Move the cursor"), tr("Arrows, Home, End"));
        add(tr("Move it ten squares"), tr("Shift+arrows"));
        add(tr("Use the brush, pick a piece, or move it here"), tr("Enter"));
        for (const Item item : builtInWhere([](Item each) { return each != Item::Empty; })) {
            add(tr("Place a %1").arg(toQString(Message(builtIn(item).name))), QKeySequence(keyOf(item)).toString());
        }
        add(tr("Place a piece of your own"), tr("Shift+its letter"));
        add(tr("Erase"), tr("Delete"));
        add(tr("Pick a brush"), tr("1 to %1").arg(kNumberedBrushes));
        add(tr("Put the cursor away"), tr("Esc"));
    }

    void addMenu(const QMenu& menu) {
        QTreeWidgetItem* group = nullptr;
        for (const QAction* action : menu.actions()) {
            if (action->menu()) {
                addMenu(*action->menu());
            } else if (!action->shortcuts().isEmpty()) {
                group = group ? group : new QTreeWidgetItem(this, {menu.menuAction()->iconText()});
                const QStringList keys = QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)
                                             .split(QStringLiteral("; "));
                new QTreeWidgetItem(group, {action->iconText().remove(u'…'), keys.mid(0, 2).join(tr("  or  "))});
            }
        }
    }
};

} // namespace

void runShortcutsDialog(QMenuBar& menus) {
    QDialog dialog(menus.window());
    dialog.setWindowTitle(ShortcutList::tr("Keyboard Shortcuts"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(new ShortcutList(menus));
    column->addWidget(buttons);
    dialog.resize(dialog.fontMetrics().height() * 40, 560);
    dialog.exec();
}

} // namespace chessplan::ui
