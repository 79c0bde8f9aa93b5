// BoardView's keyboard. Left, Right, Home, End and Space belong to playback until the cursor is in use.
#include "ui/board/board_view.hpp"

#include "ui/access/accessible_table.hpp"

#include <QKeyEvent>

namespace chessplan::ui {
namespace {

std::optional<Step> stepOfKey(const QKeyEvent& event) {
    const int stride = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    const std::map<int, Step> steps{{Qt::Key_Left, {-stride, 0}},   {Qt::Key_Right, {stride, 0}},
                                    {Qt::Key_Up, {0, stride}},      {Qt::Key_Down, {0, -stride}},
                                    {Qt::Key_Home, {-kMaxSide, 0}}, {Qt::Key_End, {kMaxSide, 0}}};
    return steps.contains(event.key()) ? std::optional(steps.at(event.key())) : std::nullopt;
}

std::optional<Item> itemOfKey(const QKeyEvent& event, const Puzzle& puzzle) {
    const int key = event.key();
    std::vector<Item> brushes = brushesOf(puzzle);
    if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        std::ranges::reverse(brushes); // the invented pieces come first
    }
    const auto found = std::ranges::find(brushes, key == Qt::Key_Backspace ? keyOf(Item::Empty) : key, keyOf);
    return found == brushes.end() ? std::nullopt : std::optional(*found);
}

bool isPlain(const QKeyEvent& event) {
    return (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) == 0;
}

} // namespace

bool BoardView::showsCursor() const {
    return isCursorInUse_ && hasFocus();
}

bool BoardView::wantsKey(const QKeyEvent& event) const {
    const bool isTrying = session_.mode() == Mode::Try;
    const bool isSideways = event.key() == Qt::Key_Left || event.key() == Qt::Key_Right;
    return isPlain(event) &&
           (isCursorInUse_ ? stepOfKey(event) || (isTrying && event.key() == Qt::Key_Space) : isTrying && isSideways);
}

void BoardView::moveCursor(Square square) {
    const Size size = view_.boardSize();
    cursor_ = {std::clamp(square.file, 0, size.width - 1), std::clamp(square.rank, 0, size.height - 1)};
    isCursorInUse_ = true;
    view_.reveal(cursor_);
    update();
    AccessibleTable::announceCurrent(*this);
}

void BoardView::type(Item item) {
    const QString before = describe(cursor_);
    gesture_.reset();
    if (item != Item::Empty) {
        session_.setBrush(item);
    }
    session_.setMode(Mode::Edit);
    if (boardOn(session_.document().puzzle(), side_).topItem(cursor_) != item) {
        beginEditing(session_, side_, cursor_, item == Item::Empty)->release(cursor_);
    }
    sayAloud(cursor_, before);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const std::optional<Item> item = itemOfKey(*event, session_.document().puzzle());
    if (isPlain(*event) && stepOfKey(*event)) {
        moveCursor(cursor_ + *stepOfKey(*event));
    } else if (isPlain(*event) && item && session_.mode() != Mode::Try && !session_.isForPupil()) {
        type(*item);
        moveCursor(cursor_);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || (key == Qt::Key_Space && wantsKey(*event))) {
        if (isCursorInUse_) {
            activate(cursor_);
        }
        moveCursor(cursor_);
    } else if (key == Qt::Key_Escape) {
        gesture_.reset();
        isCursorInUse_ = false;
        session_.shown().select(std::nullopt);
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void BoardView::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        moveCursor(cursor_);
    }
    QWidget::focusInEvent(event);
}

} // namespace chessplan::ui
