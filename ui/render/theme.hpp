#pragma once

#include <QColor>
#include <QPalette>
#include <array>

namespace chessplan::ui {

/// The colours of a picture.
struct Theme {
    QColor paper;
    QColor ink;
    QColor faintInk;
    QColor lightSquare;
    QColor darkSquare;
    QColor wall;
    QColor lastMove;
    QColor selection;
    QColor evidence;
    QColor target;
    /// For photocopies: all routes are black.
    bool isMonochrome = false;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& monochrome();
    static const Theme& matching(const QPalette& palette);

    /// Told apart under the common kinds of colour blindness, and dark enough to carry white numbers.
    [[nodiscard]] QColor pieceColour(int number) const;
    /// The tint of a square in an overlay's class.
    [[nodiscard]] QColor classColour(int number) const;
};

/// 256 colours whose lightness falls steadily, so that order survives colour blindness and greyscale.
using Ramp = std::array<QRgb, 256>;
const Ramp& overlayRamp();
const Ramp& orderRamp();

/// `share` of the way from one colour to the other.
QColor mix(const QColor& from, const QColor& to, double share);

} // namespace chessplan::ui
