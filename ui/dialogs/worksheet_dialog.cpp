#include "ui/dialogs/dialogs.hpp"

#include "ui/dialogs/prompts.hpp"
#include "ui/dialogs/recipe_fields.hpp"
#include "ui/dialogs/task_dialog.hpp"
#include "ui/export/worksheet.hpp"

#include <QCoreApplication>
#include <QDir>

namespace chessplan::ui {
namespace {

class WorksheetDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(WorksheetDialog)

public:
    WorksheetDialog(QWidget* parent, const Puzzle& open, const QString& folder)
        : FormDialog(parent, tr("Worksheet"), tr("Save PDF…")), fields_(*this, open) {
        addNote(tr("The answer key follows on pages of its own."));
        connect(source_, &QComboBox::activated, this, [this, folder](int index) {
            files_ = index == 0 ? QStringList() : askOpenPaths(this, tr("Choose Puzzles"), folder);
            source_->setItemText(1,
                                 files_.isEmpty() ? tr("Chosen files…") : tr("Chosen files (%1)…").arg(files_.size()));
            source_->setCurrentIndex(files_.isEmpty() ? 0 : 1);
            fields_.setShown(files_.isEmpty());
            form().setRowVisible(count_, files_.isEmpty());
        });
    }

    [[nodiscard]] WorksheetRequest request() const {
        return {.files = files_,
                .kind = files_.isEmpty() ? &fields_.kind() : nullptr,
                .difficulty = fields_.difficulty(),
                .piece = fields_.piece(),
                .count = count_->value(),
                .seed = fields_.seed(),
                .title = title_->text(),
                .perPage = perPage_->currentText().toInt(),
                .paper = paper_->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter};
    }

private:
    QStringList files_;
    QLineEdit* title_ = addText("title", tr("&Title:"), tr("Chessboard puzzles"));
    QComboBox* source_ = addChoice("source", tr("&From:"), {tr("New random puzzles"), tr("Chosen files…")});
    RecipeFields fields_;
    QSpinBox* count_ = addNumber("count", tr("&Number of puzzles:"), 1, WorksheetRequest::kMostPuzzles, 6);
    QComboBox* perPage_ = addChoice("per page", tr("P&er page:"), {"1", "4", "6"}, 2);
    QComboBox* paper_ = addChoice("paper", tr("P&aper:"), {tr("A4"), tr("Letter")},
                                  QLocale().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
};

} // namespace

void runWorksheetDialog(QWidget* parent, const Puzzle& open, const QString& folder,
                        const std::function<void(const QString&)>& onWritten) {
    WorksheetDialog dialog(parent, open, folder);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path =
        askSavePath(parent, dialog.windowTitle(), QDir(folder).filePath(WorksheetDialog::tr("worksheet.pdf")),
                    WorksheetDialog::tr("PDF (*.pdf)"));
    if (path.isEmpty()) {
        return;
    }
    TaskDialog::start(parent, WorksheetDialog::tr("Making the worksheet…"),
                      WorksheetDialog::tr("The worksheet was not made."),
                      [=, request = dialog.request()](const Task& task) {
                          writeWorksheet(request, path, task);
                          return [=] { onWritten(path); };
                      });
}

} // namespace chessplan::ui
