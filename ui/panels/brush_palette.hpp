#pragma once

#include "ui/session/session.hpp"

#include <QToolButton>

namespace chessplan::ui {

/// One button for each item of the puzzle's kind, and the eraser.
class BrushPalette : public QWidget {
    Q_OBJECT

public:
    explicit BrushPalette(Session& session);

private:
    void refresh();

    Session& session_;
    std::vector<QToolButton*> buttons_;
    const PuzzleKind* kind_ = nullptr;
};

} // namespace chessplan::ui
