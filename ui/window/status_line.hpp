#pragma once

#include "ui/panels/controls.hpp"
#include "ui/window/announcer.hpp"

#include <QStatusBar>

namespace chessplan::ui {

/// Says what can be done in the present mode, or for a while what has just happened. Screen readers hear the latter.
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
    Announcer announcer_{session_, *this};
};

} // namespace chessplan::ui
