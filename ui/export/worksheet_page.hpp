#pragma once

#include "ui/render/answer.hpp"

namespace chessplan::ui {

struct WorksheetPage {
    QString title;
    std::span<const Answer> puzzles;
    /// The number printed on the first of them.
    int firstNumber = 1;
    int perPage = 6;
    bool isAnswerKey = false;
};

/// The painter's units are hundredths of an inch or so.
void paintWorksheetPage(QPainter& painter, const QRectF& bounds, const WorksheetPage& page);

} // namespace chessplan::ui
