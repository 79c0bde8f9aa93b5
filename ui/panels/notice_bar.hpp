#pragma once

#include "ui/panels/controls.hpp"

namespace chessplan::ui {

/// A remark above the board that needs no answer, such as a reader's warning. It stays until dismissed or replaced.
class NoticeBar : public Card {
    Q_OBJECT

public:
    NoticeBar();

    /// An empty text hides it.
    void present(const QString& text);

private:
    QLabel* label_ = makeLabel("notice");
};

} // namespace chessplan::ui
