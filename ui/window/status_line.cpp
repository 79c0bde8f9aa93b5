#include "ui/window/status_line.hpp"

#include "ui/panels/attempt_text.hpp"
#include "ui/render/strings.hpp"

#include <QAccessible>

namespace chessplan::ui {

StatusLine::StatusLine(Session& session) : session_(session), guidance_(makeLabel("guidance")) {
    setSizeGripEnabled(false);
    guidance_->setWordWrap(false);
    guidance_->setContentsMargins(8, 0, 8, 0);
    addWidget(guidance_, 1);
    connect(&session, &Session::said, this, &StatusLine::say);
    connect(&session, &Session::changed, this, &StatusLine::refresh);
}

void StatusLine::say(const QString& sentence) {
    constexpr int kMilliseconds = 5000;
    showMessage("  " + sentence, kMilliseconds);
    announce(sentence);
}

QString StatusLine::guidance() const {
    switch (session_.mode()) {
    case Mode::Edit:
        return tr("Click or drag to place, drag a piece to move it, right-click to erase. Space plays the answer.");
    case Mode::Watch:
        return tr(
            "Space plays or pauses; ← and → step. Click a piece to see its moves. Pick a piece on the left to edit.");
    case Mode::Try:
        break;
    }
    const Position& position = session_.attempt().position();
    if (position.rules().visitsOnce && !position.origin()) {
        return tr("Click any square to start on, and then where the knight goes. Or use the arrow keys and Enter.");
    }
    return position.rules().placesKnights
               ? tr("Click a square to put a knight down or take it off. Or use the arrow keys and Enter.")
               : tr("Click a piece and then where it goes, or drag it. Or use the arrow keys and Enter.");
}

void StatusLine::refresh() {
    if (const QString text = guidance(); text != guidance_->text()) {
        guidance_->setText(text);
        clearMessage();
    }
    if (!QAccessible::isActive()) {
        return;
    }
    const LiveSolver& solver = session_.solver();
    QString news = solver.problem();
    if (session_.mode() == Mode::Try && session_.attempt().verdict()) {
        const AttemptText text = describeAttempt(session_.attempt());
        news = QStringList{text.headline, text.badge, text.message}.join(u". ");
        if (const Solution& best = session_.attempt().best(); best.refutation) {
            news += u' ' + toQString(best.reason().summary);
        }
    } else if (session_.mode() != Mode::Try && news.isEmpty() && !solver.isSolving()) {
        news = toQString(headline(solver.answer().kind(), *solver.answer().solution) + ". " +
                         solver.answer().solution->reason().summary);
    }
    if (!news.isEmpty() && std::exchange(announced_, news) != news) {
        announce(news);
    }
}

void StatusLine::announce(const QString& sentence) {
    // Qt 6.4 has no announcement event, but readers speak a status bar whose name changes.
    setAccessibleName(sentence);
}

} // namespace chessplan::ui
