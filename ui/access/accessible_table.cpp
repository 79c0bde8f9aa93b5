#include "ui/access/accessible_table.hpp"

#include <QWidget>

namespace chessplan::ui {

/// It lives no longer than its table, but may outlast its row or column.
class AccessibleTable::Cell : public QAccessibleInterface,
                              public QAccessibleTableCellInterface,
                              public QAccessibleActionInterface {
public:
    Cell(AccessibleTable& table, QPoint place) : table_(table), place_(place) {}

    [[nodiscard]] bool isValid() const override { return table_.isValid() && table_.contains(place_); }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QWindow* window() const override { return table_.window(); }
    [[nodiscard]] QAccessibleInterface* parent() const override { return &table_; }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    /// Not QAccessible::Cell. With that role Orca reads out the whole row at each step up or down.
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}

    [[nodiscard]] QString text(QAccessible::Text which) const override {
        if (!isValid() || (which != QAccessible::Name && which != QAccessible::Description)) {
            return {};
        }
        const QString lines = table_.textOf(place_);
        return which == QAccessible::Name ? lines.section(u'\n', 0, 0) : lines.section(u'\n', 1);
    }
    [[nodiscard]] QRect rect() const override {
        return isValid() ? table_.boxOf(place_).translated(table_.rect().topLeft()) : QRect();
    }
    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = isValid() && table_.widget()->hasFocus() && table_.current() == place_;
        state.selected = isSelected();
        state.selectable = state.selected; // or Orca adds "not selected" to every other cell
        state.offscreen = !table_.rect().intersects(rect());
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        if (type == QAccessible::TableCellInterface) {
            return static_cast<QAccessibleTableCellInterface*>(this);
        }
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }

    [[nodiscard]] bool isSelected() const override { return isValid() && table_.selected() == place_; }
    [[nodiscard]] QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    [[nodiscard]] QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    [[nodiscard]] int columnIndex() const override { return place_.x(); }
    [[nodiscard]] int rowIndex() const override { return place_.y(); }
    [[nodiscard]] int columnExtent() const override { return 1; }
    [[nodiscard]] int rowExtent() const override { return 1; }
    [[nodiscard]] QAccessibleInterface* table() const override { return &table_; }

    [[nodiscard]] QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    [[nodiscard]] QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }
    void doAction(const QString& name) override {
        if (isValid()) {
            table_.widget()->setFocus();
            table_.goTo(place_, name == pressAction());
        }
    }

private:
    AccessibleTable& table_;
    QPoint place_;
};

AccessibleTable::~AccessibleTable() {
    for (const QAccessible::Id id : std::as_const(cells_)) {
        QAccessible::deleteAccessibleInterface(id);
    }
}

void AccessibleTable::announceCurrent(QWidget& widget) {
    if (!QAccessible::isActive()) {
        return;
    }
    if (QAccessibleInterface* cell = QAccessible::queryAccessibleInterface(&widget)->focusChild()) {
        QAccessibleEvent event(cell, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }
}

void* AccessibleTable::interface_cast(QAccessible::InterfaceType type) {
    return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                               : QAccessibleWidget::interface_cast(type);
}

int AccessibleTable::childCount() const {
    // Orca visits every child to find the focus. So does its flat review, without an interface that Qt 6.4 lacks.
    constexpr int kMostChildren = 1024;
    const int count = rowCount() * columnCount();
    return count <= kMostChildren ? count : 0;
}

QAccessibleInterface* AccessibleTable::child(int index) const {
    return cellAt(index / columnCount(), index % columnCount());
}

int AccessibleTable::indexOfChild(const QAccessibleInterface* child) const {
    const auto* cell = dynamic_cast<const Cell*>(child);
    const bool isOwn = cell && cell->table() == this && cell->isValid();
    return isOwn ? cell->rowIndex() * columnCount() + cell->columnIndex() : -1;
}

QAccessibleInterface* AccessibleTable::childAt(int x, int y) const {
    return interfaceOf(cellUnder(widget()->mapFromGlobal(QPoint(x, y))));
}

QAccessibleInterface* AccessibleTable::focusChild() const {
    return widget()->hasFocus() ? interfaceOf(current()) : nullptr;
}

QAccessibleInterface* AccessibleTable::cellAt(int row, int column) const {
    return interfaceOf(QPoint(column, row));
}

QList<QAccessibleInterface*> AccessibleTable::selectedCells() const {
    QAccessibleInterface* cell = interfaceOf(selected());
    return cell ? QList{cell} : QList<QAccessibleInterface*>();
}

QAccessibleInterface* AccessibleTable::interfaceOf(std::optional<QPoint> cell) const {
    if (!cell || !contains(*cell)) {
        return nullptr;
    }
    QAccessible::Id& id = cells_[*cell];
    if (id == 0) {
        id = QAccessible::registerAccessibleInterface(new Cell(const_cast<AccessibleTable&>(*this), *cell));
    }
    return QAccessible::accessibleInterface(id);
}

} // namespace chessplan::ui
