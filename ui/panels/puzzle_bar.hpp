#pragma once

#include "ui/session/session.hpp"

#include <QComboBox>
#include <QToolButton>

namespace chessplan::ui {

/// The row above the board: kind, size, the kind's options, the mode and the overlay.
class PuzzleBar : public QWidget {
    Q_OBJECT

public:
    PuzzleBar(Session& session, QAction* resize, const QList<QAction*>& modes);

signals:
    /// Typing in an option has ended, so the keyboard is free again.
    void finishedTyping();

private:
    void refresh();
    void showKind();
    QWidget* makeOptionControl(const OptionSpec& option);

    Session& session_;
    const PuzzleKind* kind_ = nullptr;
    QComboBox* kinds_;
    QToolButton* size_;
    QWidget* options_;
    QComboBox* overlays_;
};

} // namespace chessplan::ui
