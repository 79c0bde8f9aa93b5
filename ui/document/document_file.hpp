#pragma once

#include "ui/document/disk_version.hpp"
#include "ui/document/document.hpp"
#include "ui/document/errand.hpp"

#include <QTimer>

namespace chessplan::ui {

/// The document's file, if it has one, and a watch for changes to it. Nothing here waits for the disk.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    explicit DocumentFile(Document& document);

    /// As last read or written.
    [[nodiscard]] const DiskVersion& version() const { return version_; }
    [[nodiscard]] const QString& path() const { return version_.path; }
    [[nodiscard]] bool canSaveInPlace() const { return !path().isEmpty() && version_.isPuzzleFile; }
    /// The path, if saving there would lose nothing of what another program wrote; otherwise empty.
    [[nodiscard]] QString savedPath() const { return canSaveInPlace() && !hasChangedOnDisk() ? path() : QString(); }
    /// As of the last look.
    [[nodiscard]] bool hasChangedOnDisk() const { return !announcedDigest_.isEmpty(); }

    void attach(DiskVersion version);
    /// Whether the puzzle is no longer the one that was last read or written.
    [[nodiscard]] bool hasUnsavedEdits() const {
        return document_.isModified() && document_.contents() != unedited_.lock();
    }
    /// For when the disk no longer holds the puzzle: it then counts as modified, though nobody has edited it.
    void markOutOfDate();

signals:
    void pathChanged();
    /// Once for each new content that another program writes.
    void changedOnDisk();
    void vanished();

private:
    struct Sighting;

    void watch();
    void announce();

    Document& document_;
    DiskVersion version_;
    bool isMissing_ = false;
    std::weak_ptr<const Collection> unedited_;
    QByteArray announcedDigest_;
    /// The look's own while there is one.
    std::shared_ptr<Sighting> sighting_;
    std::optional<Errand> look_;
    QTimer timer_;
};

} // namespace chessplan::ui
