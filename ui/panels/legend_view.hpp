#pragma once

#include "ui/panels/controls.hpp"
#include "ui/session/session.hpp"

namespace chessplan::ui {

/// The overlay's caption and colour key. It hides itself when no overlay is chosen.
class LegendView : public Card {
    Q_OBJECT

public:
    explicit LegendView(Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Session& session_;
    /// The words and colours alone. A proof's words are on the answer's card.
    std::optional<Overlay> key_;
};

} // namespace chessplan::ui
