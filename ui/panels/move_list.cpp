#include "ui/panels/move_list.hpp"

#include "ui/access/accessible_table.hpp"
#include "ui/panels/controls.hpp"
#include "ui/render/strings.hpp"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>

namespace chessplan::ui {

QString planText(const Timeline& timeline) {
    std::string text;
    for (int index = 0; index < timeline.length(); ++index) {
        text.append(index > 0 ? " " : "").append(notationOf(timeline.moves()[index], timeline.captures(index)));
    }
    return toQString(text);
}

QString spokenMove(const Timeline& timeline, int moveIndex) {
    const Move move = timeline.moves()[moveIndex];
    const int number = moveIndex + 1;
    const Timeline::Mover* mover = timeline.moverOf(moveIndex);
    if (!mover) {
        return toQString(
            {"{}: {} on {}", number, timeline.startBoard().nameOf(timeline.itemAt(move.to, number)), nameOf(move.to)});
    }
    const Message piece("{} {}", timeline.startBoard().nameOf(mover->item), nameOf(move.from));
    return toQString(timeline.captures(moveIndex) ? Message("{}: {} takes {}", number, piece, nameOf(move.to))
                                                  : Message("{}: {} to {}", number, piece, nameOf(move.to)));
}

class MoveList::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void present(Scene scene, std::optional<int> wasted) {
        if (scene.timeline != scene_.timeline || wasted != wasted_) {
            beginResetModel();
            scene_ = std::move(scene);
            wasted_ = wasted;
            endResetModel();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || !scene_.timeline ? 0 : scene_.timeline->length();
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const int row = index.row();
        if (index.column() == 0) {
            return role == Qt::DisplayRole         ? QVariant(QString::number(row + 1))
                   : role == Qt::TextAlignmentRole ? QVariant(Qt::AlignRight | Qt::AlignVCenter)
                   : role == Qt::ForegroundRole    ? QVariant(QColor(Qt::gray).darker(115))
                                                   : QVariant();
        }
        if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole) {
            const QString move = role == Qt::DisplayRole ? typesetMove(scene_.timeline->describe(row))
                                                         : spokenMove(*scene_.timeline, row);
            return wasted_ == row + 1 ? MoveList::tr("%1   ← first wasted move").arg(move) : move;
        }
        if (role == Qt::DecorationRole) {
            return paintedIcon(
                [number = scene_.colourOfMove(row)](QPainter& painter, const QRectF& box, const QColor&) {
                    painter.setPen(QPen(Qt::white, box.width() / 16));
                    painter.setBrush(Theme::light().pieceColour(number));
                    painter.drawEllipse(box.center(), box.width() / 3, box.width() / 3);
                });
        }
        return {};
    }

private:
    Scene scene_;
    std::optional<int> wasted_;
};

MoveList::MoveList(Session& session) : session_(session), model_(new Model(this)) {
    installAccessibleMoves();
    setObjectName("moves");
    setAccessibleName(tr("Moves"));
    QTableView::setModel(model_);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(90);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    connect(this, &QTableView::clicked, this, &MoveList::goTo);
    connect(&session, &Session::changed, this, &MoveList::refresh);
    connect(&session.playback(), &Playback::changed, this, &MoveList::followPlayback);
    refresh();
}

void MoveList::refresh() {
    const bool isTrying = session_.mode() == Mode::Try;
    const ShownPlan& shown = session_.shown();
    model_->present(shown.answer().sceneAt(0, shown.activeOverlay(), shown.overlay()),
                    isTrying ? session_.attempt().firstWasted().number : std::nullopt);
    setColumnWidth(0, fontMetrics().horizontalAdvance(QString::number(std::max(10, model_->rowCount({})))) + 20);
    followPlayback();
}

void MoveList::followPlayback() {
    const QScopedValueRollback guard(isFollowing_, true);
    const QModelIndex index = model_->index(session_.shown().movesShown() - 1, 1);
    if (index.row() != currentIndex().row()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollTo(index.isValid() ? index : model_->index(0, 0));
    }
}

// QTableView's own handlers only tell screen readers, of cells that it numbers otherwise, and of a focus it may not
// have. NOLINTBEGIN(bugprone-parent-virtual-call)
void MoveList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QAbstractItemView::selectionChanged(selected, deselected);
}

void MoveList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QAbstractItemView::currentChanged(current, previous);
    AccessibleTable::announceCurrent(*this);
    if (!isFollowing_) {
        goTo(current);
    }
}
// NOLINTEND(bugprone-parent-virtual-call)

void MoveList::focusInEvent(QFocusEvent* event) {
    // The first row becomes current by itself, which must not move the playback.
    const QScopedValueRollback guard(isFollowing_, true);
    QTableView::focusInEvent(event);
    followPlayback();
}

void MoveList::goTo(const QModelIndex& index) {
    if (!index.isValid()) {
        return;
    }
    const int step = index.row() + 1;
    if (session_.shown().hasOwnSteps()) {
        session_.setOverlaySpec(nullptr);
    }
    session_.playback().seek(step);
}

} // namespace chessplan::ui
