#include "ui/panels/puzzle_list.hpp"

#include "ui/export/picture.hpp"

#include <QCache>
#include <QDropEvent>
#include <QScopedValueRollback>

namespace chessplan::ui {
namespace {

constexpr int kThumbnailSide = 56;

/// Drawn larger, and cut to the board.
QPixmap thumbnailOf(const Board& board, double pixelRatio) {
    constexpr int kDrawnSide = 200;
    const Viewport view(board.size(), QRectF(0, 0, kDrawnSide, kDrawnSide));
    QImage drawn(kDrawnSide, kDrawnSide, QImage::Format_RGB32);
    QPainter painter(&drawn);
    paintScene(painter, Scene::of(board), view, Theme::light());
    painter.end();
    QPixmap result(QSize(kThumbnailSide, kThumbnailSide) * pixelRatio);
    result.fill(Qt::transparent);
    const QImage small =
        drawn.copy(view.boardRect().toRect()).scaled(result.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter(&result).drawImage((result.width() - small.width()) / 2, (result.height() - small.height()) / 2, small);
    result.setDevicePixelRatio(pixelRatio);
    return result;
}

} // namespace

class PuzzleList::Model : public QAbstractListModel {
public:
    Model(PuzzleList& list, std::function<QString(int)> detail)
        : QAbstractListModel(&list), list_(list), detail_(std::move(detail)) {}

    void present(const std::shared_ptr<const Collection>& puzzles) {
        if (puzzles_ && puzzles_->size() == puzzles->size()) {
            puzzles_ = puzzles;
            list_.viewport()->update();
        } else {
            beginResetModel();
            puzzles_ = puzzles;
            endResetModel();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || !puzzles_ ? 0 : static_cast<int>(puzzles_->size());
    }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
    }
    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const std::shared_ptr<const Puzzle>& puzzle = (*puzzles_)[index.row()];
        if (role == Qt::DisplayRole) {
            constexpr int kLongest = 100;
            const QString title = puzzle->unread ? PuzzleList::tr("Cannot be read") : titleOf(*puzzle).left(kLongest);
            return QStringLiteral("%1. %2\n%3").arg(QString::number(index.row() + 1), title, detail_(index.row()));
        }
        if (role == Qt::SizeHintRole) {
            return QSize(1, std::max(kThumbnailSide, 3 * list_.fontMetrics().lineSpacing()) + 8);
        }
        if (role != Qt::DecorationRole) {
            return {};
        }
        if (!thumbnails_.contains(puzzle.get())) {
            thumbnails_.insert(puzzle.get(),
                               new Thumbnail{puzzle, thumbnailOf(puzzle->board, list_.devicePixelRatioF())});
        }
        QIcon icon(thumbnails_[puzzle.get()]->picture);
        icon.addPixmap(thumbnails_[puzzle.get()]->picture, QIcon::Selected); // or it would be tinted
        return icon;
    }

private:
    struct Thumbnail {
        /// Held, so that no other puzzle gets its address.
        std::shared_ptr<const Puzzle> puzzle;
        QPixmap picture;
    };
    static constexpr int kMostThumbnails = 60;

    PuzzleList& list_;
    std::function<QString(int)> detail_;
    std::shared_ptr<const Collection> puzzles_;
    mutable QCache<const Puzzle*, Thumbnail> thumbnails_{kMostThumbnails};
};

PuzzleList::PuzzleList(Document& document, std::function<QString(int)> detail)
    : document_(document), model_(new Model(*this, std::move(detail))) {
    setObjectName("puzzles");
    setAccessibleName(tr("Puzzles"));
    QListView::setModel(model_);
    setUniformItemSizes(true);
    setWordWrap(true);
    setIconSize({kThumbnailSide, kThumbnailSide});
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus); // after a click, the keys still go to the board
    setFixedWidth(kThumbnailSide + 9 * fontMetrics().height());
    connect(&document, &Document::changed, this, &PuzzleList::refresh);
    refresh();
}

void PuzzleList::refresh() {
    const QScopedValueRollback guard(isFollowing_, true);
    model_->present(document_.contents());
    setCurrentIndex(model_->index(document_.index()));
}

void PuzzleList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (!isFollowing_ && current.isValid() && current.row() != document_.index()) {
        emit picked(current.row());
    }
}

void PuzzleList::dropEvent(QDropEvent* event) {
    const QPoint point = event->position().toPoint();
    const QModelIndex under = indexAt(point);
    const int gap = !under.isValid() ? document_.count() : under.row() + (point.y() > visualRect(under).center().y());
    event->setDropAction(Qt::IgnoreAction); // the document moves it, and the view must not
    event->accept();
    stopAutoScroll();
    setState(NoState);
    emit dragged(gap - (gap > document_.index() ? 1 : 0));
}

} // namespace chessplan::ui
