#include "ui/window/filing.hpp"

#include "core/base/text.hpp"
#include "core/board/replay.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/dialogs/waiting.hpp"
#include "ui/document/preferences.hpp"
#include "ui/export/file_names.hpp"
#include "ui/render/strings.hpp"

#include <QApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace chessplan::ui {
namespace {

/// A bare board replaces the board of a file, not what its author wrote about it.
void keepNotes(const Puzzle& from, Puzzle& to) {
    to.title = to.title.empty() ? from.title : to.title;
    to.comments = to.comments.empty() ? from.comments : to.comments;
    to.tags = from.tags;
    if (to.unknownKeys.empty()) {
        std::ranges::copy_if(from.unknownKeys, std::back_inserter(to.unknownKeys), [&](const auto& entry) {
            const OptionSpec* option = kindOf(to).findOption(entry.first);
            return !option || option->formatVersion > 1;
        });
    }
}

/// Empty unless the stored plan is illegal.
QString storedPlanWarning(const Puzzle& puzzle) {
    Position position = kindOf(puzzle).start(puzzle);
    const std::optional<IllegalMove> illegal = replay(position, puzzle.plan);
    return illegal ? Filing::tr("The stored plan is illegal from %1.").arg(toQString(illegal->message())) : QString();
}

/// Unlike toLocalFile(), it keeps bytes that are not UTF-8.
QString pathOfUrl(QUrl url) {
    if (url.host() == u"localhost") {
        url.setHost({});
    }
    const QByteArray bytes = QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1());
    return url.host().isEmpty() && !bytes.isValidUtf8() ? fromPath(bytes.toStdString()) : url.toLocalFile();
}

} // namespace

/// Puzzles as read, with their file if they have one, and the words for the notice. It is made off the UI thread.
struct Filing::Reading {
    explicit Reading(std::vector<ReadResult> results, DiskVersion from = {})
        : version(std::move(from)),
          summary(toQString(results.size() == 1
                                ? results.front().summary()
                                : Message("Read as a collection of {}", counted(std::ssize(results), "puzzle")))) {
        version.isPuzzleFile = results.front().isPuzzleFile;
        for (const ReadResult& result : results) {
            if (const QString illegal = storedPlanWarning(result.puzzle); !illegal.isEmpty()) {
                warn(results.size() == 1 ? illegal : onLine(result.planLine, illegal));
            }
            if (const std::optional<Puzzle::Unread>& unread = result.puzzle.unread) {
                warn(onLine(result.boardLine, toQString(unread->cause)));
            }
            for (const Warning& warning : result.warnings) {
                warn(onLine(warning.line, toQString(warning.text)));
            }
        }
        puzzles = puzzlesOf(std::move(results));
    }

    static QString onLine(int line, const QString& text) { return tr("Line %1: %2").arg(line).arg(text); }

    void warn(const QString& text) {
        constexpr int kMostListed = 100;
        if (warningCount++ < kMostListed) {
            warnings << text;
        }
    }

    Collection puzzles;
    DiskVersion version;
    QString summary;
    QStringList warnings;
    int warningCount = 0;
};

Filing::Filing(Session& session, QWidget* window) : session_(session), window_(window) {
    connect(&file_, &DocumentFile::pathChanged, this, &Filing::nameChanged);
    connect(&document_, &Document::changed, this, &Filing::nameChanged);
    connect(&file_, &DocumentFile::changedOnDisk, this, &Filing::onChangedOnDisk, Qt::QueuedConnection);
    connect(&file_, &DocumentFile::vanished, this,
            [this] { emit noticed(tr("“%1” is no longer on the disk. Save to write it again.").arg(displayName())); });
    connect(&recovery_, &Recovery::failed, this, [this](const QString& cause) {
        emit noticed(tr("Unsaved work would not survive a crash: %1").arg(cause));
    });
    connect(&session.attempt(), &Attempt::movesChanged, this,
            [this] { recovery_.keepAttempt(session_.attempt().played().solution, session_.attempt().side()); });
    connect(this, &Filing::noticed, this, [this] { offerUndo(nullptr); });
    connect(&document_.history(), &QUndoStack::indexChanged, this, [this] {
        // After an edit the notice stays, or the board would move under the pointer.
        if (undo_ && document_.history().canRedo()) {
            emit noticed({});
        }
        offerUndo(nullptr);
    });
}

