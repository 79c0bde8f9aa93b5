#include "ui/dialogs/step_picker.hpp"

#include "ui/access/accessible_table.hpp"
#include "ui/render/scene.hpp"
#include "ui/render/strings.hpp"

#include <QKeyEvent>

namespace chessplan::ui {
namespace {

constexpr auto kAllClear = [](Square /*square*/) { return true; };

class AccessiblePicker : public AccessibleTable {
public:
    using AccessibleTable::AccessibleTable;

    [[nodiscard]] int rowCount() const override { return StepPicker::kSize.height; }
    [[nodiscard]] int columnCount() const override { return StepPicker::kSize.width; }

protected:
    [[nodiscard]] QString textOf(QPoint cell) const override { return picker().describe(squareOf(cell)); }
    [[nodiscard]] QRect boxOf(QPoint cell) const override {
        return picker().viewport().box(squareOf(cell)).toAlignedRect();
    }
    [[nodiscard]] std::optional<QPoint> cellUnder(QPoint pixel) const override {
        const std::optional<Square> square = picker().viewport().squareAt(pixel);
        return square ? std::optional(cellOf(*square)) : std::nullopt;
    }
    [[nodiscard]] std::optional<QPoint> current() const override { return cellOf(picker().cursorSquare()); }
    [[nodiscard]] std::optional<QPoint> selected() const override { return std::nullopt; }
    void goTo(QPoint cell, bool presses) override {
        picker().moveCursor(squareOf(cell));
        if (presses) {
            picker().activate(squareOf(cell));
        }
    }

private:
    [[nodiscard]] StepPicker& picker() const { return *static_cast<StepPicker*>(widget()); }
    [[nodiscard]] Square squareOf(QPoint cell) const { return {cell.x(), rowCount() - 1 - cell.y()}; }
    [[nodiscard]] QPoint cellOf(Square square) const { return {square.file, rowCount() - 1 - square.rank}; }
};

} // namespace

StepPicker::StepPicker() {
    [[maybe_unused]] static const bool isInstalled = (installAccessible<StepPicker, AccessiblePicker>(), true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(340, 340);
}

void StepPicker::present(char letter, const MoveSet& moves) {
    letter_ = letter;
    moves_ = moves;
    update();
}

QString StepPicker::describe(Square square) const {
    const Step step = square - kMiddle;
    const QString role = square == kMiddle                              ? tr("the piece")
                         : std::ranges::count(moves_.leaps(), step) > 0 ? tr("leaps here")
                         : moves_.contains(step)                        ? tr("slides this way")
                         : moves_.allows(kMiddle, square, kAllClear)    ? tr("slides on to here")
                                                                        : tr("empty");
    return toQString(nameOf(square)) + ", " + role;
}

void StepPicker::moveCursor(Square square) {
    cursor_ = kSize.contains(square) ? square : cursor_;
    isCursorInUse_ = true;
    update();
    AccessibleTable::announceCurrent(*this);
}

void StepPicker::activate(Square square) {
    if (square != kMiddle) {
        emit picked(MoveSet::written(square - kMiddle));
    }
    if (QAccessibleInterface* cell =
            QAccessible::isActive() ? QAccessible::queryAccessibleInterface(this)->focusChild() : nullptr) {
        QAccessibleEvent event(cell, QAccessible::NameChanged);
        QAccessible::updateAccessibility(&event);
    }
}

void StepPicker::paintEvent(QPaintEvent* /*event*/) {
    Board board(kSize);
    board.put(kMiddle, board.pieceSet().define(letter_, moves_.reach() > 0 ? moves_ : builtIn(Item::King).moves));
    Scene scene = Scene::of(std::move(board));
    Overlay overlay;
    overlay.scale = Overlay::Scale::Classes;
    overlay.shades.assign(kSize.area(), Overlay::kNoShade);
    moves_.forEachMove(kMiddle, kSize, kAllClear, [&](Square to) {
        scene.marks.destinations.push_back(to);
        const bool leaps = std::ranges::count(moves_.leaps(), to - kMiddle) > 0;
        if (moves_.contains(to - kMiddle)) {
            overlay.shades[kSize.index(to)] = leaps ? 0 : 1;
        }
    });
    for (const Step step : moves_.slides()) {
        for (Square from = kMiddle; kSize.contains(from + step); from = from + step) {
            overlay.links.push_back({from, from + step});
        }
    }
    scene.overlay = std::make_shared<const Overlay>(std::move(overlay));
    if (isCursorInUse_ && hasFocus()) {
        scene.marks.cursor = cursor_;
    }
    QPainter painter(this);
    paintScene(painter, scene, viewport(), Theme::matching(palette()));
}

void StepPicker::mousePressEvent(QMouseEvent* event) {
    isCursorInUse_ = false;
    if (const std::optional<Square> square = viewport().squareAt(event->position());
        square && event->button() == Qt::LeftButton) {
        cursor_ = *square;
        activate(cursor_);
    }
}

void StepPicker::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Step step{int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                    int{key == Qt::Key_Up} - int{key == Qt::Key_Down}};
    if (step != Step{}) {
        moveCursor(cursor_ + step);
    } else if (isCursorInUse_ && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        activate(cursor_);
    } else {
        QWidget::keyPressEvent(event); // after a click, Enter is the dialog's
    }
}

void StepPicker::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        moveCursor(cursor_);
    }
    QWidget::focusInEvent(event);
}

} // namespace chessplan::ui
