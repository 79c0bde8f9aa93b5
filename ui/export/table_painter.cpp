#include "ui/export/table_painter.hpp"

#include "ui/render/shapes.hpp"
#include "ui/render/strings.hpp"

namespace chessplan::ui {
namespace {

constexpr int kMostTableRows = 13;
constexpr double kRowPitch = 1.5;

} // namespace

double tableHeight(const Table& table, double textPixels) {
    return (std::min(table.rowCount, kMostTableRows + 1) + 1) * kRowPitch * textPixels;
}

void paintTable(QPainter& painter, const Table& table, const QRectF& bounds, double textPixels, const Theme& theme) {
    const int rows = std::min(table.rowCount, kMostTableRows);
    const int first = std::clamp(table.current.row - rows / 2, 0, table.rowCount - rows);
    const int columns = static_cast<int>(table.columns.size());
    const double names = bounds.width() * 0.3;
    const QSizeF cell(std::min((bounds.width() - names) / (columns - 1), 5 * textPixels), kRowPitch * textPixels);
    painter.setPen(theme.ink);
    for (int line = 0; line <= rows; ++line) {
        painter.setFont(pictureFont(textPixels, line == 0));
        const double top = bounds.top() + line * cell.height();
        for (int column = 0; column < columns; ++column) {
            const Table::Entry entry{first + line - 1, column};
            const QRectF box = column == 0 ? QRectF(bounds.left(), top, names, cell.height())
                                           : QRectF({bounds.left() + names + (column - 1) * cell.width(), top}, cell);
            if (line > 0 && entry == table.current) {
                painter.fillRect(box, mix(theme.paper, theme.selection, 0.35));
            }
            painter.drawText(box, column == 0 ? Qt::AlignVCenter : Qt::AlignCenter,
                             line == 0 ? toQString(table.columns[column]) : toQString(table.text(entry)));
        }
    }
    if (rows < table.rowCount) {
        painter.setPen(theme.faintInk);
        painter.drawText(
            QRectF(bounds.left(), bounds.top() + (rows + 1) * cell.height(), bounds.width(), cell.height()),
            Qt::AlignVCenter, toQString(Message("Rows {} to {} of {}.", first + 1, first + rows, table.rowCount)));
    }
}

} // namespace chessplan::ui