QString Filing::displayName() const {
    constexpr int kLongestTitle = 80;
    if (!file_.path().isEmpty()) {
        return shownName(file_.path());
    }
    const std::string& title = document_.puzzle().title;
    return title.empty() ? tr("Untitled") : toQString(printable(title)).left(kLongestTitle);
}

QString Filing::folder() const {
    const QString path = file_.path().isEmpty() ? preferences::recentFiles().value(0) : file_.path();
    std::error_code deleted;
    return fromPath(path.isEmpty() ? std::filesystem::current_path(deleted) : toPath(path).parent_path());
}

QString Filing::stem() const {
    const QRegularExpression unsafe(QStringLiteral("[^\\w-]+"), QRegularExpression::UseUnicodePropertiesOption);
    return file_.path().isEmpty() ? displayName().toLower().replace(unsafe, QStringLiteral("-"))
                                  : QFileInfo(file_.path()).completeBaseName();
}

QString Filing::suggestedStem() const {
    return fromPath(toPath(folder()) / toPath(stem()));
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
    file_.attach({});
    document_.reset(std::move(puzzle));
    emit noticed({});
    return true;
}

bool Filing::import(ReadResult result) {
    if (!mayDiscard()) {
        return false;
    }
    replaceDocument(Reading({std::move(result)}), true);
    return true;
}

std::optional<Filing::Reading> Filing::read(const QString& doing, const Source& source, std::string_view kind) {
    // Kept for a second parse, since a pipe can be read only once.
    const auto input = std::make_shared<std::optional<Source::result_type>>();
    const auto parseAs = [&](std::string_view id) {
        return resultOfErrand(window_, doing, [source, input, id = std::string(id)](const Task& task) {
            const auto& [version, bytes] = *input ? **input : input->emplace(source(task));
            task.reach(0, 0);
            return Reading(readCollection(bytes, id), version);
        });
    };
    try {
        return parseAs(kind);
    } catch (const KindNeeded&) {
        const PuzzleKind* chosen = askKind(window_, document_.kind());
        return chosen ? parseAs(chosen->id) : std::nullopt;
    }
}

std::optional<Filing::Reading> Filing::readPath(const QString& path, std::string_view kind) {
    return read(tr("Reading %1…").arg(shownName(path)), std::bind_front(&DiskVersion::read, path), kind);
}

void Filing::replaceDocument(const Reading& reading, bool isNoticed) {
    const auto undo = [this, puzzles = document_.contents(), index = document_.index(), version = file_.version(),
                       wasModified = document_.isModified()] {
        file_.attach(version);
        document_.reset(*puzzles, index);
        if (wasModified) {
            document_.history().resetClean();
        }
    };
    emit noticed({});
    file_.attach(reading.version);
    document_.reset(reading.puzzles);
    emit replaced();
    if (isNoticed || reading.warningCount > 0) {
        notice(reading, undo);
    }
}

void Filing::editDocument(const Reading& reading, bool isNoticed, const std::function<void()>& change) {
    const std::shared_ptr<const Collection> before = document_.contents();
    const std::function<void()> undo = [this] { document_.history().undo(); };
    change();
    if (isNoticed || reading.warningCount > 0) {
        notice(reading, document_.contents() == before ? nullptr : undo);
    } else {
        emit noticed({});
    }
}

void Filing::notice(const Reading& reading, std::function<void()> undo) {
    emit noticed(reading.summary, reading.warnings, reading.warningCount);
    offerUndo(std::move(undo));
}

void Filing::offerUndo(std::function<void()> undo) {
    undo_ = std::move(undo);
    emit undoOffered(undo_ != nullptr);
}

void Filing::undoNoticed() {
    if (const std::function<void()> undo = undo_) {
        emit noticed({});
        undo();
    }
}

