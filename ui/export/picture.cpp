#include "ui/export/picture.hpp"

#include "core/base/text.hpp"
#include "core/engine/edits.hpp"
#include "core/platform/block.hpp"
#include "ui/export/table_painter.hpp"
#include "ui/export/task.hpp"
#include "ui/render/legend_painter.hpp"
#include "ui/render/piece_words.hpp"
#include "ui/render/shapes.hpp"
#include "ui/render/strings.hpp"

#include <cmath>

namespace chessplan::ui {
namespace {

constexpr std::size_t kPaintingBytes = 32 << 20;

} // namespace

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
    requireFreeMemory(kPaintingBytes);
    const Size size = puzzle.board.size();
    const std::optional<Scene> beside = scene.beside();
    if (!beside && !kindOf(puzzle).look.hasGoalBoard) {
        paintScene(painter, scene, Viewport(size, bounds, scene.layout()), theme);
        return;
    }
    const double text = std::max(10.0, std::round(bounds.width() / 40));
    const auto paintPane = [&](const Scene& shown, QRectF room, const Message& title) {
        room.setTop(room.top() + (title.empty() ? 0 : 1.5 * text));
        const Viewport view(size, room, shown.layout());
        paintScene(painter, shown, view, theme);
        painter.setPen(theme.ink);
        painter.setFont(pictureFont(text, true));
        painter.drawText(view.boardRect().topLeft() - QPointF(0, text * 0.5), toQString(title));
    };
    const double startWidth = std::round(beside ? (bounds.width() - text) / 2 : bounds.width() * 0.6);
    paintPane(scene, {bounds.topLeft(), QSizeF(startWidth, bounds.height())},
              beside ? scene.overlay->replay->title : "");
    paintPane(beside ? *beside : Scene::of(boardOn(puzzle, Side::Goal)), bounds.adjusted(startWidth + text, 0, 0, 0),
              beside ? scene.overlay->beside->title : "Goal");
}

Picture::Picture(Subject subject, PictureOptions options, std::stop_token stop)
    : subject_(std::move(subject)), options_(options), stop_(std::move(stop)),
      textPixels_(std::max(10.0, std::round(options.width / 44.0))) {
    if (options_.moment == Moment::Start) {
        subject_.answer = Answer::of(subject_.answer.puzzle);
        subject_.overlay = nullptr;
    }
    const Answer& answer = subject_.answer;
    overlay_ = subject_.overlay ? subject_.shownOverlay : nullptr;
    if (isStory()) {
        overlayAt(subject_.step); // which says how many steps there are
    }
    if (options_.moment == Moment::Strip && !isStory()) {
        subject_.overlay = nullptr;
        overlay_ = nullptr;
    }
    if (options_.moment == Moment::WholePlan || options_.moment == Moment::Strip) {
        strip_ = !subject_.overlay ? Strip::ofPlan(answer, options_.moment == Moment::Strip) : stripOfProof();
    }
    const std::shared_ptr<const Overlay> overlay = overlayAt(stillStep());
    const Size size = answer.puzzle->board.size();
    const double width = options_.width;
    const bool isShared =
        answer.look().hasGoalBoard || (overlay && overlay->beside && options_.moment < Moment::Slides);
    const double boardWidth = isShared ? width * 0.6 : width;
    const double shape = overlay && !overlay->layout.empty() ? 1 : static_cast<double>(size.height) / size.width;
    const double height = !strip_.panels.empty() ? strip_.height(width, textPixels_)
                                                 : std::min(boardWidth, boardWidth * shape + 3 * textPixels_);
    boards_ = {0, options_.hasCaption ? std::round(2.6 * textPixels_) : 0, width, std::round(height)};
    double bottom = boards_.bottom();
    if (overlay && options_.hasCaption && strip_.panels.empty()) {
        double key = keyHeight(*overlay);
        const bool varies =
            options_.moment >= Moment::Slides && isStory() && subject_.overlay->role != OverlaySpec::Role::Plans;
        for (int step = 0; varies && step <= lastStep(); ++step) {
            key = std::max(key, keyHeight(*overlayAt(step)));
        }
        bottom += key + 1.8 * textPixels_; // A line to spare, as any caption changes from step to step.
    }
    QStringList notes = strip_.lines;
    if (options_.moment == Moment::WholePlan && !overlay && strip_.panels.empty() && isTangle(*answer.timeline)) {
        notes << toQString(Message("Not every move can be told apart here. An animation shows them in turn."));
    }
    note_ = (notes << describeInventedPieces(*answer.puzzle)).join(u'\n').trimmed();
    if (options_.hasCaption && !note_.isEmpty()) {
        const QRectF room(textPixels_, bottom + 0.3 * textPixels_, width - 2 * textPixels_, 0);
        noteBox_ = room;
        noteBox_.setHeight(
            QFontMetricsF(pictureFont(textPixels_)).boundingRect(room, Qt::TextWordWrap, note_).height());
        bottom = noteBox_.bottom() + 0.7 * textPixels_;
    }
    size_ = {options_.width, static_cast<int>(std::ceil(bottom))};
}

