#include "ui/panels/lesson_card.hpp"

#include "ui/panels/task_card.hpp"
#include "ui/render/piece_words.hpp"
#include "ui/render/strings.hpp"

#include <QLineEdit>

namespace chessplan::ui {

QString starsOf(Mark mark) {
    return mark.result >= Mark::Result::Shown ? QString(mark.stars, u'★') + QString(Mark::kMostStars - mark.stars, u'☆')
           : mark.result == Mark::Result::Unproven ? QStringLiteral("?")
           : mark.result == Mark::Result::Wrong    ? QStringLiteral("✗")
                                                   : QString();
}

LessonCard::LessonCard(Lesson& lesson, const QList<QAction*>& commands) : lesson_(lesson), chance_(new QLineEdit) {
    setAccessibleName(tr("The puzzle"));
    QFont titleFont = title_->font();
    titleFont.setPointSizeF(font().pointSizeF() * 1.4);
    title_->setFont(titleFont);
    title_->setMinimumWidth(1);
    QPalette gold = stars_->palette();
    gold.setColor(QPalette::WindowText, QColor(0xd48a00));
    stars_->setPalette(gold);
    chance_->setObjectName("chance");
    chance_->setAccessibleName(tr("The chance"));
    chance_->setPlaceholderText(tr("Such as 3/8"));
    QToolButton* check = makeButton("check chance", tr("Check"));
    auto* row = new QHBoxLayout(chanceRow_);
    row->setContentsMargins({});
    row->addWidget(chance_);
    row->addWidget(check);
    for (QAction* command : commands) {
        buttons_ << makeButton(qPrintable(command->objectName() + " button"), {});
        buttons_.back()->setDefaultAction(command);
        buttons_.back()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        buttons_.back()->setParent(this);
        buttons_.back()->installEventFilter(this);
    }
    grid_->setColumnStretch(0, 1);
    grid_->setColumnStretch(1, 1);
    // What changes with every move comes last, so that the buttons stay under the pointer.
    for (QWidget* part : std::initializer_list<QWidget*>{title_, task_, rules_, chanceRow_}) {
        column().addWidget(part);
    }
    column().addSpacing(4);
    column().addLayout(grid_);
    column().addSpacing(4);
    for (QWidget* part : {stars_, message_, point_}) {
        column().addWidget(part);
    }
    connect(chance_, &QLineEdit::returnPressed, this, &LessonCard::checkChance);
    connect(check, &QToolButton::clicked, this, &LessonCard::checkChance);
    connect(&session_.document(), &Document::wasReset, chance_, &QLineEdit::clear);
    connect(&lesson, &Lesson::changed, this, &LessonCard::refresh);
    refresh();
}

bool LessonCard::eventFilter(QObject* button, QEvent* event) {
    lastPressed_ = event->type() == QEvent::MouseButtonPress ? button : lastPressed_;
    // The first click of two may have brought another button under the pointer, and that one may cost stars.
    return event->type() == QEvent::MouseButtonDblClick && button != lastPressed_;
}

void LessonCard::checkChance() {
    if (const std::string text = chance_->text().toStdString(); givesChance(text, {})) {
        lesson_.makeClaim(trim(text));
    } else {
        setTextOrHide(message_, tr("Write a fraction such as 3/8, or a number such as 0.375 or 38%."));
        emit session_.saidAloud(message_->text());
    }
}

QString LessonCard::hintWords() const {
    const Solution& best = *session_.solver().answer().solution;
    const Attempt& attempt = session_.attempt();
    if (session_.look().hasTwoPlayers) {
        return tr("Start with the squares from which the knight cannot move, and work backward.");
    }
    if (session_.mode() != Mode::Try) {
        return tr("Go one move at a time. From each square, count the moves that stay on the board.");
    }
    if (best.status == Status::Impossible) {
        return lesson_.hintStep() == 1 ? tr("Before you move, ask whether it can be done at all.")
                                       : toQString(best.reason().summary);
    }
    const Verdict* verdict = attempt.verdict();
    const std::optional<Move> hint = attempt.hint();
    if (!hint) {
        return !verdict                                     ? tr("Looking for the way on…")
               : verdict->rest.status == Status::Impossible ? tr("It cannot be finished from here. Take a move back.")
                                                            : tr("No way on was found in time.");
    }
    const Board& board = attempt.position().board();
    const QString advice =
        lesson_.hintStep() == 1
            ? tr("Move the %1 on %2.").arg(toQString(board.nameOf(board.at(hint->from))), toQString(nameOf(hint->from)))
            : tr("Try %1.").arg(typesetMove(notationOf(*hint)));
    return verdict && verdict->outlook == Outlook::OffTrack
               ? advice + u' ' + tr("To finish in the best way, you must first take something back.")
               : advice;
}

QString LessonCard::markWords() const {
    using enum Mark::Result;
    const Answer& answer = session_.solver().answer();
    const Mark mark = lesson_.mark();
    const bool hasMoves = session_.mode() == Mode::Try;
    const QString made =
        hasMoves ? toQString(counted(std::ssize(session_.attempt().moves()), session_.attempt().unit())) : QString();
    const QString best = toQString(headline(*answer.puzzle, *answer.solution));
    const QString less = mark.stars < Mark::kMostStars ? u' ' + tr("Three stars are for no help.") : QString();
    if (mark.result == Wrong) {
        return session_.look().hasTwoPlayers ? tr("No. %1.").arg(best)
               : hasMoves                    ? tr("It can be done. Keep trying.")
                                             : tr("That is not the chance. Give it exactly, or to two digits.");
    }
    if (mark.result == Right) {
        return (lesson_.claim().empty() ? tr("Well done: %1, and it cannot be done better.").arg(made)
                                        : tr("Right: %1.").arg(best)) +
               less;
    }
    if (mark.result == Finished) {
        return tr("Finished with %1, but it can be done better. Restart to try again.").arg(made);
    }
    if (mark.result == Unproven) {
        return session_.solver().isSolving() ? tr("Checking…") : tr("It is not proven how good that is.");
    }
    const QString shown = mark.result == Shown ? tr("The answer was shown, so this one earns no stars.") : QString();
    if (lesson_.hintStep() > 0 || !hasMoves) {
        return lesson_.hintStep() > 0 ? hintWords() : shown;
    }
    if (const Attempt& attempt = session_.attempt(); session_.look().hasTwoPlayers) {
        return (!attempt.isComplete()     ? tr("You may play against the computer first.")
                : attempt.isPersonsTurn() ? tr("You cannot move, so you lost that game.")
                                          : tr("The computer cannot move, so you won that game.")) +
               u' ' + shown;
    }
    return tr("%1 so far.").arg(made) + u' ' + shown;
}

void LessonCard::refresh() {
    const Puzzle& puzzle = session_.document().puzzle();
    const PuzzleKind& kind = kindOf(puzzle);
    const Mark mark = lesson_.mark();
    const bool isTrying = lesson_.stage() == Lesson::Stage::Trying;
    constexpr int kLongest = 1000;
    title_->setText(titleOf(puzzle).left(kLongest / 10));
    task_->setText(
        (toQString(puzzle.tag(Puzzle::kTask)).left(kLongest) + u' ' + toQString(kind.task(puzzle))).trimmed());
    task_->setVisible(isTrying);
    // A game's knight has moves of its own, which its task gives.
    setTextOrHide(rules_, isTrying && !kind.look.hasTwoPlayers ? describePieces(puzzle) : QString());
    chanceRow_->setVisible(isTrying && kind.objective == Objective::None && mark.result != Mark::Result::Right);
    chanceRow_->setEnabled(!session_.solver().isSolving());
    setTextOrHide(stars_, isTrying ? starsOf(mark) : QString());
    stars_->setAccessibleName(toQString(counted(mark.stars, "star")));
    if (const QString words = isTrying ? markWords().trimmed() : QString();
        words != message_->text() || words.isEmpty()) {
        setTextOrHide(message_, words);
        emit session_.saidAloud(words);
    }
    const bool makesPoint = isTrying ? mark.result == Mark::Result::Right : lesson_.stage() == Lesson::Stage::Answer;
    setTextOrHide(point_, makesPoint ? notesOf(puzzle) : QString());

    QList<QToolButton*> shown = buttons_;
    shown.removeIf([](const QToolButton* button) { return !button->defaultAction()->isVisible(); });
    if (std::exchange(laidOut_, shown) != shown) {
        for (QToolButton* button : buttons_) {
            grid_->removeWidget(button);
            button->setVisible(shown.contains(button));
        }
        for (int place = 0; place < shown.size(); ++place) {
            grid_->addWidget(shown[place], place / 2, place % 2);
        }
    }
}

} // namespace chessplan::ui
