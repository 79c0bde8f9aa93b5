#pragma once

#include "ui/export/picture.hpp"
#include "ui/export/task.hpp"

namespace chessplan::ui {

constexpr int kMostGifFrames = 300;

/// Streams a looping animation of every step, holding only a few frames at a time. Longer plans are sampled.
void writeGif(Picture& picture, QIODevice& device, const Task& task);

} // namespace chessplan::ui
