#pragma once

#include <QAccessibleWidget>
#include <QHash>
#include <QPoint>
#include <optional>

namespace chessplan::ui {

/// A widget that screen readers see as a table, with a current cell and at most one selected. A cell is named by a
/// point: x is its column and y its row. Cells are made on demand, since there may be a million.
class AccessibleTable : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleTable(QWidget* widget) : QAccessibleWidget(widget, QAccessible::Table) {}
    ~AccessibleTable() override;

    /// Tells screen readers that the widget's current cell has the focus, if the widget has.
    static void announceCurrent(QWidget& widget);

    void* interface_cast(QAccessible::InterfaceType type) override;
    /// 0 for a large table, whose cells are reached by row and column alone.
    [[nodiscard]] int childCount() const override;
    [[nodiscard]] QAccessibleInterface* child(int index) const override;
    int indexOfChild(const QAccessibleInterface* child) const override;
    [[nodiscard]] QAccessibleInterface* childAt(int x, int y) const override;
    [[nodiscard]] QAccessibleInterface* focusChild() const override;

    [[nodiscard]] QAccessibleInterface* cellAt(int row, int column) const override;
    [[nodiscard]] QList<QAccessibleInterface*> selectedCells() const override;
    [[nodiscard]] int selectedCellCount() const override { return selected() ? 1 : 0; }

    // There are no headers, and whole rows and columns are never selected.
    [[nodiscard]] QAccessibleInterface* caption() const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* summary() const override { return nullptr; }
    [[nodiscard]] QString columnDescription(int /*column*/) const override { return {}; }
    [[nodiscard]] QString rowDescription(int /*row*/) const override { return {}; }
    [[nodiscard]] int selectedColumnCount() const override { return 0; }
    [[nodiscard]] int selectedRowCount() const override { return 0; }
    [[nodiscard]] QList<int> selectedColumns() const override { return {}; }
    [[nodiscard]] QList<int> selectedRows() const override { return {}; }
    [[nodiscard]] bool isColumnSelected(int /*column*/) const override { return false; }
    [[nodiscard]] bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

protected:
    /// The name, and on further lines the description.
    [[nodiscard]] virtual QString textOf(QPoint cell) const = 0;
    /// In the widget's pixels, as is cellUnder()'s.
    [[nodiscard]] virtual QRect boxOf(QPoint cell) const = 0;
    [[nodiscard]] virtual std::optional<QPoint> cellUnder(QPoint pixel) const = 0;
    [[nodiscard]] virtual std::optional<QPoint> current() const = 0;
    [[nodiscard]] virtual std::optional<QPoint> selected() const = 0;
    /// Makes it the current cell, and if it `presses`, does what a click would.
    virtual void goTo(QPoint cell, bool presses) = 0;

private:
    class Cell;

    [[nodiscard]] bool contains(QPoint cell) const { return QRect(0, 0, columnCount(), rowCount()).contains(cell); }
    [[nodiscard]] QAccessibleInterface* interfaceOf(std::optional<QPoint> cell) const;

    mutable QHash<QPoint, QAccessible::Id> cells_;
};

/// Gives every such widget this interface.
template <typename Widget, typename Interface>
void installAccessible() {
    QAccessible::installFactory([](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
        auto* widget = qobject_cast<Widget*>(object);
        return widget ? new Interface(widget) : nullptr;
    });
}

} // namespace chessplan::ui
