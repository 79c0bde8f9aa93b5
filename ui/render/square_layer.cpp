// The squares and their coordinates: rectangles from near by, and an image with a pixel for each from afar.
#include "ui/render/frame.hpp"

#include "ui/render/strings.hpp"

namespace chessplan::ui {
namespace {

constexpr int kClassColours = 8;
/// Longer routes are not drawn from afar as lines, but as the squares that they land on.
constexpr int kMostDistantLines = 20'000;

/// The colour of each square, from tables, since a frame may ask a million times.
class SquareColours {
public:
    explicit SquareColours(const Frame& frame)
        : frame_(frame), items_(frame.board.items()), arrivals_(frame.timeline.arrivals()),
          wall_(frame.theme.wall.rgb()), route_(frame.theme.pieceColour(0).rgb()),
          orderScale_(255.0F / static_cast<float>(std::max(1, frame.timeline.length()))) {
        // On tiny squares a full chequer would shimmer.
        const double contrast = std::clamp((frame.cell - 2) / 8, 0.0, 1.0);
        const QColor middle = mix(frame.theme.lightSquare, frame.theme.darkSquare, 0.4);
        const std::array plain{mix(middle, frame.theme.darkSquare, contrast),
                               mix(middle, frame.theme.lightSquare, contrast)};
        const Overlay* overlay = frame.scene.overlay.get();
        for (int colour = 0; colour < 2; ++colour) {
            plain_[colour] = plain[colour].rgb();
            for (int number = 0; number < kClassColours; ++number) {
                classes_[colour][number] =
                    mix(frame.theme.classColour(overlay ? overlay->colourOf(number) : number), plain[colour], 0.2)
                        .rgb();
            }
        }
        if (overlay) {
            shades_ = overlay->shades;
            isRamp_ = overlay->scale == Overlay::Scale::Ramp;
        }
        if (!frame.isDetailed) {
            const bool isLongRoute = frame.scene.showsRoutes && frame.timeline.length() > kMostDistantLines;
            // Two ramps in one picture could not be told apart.
            showsLandings_ =
                (frame.showsTrail || frame.showsPlacements || isLongRoute) && (!isRamp_ || shades_.empty());
        }
    }

    [[nodiscard]] QRgb at(Square square) const {
        const int index = size_.index(square);
        if (items_[index] == Item::Wall) {
            return wall_;
        }
        const int colour = square.isDark() ? 0 : 1;
        if (showsLandings_ && arrivals_[index] <= frame_.step) {
            return frame_.showsTrail ? orderColour(index) : frame_.timeline.movers().empty() ? kWhite : route_;
        }
        if (!shades_.empty() && shades_[index] >= 0) {
            return isRamp_ ? ramp_[static_cast<int>(std::min(shades_[index], 1.0F) * 255)]
                           : classes_[colour][static_cast<int>(shades_[index]) % kClassColours];
        }
        if (showsLandings_ && frame_.scene.showsRoutes && arrivals_[index] != Timeline::kNever) {
            return faded(frame_.showsTrail ? orderColour(index) : route_, plain_[colour]);
        }
        return plain_[colour];
    }

private:
    static constexpr QRgb kWhite = 0xffffffff;

    [[nodiscard]] QRgb orderColour(int index) const {
        return order_[static_cast<int>(static_cast<float>(arrivals_[index]) * orderScale_)];
    }
    /// A quarter of the colour on three quarters of the ground, all channels at once.
    static QRgb faded(QRgb colour, QRgb ground) {
        constexpr QRgb kQuarters = 0x3f3f3f;
        return 0xff000000 | (((colour >> 2) & kQuarters) + 3 * ((ground >> 2) & kQuarters));
    }

