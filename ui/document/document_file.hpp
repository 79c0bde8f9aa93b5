#pragma once

#include "ui/document/document.hpp"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace chessplan::ui {

/// The document's file, if it has one, and what that file held when it was last read or written.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    explicit DocumentFile(Document& document);

    /// Absolute, or empty.
    [[nodiscard]] const QString& path() const { return path_; }
    /// False for a file in another form, such as FEN, which saving would turn into a puzzle file.
    [[nodiscard]] bool canSaveInPlace() const { return !path_.isEmpty() && isPuzzleFile_; }
    /// The path, if saving there would lose nothing of what another program wrote; otherwise empty.
    [[nodiscard]] QString savedPath() const {
        return canSaveInPlace() && announcedDigest_.isEmpty() ? path_ : QString();
    }

    void attach(const QString& path, std::string_view bytes, bool isPuzzleFile);
    /// For restored work. A file written after `since` counts as changed by another program.
    void attachUnseen(const QString& path, const QDateTime& since);
    void detach() { attach({}, {}, false); }
    /// Throws FileError, and then changes nothing.
    void save(const QString& path);
    /// Whether the file exists and holds something else than was last read or written.
    [[nodiscard]] bool differsOnDisk() const { return !changedDigest().isEmpty(); }
    /// Whether the puzzle is no longer the one that was last read or written.
    [[nodiscard]] bool hasUnsavedEdits() const {
        return document_.isModified() && document_.snapshot() != unedited_.lock();
    }
    /// For when the disk no longer holds the puzzle: it then counts as modified, though nobody has edited it.
    void markOutOfDate();

signals:
    void pathChanged();
    /// Once for each new content that another program writes.
    void changedOnDisk();
    void vanished();

private:
    [[nodiscard]] QByteArray changedDigest() const;
    void watch();
    void look();

    Document& document_;
    QString path_;
    bool isPuzzleFile_ = false;
    bool isMissing_ = false;
    std::weak_ptr<const Puzzle> unedited_;
    QByteArray digest_;
    QByteArray announcedDigest_;
    std::unique_ptr<QFileSystemWatcher> watcher_;
    QTimer settling_;
};

} // namespace chessplan::ui
