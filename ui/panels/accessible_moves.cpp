#include "ui/access/accessible_table.hpp"
#include "ui/panels/move_list.hpp"

namespace chessplan::ui {
namespace {

/// In place of Qt's own, which has two million children for the longest tour.
class AccessibleMoves : public AccessibleTable {
public:
    using AccessibleTable::AccessibleTable;

    [[nodiscard]] int rowCount() const override { return list().model()->rowCount(); }
    [[nodiscard]] int columnCount() const override { return 1; }

protected:
    [[nodiscard]] QString textOf(QPoint cell) const override {
        return indexOf(cell).data(Qt::AccessibleTextRole).toString();
    }
    [[nodiscard]] QRect boxOf(QPoint cell) const override { return list().visualRect(indexOf(cell)); }
    [[nodiscard]] std::optional<QPoint> cellUnder(QPoint pixel) const override { return cellOf(list().indexAt(pixel)); }
    [[nodiscard]] std::optional<QPoint> current() const override { return cellOf(list().currentIndex()); }
    [[nodiscard]] std::optional<QPoint> selected() const override { return current(); }
    void goTo(QPoint cell, bool /*presses*/) override { list().setCurrentIndex(indexOf(cell)); }

private:
    [[nodiscard]] MoveList& list() const { return *static_cast<MoveList*>(widget()); }
    [[nodiscard]] QModelIndex indexOf(QPoint cell) const { return list().model()->index(cell.y(), 1); }
    static std::optional<QPoint> cellOf(const QModelIndex& index) {
        return index.isValid() ? std::optional(QPoint(0, index.row())) : std::nullopt;
    }
};

} // namespace

void installAccessibleMoves() {
    installAccessible<MoveList, AccessibleMoves>();
}

} // namespace chessplan::ui
