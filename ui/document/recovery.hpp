#pragma once

#include "ui/document/background.hpp"
#include "ui/document/document_file.hpp"

#include <QLockFile>

namespace chessplan::ui {

/// A copy of unsaved work on disk. Its lock says that a running program has it in hand, so other copies of the program
/// leave it alone.
class RecoveryCopy {
public:
    /// A new one, not yet written. Null when the folder cannot be written.
    static std::unique_ptr<RecoveryCopy> create();
    /// The newest copy whose program has died, or null.
    static std::unique_ptr<RecoveryCopy> claimOrphan();

    /// Both throw what reading and writing puzzle files does.
    [[nodiscard]] Puzzle read() const;
    void write(const Puzzle& puzzle, const QString& originalPath) const;
    void remove() const;

    [[nodiscard]] QString path() const { return stem_ + ".chessplan"; }
    /// The file that the work was opened from, or empty.
    [[nodiscard]] QString originalPath() const;
    [[nodiscard]] QDateTime written() const;

    explicit RecoveryCopy(QString stem);

private:
    static std::unique_ptr<RecoveryCopy> lock(const QString& stem);

    QString stem_;
    QLockFile lock_;
};

/// Keeps a RecoveryCopy for as long as the document is modified. A normal exit removes it.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, const DocumentFile& file);
    ~Recovery() override;

    /// Takes over the copy from which the document has just been restored.
    void adopt(std::unique_ptr<RecoveryCopy> copy);

signals:
    /// Once for each run of failures.
    void failed(const QString& cause);

private:
    void update();
    void report(const QString& cause);

    Document& document_;
    const DocumentFile& file_;
    std::shared_ptr<RecoveryCopy> copy_;
    bool isFailing_ = false;
    QTimer delay_;
    std::optional<Background> background_{std::in_place};
};

} // namespace chessplan::ui
