#include "ui/board/board_view.hpp"

#include "ui/render/piece_words.hpp"
#include "ui/render/strings.hpp"

#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QToolTip>
#include <cmath>

namespace chessplan::ui {

BoardView::BoardView(Session& session, Side side)
    : session_(session), side_(side), goal_(Scene::of(Board({1, 1}))), view_({1, 1}, rect()) {
    installAccessibleBoard();
    setObjectName(side == Side::Start ? "board" : "goal");
    setAccessibleName(side == Side::Start ? tr("Board") : tr("Goal board"));
    setAccessibleDescription(tr("Arrow keys move between squares, and Enter acts on one."));
    setFocusPolicy(Qt::StrongFocus);
    const int least = side == Side::Start ? 120 : 60;
    setMinimumSize(least, least);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&session.document(), &Document::changed, this, &BoardView::onDocumentChanged);
    connect(&session.document(), &Document::wasReset, this, &BoardView::fit);
    if (side == Side::Start) {
        connect(&session.shown(), &ShownPlan::sceneChanged, this, qOverload<>(&QWidget::update));
        connect(&session.shown(), &ShownPlan::sceneChanged, this, &BoardView::followMove);
        connect(&session.shown(), &ShownPlan::overlayChanged, this, [this] {
            if (view_.isGraph() || (overlay() && !overlay()->layout.empty())) {
                fit();
            }
        });
    }
    onDocumentChanged();
}

void BoardView::onDocumentChanged() {
    const Puzzle& puzzle = session_.document().puzzle();
    if (!isInGesture_) {
        gesture_.reset();
    }
    if (side_ == Side::Goal) {
        goal_ = Scene::of(session_.document().kind().goalOf(puzzle).value_or(puzzle.board));
    }
    if (puzzle.board.size() != view_.boardSize()) {
        cursor_ = puzzle.board.size().contains(cursor_) ? cursor_ : Square{};
        fit();
    }
    update();
}

void BoardView::followMove() {
    const int made = session_.shown().movesShown();
    const int before = std::exchange(followedMoves_, made);
    const Plan& moves = session_.shown().timeline().moves();
    // Not while the board is edited or a piece is dragged, when it must keep still under the pointer.
    const bool isEdited = session_.mode() == Mode::Edit && !session_.shown().isBeingWatched();
    if (made != before && !moves.empty() && !isEdited && heldButton_ == Qt::NoButton) {
        const Move move = moves[std::max(made - 1, 0)];
        view_.reveal(move.from);
        view_.reveal(made > 0 ? move.to : move.from);
    }
}

const Overlay* BoardView::overlay() const {
    return side_ == Side::Start ? session_.shown().overlay().get() : nullptr;
}

Scene BoardView::scene() const {
    return side_ == Side::Start ? sceneOf(session_) : goal_;
}

void BoardView::fit() {
    view_ = Viewport(session_.document().puzzle().board.size(), rect(), scene().layout());
    update();
}

void BoardView::zoomBy(double factor) {
    view_.zoom(factor, showsCursor() ? view_.centre(cursor_) : view_.area().center());
    update();
}

std::optional<Square> BoardView::selectedSquare() const {
    return side_ == Side::Start ? session_.shown().selected() : std::nullopt;
}

