#include "ui/access/accessible_table.hpp"
#include "ui/board/board_view.hpp"

namespace chessplan::ui {
namespace {

class AccessibleBoard : public AccessibleTable {
public:
    using AccessibleTable::AccessibleTable;

    [[nodiscard]] int rowCount() const override { return view().viewport().boardSize().height; }
    [[nodiscard]] int columnCount() const override { return view().viewport().boardSize().width; }

protected:
    [[nodiscard]] QString textOf(QPoint cell) const override { return view().describe(squareOf(cell)); }
    [[nodiscard]] QRect boxOf(QPoint cell) const override {
        return view().viewport().box(squareOf(cell)).toAlignedRect();
    }
    [[nodiscard]] std::optional<QPoint> cellUnder(QPoint pixel) const override {
        return cellOf(view().viewport().squareAt(pixel));
    }
    [[nodiscard]] std::optional<QPoint> current() const override { return cellOf(view().cursorSquare()); }
    [[nodiscard]] std::optional<QPoint> selected() const override { return cellOf(view().selectedSquare()); }
    void goTo(QPoint cell, bool presses) override {
        view().moveCursor(squareOf(cell));
        if (presses) {
            view().activate(squareOf(cell));
        }
    }

private:
    [[nodiscard]] BoardView& view() const { return *static_cast<BoardView*>(widget()); }
    [[nodiscard]] Square squareOf(QPoint cell) const { return {cell.x(), rowCount() - 1 - cell.y()}; }
    [[nodiscard]] std::optional<QPoint> cellOf(std::optional<Square> square) const {
        return square ? std::optional(QPoint(square->file, rowCount() - 1 - square->rank)) : std::nullopt;
    }
};

} // namespace

void installAccessibleBoard() {
    installAccessible<BoardView, AccessibleBoard>();
}

} // namespace chessplan::ui
