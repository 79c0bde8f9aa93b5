#include "ui/document/recovery.hpp"

#include "core/format/reader.hpp"
#include "core/format/writer.hpp"
#include "ui/export/atomic_device.hpp"
#include "ui/render/strings.hpp"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace chessplan::ui {
namespace {

/// The most work that a crash can cost; it spares the disk during a drag.
constexpr int kCopyDelayMilliseconds = 200;

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"};
}

} // namespace

RecoveryCopy::RecoveryCopy(QString stem) : stem_(std::move(stem)), lock_(stem_ + ".lock") {
    lock_.setStaleLockTime(0); // only its owner's death frees a lock, never its age
}

std::unique_ptr<RecoveryCopy> RecoveryCopy::lock(const QString& stem) {
    auto copy = std::make_unique<RecoveryCopy>(stem);
    return copy->lock_.tryLock() ? std::move(copy) : nullptr;
}

std::unique_ptr<RecoveryCopy> RecoveryCopy::create() {
    recoveryFolder().mkpath(QStringLiteral("."));
    return lock(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces)));
}

std::unique_ptr<RecoveryCopy> RecoveryCopy::claimOrphan() {
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.chessplan"}, QDir::Files, QDir::Time)) {
        if (auto copy = lock(file.dir().filePath(file.completeBaseName())); copy && QFile::exists(copy->path())) {
            return copy;
        }
    }
    return nullptr;
}

Puzzle RecoveryCopy::read() const {
    return readPuzzle(readFile(toPath(path()))).puzzle;
}

void RecoveryCopy::write(const Puzzle& puzzle, const QString& originalPath) const {
    if (originalPath != this->originalPath()) {
        writeFileAtomically(toPath(stem_ + ".origin"), originalPath.toStdString());
    }
    writeFileAtomically(toPath(path()), writePuzzle(puzzle));
}

void RecoveryCopy::remove() const {
    QFile::remove(path());
    QFile::remove(stem_ + ".origin");
}

QString RecoveryCopy::originalPath() const {
    QFile file(stem_ + ".origin");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QDateTime RecoveryCopy::written() const {
    return QFileInfo(path()).lastModified();
}

Recovery::Recovery(Document& document, const DocumentFile& file) : document_(document), file_(file) {
    delay_.setSingleShot(true);
    delay_.setInterval(kCopyDelayMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &Recovery::update);
    const auto updateSoon = [this] {
        if (!delay_.isActive()) {
            delay_.start();
        }
    };
    connect(&document, &Document::changed, this, updateSoon);
    connect(&document.history(), &QUndoStack::cleanChanged, this, updateSoon);
}

Recovery::~Recovery() {
    adopt(nullptr);
}

void Recovery::adopt(std::unique_ptr<RecoveryCopy> copy) {
    background_.emplace(); // or a write under way could bring the old copy back
    if (copy_) {
        copy_->remove();
    }
    copy_ = std::move(copy);
}

void Recovery::update() {
    if (!copy_ && document_.isModified()) {
        copy_ = RecoveryCopy::create();
        if (!copy_) {
            report(tr("The folder %1 cannot be written.").arg(recoveryFolder().path()));
        }
    }
    if (!copy_) {
        return;
    }
    const auto puzzle = document_.isModified() ? document_.snapshot() : nullptr;
    background_->follow([this, copy = copy_, puzzle, path = file_.savedPath()](const auto& /*stop*/, const auto& post) {
        QString cause;
        try {
            puzzle ? copy->write(*puzzle, path) : copy->remove();
        } catch (const std::exception& error) {
            cause = toQString(messageOf(error));
        }
        post([this, cause] { report(cause); });
    });
}

void Recovery::report(const QString& cause) {
    if (!std::exchange(isFailing_, !cause.isEmpty()) && isFailing_) {
        emit failed(cause);
    }
}

} // namespace chessplan::ui
