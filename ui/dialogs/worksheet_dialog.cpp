#include "ui/dialogs/dialogs.hpp"

#include "ui/dialogs/prompts.hpp"
#include "ui/dialogs/recipe_fields.hpp"
#include "ui/dialogs/task_dialog.hpp"
#include "ui/export/worksheet.hpp"
#include "ui/panels/controls.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QPushButton>

namespace chessplan::ui {
namespace {

class WorksheetDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(WorksheetDialog)

public:
    WorksheetDialog(QWidget* parent, const Document& open, const QString& folder)
        : FormDialog(parent, tr("Worksheet"), tr("Save PDF…")), open_(open.contents()), fields_(*this, open.puzzle()) {
        fields_.offerRising();
        form().addRow(problems_);
        preview_->setAccessibleName(tr("Preview"));
        preview_->setFixedSize(kPreviewHeight * 8 / 5, kPreviewHeight);
        preview_->setAlignment(Qt::AlignCenter);
        addBeside(preview_);
        source_->setCurrentIndex(open.count() > 1 ? Open : New);
        remember([] { return "worksheet"; }, {"source"});
        connect(source_, &QComboBox::activated, this, [this, folder](int index) {
            files_ =
                index == Chosen ? askOpenPaths(this, tr("Choose Puzzles"), folder, puzzleFileFilter()) : QStringList();
            source_->setItemText(Chosen,
                                 files_.isEmpty() ? tr("Chosen files…") : tr("Chosen files (%1)…").arg(files_.size()));
            source_->setCurrentIndex(index == Chosen && files_.isEmpty() ? New : index);
            refresh();
        });
        onAnyChange([this] { refresh(); });
        refresh();
    }

    [[nodiscard]] WorksheetRequest request() const {
        return {.files = files_,
                .puzzles = source_->currentIndex() == Open ? *open_ : Collection(),
                .kind = files_.isEmpty() ? &fields_.kind() : nullptr,
                .difficulty = fields_.isRising() ? std::nullopt : std::optional(fields_.difficulty()),
                .piece = fields_.piece(),
                .count = count_->value(),
                .seed = fields_.seed(),
                .title = title_->text(),
                .order = static_cast<WorksheetRequest::Order>(order_->currentIndex()),
                .showsPars = pars_->isChecked(),
                .hasNameLine = nameLine_->isChecked(),
                .perPage = perPage_->currentText().toInt(),
                .paper = paper_->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter};
    }

private:
    enum Source { New, Chosen, Open };
    static constexpr int kPreviewHeight = 360;

    void refresh() {
        const bool isNew = source_->currentIndex() == New;
        fields_.setShown(isNew, request().order == WorksheetRequest::Order::Shuffled);
        form().setRowVisible(count_, isNew);
        buttons().button(QDialogButtonBox::Ok)->setEnabled(true);
        preview_->setEnabled(false); // which fades it, until the new one is there
        background_.replace([this, sheet = request(), ratio = devicePixelRatioF()](const auto& stop, const auto& post) {
            std::pair<QImage, QStringList> made;
            try {
                made = previewWorksheet(sheet, qRound(kPreviewHeight * ratio), {stop});
                made.first.setDevicePixelRatio(ratio);
            } catch (const Task::Cancelled&) {
                return;
            } catch (const std::exception& error) {
                made.second << causeOf(error);
            }
            post([this, made] { present(made.first, made.second); });
        });
    }

    void present(const QImage& pages, const QStringList& problems) {
        preview_->setPixmap(QPixmap::fromImage(pages));
        preview_->setEnabled(true);
        buttons().button(QDialogButtonBox::Ok)->setEnabled(!pages.isNull());
        problems_->setText(pages.isNull() || problems.isEmpty()
                               ? problems.value(0)
                               : tr("Left out: %L1. The first is %2").arg(problems.size()).arg(problems.front()));
    }

    std::shared_ptr<const Collection> open_;
    QStringList files_;
    QLineEdit* title_ = addText("title", tr("&Title:"), tr("Chessboard puzzles"));
    QComboBox* source_ =
        addChoice("source", tr("&From:"), {tr("New random puzzles"), tr("Chosen files…"), tr("The open puzzles")});
    RecipeFields fields_;
    QSpinBox* count_ = addNumber("count", tr("&Number of puzzles:"), 1, WorksheetRequest::kMostPuzzles, 6);
    QComboBox* order_ = addChoice("order", tr("&Order:"), {tr("As they come"), tr("Shortest first"), tr("Shuffled")});
    QComboBox* perPage_ = addChoice("per page", tr("P&er page:"), {"1", "4", "6"}, 2);
    QComboBox* paper_ = addChoice("paper", tr("P&aper:"), {tr("A4"), tr("Letter")},
                                  QLocale().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    QCheckBox* pars_ = addFlag("pars", tr("Show the pa&rs"), true);
    QCheckBox* nameLine_ = addFlag("name line", tr("A &line for the name"), true);
    QLabel* problems_ = makeLabel("problems");
    QLabel* preview_ = makeLabel("preview");
    Background background_;
};

} // namespace

void runWorksheetDialog(QWidget* parent, const Document& open, const QString& folder,
                        const std::function<void(const QString&)>& onWritten) {
    std::optional<WorksheetRequest> request;
    if (WorksheetDialog dialog(parent, open, folder); dialog.exec() == QDialog::Accepted) {
        request = dialog.request();
    }
    const QString path = !request ? QString()
                                  : askSavePath(parent, WorksheetDialog::tr("Worksheet"),
                                                QDir(folder).filePath(WorksheetDialog::tr("worksheet.pdf")),
                                                WorksheetDialog::tr("PDF (*.pdf)"));
    if (path.isEmpty()) {
        return;
    }
    TaskDialog::start(parent, WorksheetDialog::tr("Making the worksheet…"),
                      WorksheetDialog::tr("The worksheet was not made."), [=](const Task& task) {
                          writeWorksheet(*request, path, task);
                          return [=] { onWritten(path); };
                      });
}

} // namespace chessplan::ui
