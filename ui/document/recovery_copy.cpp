#include "ui/document/recovery_copy.hpp"

#include "core/format/collection.hpp"
#include "core/format/writer.hpp"
#include "core/platform/files.hpp"
#include "ui/export/file_names.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace chessplan::ui {
namespace {

constexpr const char* kPuzzlePart = ".chessplan";
constexpr const char* kOriginPart = ".origin";
/// The puzzle again, with the attempt as its plan, and these comments where they apply.
constexpr const char* kAttemptPart = ".attempt";
constexpr std::string_view kUneditedNote = " the puzzle is unedited";
constexpr std::string_view kSecondSideNote = " the person moves second";
/// Lines as QLockFile has them, which release 1 used: the process, the program and the machine.
constexpr const char* kLockPart = ".lock";

QString recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

} // namespace

RecoveryCopy::RecoveryCopy(std::filesystem::path stem) : stem_(std::move(stem)), lock_(part(kLockPart)) {}

std::shared_ptr<RecoveryCopy> RecoveryCopy::create() {
    const std::filesystem::path folder = toPath(recoveryFolder());
    makePrivateFolder(folder);
    auto copy = std::make_shared<RecoveryCopy>(folder / toPath(QUuid::createUuid().toString(QUuid::WithoutBraces)));
    copy->lock_.sign(fmt::format("{}\nchessplan\n{}\n", QCoreApplication::applicationPid(),
                                 QSysInfo::machineHostName().toStdString()));
    return copy;
}

std::shared_ptr<RecoveryCopy> RecoveryCopy::claimOrphan() {
    const QDir folder(recoveryFolder());
    for (const QFileInfo& file : folder.entryInfoList({u'*' + QString(kPuzzlePart)}, QDir::Files, QDir::Time)) {
        makePrivateFolder(toPath(folder.path())); // release 1 left it open
        auto copy = std::make_shared<RecoveryCopy>(toPath(folder.filePath(file.completeBaseName())));
        const std::optional<FileStamp> stamp = stampOf(copy->part(kPuzzlePart));
        if (stamp && copy->lock_.state() != FileLock::State::Taken) {
            const QString machine = QString::fromStdString(copy->readPart(kLockPart)).section(u'\n', 2, 2);
            copy->mayBeInUse_ = copy->lock_.state() == FileLock::State::Unknown ||
                                (!machine.isEmpty() && machine != QSysInfo::machineHostName());
            copy->originalPath_ = fromPath(copy->readPart(kOriginPart));
            copy->written_ = stamp->written;
            return copy;
        }
    }
    return nullptr;
}

std::string RecoveryCopy::readPart(const char* ending) const {
    try {
        return readFile(part(ending));
    } catch (const FileError&) {
        return {};
    }
}

void RecoveryCopy::readAttempt(UnsavedWork& work) const {
    try {
        Puzzle tried = readPuzzle(readPart(kAttemptPart)).puzzle;
        const auto found =
            std::ranges::find_if(*work.puzzles, [&](const auto& each) { return tried.asksTheSame(*each); });
        if (found != work.puzzles->end()) {
            work.index = static_cast<int>(found - work.puzzles->begin());
            work.attempt = std::move(tried.plan);
            work.isEdited = tried.comments.find(kUneditedNote) == std::string::npos;
            work.side = tried.comments.find(kSecondSideNote) == std::string::npos ? Winner::First : Winner::Second;
        }
    } catch (const InputError&) { // there is none, or it is damaged, which must not cost the puzzle
    }
}

std::pair<UnsavedWork, DiskVersion> RecoveryCopy::read(const Task& task) const {
    const std::string bytes = DiskVersion::read(path(), task).second;
    UnsavedWork work{.puzzles = std::make_shared<const Collection>(puzzlesOf(readCollection(bytes)))};
    readAttempt(work);
    DiskVersion original{.path = originalPath_, .isPuzzleFile = true};
    if (!originalPath_.isEmpty()) {
        if (const std::optional<FileStamp> stamp = stampOf(toPath(originalPath_));
            stamp && stamp->written <= written_) {
            original.digest = original.changedDigest(task);
        } else {
            work.isEdited = true;
        }
    }
    return {std::move(work), original};
}

void RecoveryCopy::write(const UnsavedWork& work, const QString& originalPath) {
    if (originalPath != originalPath_) {
        writeFileAtomically(part(kOriginPart), toPath(originalPath).string(), Readers::Owner);
        originalPath_ = originalPath;
    }
    if (work.attempt.empty()) {
        std::error_code absent;
        std::filesystem::remove(part(kAttemptPart), absent);
    } else {
        Puzzle tried = *(*work.puzzles)[work.index];
        tried.plan = work.attempt;
        tried.comments.clear();
        if (!work.isEdited) {
            tried.addComment(kUneditedNote);
        }
        if (work.side == Winner::Second) {
            tried.addComment(kSecondSideNote);
        }
        writeFileAtomically(part(kAttemptPart), writePuzzle(tried), Readers::Owner);
    }
    writeFileAtomically(part(kPuzzlePart), writeCollection(*work.puzzles), Readers::Owner);
}

void RecoveryCopy::remove() const {
    for (const char* ending : {kPuzzlePart, kOriginPart, kAttemptPart, kLockPart}) {
        std::error_code absent;
        std::filesystem::remove(part(ending), absent);
    }
}

QString RecoveryCopy::path() const {
    return fromPath(part(kPuzzlePart));
}

QDateTime RecoveryCopy::written() const {
    return QDateTime::fromSecsSinceEpoch(std::chrono::floor<std::chrono::seconds>(written_).count());
}

} // namespace chessplan::ui
