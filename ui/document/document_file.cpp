#include "ui/document/document_file.hpp"

#include "core/platform/files.hpp"
#include "ui/export/file_names.hpp"

#include <thread>

namespace chessplan::ui {
namespace {

/// By name and on a timer, since inotify follows the old file when a folder or link is replaced, and hears nothing of
/// other machines.
constexpr std::chrono::milliseconds kBetweenLooks(500);
constexpr std::chrono::milliseconds kDuringLook(50);
/// Editors write a file in several steps; this lets them finish.
constexpr std::chrono::milliseconds kSettling(150);

} // namespace

struct DocumentFile::Sighting {
    /// Nothing for a missing file. It starts as the stamp of no real file.
    std::optional<FileStamp> stamp = FileStamp();
    QByteArray changedDigest;

    void update(const DiskVersion& version, const Task& task) {
        if (const std::optional<FileStamp> present = stampOf(toPath(version.path)); present != stamp) {
            std::this_thread::sleep_for(kSettling);
            if (present == stampOf(toPath(version.path))) {
                changedDigest = version.changedDigest(task);
                stamp = present;
            }
        }
    }
};

DocumentFile::DocumentFile(Document& document) : document_(document) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &DocumentFile::watch);
}

void DocumentFile::attach(DiskVersion version) {
    version_ = std::move(version);
    announcedDigest_.clear();
    isMissing_ = false;
    unedited_.reset();
    look_.reset();
    sighting_ = std::make_shared<Sighting>();
    path().isEmpty() ? timer_.stop() : timer_.start(kBetweenLooks);
    emit pathChanged();
}

void DocumentFile::markOutOfDate() {
    if (!document_.isModified()) {
        unedited_ = document_.contents();
    }
    document_.history().resetClean();
}

void DocumentFile::watch() {
    if (!look_) {
        look_.emplace([version = version_, seen = sighting_](const Task& task) { seen->update(version, task); });
        timer_.start(kDuringLook);
    } else if (look_->isDone()) {
        look_.reset(); // one that failed has left the sighting as it was
        timer_.start(kBetweenLooks);
        announce();
    } else {
        timer_.start(std::min(2 * timer_.intervalAsDuration(), kBetweenLooks));
    }
}

void DocumentFile::announce() {
    const bool isMissing = !sighting_->stamp;
    if (!std::exchange(isMissing_, isMissing) && isMissing) {
        markOutOfDate();
        emit vanished();
    }
    const QByteArray digest = sighting_->changedDigest;
    if (std::exchange(announcedDigest_, digest) != digest && hasChangedOnDisk()) {
        emit changedOnDisk();
    }
}

} // namespace chessplan::ui
