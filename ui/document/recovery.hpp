#pragma once

#include "ui/document/background.hpp"
#include "ui/document/document_file.hpp"
#include "ui/document/recovery_copy.hpp"

namespace chessplan::ui {

/// Keeps a RecoveryCopy for as long as there is unsaved work. A normal exit removes it.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, const DocumentFile& file);
    ~Recovery() override;

    /// The moves are the plan of `played`. They count as work until the board changes.
    void keepAttempt(std::shared_ptr<const Solution> played, Winner side);
    /// For the copy from which the document has just been restored: it goes once this window has written its own.
    void supersede(std::shared_ptr<const RecoveryCopy> copy);

signals:
    /// Once for each run of failures.
    void failed(const QString& cause);

private:
    void updateSoon();
    void update();
    void store(const UnsavedWork& work, const QString& originalPath);

    Document& document_;
    const DocumentFile& file_;
    std::shared_ptr<const Solution> attempt_;
    /// The puzzle that the attempt is at.
    std::shared_ptr<const Puzzle> tried_;
    Winner side_ = Winner::First;
    std::shared_ptr<const RecoveryCopy> superseded_;
    bool hasHadWork_ = false;
    bool isFailing_ = false;
    QTimer delay_;
    /// Only the background's jobs use it.
    std::shared_ptr<RecoveryCopy> copy_;
    std::optional<Background> background_{std::in_place};
};

} // namespace chessplan::ui
