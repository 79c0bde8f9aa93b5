#include "ui/render/theme.hpp"

#include <algorithm>
#include <span>

namespace chessplan::ui {
namespace {

Ramp rampThrough(std::span<const QRgb> stops) {
    Ramp ramp{};
    for (std::size_t index = 0; index < ramp.size(); ++index) {
        const double place = static_cast<double>(index * (stops.size() - 1)) / static_cast<double>(ramp.size() - 1);
        const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
        ramp[index] = mix(stops[stop], stops[stop + 1], place - static_cast<double>(stop)).rgb();
    }
    return ramp;
}

} // namespace

const Theme& Theme::light() {
    static const Theme theme{.paper = Qt::white,
                             .ink = QColor(0x1f1f1f),
                             .faintInk = QColor(0x666666),
                             .lightSquare = QColor(0xeedfc2),
                             .darkSquare = QColor(0xc4ab87),
                             .wall = QColor(0x4a4742),
                             .lastMove = QColor(0xa9cb2c),
                             .selection = QColor(0x14622c),
                             .evidence = QColor(0xd6006e),
                             .target = QColor(0xb3261e)};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme = [] {
        Theme dimmed = light();
        dimmed.paper = QColor(0x202225);
        dimmed.ink = QColor(0xececec);
        dimmed.faintInk = QColor(0xa5a8ad);
        dimmed.lightSquare = QColor(0xcfc2a9);
        dimmed.darkSquare = QColor(0xa38f72);
        dimmed.wall = QColor(0x45413c);
        return dimmed;
    }();
    return theme;
}

const Theme& Theme::monochrome() {
    static const Theme theme{.paper = Qt::white,
                             .ink = Qt::black,
                             .faintInk = QColor(0x333333),
                             .lightSquare = Qt::white,
                             .darkSquare = QColor(0xd4d4d4),
                             .wall = QColor(0x3a3a3a),
                             .lastMove = Qt::gray,
                             .selection = Qt::black,
                             .evidence = Qt::black,
                             .target = Qt::black,
                             .isMonochrome = true};
    return theme;
}

const Theme& Theme::matching(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness() ? dark()
                                                                                                         : light();
}

QColor Theme::pieceColour(int number) const {
    constexpr std::array<QRgb, 8> kColours{0x0072b2, 0xc8430d, 0x7b3fa0, 0x00805e,
                                           0xb8307a, 0x806400, 0x27388f, 0x4d5a66};
    return isMonochrome ? QColor(Qt::black) : QColor(kColours[number % kColours.size()]);
}

QColor Theme::classColour(int number) const {
    return mix(pieceColour(number), Qt::white, 0.55);
}

const Ramp& overlayRamp() {
    static const Ramp ramp = rampThrough(std::array<QRgb, 4>{0xfdfbd0, 0xb4e2b0, 0x56b9c4, 0x2a69b0});
    return ramp;
}

const Ramp& orderRamp() {
    static const Ramp ramp = rampThrough(std::array<QRgb, 5>{0xfbe54a, 0x7ccf5b, 0x25a08f, 0x3565a0, 0x52227a});
    return ramp;
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto blend = [share](int first, int second) { return qRound(first + (second - first) * share); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()), blend(from.blue(), to.blue())};
}

} // namespace chessplan::ui
