#pragma once

#include "ui/render/answer.hpp"

// The painter's units are hundredths of an inch or so.
namespace chessplan::ui {

struct Worksheet {
    QString title;
    /// What it takes to make it again.
    QString footer;
    /// All of them proven.
    std::vector<Answer> answers;
    int perPage = 6;
    bool showsPars = true;
    bool hasNameLine = true;
};

/// The puzzles from this index on. Returns the answers that were too long for their place.
QStringList paintWorksheetPage(QPainter& painter, const QRectF& bounds, const Worksheet& sheet, int first, bool isKey);
/// Those, on as many new pages as they need.
void paintLongAnswers(QPainter& painter, const QRectF& bounds, const Worksheet& sheet, const QStringList& answers,
                      const std::function<void()>& turnPage);

} // namespace chessplan::ui
