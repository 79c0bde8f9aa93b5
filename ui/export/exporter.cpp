#include "ui/export/exporter.hpp"

#include "ui/export/atomic_device.hpp"

#include <QFileInfo>
#include <QPdfWriter>
#include <utility>

namespace chessplan::ui {
namespace {

void writePng(Picture& picture, QIODevice& device) {
    QImage image = picture.image(picture.stillStep());
    image.setText(QStringLiteral("Title"), picture.title());
    if (!image.save(&device, "PNG")) {
        throw Task::Failure("The PNG could not be encoded.");
    }
}

void writePages(const QString& title, QIODevice& device, const QPageLayout& first,
                const std::function<void(QPainter&, QPdfWriter&)>& paint) {
    QPdfWriter pdf(&device);
    pdf.setTitle(title);
    pdf.setCreator(QStringLiteral("Chessplan"));
    pdf.setResolution(kScreenDpi);
    pdf.setPageLayout(first);
    paintPages(pdf, [&](QPainter& painter) { paint(painter, pdf); });
}

QPageLayout pageFor(const Picture& picture) {
    const QPageSize size(QSizeF(picture.size()) / kScreenDpi, QPageSize::Inch, {}, QPageSize::ExactMatch);
    return {size, QPageLayout::Portrait, {}};
}

void writeWhole(const Subject& subject, PictureOptions options, const QString& path, const Task& task,
                const std::function<void(Picture&, QIODevice&)>& write) {
    try {
        AtomicDevice device(path);
        Picture picture(subject, options, task.stop);
        write(picture, device);
        task.reach(1, 1);
        device.commit();
    } catch (const std::bad_alloc&) {
        throw Task::Failure({"There is not enough memory for a picture {} pixels wide.", options.width});
    }
}

} // namespace

Message missingLibraryFor(ExportFormat format) {
    constexpr std::array kByFormat{"", CHESSPLAN_HAS_SVG ? "" : "Qt SVG", "", CHESSPLAN_HAS_GIF ? "" : "cgif"};
    return kByFormat[static_cast<std::size_t>(format)];
}

ExportFormat requireExportable(const PictureOptions& options, const QString& path) {
    const qsizetype format = QStringList{"png", "svg", "pdf", "gif"}.indexOf(QFileInfo(path).suffix().toLower());
    if (format < 0) {
        throw Task::Failure("The name of an export must end in .png, .svg, .pdf or .gif.");
    }
    if (const Message library = missingLibraryFor(static_cast<ExportFormat>(format)); !library.empty()) {
        throw Task::Failure({"This copy of Chessplan was built without {}, so it cannot export that format.", library});
    }
    if (options.width < PictureOptions::kNarrowest || options.width > PictureOptions::kWidest) {
        throw Task::Failure(
            {"A picture must be from {} to {} pixels wide.", PictureOptions::kNarrowest, PictureOptions::kWidest});
    }
    if (options.moment == Moment::Slides && format != static_cast<int>(ExportFormat::Pdf)) {
        throw Task::Failure("A page for each step needs a name that ends in .pdf.");
    }
    return static_cast<ExportFormat>(format);
}

void exportPdf(std::span<const Subject> subjects, PictureOptions options, const QString& path, const Task& task) {
    constexpr int kMostSlides = 2000;
    bool isFirstPage = true;
    const auto paint = [&](Picture& picture, QPainter& painter, QPdfWriter& pdf) {
        const bool isSlides = options.moment == Moment::Slides;
        if (isSlides && picture.lastStep() > kMostSlides) {
            throw Task::Failure({"A page for each step is for plans of up to {} steps.", kMostSlides});
        }
        for (int step = 0; step <= (isSlides ? picture.lastStep() : 0); ++step) {
            task.reach(step, isSlides ? picture.lastStep() : 0);
            if (!std::exchange(isFirstPage, false)) {
                pdf.setPageLayout(pageFor(picture));
                pdf.newPage();
            }
            // Not fitted to the page, whose size in whole points may be a pixel short.
            picture.paint(painter, isSlides ? step : picture.stillStep());
        }
    };
    writeWhole(subjects.front(), options, path, task, [&](Picture& first, QIODevice& device) {
        writePages(first.title(), device, pageFor(first), [&](QPainter& painter, QPdfWriter& pdf) {
            paint(first, painter, pdf);
            for (const Subject& subject : subjects.subspan(1)) {
                Picture picture(subject, options, task.stop);
                paint(picture, painter, pdf);
            }
        });
    });
}

void exportPicture(const Subject& subject, PictureOptions options, const QString& path, const Task& task) {
    const ExportFormat format = requireExportable(options, path);
    if (format == ExportFormat::Gif) {
        if constexpr (CHESSPLAN_HAS_GIF) {
            options.moment = Moment::Each;
            writeWhole(subject, options, path, task,
                       [&](auto& picture, auto& device) { writeGif(picture, device, task); });
        }
    } else if (format == ExportFormat::Pdf) {
        exportPdf({&subject, 1}, options, path, task);
    } else if (format == ExportFormat::Png) {
        writeWhole(subject, options, path, task, writePng);
    } else if constexpr (CHESSPLAN_HAS_SVG) {
        writeWhole(subject, options, path, task, writeSvg);
    }
}

void exportPage(const Subject& subject, PictureOptions options, const QPageLayout& page, const QString& path,
                const Task& task) {
    writeWhole(subject, options, path, task, [&](Picture& picture, QIODevice& device) {
        writePages(picture.title(), device, page,
                   [&](QPainter& painter, QPdfWriter&) { picture.paintOnPage(painter); });
    });
}

} // namespace chessplan::ui
