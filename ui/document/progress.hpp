#pragma once

#include "core/board/puzzle.hpp"
#include "ui/document/background.hpp"

#include <filesystem>

namespace chessplan::ui {

/// A pupil's work on one lesson, in a file of the user's own that is written after every change. A puzzle's work is
/// found by its board, so the lesson may be reordered, added to and reworded.
class LessonProgress : public QObject {
    Q_OBJECT

public:
    explicit LessonProgress(const QString& lessonName);
    ~LessonProgress() override;

    /// Null if there is none.
    [[nodiscard]] std::shared_ptr<const Puzzle> workOn(const Puzzle& puzzle) const;
    void keep(const std::shared_ptr<const Puzzle>& work);
    void clear();
    /// Why earlier work could not be read, or empty.
    [[nodiscard]] const QString& damage() const { return damage_; }

signals:
    void failed(const QString& cause);

private:
    void saveSoon();
    void save(const Collection& works) const;

    std::filesystem::path path_;
    Collection works_;
    QString damage_;
    /// Counts of changes, and of those that are on the disk.
    int changes_ = 0;
    int saved_ = 0;
    std::optional<Background> background_{std::in_place};
};

} // namespace chessplan::ui
