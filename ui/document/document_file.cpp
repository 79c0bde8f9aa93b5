#include "ui/document/document_file.hpp"

#include "core/format/writer.hpp"
#include "ui/export/atomic_device.hpp"

#include <QCryptographicHash>
#include <QFileInfo>

namespace chessplan::ui {
namespace {

/// Editors write a file in several steps; this lets them finish.
constexpr int kSettlingMilliseconds = 150;

QByteArray digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes.data(), std::ssize(bytes)), QCryptographicHash::Sha1);
}

} // namespace

DocumentFile::DocumentFile(Document& document) : document_(document) {
    settling_.setSingleShot(true);
    settling_.setInterval(kSettlingMilliseconds);
    connect(&settling_, &QTimer::timeout, this, &DocumentFile::look);
}

void DocumentFile::attach(const QString& path, std::string_view bytes, bool isPuzzleFile) {
    path_ = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    isPuzzleFile_ = isPuzzleFile;
    digest_ = digestOf(bytes);
    announcedDigest_.clear();
    isMissing_ = false;
    unedited_.reset();
    watcher_.reset();
    if (!path_.isEmpty()) {
        watcher_ = std::make_unique<QFileSystemWatcher>();
        connect(watcher_.get(), &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
        // A file that is replaced, not rewritten, drops out of the watch; its folder does not.
        connect(watcher_.get(), &QFileSystemWatcher::directoryChanged, this, [this] {
            if (watcher_->files().isEmpty() && !settling_.isActive()) {
                settling_.start();
            }
        });
        watcher_->addPath(QFileInfo(path_).absolutePath());
        watch();
    }
    emit pathChanged();
}

void DocumentFile::attachUnseen(const QString& path, const QDateTime& since) {
    attach(path, {}, true);
    if (QFileInfo(path).lastModified() <= since) {
        digest_ = changedDigest();
    }
}

void DocumentFile::save(const QString& path) {
    const std::string bytes = writePuzzle(document_.puzzle());
    writeFileAtomically(toPath(path), bytes);
    attach(path, bytes, true);
    document_.history().setClean();
}

QByteArray DocumentFile::changedDigest() const {
    if (!QFileInfo(path_).isFile()) {
        return {};
    }
    try {
        const QByteArray digest = digestOf(readFile(toPath(path_)));
        return digest == digest_ ? QByteArray() : digest;
    } catch (const FileError& error) {
        return error.what();
    }
}

void DocumentFile::watch() {
    if (watcher_ && watcher_->files().isEmpty() && QFileInfo(path_).isFile()) {
        watcher_->addPath(path_);
    }
}

void DocumentFile::markOutOfDate() {
    if (!document_.isModified()) {
        unedited_ = document_.snapshot();
    }
    document_.history().resetClean();
}

void DocumentFile::look() {
    watch();
    const bool isMissing = !path_.isEmpty() && !QFileInfo::exists(path_);
    if (!std::exchange(isMissing_, isMissing) && isMissing) {
        markOutOfDate();
        emit vanished();
    }
    if (const QByteArray digest = changedDigest(); !digest.isEmpty() && digest != announcedDigest_) {
        announcedDigest_ = digest;
        emit changedOnDisk();
    }
}

} // namespace chessplan::ui
