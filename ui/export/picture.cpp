#include "ui/export/picture.hpp"

#include "core/base/text.hpp"
#include "core/engine/edits.hpp"
#include "core/platform/block.hpp"
#include "ui/export/task.hpp"
#include "ui/render/legend_painter.hpp"
#include "ui/render/piece_words.hpp"
#include "ui/render/shapes.hpp"
#include "ui/render/strings.hpp"

#include <cmath>

namespace chessplan::ui {

void requireFreeMemory(std::size_t bytes) {
    const Block trial(bytes);
}

bool paintPages(QPaintDevice& device, const std::function<void(QPainter&)>& paint) {
    // Ending a PDF takes large buffers. Failing to get them in the painter's destructor would abort the program.
    constexpr std::size_t kEndingBytes = 32 << 20;
    QPainter painter;
    if (const Block reserve(kEndingBytes); painter.begin(&device)) {
        paint(painter);
    }
    return painter.isActive() && painter.end();
}

void paintBoards(QPainter& painter, const Puzzle& puzzle, const Scene& scene, const QRectF& bounds,
                 const Theme& theme) {
    constexpr std::size_t kPaintingBytes = 32 << 20;
    requireFreeMemory(kPaintingBytes);
    const Size size = puzzle.board.size();
    if (!kindOf(puzzle).look.hasGoalBoard) {
        paintScene(painter, scene, Viewport(size, bounds, scene.layout()), theme);
        return;
    }
    const double text = std::max(10.0, std::round(bounds.width() / 40));
    const double startWidth = std::round(bounds.width() * 0.6);
    const QRectF goalBounds = bounds.adjusted(startWidth + text, 1.5 * text, 0, 0);
    paintScene(painter, scene, Viewport(size, {bounds.topLeft(), QSizeF(startWidth, bounds.height())}, scene.layout()),
               theme);
    const Viewport goalView(size, goalBounds);
    paintScene(painter, Scene::of(boardOn(puzzle, Side::Goal)), goalView, theme);
    painter.setPen(theme.ink);
    painter.setFont(pictureFont(text, true));
    painter.drawText(goalView.boardRect().topLeft() - QPointF(0, text * 0.5), toQString(Message("Goal")));
}

Picture::Picture(Subject subject, PictureOptions options, std::stop_token stop)
    : subject_(std::move(subject)), options_(options), stop_(std::move(stop)),
      textPixels_(std::max(10.0, std::round(options.width / 44.0))),
      pieceNote_(describeInventedPieces(*subject_.answer.puzzle)) {
    if (options_.moment == Moment::Start) {
        subject_.answer = Answer::of(subject_.answer.puzzle);
        subject_.overlay = nullptr;
    }
    const Puzzle& puzzle = *subject_.answer.puzzle;
    overlay_ = subject_.overlay ? subject_.shownOverlay : nullptr;
    const Overlay* overlay = overlayAt(stillStep()).get();
    const double width = options_.width;
    const double boardWidth = subject_.answer.look().hasGoalBoard ? width * 0.6 : width;
    const bool isGraph = overlay && !overlay->layout.empty();
    const double shape = isGraph ? 1 : static_cast<double>(puzzle.board.size().height) / puzzle.board.size().width;
    const double height = shape >= 1 ? boardWidth : std::min(boardWidth, boardWidth * shape + 3 * textPixels_);
    boards_ = {0, options_.hasCaption ? std::round(2.6 * textPixels_) : 0, width, std::round(height)};
    double bottom = boards_.bottom();
    if (overlay && options_.hasCaption) {
        // A line to spare, as the caption changes from step to step.
        bottom +=
            LegendPainter(*overlay, pictureFont(textPixels_), width - 2 * textPixels_).height() + 1.8 * textPixels_;
    }
    if (options_.hasCaption && !pieceNote_.isEmpty()) {
        const QRectF room(textPixels_, bottom + 0.3 * textPixels_, width - 2 * textPixels_, 0);
        noteBox_ = room;
        noteBox_.setHeight(
            QFontMetricsF(pictureFont(textPixels_)).boundingRect(room, Qt::TextWordWrap, pieceNote_).height());
        bottom = noteBox_.bottom() + 0.7 * textPixels_;
    }
    size_ = {options_.width, static_cast<int>(std::ceil(bottom))};
}

QString titleOf(const Answer& answer) {
    const std::string& title = answer.puzzle->title;
    return title.empty() ? toQString(answer.kind().name) : toQString(printable(title));
}

int Picture::stillStep() const {
    const Answer& answer = subject_.answer;
    if (options_.moment == Moment::Current) {
        return std::clamp(subject_.step, 0, lastStep());
    }
    return answer.buildsUp(subject_.overlay) || (answer.look().fillsBoard() && !subject_.overlay) ? lastStep() : 0;
}

const std::shared_ptr<const Overlay>& Picture::overlayAt(int step) {
    if (subject_.overlay && (!overlay_ || (subject_.overlay->followsSteps && step != overlayStep_))) {
        if (!source_) {
            source_ = subject_.overlay->open(*subject_.answer.puzzle, *subject_.answer.solution);
        }
        Budget budget({}, stop_);
        overlay_ = std::make_shared<const Overlay>(source_({step, subject_.selected}, budget));
        overlayStep_ = step;
    }
    if (stop_.stop_requested()) {
        throw Task::Cancelled{};
    }
    return overlay_;
}

void Picture::paintCaption(QPainter& painter) const {
    const Solution& solution = *subject_.answer.solution;
    Message words = options_.moment == Moment::Start ? Message() : headline(*subject_.answer.puzzle, solution);
    if (!words.empty() && solution.status == Status::Unproven) {
        words = subject_.isAttempt ? Message("{} (attempt)", words) : Message("{} (unproven)", words);
    }
    const QString result = toQString(words);
    QRectF line(textPixels_, 0, size_.width() - 2 * textPixels_, boards_.top());
    painter.setPen(subject_.theme->ink);
    painter.setFont(pictureFont(textPixels_ * 1.25, true));
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, result);
    line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(result + u' '));
    painter.setFont(pictureFont(textPixels_ * 1.25));
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title(), Qt::ElideRight, static_cast<int>(line.width())));
    painter.setFont(pictureFont(textPixels_));
    painter.drawText(noteBox_, Qt::TextWordWrap | Qt::TextDontClip, pieceNote_);
}

