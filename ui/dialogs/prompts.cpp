#include "ui/dialogs/prompts.hpp"

#include "core/import/input_error.hpp"
#include "core/platform/files.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/dialogs/waiting.hpp"
#include "ui/export/file_names.hpp"
#include "ui/render/strings.hpp"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace chessplan::ui {
namespace {

void setPlainText(QMessageBox& box, const QString& first, const QString& second) {
    // One label for both, as the informative text is always searched for markup.
    box.setTextFormat(Qt::PlainText);
    box.setText(second.isEmpty() ? first : first + "\n\n" + second);
    box.setWindowTitle(QStringLiteral("Chessplan"));
}

/// The real name of a file that a dialog has given. Empty on Cancel.
QString findChosen(QWidget* parent, const QString& chosen) {
    const auto find = [chosen](const Task& /*task*/) { return findLossyPath(chosen); };
    return resultOfErrand(parent, FormDialog::tr("Looking for %1…").arg(shownName(chosen)), find).value_or(QString());
}

} // namespace

QString causeOf(const std::exception& error) {
    const auto* input = dynamic_cast<const InputError*>(&error);
    const QString cause = toQString(messageOf(error));
    return input ? FormDialog::tr("Line %1: %2").arg(input->line()).arg(cause) : cause;
}

void showError(QWidget* parent, const QString& what, const QString& cause) {
    QMessageBox box(parent);
    box.setIcon(QMessageBox::Warning);
    setPlainText(box, what, cause);
    box.exec();
}

int askChoice(QWidget* parent, const QString& question, const QString& detail, const QStringList& buttons, int usual) {
    QMessageBox box(parent);
    box.setIcon(QMessageBox::Question);
    setPlainText(box, question, detail);
    QList<QAbstractButton*> added;
    for (const QString& text : buttons) {
        added << box.addButton(text, QMessageBox::ActionRole);
    }
    box.setDefaultButton(static_cast<QPushButton*>(added[usual]));
    box.setEscapeButton(added.back());
    box.exec();
    return static_cast<int>(added.contains(box.clickedButton()) ? added.indexOf(box.clickedButton())
                                                                : added.size() - 1);
}

std::optional<int> askEntry(QWidget* parent, const QString& question, const QStringList& entries, int current) {
    FormDialog dialog(parent, QStringLiteral("Chessplan"), FormDialog::tr("OK"));
    const QComboBox* choice = dialog.addChoice("entry", question, entries, current);
    dialog.form().setRowWrapPolicy(QFormLayout::WrapAllRows);
    return dialog.exec() == QDialog::Accepted ? std::optional(choice->currentIndex()) : std::nullopt;
}

const PuzzleKind* askKind(QWidget* parent, const PuzzleKind& suggestion) {
    QStringList names;
    for (const PuzzleKind& kind : allKinds()) {
        names << toQString(kind.name);
    }
    const std::optional<int> index =
        askEntry(parent, FormDialog::tr("This board does not say which puzzle it is. Open it as:"), names,
                 static_cast<int>(&suggestion - allKinds().data()));
    return index ? &allKinds()[*index] : nullptr;
}

std::optional<Size> askSize(QWidget* parent, Size current) {
    FormDialog dialog(parent, FormDialog::tr("Board Size"), FormDialog::tr("Resize"));
    QSpinBox* width = dialog.addNumber("width", FormDialog::tr("&Width:"), 1, kMaxSide, current.width);
    const QSpinBox* height = dialog.addNumber("height", FormDialog::tr("&Height:"), 1, kMaxSide, current.height);
    dialog.addNote(FormDialog::tr("Each side may be from 1 to %1. Every square keeps its name.").arg(kMaxSide));
    width->selectAll();
    return dialog.exec() == QDialog::Accepted ? std::optional(Size{width->value(), height->value()}) : std::nullopt;
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& folder, const QString& filter) {
    return findChosen(parent, QFileDialog::getOpenFileName(parent, title, lossyPath(folder), filter));
}

QString puzzleFileFilter() {
    return toQString(Message("Puzzles and boards (*.chessplan *.txt *.fen *.pgn *.csv *.tsv *.json);;All files (*)"));
}

QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& folder, const QString& filter) {
    QStringList paths = QFileDialog::getOpenFileNames(parent, title, lossyPath(folder), filter);
    for (QString& path : paths) {
        if (path = findChosen(parent, path); path.isEmpty()) {
            return {};
        }
    }
    return paths;
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter) {
    // A desktop's own dialog would ask about the name as typed, which is not always the one that is written.
    for (QString path = suggestion;;) {
        const QString offered = path.section(u'/', -1);
        path = QFileDialog::getSaveFileName(parent, title, lossyPath(path), filter, nullptr,
                                            QFileDialog::DontConfirmOverwrite);
        if (path.isEmpty()) {
            return {};
        }
        if (const QString name = path.section(u'/', -1); name == lossyPath(offered)) {
            path = path.chopped(name.size()) + offered;
        } else if (!name.contains(u'.')) {
            path += u'.' + QFileInfo(suggestion).suffix();
        }
        const auto found = resultOfErrand(parent, FormDialog::tr("Looking for %1…").arg(shownName(path)),
                                          [path](const Task& /*task*/) {
                                              const QString real = findLossyPath(path);
                                              return std::pair(real, stampOf(toPath(real)).has_value());
                                          });
        if (!found) {
            return {};
        }
        const auto& [real, exists] = *found;
        if (!exists || askChoice(parent, FormDialog::tr("“%1” already exists. Replace it?").arg(shownName(real)), {},
                                 {FormDialog::tr("&Replace"), FormDialog::tr("Cancel")}, 1) == 0) {
            return real;
        }
    }
}

} // namespace chessplan::ui
