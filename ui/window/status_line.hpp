#pragma once

#include "ui/panels/controls.hpp"
#include "ui/session/session.hpp"

#include <QStatusBar>

namespace chessplan::ui {

/// Says what can be done in the present mode, or for a while what has just happened. Screen readers hear the latter,
/// and each answer and verdict: Qt 6.4 has no announcement event, but they speak a status bar whose name changes.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Session& session);

    void say(const QString& sentence);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QString guidance() const;
    void refresh();

    Session& session_;
    QLabel* guidance_;
    QString announced_;
};

} // namespace chessplan::ui
