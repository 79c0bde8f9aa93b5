#pragma once

#include "ui/export/picture.hpp"
#include "ui/export/task.hpp"

class QPageLayout;

namespace chessplan::ui {

enum class ExportFormat { Png, Svg, Pdf, Gif };

/// The library that the format needs and this build lacks, or else nothing.
Message missingLibraryFor(ExportFormat format);

/// The format that the name's ending asks for. Throws, as exportPicture would, for a bad ending, format or size.
ExportFormat requireExportable(const PictureOptions& options, const QString& path);

/// Writes the whole file or leaves the disk as it was. Safe off the UI thread.
/// Throws Task::Cancelled, or a std::exception with a sentence for the user.
void exportPicture(const Subject& subject, PictureOptions options, const QString& path, const Task& task = {});

/// As exportPicture, to a PDF with the pages of each subject in turn.
void exportPdf(std::span<const Subject> subjects, PictureOptions options, const QString& path, const Task& task = {});

/// As exportPicture, to a PDF of one such page, whatever the name's ending.
void exportPage(const Subject& subject, PictureOptions options, const QPageLayout& page, const QString& path,
                const Task& task = {});

constexpr int kScreenDpi = 96;
constexpr int kMostGifFrames = 300;

// These two exist only in a build that has their libraries.
void writeSvg(Picture& picture, QIODevice& device);
/// Streams a looping animation of every step, holding only a few frames at a time. Longer plans are sampled.
void writeGif(Picture& picture, QIODevice& device, const Task& task);

} // namespace chessplan::ui