    const Frame& frame_;
    Size size_ = frame_.board.size();
    std::span<const Item> items_;
    std::span<const int> arrivals_;
    std::span<const float> shades_;
    const Ramp& ramp_ = overlayRamp();
    const Ramp& order_ = orderRamp();
    std::array<QRgb, 2> plain_{};
    std::array<std::array<QRgb, kClassColours>, 2> classes_{};
    QRgb wall_;
    QRgb route_;
    float orderScale_;
    bool isRamp_ = false;
    bool showsLandings_ = false;
};

void paintSquaresAsImage(const Frame& frame, const SquareColours& colours) {
    const QRect range = frame.visible;
    const double pixelsPerSquare = std::min(1.0, frame.cell * frame.painter.device()->devicePixelRatioF());
    QImage image((range.size() * pixelsPerSquare).expandedTo({1, 1}), QImage::Format_RGB32);
    std::vector<int> files(image.width());
    for (int x = 0; x < image.width(); ++x) {
        files[x] = range.left() + x * range.width() / image.width();
    }
    for (int y = 0; y < image.height(); ++y) {
        const int rank = range.bottom() - y * range.height() / image.height();
        std::ranges::transform(files, reinterpret_cast<QRgb*>(image.scanLine(y)), [&](int file) {
            return colours.at({file, rank});
        });
    }
    QRectF place = frame.view.box({range.left(), range.bottom()}) | frame.view.box({range.right(), range.top()});
    frame.painter.drawImage(QRectF(place.topLeft(), place.size().expandedTo({1, 1})), image);
}

/// The smallest of 1, 2, 5, 10, 20... squares that leaves this many pixels between labels.
int labelStride(double cell, double pixels) {
    for (int decade = 1;; decade *= 10) {
        for (const int stride : {decade, 2 * decade, 5 * decade}) {
            if (stride * cell >= pixels || stride >= kMaxSide) {
                return stride;
            }
        }
    }
}

} // namespace

void paintSquares(const Frame& frame) {
    if (frame.visible.isEmpty()) {
        return;
    }
    const SquareColours colours(frame);
    frame.painter.setRenderHint(QPainter::Antialiasing, false);
    if (!frame.isDetailed) {
        paintSquaresAsImage(frame, colours);
        return;
    }
    frame.forVisibleSquares([&](Square square) { frame.painter.fillRect(frame.view.box(square), colours.at(square)); });
    if (frame.theme.isMonochrome) {
        frame.painter.setPen(QPen(frame.theme.ink, 1));
        frame.painter.setBrush(Qt::NoBrush);
        frame.painter.drawRect(frame.view.boardRect());
    } else if (const int last = frame.progress > 0 ? frame.step : frame.step - 1; last >= 0) {
        const Move move = frame.timeline.moves()[last];
        for (const Square square : {move.from, move.to}) {
            if (frame.shadeOf(square) < 0 && frame.scene.showsRoutes && !frame.scene.drawnMoves) {
                frame.painter.fillRect(frame.view.box(square), mix(colours.at(square), frame.theme.lastMove, 0.45));
            }
        }
    }
}

void paintCoordinates(const Frame& frame) {
    const double text = frame.view.coordinatePixels();
    const QRectF shown = frame.view.boardRect() & frame.view.area();
    const QRect range = frame.visible;
    frame.painter.setFont(pictureFont(text));
    frame.painter.setPen(frame.theme.faintInk);

    const auto letters = static_cast<double>(fileName(std::max(0, range.right())).size());
    const int fileStride = labelStride(frame.cell, text * (0.4 + 0.8 * letters));
    for (int file = range.left(); file <= range.right(); ++file) {
        const double x = frame.view.centre({file, 0}).x();
        if (file % fileStride == 0 && x >= shown.left() && x <= shown.right() - text * 0.3 * (letters - 1)) {
            frame.painter.drawText(QRectF(x - 2 * text, shown.bottom(), 4 * text, 1.9 * text), Qt::AlignCenter,
                                   toQString(fileName(file)));
        }
    }
    const int rankStride = labelStride(frame.cell, text * 1.4);
    for (int rank = range.top(); rank <= range.bottom(); ++rank) {
        const double y = frame.view.centre({0, rank}).y();
        if ((rank + 1) % rankStride == 0 && y >= shown.top() + text * 0.2 && y <= shown.bottom()) {
            frame.painter.drawText(QRectF(shown.left() - 4.5 * text, y - text, 4 * text, 2 * text),
                                   Qt::AlignRight | Qt::AlignVCenter, QString::number(rank + 1));
        }
    }
}

} // namespace chessplan::ui
