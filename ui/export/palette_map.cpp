#include "ui/export/palette_map.hpp"

#include <algorithm>
#include <span>

namespace chessplan::ui {
namespace {

/// The encoder keeps the 256th for "as in the last frame".
constexpr std::size_t kMostColours = 255;

int squaredDistance(QRgb first, QRgb second) {
    const int red = qRed(first) - qRed(second);
    const int green = qGreen(first) - qGreen(second);
    const int blue = qBlue(first) - qBlue(second);
    return 2 * red * red + 4 * green * green + blue * blue;
}

std::span<const QRgb> pixelsOf(const QImage& image) {
    Q_ASSERT(image.format() == QImage::Format_RGB32);
    return {reinterpret_cast<const QRgb*>(image.constBits()), static_cast<std::size_t>(image.width()) * image.height()};
}

} // namespace

void PaletteMap::learn(const QImage& sample) {
    const std::span<const QRgb> pixels = pixelsOf(sample);
    for (auto run = pixels.begin(); run != pixels.end();) {
        const auto end = std::find_if(run, pixels.end(), [&](QRgb pixel) { return pixel != *run; });
        counts_[*run] += static_cast<int>(end - run);
        run = end;
    }
}

std::vector<std::uint8_t> PaletteMap::choose() {
    struct Candidate {
        double error;
        QRgb colour;
        int count;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(counts_.size());
    for (const auto& [colour, count] : counts_) {
        candidates.push_back({1e6 * count, colour, count});
    }
    std::vector<std::uint8_t> bytes;
    // Each time, take the colour whose pixels are worst served so far.
    while (colours_.size() < std::min(kMostColours, candidates.size())) {
        const QRgb chosen = std::ranges::max_element(candidates, {}, &Candidate::error)->colour;
        colours_.push_back(chosen);
        for (const int channel : {qRed(chosen), qGreen(chosen), qBlue(chosen)}) {
            bytes.push_back(static_cast<std::uint8_t>(channel));
        }
        for (Candidate& candidate : candidates) {
            candidate.error =
                std::min(candidate.error, 1.0 * squaredDistance(candidate.colour, chosen) * candidate.count);
        }
    }
    counts_.clear();
    return bytes;
}

std::uint8_t PaletteMap::nearest(QRgb colour) {
    const auto [entry, isNew] = known_.try_emplace(colour);
    if (isNew) {
        const auto best =
            std::ranges::min_element(colours_, {}, [colour](QRgb own) { return squaredDistance(own, colour); });
        entry->second = static_cast<std::uint8_t>(best - colours_.begin());
    }
    return entry->second;
}

std::vector<std::uint8_t> PaletteMap::indicesOf(const QImage& image) {
    constexpr std::size_t kMostRemembered = 1 << 17;
    if (known_.size() > kMostRemembered) {
        known_.clear();
    }
    const std::span<const QRgb> pixels = pixelsOf(image);
    std::vector<std::uint8_t> indices(pixels.size());
    for (std::size_t at = 0; at < pixels.size(); ++at) {
        indices[at] = at > 0 && pixels[at] == pixels[at - 1] ? indices[at - 1] : nearest(pixels[at]);
    }
    return indices;
}

} // namespace chessplan::ui
