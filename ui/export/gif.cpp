#include "ui/export/exporter.hpp"

#include "ui/export/palette_map.hpp"

#include <QIODevice>
#include <cgif.h>

namespace chessplan::ui {
namespace {

// In hundredths of a second.
constexpr std::uint16_t kFirstDelay = 100;
constexpr std::uint16_t kGlideDelay = 4;
constexpr std::uint16_t kRestDelay = 30;
constexpr std::uint16_t kSampleDelay = 6;
constexpr std::uint16_t kLastDelay = 200;
constexpr std::uint16_t kReadingDelay = 300;
constexpr int kMostFramesPerMove = 6;
// The most that the encoder takes for a frame: two copies, its codes and their packing, and its dictionary.
constexpr std::size_t kEncoderBytesPerPixel = 8;
constexpr std::size_t kEncoderTableBytes = 8 << 20;

struct Shot {
    double time;
    std::uint16_t delay;
};

std::vector<Shot> shotsOf(int lastStep, bool glides) {
    constexpr int kGaps = kMostGifFrames - 1;
    std::vector<Shot> shots{{0, kFirstDelay}};
    if (lastStep > kGaps) {
        for (std::int64_t gap = 1; gap <= kGaps; ++gap) {
            const std::int64_t step = gap * lastStep / kGaps;
            shots.push_back({static_cast<double>(step), kSampleDelay});
        }
    } else if (lastStep > 0) {
        const int perMove = glides ? std::min(kMostFramesPerMove, kGaps / lastStep) : 1;
        const std::uint16_t rest = lastStep * kMostFramesPerMove <= kGaps ? kRestDelay : kRestDelay / 3;
        for (int frame = 1; frame <= lastStep * perMove; ++frame) {
            shots.push_back({static_cast<double>(frame) / perMove, frame % perMove == 0 ? rest : kGlideDelay});
        }
    }
    shots.back().delay = kLastDelay;
    return shots;
}

int writeToDevice(void* device, const std::uint8_t* bytes, std::size_t count) {
    const auto size = static_cast<qint64>(count);
    return static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes), size) == size ? 0 : -1;
}

void requireEncoded(bool succeeded) {
    if (!succeeded) {
        throw Task::Failure("The GIF could not be encoded.");
    }
}

} // namespace

void writeGif(Picture& picture, QIODevice& device, const Task& task) {
    std::vector<Shot> shots = shotsOf(picture.lastStep(), picture.glides());
    if (picture.isStory()) {
        std::ranges::for_each(shots, [](Shot& shot) { shot.delay = kReadingDelay; });
    }
    const auto total = static_cast<int>(shots.size());
    PaletteMap palette;
    constexpr int kSampleGaps = 6;
    for (int sample = 0; sample <= kSampleGaps; ++sample) {
        task.reach(0, total);
        palette.learn(picture.image(shots[sample * (total - 1) / kSampleGaps].time));
    }
    std::vector<std::uint8_t> colours = palette.choose();

    CGIF_Config config{.pGlobalPalette = colours.data(),
                       .attrFlags = CGIF_ATTR_IS_ANIMATED,
                       .width = static_cast<std::uint16_t>(picture.size().width()),
                       .height = static_cast<std::uint16_t>(picture.size().height()),
                       .numGlobalPaletteEntries = static_cast<std::uint16_t>(colours.size() / 3),
                       .numLoops = CGIF_INFINITE_LOOP,
                       .pWriteFn = writeToDevice,
                       .pContext = &device};
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);
    requireEncoded(gif != nullptr);
    for (int index = 0; index < total; ++index) {
        task.reach(index, total);
        std::vector<std::uint8_t> indices = palette.indicesOf(picture.image(shots[index].time));
        requireFreeMemory(kEncoderBytesPerPixel * indices.size() + kEncoderTableBytes);
        CGIF_FrameConfig frame{.pImageData = indices.data(),
                               .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                               .delay = shots[index].delay};
        requireEncoded(cgif_addframe(gif.get(), &frame) == CGIF_OK);
    }
    requireEncoded(cgif_close(gif.release()) == CGIF_OK);
}

} // namespace chessplan::ui
