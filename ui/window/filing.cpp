#include "ui/window/filing.hpp"

#include "core/base/text.hpp"
#include "core/board/replay.hpp"
#include "core/format/writer.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/document/preferences.hpp"
#include "ui/export/atomic_device.hpp"
#include "ui/render/strings.hpp"

#include <QApplication>
#include <QFileDialog>
#include <QRegularExpression>

namespace chessplan::ui {
namespace {

/// A bare board replaces the board of a file, not what its author wrote about it.
void keepNotes(const Puzzle& from, Puzzle& to) {
    to.title = to.title.empty() ? from.title : to.title;
    to.comments = to.comments.empty() ? from.comments : to.comments;
    if (to.unknownKeys.empty()) {
        std::ranges::copy_if(from.unknownKeys, std::back_inserter(to.unknownKeys),
                             [&](const auto& entry) { return !kindOf(to).findOption(entry.first); });
    }
}

/// Empty unless the stored plan is illegal.
QString storedPlanWarning(const Puzzle& puzzle) {
    Position position = kindOf(puzzle).start(puzzle);
    const std::optional<IllegalMove> illegal = replay(position, puzzle.plan);
    return illegal ? Filing::tr("The stored plan is illegal from %1.").arg(toQString(illegal->message())) : QString();
}

} // namespace

Filing::Filing(Document& document, QWidget* window) : document_(document), window_(window) {
    connect(&file_, &DocumentFile::pathChanged, this, &Filing::nameChanged);
    connect(&document, &Document::changed, this, &Filing::nameChanged);
    connect(&file_, &DocumentFile::changedOnDisk, this, &Filing::onChangedOnDisk, Qt::QueuedConnection);
    connect(&file_, &DocumentFile::vanished, this,
            [this] { emit noticed(tr("“%1” is no longer on the disk. Save to write it again.").arg(displayName())); });
    connect(&recovery_, &Recovery::failed, this, [this](const QString& cause) {
        emit noticed(tr("Unsaved work would not survive a crash: %1").arg(cause));
    });
}

QString Filing::displayName() const {
    constexpr int kLongestTitle = 80;
    if (!file_.path().isEmpty()) {
        return QFileInfo(file_.path()).fileName();
    }
    const std::string& title = document_.puzzle().title;
    return title.empty() ? tr("Untitled") : toQString(printable(title)).left(kLongestTitle);
}

QString Filing::folder() const {
    const QString path = file_.path().isEmpty() ? preferences::recentFiles().value(0) : file_.path();
    return path.isEmpty() ? QDir::currentPath() : QFileInfo(path).absolutePath();
}

QString Filing::suggestedStem() const {
    const QRegularExpression unsafe(QStringLiteral("[^\\w-]+"), QRegularExpression::UseUnicodePropertiesOption);
    return QDir(folder()).filePath(file_.path().isEmpty() ? displayName().toLower().replace(unsafe, QStringLiteral("-"))
                                                          : QFileInfo(file_.path()).completeBaseName());
}

bool Filing::mayDiscard() {
    if (!document_.isModified()) {
        return true;
    }
    const int choice = askChoice(window_, tr("Save the changes to “%1”?").arg(displayName()), {},
                                 {tr("&Save"), tr("&Discard"), tr("Cancel")});
    return choice == 0 ? save() : choice == 1;
}

bool Filing::start(Puzzle puzzle) {
    if (!mayDiscard()) {
        return false;
    }
    file_.detach();
    document_.reset(std::move(puzzle));
    emit noticed({});
    return true;
}

std::optional<ReadResult> Filing::read(std::string_view bytes, std::string_view kind) {
    try {
        return readPuzzle(bytes, kind);
    } catch (const KindNeeded&) {
        const PuzzleKind* chosen = askKind(window_, document_.kind());
        return chosen ? std::optional(readPuzzle(bytes, chosen->id)) : std::nullopt;
    }
}

void Filing::noticeWarnings(const ReadResult& result) {
    constexpr std::size_t kMostShown = 3;
    QStringList lines;
    for (const Warning& warning : std::span(result.warnings).first(std::min(result.warnings.size(), kMostShown))) {
        lines << tr("Line %1: %2").arg(warning.line).arg(toQString(warning.text));
    }
    if (result.warnings.size() > kMostShown) {
        lines << tr("And %1 more.").arg(result.warnings.size() - kMostShown);
    }
    lines << storedPlanWarning(document_.puzzle());
    emit noticed(lines.join(u'\n').trimmed());
}

bool Filing::open(const QString& path, std::string_view kind) {
    try {
        std::string bytes = readFile(toPath(path));
        std::optional<ReadResult> result = read(bytes, kind);
        if (!result || !mayDiscard()) {
            return false;
        }
        // Saving, just now, may have written this very file.
        if (QFileInfo(path) == QFileInfo(file_.path())) {
            bytes = readFile(toPath(path));
            result = readPuzzle(bytes, result->isPuzzleFile ? kind : result->puzzle.kind);
        }
        file_.attach(path, bytes, result->isPuzzleFile);
        document_.reset(std::move(result->puzzle));
        preferences::addRecentFile(file_.path());
        noticeWarnings(*result);
        return true;
    } catch (const std::exception& error) {
        showError(window_, tr("“%1” cannot be opened.").arg(QFileInfo(path).fileName()), error);
        return false;
    }
}

void Filing::askAndOpen() {
    const QString filter = tr("Puzzles and boards (*.chessplan *.txt *.fen *.csv *.tsv *.json);;All files (*)");
    if (const QString path = QFileDialog::getOpenFileName(window_, tr("Open"), folder(), filter); !path.isEmpty()) {
        open(path);
    }
}

void Filing::take(const QMimeData& data) {
    // Later, so that the source of a drop does not wait for a dialog.
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        QTimer::singleShot(0, this, [this, url] { open(url.toLocalFile()); });
    } else {
        QTimer::singleShot(0, this, [this, text = data.text()] { paste(text); });
    }
}

