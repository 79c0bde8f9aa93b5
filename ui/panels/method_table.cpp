#include "ui/panels/method_table.hpp"

#include "ui/render/strings.hpp"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace chessplan::ui {

class MethodTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// A table of the same shape keeps its place in the view.
    void present(const Table& table) {
        if (table.rowCount == table_.rowCount && table.columns == table_.columns) {
            table_ = table;
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        } else {
            beginResetModel();
            table_ = table;
            endResetModel();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : table_.rowCount;
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(table_.columns.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? QVariant(toQString(table_.text({index.row(), index.column()})))
               : role == Qt::TextAlignmentRole && index.column() > 0 ? QVariant(Qt::AlignCenter)
                                                                     : QVariant();
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const bool isName = orientation == Qt::Horizontal && role == Qt::DisplayRole && section < columnCount({});
        return isName ? QVariant(toQString(table_.columns[section])) : QVariant();
    }

private:
    Table table_;
};

MethodTable::MethodTable(ShownPlan& shown) : shown_(shown), model_(new Model(this)) {
    setObjectName("table");
    setAccessibleName(tr("The method's table"));
    QTableView::setModel(model_);
    setFrameShape(NoFrame);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setFocusPolicy(Qt::TabFocus); // after a click, the arrow keys still step
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(120);
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(0);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    connect(&shown, &ShownPlan::overlayChanged, this, &MethodTable::refresh);
}

void MethodTable::refresh() {
    const std::shared_ptr<const Overlay> overlay = shown_.overlay();
    const QScopedValueRollback guard(isFollowing_, true);
    if (overlay && overlay->table) {
        model_->present(*overlay->table);
        const QModelIndex current = model_->index(overlay->table->current.row, overlay->table->current.column);
        if (const int top = rowViewportPosition(current.row()); top < 0 || top > viewport()->height()) {
            scrollTo(current, PositionAtCenter);
        }
        setCurrentIndex(current);
        resizeColumnsToContents();
        const int columns = model_->columnCount({});
        const int spare = width() - verticalScrollBar()->sizeHint().width() - horizontalHeader()->length();
        for (int column = 0; column < columns && spare > 0; ++column) {
            setColumnWidth(column, columnWidth(column) + spare / columns);
        }
    }
}

void MethodTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (!isFollowing_ && current.column() > 0 && !current.data().toString().isEmpty()) {
        shown_.pick({current.row(), current.column()});
    }
}

} // namespace chessplan::ui
