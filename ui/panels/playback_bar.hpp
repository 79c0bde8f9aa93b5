#pragma once

#include "ui/session/playback.hpp"

#include <QWidget>

namespace chessplan::ui {

struct PlaybackActions {
    QAction* toStart;
    QAction* back;
    QAction* play;
    QAction* forward;
    QAction* toEnd;
};

/// The transport buttons, the scrubber and the speed.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    PlaybackBar(Playback& playback, const PlaybackActions& actions);
};

} // namespace chessplan::ui