QString BoardView::describe(Square square) const {
    const Scene shown = scene();
    const Timeline& timeline = *shown.timeline;
    const int step = side_ == Side::Start ? session_.shown().movesShown() : 0;
    const Item item = timeline.itemAt(square, step);
    QStringList parts{toQString(nameOf(square)), toQString(timeline.startBoard().nameOf(item))};
    if (isPiece(item) && timeline.startBoard().target() == square) {
        parts << tr("on the target");
    }
    if (shown.style == PlanStyle::NumberedSquares && timeline.length() > 0 && timeline.arrivalAt(square) <= step) {
        parts << (timeline.arrivalAt(square) == 0 ? tr("the start") : tr("move %1").arg(timeline.arrivalAt(square)));
    }
    if (selectedSquare() == square) {
        parts << tr("selected");
    }
    if (std::ranges::count(shown.marks.destinations, square) > 0) {
        parts << tr("legal move");
    }
    QStringList lines{parts.join(u", "),
                      overlay() && overlay()->tooltip ? toQString(overlay()->tooltip(square)) : QString(),
                      isInvented(item) ? describeMoves(timeline.startBoard().pieceSet().typeOf(item)) : QString()};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && wantsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const std::optional<Square> square = view_.squareAt(help->pos())) {
            QToolTip::showText(help->globalPos(), describe(*square), this, view_.box(*square).toAlignedRect());
        }
        return true;
    }
    return QWidget::event(event);
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    Scene shown = scene();
    if (showsCursor()) {
        shown.marks.cursor = cursor_;
    }
    if (gesture_ && gesture_->carried()) {
        shown.marks.carried = {*gesture_->carried(), pointer_};
    }
    QPainter painter(this);
    paintScene(painter, shown, view_, Theme::matching(palette()));
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    // A zoomed view keeps its place when a neighbouring panel nudges the widget's size.
    const Viewport old = view_;
    fit();
    if (const std::optional<Square> middle = old.squareAt(old.area().center());
        middle && old.isZoomed() && window()->size() == windowSize_) {
        view_.zoom(old.cell() / view_.cell(), view_.area().center());
        view_.pan(old.centre(*middle) - view_.centre(*middle));
    }
    windowSize_ = window()->size();
}

std::unique_ptr<Gesture> BoardView::press(Square square, bool erases) {
    const bool isGoal = side_ == Side::Goal;
    if (session_.mode() == Mode::Try) {
        return isGoal || erases ? nullptr : beginMoving(session_, square);
    }
    if (session_.mode() == Mode::Edit && !view_.isGraph()) {
        return beginEditing(session_, side_, square, erases);
    }
    if (session_.playback().isPlaying()) {
        session_.playback().pause();
    }
    const bool picksPiece =
        !isGoal && isPiece(session_.shown().timeline().itemAt(square, session_.shown().movesShown()));
    session_.shown().select(picksPiece ? std::optional(square) : std::nullopt);
    if (!picksPiece && !session_.isForPupil()) {
        emit session_.said(view_.isGraph() ? tr("Show the routes again to edit the board.")
                                           : tr("Pick a piece on the left to edit the board."));
    }
    return nullptr;
}

void BoardView::activate(Square square) {
    const QString before = describe(square);
    const int step = session_.playback().step();
    gesture_.reset();
    if (const std::unique_ptr<Gesture> gesture = press(square, false)) {
        gesture->release(square);
    }
    // A move is spoken as a step of playback.
    if (session_.mode() != Mode::Try || session_.playback().step() <= step) {
        sayAloud(square, before);
    }
}

void BoardView::sayAloud(Square square, const QString& before) {
    if (const QString now = describe(square); now != before) {
        emit session_.saidAloud(now.section(u'\n', 0, 0));
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if ((event->buttons() & heldButton_) != 0 && event->button() != heldButton_) {
        return;
    }
    const QScopedValueRollback guard(isInGesture_, true);
    heldButton_ = event->button();
    pointer_ = event->position();
    isCursorInUse_ = false;
    isPanning_ = heldButton_ == Qt::MiddleButton || session_.mode() == Mode::Watch;
    const std::optional<Square> square = view_.squareAt(pointer_);
    gesture_.reset();
    if (square && (heldButton_ == Qt::LeftButton || heldButton_ == Qt::RightButton)) {
        cursor_ = *square;
        gesture_ = press(*square, heldButton_ == Qt::RightButton);
    }
    update();
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const QScopedValueRollback guard(isInGesture_, true);
    if (gesture_) {
        gesture_->moveTo(view_.squareAt(event->position()));
    } else if (isPanning_) {
        view_.pan(event->position() - pointer_);
    }
    pointer_ = event->position();
    update();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != heldButton_) {
        return;
    }
    heldButton_ = Qt::NoButton;
    isPanning_ = false;
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_)) {
        gesture->release(view_.squareAt(event->position()));
    }
    update();
}

void BoardView::wheelEvent(QWheelEvent* event) {
    constexpr double kZoomPerNotch = 1.25;
    if (const int turn = event->angleDelta().y(); turn != 0) {
        view_.zoom(std::pow(kZoomPerNotch, turn / double{QWheelEvent::DefaultDeltasPerStep}), event->position());
        update();
    }
}

} // namespace chessplan::ui