Strip Picture::stripOfProof() {
    Strip strip;
    for (int step = 0; subject_.overlay->role == OverlaySpec::Role::Proof && step <= lastStep(); ++step) {
        const QString number = QString::number(step + 1);
        strip.panels.push_back({subject_.answer.sceneAt(0, subject_.overlay, overlayAt(step)), number});
        strip.lines << number + ". " + toQString(overlay_->caption);
    }
    return strip;
}

double Picture::keyHeight(const Overlay& overlay) const {
    return LegendPainter(overlay, pictureFont(textPixels_), options_.width - 2 * textPixels_).height() +
           (overlay.table ? textPixels_ + tableHeight(*overlay.table, textPixels_) : 0);
}

QString titleOf(const Puzzle& puzzle) {
    return puzzle.title.empty() ? toQString(kindOf(puzzle).name) : toQString(printable(puzzle.title));
}

int Picture::stillStep() const {
    const Answer& answer = subject_.answer;
    if (options_.moment == Moment::Current || options_.moment >= Moment::Slides) {
        return std::clamp(subject_.step, 0, lastStep());
    }
    if (isStory()) {
        return subject_.overlay->role == OverlaySpec::Role::Plans ? subject_.step : lastStep();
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

void Picture::paintCaption(QPainter& painter, int step) const {
    const Solution& solution = *subject_.answer.solution;
    Message words = options_.moment == Moment::Start ? Message() : headline(*subject_.answer.puzzle, solution);
    if (!words.empty() && solution.status == Status::Unproven) {
        words = subject_.isAttempt ? Message("{} (attempt)", words) : Message("{} (unproven)", words);
    }
    QString result = toQString(words);
    if (options_.moment == Moment::Slides && glides() && step > 0) {
        const QString move = typesetMove(subject_.answer.timeline->describe(step - 1));
        result = toQString({"{} of {}: {}", step, lastStep(), move.toStdString()});
    }
    QRectF line(textPixels_, 0, size_.width() - 2 * textPixels_, boards_.top());
    painter.setPen(subject_.theme->ink);
    painter.setFont(pictureFont(textPixels_ * 1.25, true));
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, result);
    line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(result + u' '));
    painter.setFont(pictureFont(textPixels_ * 1.25));
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title(), Qt::ElideRight, static_cast<int>(line.width())));
    painter.setFont(pictureFont(textPixels_));
    painter.drawText(noteBox_, Qt::TextWordWrap | Qt::TextDontClip, note_);
}

void Picture::paint(QPainter& painter, double time) {
    Scene scene = subject_.answer.sceneAt(time, subject_.overlay, overlayAt(static_cast<int>(time)));
    if (options_.moment == Moment::WholePlan) {
        scene.drawnMoves = {0, scene.timeline->length()};
    } else if (options_.moment == Moment::Slides && glides()) {
        scene.drawnMoves = {std::max(0, static_cast<int>(time) - 1), static_cast<int>(time)};
    }
    const Theme& theme = *subject_.theme;
    painter.fillRect(QRect({}, size_), theme.paper);
    if (strip_.panels.empty()) {
        paintBoards(painter, *subject_.answer.puzzle, scene, boards_, theme);
    } else {
        requireFreeMemory(kPaintingBytes);
        strip_.paint(painter, boards_, textPixels_, theme);
    }
    if (!options_.hasCaption) {
        return;
    }
    paintCaption(painter, static_cast<int>(time));
    if (scene.overlay && strip_.panels.empty()) {
        const QRectF room(textPixels_, boards_.bottom() + 0.3 * textPixels_, size_.width() - 2 * textPixels_, 0);
        const LegendPainter legend(*scene.overlay, pictureFont(textPixels_), room.width());
        legend.paint(painter, room.topLeft(), theme);
        if (scene.overlay->table) {
            paintTable(painter, *scene.overlay->table, room.translated(0, legend.height() + textPixels_), textPixels_,
                       theme);
        }
    }
}

void Picture::paintOnPage(QPainter& painter) {
    const QSizeF page(painter.device()->width(), painter.device()->height());
    const double scale = std::min(page.width() / size_.width(), page.height() / size_.height());
    painter.setTransform(QTransform::fromScale(scale, scale));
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
