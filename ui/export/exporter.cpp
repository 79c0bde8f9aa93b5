#include "ui/export/exporter.hpp"

#include "ui/export/atomic_device.hpp"

#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace chessplan::ui {
namespace {

constexpr int kScreenDpi = 96;

void writePng(Picture& picture, QIODevice& device) {
    QImage image = picture.image(picture.stillStep());
    image.setText(QStringLiteral("Title"), picture.title());
    if (!image.save(&device, "PNG")) {
        throw Task::Failure("The PNG could not be encoded.");
    }
}

void writeSvg(Picture& picture, QIODevice& device) {
    QSvgGenerator svg;
    svg.setOutputDevice(&device);
    svg.setResolution(kScreenDpi);
    svg.setSize(picture.size());
    svg.setViewBox(QRect({}, picture.size()));
    // Qt escapes the title itself only from 6.5 on.
    const bool qtEscapes = QT_VERSION >= QT_VERSION_CHECK(6, 5, 0);
    svg.setTitle(qtEscapes ? picture.title() : picture.title().toHtmlEscaped());
    svg.setDescription(QStringLiteral("Chessplan"));
    QPainter painter(&svg);
    picture.paint(painter, picture.stillStep());
}

void writePdf(Picture& picture, QIODevice& device) {
    QPdfWriter pdf(&device);
    pdf.setTitle(picture.title());
    pdf.setCreator(QStringLiteral("Chessplan"));
    pdf.setResolution(kScreenDpi);
    pdf.setPageSize(QPageSize(QSizeF(picture.size()) / kScreenDpi, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    picture.paintOnPage(painter);
}

} // namespace

ExportFormat requireExportable(const PictureOptions& options, const QString& path) {
    const qsizetype format = QStringList{"png", "svg", "pdf", "gif"}.indexOf(QFileInfo(path).suffix().toLower());
    if (format < 0) {
        throw Task::Failure("The name of an export must end in .png, .svg, .pdf or .gif.");
    }
    if (options.width < PictureOptions::kNarrowest || options.width > PictureOptions::kWidest) {
        throw Task::Failure(
            {"A picture must be from {} to {} pixels wide.", PictureOptions::kNarrowest, PictureOptions::kWidest});
    }
    return static_cast<ExportFormat>(format);
}

void exportPicture(const Subject& subject, PictureOptions options, const QString& path, const Task& task) {
    const ExportFormat format = requireExportable(options, path);
    const bool isAnimation = format == ExportFormat::Gif;
    if (isAnimation) {
        options.moment = Moment::Current; // each step in turn
    }
    AtomicDevice device(path);
    Picture picture(subject, options, task.stop);
    constexpr std::array kStillWriters{writePng, writeSvg, writePdf}; // by ExportFormat
    isAnimation ? writeGif(picture, device, task) : kStillWriters[static_cast<int>(format)](picture, device);
    task.reach(1, 1);
    device.commit();
}

} // namespace chessplan::ui
