#pragma once

#include "ui/export/strip.hpp"

#include <QImage>

namespace chessplan::ui {

/// What is on the screen, or would be.
struct Subject {
    Answer answer;
    /// Null for the routes alone.
    const OverlaySpec* overlay = nullptr;
    std::optional<Square> selected;
    /// The playback bar's place.
    int step = 0;
    /// The overlay's picture at that step, where it is at hand: making it again can take seconds.
    std::shared_ptr<const Overlay> shownOverlay;
    /// The moves are a person's, not the solver's.
    bool isAttempt = false;
    const Theme* theme = &Theme::light();
};

enum class Moment {
    Start,     ///< The puzzle alone, giving nothing away.
    Current,   ///< Subject::step.
    WholePlan, ///< The step that shows most, or a strip for a proof or a tangle.
    Strip,     ///< As WholePlan, but any plan is a strip.
    Slides,    ///< As Each, with the move just made.
    Each       ///< Any step in turn, for an animation.
};

struct PictureOptions {
    static constexpr int kNarrowest = 100;
    static constexpr int kWidest = 8000;

    Moment moment = Moment::WholePlan;
    /// In pixels. The height follows from the board.
    int width = 640;
    /// The title and answer above the board, and below it the overlay's legend and how invented pieces move.
    bool hasCaption = true;
};

/// Throws std::bad_alloc unless so much could be had now. Qt's painters and the GIF encoder do not check what they
/// allocate, and would crash or leave parts of the picture out.
void requireFreeMemory(std::size_t bytes);

/// Paints a PDF or a printer's pages, and says whether the device took them. `paint` may throw.
bool paintPages(QPaintDevice& device, const std::function<void(QPainter&)>& paint);

/// The puzzle's title, or else its kind's name.
QString titleOf(const Puzzle& puzzle);

/// Draws a scene's board, and beside it any goal or second board.
void paintBoards(QPainter& painter, const Puzzle& puzzle, const Scene& scene, const QRectF& bounds, const Theme& theme);

/// A subject laid out as a picture. It may be used on any one thread.
class Picture {
public:
    Picture(Subject subject, PictureOptions options, std::stop_token stop = {});

    [[nodiscard]] QSize size() const { return size_; }
    [[nodiscard]] QString title() const { return titleOf(*subject_.answer.puzzle); }
    [[nodiscard]] int lastStep() const { return subject_.answer.lastStep(subject_.overlay, overlay_.get()); }
    /// Whether each step has a sentence to read.
    [[nodiscard]] bool isStory() const { return subject_.overlay && subject_.overlay->isStory(); }
    /// Whether anything happens between two steps.
    [[nodiscard]] bool glides() const { return !subject_.overlay || !subject_.overlay->hasOwnSteps(); }
    /// The place on the playback bar that the options ask for.
    [[nodiscard]] int stillStep() const;

    /// Throws Task::Cancelled when stopped, and std::bad_alloc.
    void paint(QPainter& painter, double time);
    /// Fills as much of the device's page as the picture's shape allows.
    void paintOnPage(QPainter& painter);
    /// Never null.
    QImage image(double time);

private:
    const std::shared_ptr<const Overlay>& overlayAt(int step);
    [[nodiscard]] Strip stripOfProof();
    /// Of the legend and the table.
    [[nodiscard]] double keyHeight(const Overlay& overlay) const;
    void paintCaption(QPainter& painter, int step) const;

    Subject subject_;
    PictureOptions options_;
    std::stop_token stop_;
    OverlaySource source_;
    std::shared_ptr<const Overlay> overlay_;
    int overlayStep_ = subject_.step;
    double textPixels_;
    Strip strip_;
    QString note_;
    QRectF boards_;
    QRectF noteBox_;
    QSize size_;
};

} // namespace chessplan::ui
