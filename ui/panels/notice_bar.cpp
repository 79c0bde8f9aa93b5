#include "ui/panels/notice_bar.hpp"

#include "ui/render/strings.hpp"

#include <QPlainTextEdit>

namespace chessplan::ui {

NoticeBar::NoticeBar() {
    QToolButton* dismiss = makeButton("dismiss", tr("Dismiss"));
    warningsButton_->setCheckable(true);
    connect(warningsButton_, &QToolButton::toggled, this, &NoticeBar::showWarnings);
    connect(undo_, &QToolButton::clicked, this, &NoticeBar::undoRequested);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    auto* row = new QHBoxLayout;
    column().setContentsMargins(14, 6, 8, 6);
    column().addLayout(row);
    row->addWidget(label_, 1);
    for (QToolButton* button : {warningsButton_, undo_, dismiss}) {
        row->addWidget(button);
    }
    hide();
}

void NoticeBar::present(const QString& text, const QStringList& warnings, int count) {
    label_->setText(text);
    warnings_ = warnings;
    if (count > warnings.size()) {
        warnings_ << tr("And %1 more.").arg(count - warnings.size());
    }
    warningsButton_->setChecked(false);
    warningsButton_->setText(toQString(counted(count, "warning")));
    warningsButton_->setVisible(count > 0);
    setHidden(text.isEmpty());
}

void NoticeBar::showWarnings(bool areShown) {
    if (!list_) {
        list_ = new QPlainTextEdit;
        list_->setObjectName("warnings");
        list_->setAccessibleName(tr("Warnings"));
        list_->setReadOnly(true);
        list_->setFrameShape(QFrame::NoFrame);
        list_->setFocusPolicy(Qt::TabFocus);
        list_->document()->setDocumentMargin(0);
        column().addWidget(list_);
        setTabOrder(warningsButton_, list_);
    }
    // One line to spare, for a warning that wraps. More of them scroll.
    constexpr qsizetype kMostLines = 6;
    list_->setFixedHeight(static_cast<int>(std::min(warnings_.size() + 1, kMostLines)) * fontMetrics().lineSpacing() +
                          4);
    list_->setPlainText(warnings_.join(u'\n'));
    list_->setVisible(areShown);
}

} // namespace chessplan::ui
