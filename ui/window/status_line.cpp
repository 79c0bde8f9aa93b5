#include "ui/window/status_line.hpp"

#include "ui/render/strings.hpp"

namespace chessplan::ui {

StatusLine::StatusLine(Session& session) : session_(session), guidance_(makeLabel("guidance")) {
    setSizeGripEnabled(false);
    guidance_->setContentsMargins(8, 0, 8, 0);
    addWidget(guidance_, 1);
    connect(&session, &Session::said, this, &StatusLine::say);
    connect(&session, &Session::changed, this, &StatusLine::refresh);
}

void StatusLine::say(const QString& sentence) {
    constexpr int kMilliseconds = 5000;
    showMessage("  " + sentence, kMilliseconds);
    announcer_.say(sentence);
}

QString StatusLine::guidance() const {
    if (session_.isForPupil() && session_.mode() != Mode::Try) {
        return tr("Page Down and Page Up go to another puzzle. F11 fills the screen.");
    }
    switch (session_.mode()) {
    case Mode::Edit:
        return tr("Click or drag to place, drag a piece to move it, right-click to erase. Space plays the answer.");
    case Mode::Watch:
        return tr(
            "Space plays or pauses; ← and → step. Click a piece to see its moves. Pick a piece on the left to edit.");
    case Mode::Try:
        break;
    }
    const Presentation& look = session_.look();
    const Timeline& played = session_.shown().timeline();
    const bool isEmpty = played.pieces().empty() && played.length() == 0 && !look.emptyBoardPrompt.empty();
    return tr("%1 Or use the arrow keys and Enter.").arg(toQString(isEmpty ? look.emptyBoardPrompt : look.prompt));
}

void StatusLine::resizeEvent(QResizeEvent* /*event*/) {
    // A status bar does not ask how high wrapped words are.
    const QRect room(0, 0, guidance_->contentsRect().width(), 0);
    guidance_->setFixedHeight(fontMetrics().boundingRect(room, Qt::TextWordWrap, guidance_->text()).height());
}

void StatusLine::refresh() {
    if (const QString text = guidance(); text != guidance_->text()) {
        guidance_->setText(text);
        resizeEvent(nullptr);
        clearMessage();
    }
}

} // namespace chessplan::ui
