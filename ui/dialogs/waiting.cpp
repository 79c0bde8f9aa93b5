#include "ui/dialogs/waiting.hpp"

#include "ui/panels/controls.hpp"

#include <QProgressBar>
#include <QProgressDialog>
#include <QShortcut>
#include <QTimer>

namespace chessplan::ui {
namespace {

void showProgressOf(const Errand& errand, QWidget* parent, const QString& doing) {
    QProgressDialog dialog(parent);
    dialog.setWindowTitle(QStringLiteral("Chessplan"));
    dialog.setMinimumWidth(dialog.fontMetrics().height() * 24);
    dialog.setLabel(makeLabel("doing"));
    dialog.setLabelText(doing);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(doing);
    bar->setRange(0, 0);
    dialog.setBar(bar);
    // A modal dialog keeps the menus' keys from the window.
    new QShortcut(Qt::CTRL | Qt::Key_Q, &dialog, [&dialog, parent] {
        dialog.reject();
        QTimer::singleShot(0, parent, [parent] { parent->window()->close(); });
    });
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        const std::optional<int> percent = errand.progress();
        bar->setMaximum(percent ? 100 : 0);
        bar->setValue(percent.value_or(0));
        if (errand.isDone()) {
            dialog.accept();
        }
    });
    poll.start(std::chrono::milliseconds(30));
    dialog.exec();
}

} // namespace

bool runErrand(QWidget* parent, const QString& doing, Errand::Work work) {
    // Nearly all are done by then, and the keys that follow reach the window in their order.
    constexpr std::chrono::milliseconds kMoment(100);
    Errand errand(std::move(work));
    if (!errand.isDone(kMoment)) {
        showProgressOf(errand, parent, doing);
    }
    const bool isDone = errand.isDone();
    if (isDone) {
        errand.finish();
    }
    return isDone;
}

} // namespace chessplan::ui
