#pragma once

#include "ui/session/session.hpp"

#include <QTimer>

class QStatusBar;

namespace chessplan::ui {

/// Has a screen reader speak each answer, verdict and step of playback, wherever the focus is.
class Announcer : public QObject {
    Q_OBJECT

public:
    Announcer(Session& session, QStatusBar& statusBar);

    void say(const QString& sentence);

private:
    [[nodiscard]] QString answer() const;
    [[nodiscard]] QString verdict() const;
    void sayIfNew(const QString& sentence, QString& last);
    void saySteps();
    void catchUp();

    Session& session_;
    QStatusBar& statusBar_;
    /// Lets a burst of changes settle, so that only its outcome is spoken.
    QTimer settling_;
    int spokenStep_ = 0;
    QString spokenCaption_;
    QString spokenResult_;
};

} // namespace chessplan::ui
