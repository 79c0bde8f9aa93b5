#pragma once

#include "ui/panels/controls.hpp"
#include "ui/session/session.hpp"

namespace chessplan::ui {

/// A probability against the number of moves, for solutions that have a curve. A click goes to that step.
class CurvePlot : public Card {
    Q_OBJECT

public:
    explicit CurvePlot(Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    [[nodiscard]] const std::vector<double>& curve() const { return session_.shown().answer().solution->logCurve; }
    [[nodiscard]] QRectF plotArea() const;

    Session& session_;
};

} // namespace chessplan::ui
