#include "ui/dialogs/dialogs.hpp"

#include "ui/dialogs/form_dialog.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/dialogs/task_dialog.hpp"
#include "ui/document/preferences.hpp"
#include "ui/export/exporter.hpp"
#include "ui/export/file_names.hpp"
#include "ui/render/strings.hpp"

#include <QCoreApplication>
#include <QLabel>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QStandardItemModel>

namespace chessplan::ui {
namespace {

class ExportDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    ExportDialog(QWidget* parent, Subject subject)
        : FormDialog(parent, tr("Export"), tr("Export…")), subject_(std::move(subject)) {
        preview_->setFixedHeight(kPreviewSide);
        preview_->setAlignment(Qt::AlignCenter);
        preview_->setAccessibleName(tr("Preview"));
        form().addRow(preview_);
        remember([] { return "export"; }, {"width"});
        for (int index = 0; index < format_->count(); ++index) {
            if (const Message library = missingLibraryFor(static_cast<ExportFormat>(index)); !library.empty()) {
                QStandardItem& item = *static_cast<QStandardItemModel*>(format_->model())->item(index);
                item.setText(tr("%1 (this copy was built without %2)").arg(item.text(), toQString(library)));
                item.setEnabled(false);
                format_->setCurrentIndex(format_->currentIndex() == index ? 0 : format_->currentIndex());
            }
        }
        onAnyChange([this] { refresh(); });
        refresh();
    }

    [[nodiscard]] QString ending() const { return QStringList{"png", "svg", "pdf", "gif"}[format_->currentIndex()]; }
    [[nodiscard]] QString filter() const { return QStringLiteral("%1 (*.%2)").arg(format_->currentText(), ending()); }
    [[nodiscard]] PictureOptions options() const {
        return {isAnimation() ? Moment::WholePlan : static_cast<Moment>(moment_->currentIndex()), width_->value(),
                caption_->isChecked()};
    }

private:
    static constexpr int kPreviewSide = 280;

    [[nodiscard]] bool isAnimation() const { return format_->currentIndex() == static_cast<int>(ExportFormat::Gif); }

    void refresh() {
        moment_->setEnabled(!isAnimation());
        const bool isSlides = options().moment == Moment::Slides;
        format_->setEnabled(!isSlides);
        format_->setCurrentIndex(isSlides ? static_cast<int>(ExportFormat::Pdf) : format_->currentIndex());
        PictureOptions small = options();
        small.width = 2 * kPreviewSide;
        background_.replace(
            [this, small, subject = subject_, ratio = devicePixelRatioF()](const auto& stop, const auto& post) {
                try {
                    Picture picture(subject, small, stop);
                    QImage image = picture.image(picture.stillStep())
                                       .scaled(QSize(kPreviewSide, kPreviewSide) * ratio, Qt::KeepAspectRatio,
                                               Qt::SmoothTransformation);
                    image.setDevicePixelRatio(ratio);
                    post([this, image] { preview_->setPixmap(QPixmap::fromImage(image)); });
                } catch (const Task::Cancelled&) { // a newer preview is on its way
                } catch (const std::bad_alloc&) {
                    post([this] { preview_->setText(tr("There is not enough memory for a preview.")); });
                }
            });
    }

    Subject subject_;
    QComboBox* format_ =
        addChoice("format", tr("&Format:"), {tr("PNG image"), tr("SVG drawing"), tr("PDF page"), tr("Animated GIF")});
    QComboBox* moment_ =
        addChoice("moment", tr("&Show:"),
                  {tr("The start, with no solution"), tr("The current step"),
                   subject_.overlay&& subject_.overlay->role == OverlaySpec::Role::Proof ? tr("The whole proof")
                                                                                         : tr("The whole plan"),
                   tr("A strip of small boards"), tr("A page for each step")},
                  static_cast<int>(Moment::WholePlan));
    QSpinBox* width_ = addNumber("width", tr("&Width in pixels:"), PictureOptions::kNarrowest, PictureOptions::kWidest,
                                 preferences::kExportWidth.read());
    QCheckBox* caption_ = addFlag("caption", tr("With &title, answer and legend"), true);
    QLabel* preview_ = new QLabel;
    Background background_;
};

} // namespace

void runExportDialog(QWidget* parent, const Subject& subject, const QString& stem,
                     const std::function<void(const QString&)>& onWritten) {
    ExportDialog dialog(parent, subject);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const PictureOptions options = dialog.options();
    preferences::kExportWidth.write(options.width);
    const QString path = askSavePath(parent, dialog.windowTitle(), stem + u'.' + dialog.ending(), dialog.filter());
    if (path.isEmpty()) {
        return;
    }
    TaskDialog::start(parent, ExportDialog::tr("Writing %1…").arg(shownName(path)),
                      ExportDialog::tr("The export failed."), [=](const Task& task) {
                          exportPicture(subject, options, path, task);
                          return [=] { onWritten(path); };
                      });
}

void runPrintDialog(QWidget* parent, Subject subject, const std::function<void(const QString&)>& onWritten) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
    QPrintDialog dialog(&printer, parent);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const bool isProof = subject.overlay && subject.overlay->role == OverlaySpec::Role::Proof;
    const PictureOptions options{.moment = isProof ? Moment::WholePlan : Moment::Current, .width = 1000};
    const QString failure = ExportDialog::tr("Printing failed.");
    if (const QString path = printer.outputFileName(); !path.isEmpty()) {
        // QPrinter would write over the old file as it goes, and report no failed write.
        subject.theme = printer.colorMode() == QPrinter::GrayScale ? &Theme::monochrome() : subject.theme;
        TaskDialog::start(parent, ExportDialog::tr("Writing %1…").arg(shownName(path)), failure,
                          [=, page = printer.pageLayout()](const Task& task) {
                              exportPage(subject, options, page, path, task);
                              return [=] { onWritten(path); };
                          });
        return;
    }
    try {
        if (!paintPages(printer, [&](QPainter& painter) { Picture(subject, options).paintOnPage(painter); })) {
            showError(parent, failure, ExportDialog::tr("The printer did not take the page."));
        }
    } catch (const std::bad_alloc&) {
        showError(parent, failure, ExportDialog::tr("There is not enough memory."));
    }
}

} // namespace chessplan::ui