void Picture::paint(QPainter& painter, double time) {
    Scene scene = subject_.answer.sceneAt(time, subject_.overlay);
    scene.showsEveryMove = options_.moment == Moment::WholePlan;
    scene.overlay = overlayAt(static_cast<int>(time));
    painter.fillRect(QRect({}, size_), subject_.theme->paper);
    paintBoards(painter, *subject_.answer.puzzle, scene, boards_, *subject_.theme);
    if (options_.hasCaption) {
        paintCaption(painter);
        if (scene.overlay) {
            LegendPainter(*scene.overlay, pictureFont(textPixels_), size_.width() - 2 * textPixels_)
                .paint(painter, boards_.bottomLeft() + QPointF(textPixels_, 0.3 * textPixels_), *subject_.theme);
        }
    }
}

void Picture::paintOnPage(QPainter& painter) {
    const QSizeF page(painter.device()->width(), painter.device()->height());
    const double scale = std::min(page.width() / size_.width(), page.height() / size_.height());
    painter.scale(scale, scale);
    paint(painter, stillStep());
}

QImage Picture::image(double time) {
    QImage result(size_, QImage::Format_RGB32);
    if (result.isNull()) {
        throw std::bad_alloc();
    }
    QPainter painter(&result);
    paint(painter, time);
    return result;
}

} // namespace chessplan::ui
