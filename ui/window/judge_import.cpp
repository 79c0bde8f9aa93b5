#include "ui/window/menus.hpp"

#include "ui/dialogs/form_dialog.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/dialogs/stress_dialog.hpp"
#include "ui/dialogs/waiting.hpp"
#include "ui/render/strings.hpp"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace chessplan::ui {
namespace {

/// False if the user should get another go at the input.
bool importOne(QWidget* window, Filing& filing, const JudgeFormat& format, const QString& typed) {
    const QString path = typed.isEmpty() ? askOpenPath(window, Filing::tr("Choose the Input"), filing.folder()) : "";
    if (typed.isEmpty() && path.isEmpty()) {
        return false;
    }
    try {
        const auto read = resultOfErrand(window, Filing::tr("Reading the input…"), [=, &format](const Task& task) {
            return importQueries(format, path.isEmpty() ? typed.toStdString() : DiskVersion::read(path, task).second);
        });
        if (!read) {
            return false;
        }
        const std::vector<Query>& queries = *read;
        QStringList titles;
        for (const Query& query : queries) {
            titles << toQString(query.puzzle.title);
        }
        const std::optional<int> chosen =
            queries.size() == 1 ? 0 : askEntry(window, Filing::tr("This input holds several queries. Open:"), titles);
        return chosen && filing.import({.puzzle = queries[*chosen].puzzle,
                                        .warnings = queries.front().warnings,
                                        .form = "a judge's input"});
    } catch (const std::exception& error) {
        showError(window, Filing::tr("The input cannot be read."), error);
        return false;
    }
}

} // namespace

void importJudgeInput(QWidget* window, Filing& filing) {
    FormDialog dialog(window, Filing::tr("Import a Judge's Input"), Filing::tr("Import"));
    const QComboBox* format = dialog.addChoice("format", Filing::tr("&Problem:"), judgeNames());
    auto* input = new QPlainTextEdit;
    input->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    input->setTabChangesFocus(true);
    dialog.addRow("input", Filing::tr("&Input:"), input);
    dialog.addNote(Filing::tr("Paste the input here, or leave this empty to choose a file."));
    while (dialog.exec() == QDialog::Accepted &&
           !importOne(window, filing, allJudgeFormats()[format->currentIndex()], input->toPlainText())) {
    }
}

} // namespace chessplan::ui
