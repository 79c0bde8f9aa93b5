#pragma once

#include "core/engine/marking.hpp"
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
    [[nodiscard]] Collection read() const;
    /// Into the file as it is now, since another window may have the same lesson open.
    void merge(const Collection& changed) const;

    std::filesystem::path path_;
    Collection works_;
    QString damage_;
    /// Not yet known to be on the disk.
    Collection unsaved_;
    std::optional<Background> background_{std::in_place};
};

} // namespace chessplan::ui