bool Filing::open(const QString& path, std::string_view kind, For user) {
    try {
        std::optional<Reading> reading = readPath(path, kind);
        const bool wasModified = document_.isModified();
        if (!reading || !mayDiscard()) {
            return false;
        }
        // Saving, just now, may have written this very file, under any of its names.
        if (wasModified && !document_.isModified()) {
            const auto changed = resultOfErrand(window_, tr("Reading %1…").arg(shownName(path)),
                                                std::bind_front(&DiskVersion::changedDigest, reading->version));
            if (changed && !changed->isEmpty()) {
                reading = readPath(path, kind);
            }
            if (!changed || !reading) {
                return false;
            }
        }
        preferences::addRecentFile(reading->version.path);
        const bool isAnotherForm = !reading->version.isPuzzleFile;
        replaceDocument(*reading, isAnotherForm);
        if (user == For::Pupil || opensForPupils(*document_.contents())) {
            session_.setMode(Mode::Try); // so that leaving the lesson shows no solution
            emit openedForPupils();
        }
        return true;
    } catch (const std::exception& error) {
        showError(window_, tr("“%1” cannot be opened.").arg(shownName(path)), error);
        return false;
    }
}

void Filing::askAndOpen(For user) {
    if (const QString path = askOpenPath(window_, tr("Open"), folder(), puzzleFileFilter()); !path.isEmpty()) {
        open(path, {}, user);
    }
}

void Filing::askAndAdd() {
    Collection added;
    QStringList warnings;
    int warningCount = 0;
    for (const QString& path : askOpenPaths(window_, tr("Add Puzzles"), folder(), puzzleFileFilter())) {
        try {
            const std::optional<Reading> reading = readPath(path, {});
            if (!reading) {
                return;
            }
            std::ranges::copy(reading->puzzles, std::back_inserter(added));
            for (const QString& warning : reading->warnings) {
                warnings << shownName(path) + ": " + warning;
            }
            warningCount += reading->warningCount;
        } catch (const std::exception& error) {
            return showError(window_, tr("“%1” cannot be opened.").arg(shownName(path)), error);
        }
    }
    if (!added.empty()) {
        document_.insert(tr("add puzzles"), added);
        emit noticed(toQString({"Added {}", counted(std::ssize(added), "puzzle")}), warnings, warningCount);
    }
}

void Filing::take(const QMimeData& data) {
    // Later, so that the source of a drop does not wait for a dialog.
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        QTimer::singleShot(0, this, [this, url] { open(pathOfUrl(url)); });
    } else {
        QTimer::singleShot(0, this, [this, text = data.text()] { paste(text); });
    }
}

void Filing::paste(const QString& text) {
    const auto source = [text](const Task& /*task*/) { return std::pair(DiskVersion(), text.toStdString()); };
    try {
        if (std::optional<Reading> reading = read(tr("Reading the text…"), source, {})) {
            if (reading->puzzles.size() > 1) {
                return editDocument(*reading, true, [&] { document_.insert(tr("paste"), reading->puzzles); });
            }
            Puzzle pasted = *reading->puzzles.front();
            if (!reading->version.isPuzzleFile && (!file_.path().isEmpty() || document_.count() > 1)) {
                keepNotes(document_.puzzle(), pasted);
            }
            if (!reading->version.isPuzzleFile && pasted.board.pieceSet().invented().empty()) {
                for (const ItemType& type : document_.puzzle().board.pieceSet().invented()) {
                    definePiece(pasted, type.symbol, type.moves);
                }
            }
            editDocument(*reading, true,
                         [&] { document_.edit(tr("paste"), [&](Puzzle& puzzle) { puzzle = pasted; }); });
        }
    } catch (const std::exception& error) {
        showError(window_, tr("That text cannot be read as a board."), error);
    }
}

