#pragma once

#include "ui/render/answer.hpp"

namespace chessplan::ui {

/// Small boards in rows, for what one picture cannot show, with lines of text that go with them.
struct Strip {
    struct Panel {
        Scene scene;
        QString name;
    };

    std::vector<Panel> panels;
    QStringList lines;

    /// A few moves on each board. Unless it `isWanted`, it is empty but for a tangle on a board that stays legible when
    /// small.
    static Strip ofPlan(const Answer& answer, bool isWanted);

    /// Of the panels, in a picture so wide.
    [[nodiscard]] double height(double width, double textPixels) const;
    void paint(QPainter& painter, const QRectF& bounds, double textPixels, const Theme& theme) const;

private:
    [[nodiscard]] int columns() const;
    [[nodiscard]] QSizeF panelSize(double width, double textPixels) const;
};

} // namespace chessplan::ui
