#include "ui/dialogs/task_dialog.hpp"

#include "ui/dialogs/prompts.hpp"
#include "ui/panels/controls.hpp"
#include "ui/render/strings.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QTimer>

namespace chessplan::ui {

void TaskDialog::start(QWidget* parent, const QString& doing, const QString& failure, Work work) {
    new TaskDialog(parent, doing, failure, std::move(work));
}

bool TaskDialog::mayAbandonAll(QWidget* parent) {
    return std::ranges::all_of(parent->findChildren<TaskDialog*>(), &TaskDialog::isFinished_) ||
           askChoice(parent, tr("Work is still under way in the background. Quit without it?"), {},
                     {tr("&Quit"), tr("Cancel")}) == 0;
}

TaskDialog::TaskDialog(QWidget* parent, const QString& doing, const QString& failure, Work work) : QDialog(parent) {
    setWindowTitle(QStringLiteral("Chessplan"));
    setMinimumWidth(fontMetrics().height() * 24);
    QLabel* label = makeLabel("doing");
    label->setText(doing);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(doing);
    bar->setRange(0, 0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &TaskDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(label);
    column->addWidget(bar);
    column->addWidget(buttons);
    constexpr int kMillisecondsBeforeShowing = 300;
    QTimer::singleShot(kMillisecondsBeforeShowing, this, [this] { setVisible(!isFinished_); });

    background_.replace([=, this, work = std::move(work)](const std::stop_token& stop, const Background::Post& post) {
        const auto report = [&](int done, int total) {
            post([=] {
                bar->setMaximum(total);
                bar->setValue(done);
            });
        };
        std::function<void()> afterwards;
        try {
            afterwards = work({stop, report});
        } catch (const Task::Cancelled&) {
            afterwards = [] {};
        } catch (const std::exception& error) {
            afterwards = [=, cause = toQString(messageOf(error))] { showError(parent, failure, cause); };
        }
        post([this, afterwards] { finish(afterwards); });
    });
}

void TaskDialog::reject() {
    background_.stop();
}

void TaskDialog::finish(const std::function<void()>& afterwards) {
    isFinished_ = true;
    hide();
    // From the parent's own event, since it may open a dialog while this one is deleted.
    QTimer::singleShot(0, parentWidget(), afterwards);
    deleteLater();
}

} // namespace chessplan::ui
