#pragma once

#include <QImage>
#include <unordered_map>
#include <vector>

namespace chessplan::ui {

/// Up to 255 colours chosen for some sample images, and the nearest of them for any pixel. There is no dithering:
/// flat colours stay exact, and what stands still stays the same from frame to frame.
class PaletteMap {
public:
    void learn(const QImage& sample);
    /// Ends learning. Red, green and blue bytes for each colour.
    std::vector<std::uint8_t> choose();
    std::vector<std::uint8_t> indicesOf(const QImage& image);

private:
    std::uint8_t nearest(QRgb colour);

    std::unordered_map<QRgb, int> counts_;
    std::vector<QRgb> colours_;
    std::unordered_map<QRgb, std::uint8_t> known_;
};

} // namespace chessplan::ui
