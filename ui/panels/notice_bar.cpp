#include "ui/panels/notice_bar.hpp"

#include <QBoxLayout>

namespace chessplan::ui {

NoticeBar::NoticeBar() {
    QToolButton* dismiss = makeButton("dismiss", tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    column().setDirection(QBoxLayout::LeftToRight);
    column().setContentsMargins(14, 6, 8, 6);
    column().addWidget(label_, 1);
    column().addWidget(dismiss);
    hide();
}

void NoticeBar::present(const QString& text) {
    label_->setText(text);
    setHidden(text.isEmpty());
}

} // namespace chessplan::ui