bool Filing::save() {
    if (!file_.canSaveInPlace()) {
        return saveAs();
    }
    const std::optional<QByteArray> changed = resultOfErrand(
        window_, tr("Saving %1…").arg(displayName()), std::bind_front(&DiskVersion::changedDigest, file_.version()));
    if (!changed || changed->isEmpty()) {
        return changed && saveTo(file_.path());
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
    if (!path.isEmpty() &&
        write(path, std::make_shared<const Collection>(1, std::make_shared<const Puzzle>(std::move(copy))))) {
        emit said(tr("Saved %1. Please send it with a bug report.").arg(shownName(path)));
    }
}

std::optional<DiskVersion> Filing::write(const QString& path, const std::shared_ptr<const Collection>& puzzles) {
    try {
        return resultOfErrand(window_, tr("Saving %1…").arg(shownName(path)),
                              [path, puzzles](const Task& task) { return DiskVersion::write(path, *puzzles, task); });
    } catch (const std::exception& error) {
        showError(window_, tr("The puzzle was not saved."), error);
        return std::nullopt;
    }
}

bool Filing::saveTo(const QString& path) {
    const std::shared_ptr<const Collection> puzzles = document_.contents();
    const std::optional<DiskVersion> version = write(path, puzzles);
    // Work in the background, such as the generator, may have replaced the puzzle meanwhile.
    if (!version || document_.contents() != puzzles) {
        return false;
    }
    file_.attach(*version);
    document_.history().setClean();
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
    if (!file_.hasChangedOnDisk()) {
        return;
    }
    file_.markOutOfDate();
    if (file_.hasUnsavedEdits() && askChoice(window_, tr("Another program has changed “%1”.").arg(displayName()),
                                             tr("Reloading replaces your unsaved edits; Undo brings them back."),
                                             {tr("&Reload"), tr("&Keep Mine")}) != 0) {
        return;
    }
    try {
        const std::optional<Reading> reading =
            readPath(file_.path(), file_.canSaveInPlace() ? "" : document_.puzzle().kind);
        if (reading) {
            file_.attach(reading->version);
            editDocument(*reading, false,
                         [&] { document_.rearrange(tr("reload"), reading->puzzles, document_.index()); });
            document_.history().setClean();
            emit said(tr("Reloaded %1, which another program changed.").arg(displayName()));
        }
    } catch (const std::exception& error) {
        emit noticed(tr("The file has changed on disk, and cannot be read. %1").arg(causeOf(error)));
    }
}

void Filing::offerRecovery() {
    const QString doing = tr("Looking for unsaved work…");
    const auto claim = [](const Task& /*task*/) { return RecoveryCopy::claimOrphan(); };
    while (const std::shared_ptr<RecoveryCopy> copy = resultOfErrand(window_, doing, claim).value_or(nullptr)) {
        const QString name = copy->originalPath().isEmpty() ? tr("an unsaved puzzle") : shownPath(copy->originalPath());
        QString detail =
            tr("It is from %1, as of %2.").arg(name, QLocale().toString(copy->written(), QLocale::ShortFormat));
        if (copy->mayBeInUse()) {
            detail += u' ' + tr("It may still be in use in another window, perhaps on another computer.");
        }
        const int choice = askChoice(window_, tr("Chessplan did not close properly. Restore your unsaved work?"),
                                     detail, {tr("&Restore"), tr("&Discard"), tr("&Later")});
        if (choice == 0) {
            restore(copy);
        }
        if (choice != 1 || !runErrand(window_, doing, [copy](const Task& /*task*/) { copy->remove(); })) {
            return;
        }
    }
}

void Filing::restore(const std::shared_ptr<const RecoveryCopy>& copy) {
    try {
        const auto restored =
            resultOfErrand(window_, tr("Restoring your work…"), std::bind_front(&RecoveryCopy::read, copy));
        if (!restored || !mayDiscard()) {
            return;
        }
        const auto& [work, original] = *restored;
        emit noticed({});
        file_.attach(original);
        document_.reset(*work.puzzles, work.index);
        emit replaced();
        if (work.isEdited) {
            document_.history().resetClean();
        }
        if (!work.attempt.empty() && session_.canTry()) {
            session_.setMode(Mode::Try);
            session_.attempt().setSide(work.side);
            session_.attempt().load(work.attempt);
        }
        recovery_.supersede(copy);
    } catch (const std::exception& error) {
        showError(window_, tr("“%1” cannot be opened.").arg(shownPath(copy->path())), error);
    }
}

} // namespace chessplan::ui
