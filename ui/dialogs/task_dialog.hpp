#pragma once

#include "ui/document/background.hpp"
#include "ui/export/task.hpp"

#include <QDialog>

namespace chessplan::ui {

/// Runs long work in the background, with progress and Cancel, while the window stays in use.
/// It appears only if the work takes a moment, reports a failure itself, and deletes itself.
class TaskDialog : public QDialog {
    Q_OBJECT

public:
    /// Runs off the UI thread, and returns what to do on the UI thread once it has succeeded.
    using Work = std::function<std::function<void()>(const Task&)>;

    static void start(QWidget* parent, const QString& doing, const QString& failure, Work work);

    /// Asks, if any work is under way, whether to abandon it.
    static bool mayAbandonAll(QWidget* parent);

    void reject() override;

private:
    TaskDialog(QWidget* parent, const QString& doing, const QString& failure, Work work);
    void finish(const std::function<void()>& afterwards);

    bool isFinished_ = false;
    Background background_;
};

} // namespace chessplan::ui
