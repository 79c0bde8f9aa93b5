#include "ui/panels/attempt_card.hpp"

#include "ui/panels/attempt_text.hpp"
#include "ui/render/strings.hpp"

namespace chessplan::ui {

AttemptCard::AttemptCard(Session& session, const QList<QAction*>& commands) : session_(session), side_(new QComboBox) {
    setAccessibleName(tr("Your attempt"));
    side_->setObjectName("side");
    side_->setAccessibleName(tr("Your side"));
    side_->setFocusPolicy(Qt::TabFocus);
    side_->addItems({tr("You move first"), tr("You move second")});
    connect(side_, &QComboBox::activated, this,
            [this](int index) { session_.attempt().setSide(index == 0 ? Winner::First : Winner::Second); });
    // Room for the usual message, so that the buttons stay under the pointer.
    message_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    message_->setAlignment(Qt::AlignTop);

    auto* top = new QHBoxLayout;
    top->addWidget(headline_, 1);
    top->addWidget(badge_);
    column().addWidget(side_);
    column().addLayout(top);
    column().addWidget(message_);
    auto* buttons = new QGridLayout;
    column().addLayout(buttons);
    for (int index = 0; index < commands.size(); ++index) {
        QToolButton* button = makeButton(qPrintable(commands[index]->objectName() + " button"), {});
        button->setDefaultAction(commands[index]);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        buttons->setColumnStretch(index % 2, 1);
        buttons->addWidget(button, index / 2, index % 2);
        if (commands[index]->isCheckable()) { // a view, which not every kind has
            connect(commands[index], &QAction::enabledChanged, button, &QWidget::setVisible);
        }
    }
    connect(&session, &Session::changed, this, &AttemptCard::refresh);
}

void AttemptCard::refresh() {
    if (session_.mode() != Mode::Try) {
        return;
    }
    const Attempt& attempt = session_.attempt();
    const AttemptText text = describeAttempt(attempt);
    side_->setVisible(session_.look().hasTwoPlayers);
    side_->setCurrentIndex(attempt.side() == Winner::First ? 0 : 1);
    headline_->setText(text.headline);
    badge_->present(text.badge, text.tone);
    message_->setText(text.message);
}

} // namespace chessplan::ui
