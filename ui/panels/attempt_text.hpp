#pragma once

#include "ui/panels/controls.hpp"
#include "ui/session/attempt.hpp"

namespace chessplan::ui {

/// How an attempt stands, in words.
struct AttemptText {
    QString headline;
    QString badge;
    Badge::Tone tone = Badge::Tone::Neutral;
    QString message;
};

AttemptText describeAttempt(const Attempt& attempt);

} // namespace chessplan::ui