void Filing::paste(const QString& text) {
    try {
        if (std::optional<ReadResult> result = read(text.toStdString(), {})) {
            if (!result->isPuzzleFile && !file_.path().isEmpty()) {
                keepNotes(document_.puzzle(), result->puzzle);
            }
            document_.edit(tr("paste"), [&](Puzzle& puzzle) { puzzle = result->puzzle; });
            noticeWarnings(*result);
        }
    } catch (const std::exception& error) {
        showError(window_, tr("That text cannot be read as a board."), error);
    }
}

bool Filing::save() {
    if (!file_.canSaveInPlace()) {
        return saveAs();
    }
    if (!file_.differsOnDisk()) {
        return saveTo(file_.path());
    }
    const int choice =
        askChoice(window_, tr("Another program has changed “%1”.").arg(displayName()),
                  tr("Overwriting it loses those changes."), {tr("Save &As…"), tr("&Overwrite"), tr("Cancel")});
    return choice == 0 ? saveAs() : choice == 1 && saveTo(file_.path());
}

bool Filing::saveAs() {
    const QString path =
        askSavePath(window_, tr("Save As"), suggestedStem() + ".chessplan", tr("Puzzles (*.chessplan)"));
    return !path.isEmpty() && saveTo(path);
}

void Filing::saveRefutation(const Solution& refuted) {
    Puzzle copy = document_.puzzle();
    copy.plan = refuted.refutation.value_or(copy.plan);
    copy.addComment(' ' + refuted.reason().summary.text());
    const QString path = askSavePath(window_, tr("Save the Board and Plan"), suggestedStem() + "-bug.chessplan",
                                     tr("Puzzles (*.chessplan)"));
    if (path.isEmpty()) {
        return;
    }
    try {
        writeFileAtomically(toPath(path), writePuzzle(copy));
        emit said(tr("Saved %1. Please send it with a bug report.").arg(QFileInfo(path).fileName()));
    } catch (const std::exception& error) {
        showError(window_, tr("The puzzle was not saved."), error);
    }
}

bool Filing::saveTo(const QString& path) {
    try {
        file_.save(path);
    } catch (const std::exception& error) {
        showError(window_, tr("The puzzle was not saved."), error);
        return false;
    }
    preferences::addRecentFile(file_.path());
    emit noticed(storedPlanWarning(document_.puzzle()));
    emit said(tr("Saved %1.").arg(displayName()));
    return true;
}

void Filing::onChangedOnDisk() {
    constexpr int kRetryMilliseconds = 300;
    if (QApplication::activeModalWidget()) {
        QTimer::singleShot(kRetryMilliseconds, this, &Filing::onChangedOnDisk);
        return;
    }
    if (!file_.differsOnDisk()) {
        return;
    }
    file_.markOutOfDate();
    if (file_.hasUnsavedEdits() && askChoice(window_, tr("Another program has changed “%1”.").arg(displayName()),
                                             tr("Reloading replaces your unsaved edits; Undo brings them back."),
                                             {tr("&Reload"), tr("&Keep Mine")}) != 0) {
        return;
    }
    try {
        const std::string bytes = readFile(toPath(file_.path()));
        const ReadResult result = readPuzzle(bytes, file_.canSaveInPlace() ? "" : document_.puzzle().kind);
        file_.attach(file_.path(), bytes, result.isPuzzleFile);
        document_.edit(tr("reload"), [&](Puzzle& puzzle) { puzzle = result.puzzle; });
        document_.history().setClean();
        noticeWarnings(result);
        emit said(tr("Reloaded %1, which another program changed.").arg(displayName()));
    } catch (const std::exception& error) {
        emit noticed(tr("The file has changed on disk, and cannot be read. %1").arg(causeOf(error)));
    }
}

void Filing::offerRecovery() {
    while (std::unique_ptr<RecoveryCopy> copy = RecoveryCopy::claimOrphan()) {
        const QString name = copy->originalPath().isEmpty() ? tr("an unsaved puzzle") : copy->originalPath();
        const int choice = askChoice(
            window_, tr("Chessplan did not close properly. Restore your unsaved work?"),
            tr("It is from %1, as of %2.").arg(name, QLocale().toString(copy->written(), QLocale::ShortFormat)),
            {tr("&Restore"), tr("&Discard"), tr("&Later")});
        if (choice != 1) {
            if (choice == 0) {
                restore(std::move(copy));
            }
            return;
        }
        copy->remove();
    }
}

void Filing::restore(std::unique_ptr<RecoveryCopy> copy) {
    try {
        if (!start(copy->read())) {
            return;
        }
    } catch (const std::exception& error) {
        showError(window_, tr("“%1” cannot be opened.").arg(copy->path()), error);
        return;
    }
    file_.attachUnseen(copy->originalPath(), copy->written());
    document_.history().resetClean();
    recovery_.adopt(std::move(copy));
}

} // namespace chessplan::ui
