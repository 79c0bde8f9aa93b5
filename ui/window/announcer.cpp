#include "ui/window/announcer.hpp"

#include "ui/panels/attempt_text.hpp"
#include "ui/panels/move_list.hpp"
#include "ui/render/strings.hpp"

#include <QAccessibleWidget>
#include <QApplication>
#include <QLabel>
#include <QStatusBar>

namespace chessplan::ui {
namespace {

/// Qt 6.4 has no event for an announcement, and Orca ignores a new name unless its object has the focus. It does speak
/// the labels of a notification that appears in a status bar. This one has no size.
class Notification : public QWidget {
public:
    Notification(const QString& sentence, QStatusBar& statusBar) : QWidget(&statusBar) {
        auto* label = new QLabel(this);
        label->setTextFormat(Qt::PlainText);
        label->setText(sentence);
        setFixedSize(0, 0);
    }

    static QAccessibleInterface* makeInterface(const QString& /*className*/, QObject* object) {
        auto* widget = dynamic_cast<Notification*>(object);
        return widget ? new QAccessibleWidget(widget, QAccessible::Notification) : nullptr;
    }
};

} // namespace

Announcer::Announcer(Session& session, QStatusBar& statusBar) : session_(session), statusBar_(statusBar) {
    constexpr int kSettlingMilliseconds = 100;
    QAccessible::installFactory(Notification::makeInterface);
    settling_.setSingleShot(true);
    settling_.setInterval(kSettlingMilliseconds);
    const auto notice = [this] {
        if (!settling_.isActive()) {
            settling_.start();
        }
    };
    connect(&settling_, &QTimer::timeout, this, &Announcer::catchUp);
    connect(&session, &Session::changed, this, notice);
    connect(&session.playback(), &Playback::changed, this, notice);
    connect(&session.shown(), &ShownPlan::overlayChanged, this, notice);
    connect(&session, &Session::saidAloud, this, &Announcer::say);
    // An edit that leaves the answer as it was is answered too.
    connect(&session.solver(), &LiveSolver::restarted, this, [this] { spokenResult_.clear(); });
}

void Announcer::say(const QString& sentence) {
    if (QAccessible::isActive() && !sentence.isEmpty()) {
        // Each sentence has its own, which stays a while: the screen reader asks for the words only later.
        constexpr int kLifeMilliseconds = 60'000;
        auto* notification = new Notification(sentence, statusBar_);
        notification->show();
        QTimer::singleShot(kLifeMilliseconds, notification, &QObject::deleteLater);
    }
}

void Announcer::sayIfNew(const QString& sentence, QString& last) {
    if (!sentence.isEmpty() && std::exchange(last, sentence) != sentence) {
        say(sentence);
    }
}

QString Announcer::answer() const {
    const LiveSolver& solver = session_.solver();
    if (!solver.problem().isEmpty() || solver.isSolving()) {
        return solver.isSolving() ? tr("Searching…") : solver.problem();
    }
    const Solution& best = *solver.answer().solution;
    Message words = headline(*solver.answer().puzzle, best);
    if (!words.empty() && best.status == Status::Unproven) {
        words = Message("{} (unproven)", words);
    }
    return (words.empty() ? QString() : toQString(words) + ". ") + toQString(best.reason().summary);
}

QString Announcer::verdict() const {
    const Attempt& attempt = session_.attempt();
    if (!attempt.verdict()) {
        return {};
    }
    const AttemptText text = describeAttempt(attempt);
    const QString words = QStringList{text.headline, text.badge, text.message}.join(u". ");
    return attempt.best().refutation ? words + u' ' + toQString(attempt.best().reason().summary) : words;
}

void Announcer::saySteps() {
    const Playback& playback = session_.playback();
    const ShownPlan& shown = session_.shown();
    if (playback.isPlaying() && Playback::kSpeeds[playback.speedIndex()] > 1) {
        return; // No voice keeps up, so only the step where it stops is spoken.
    }
    const int step = shown.movesShown();
    const int before = std::exchange(spokenStep_, step);
    if (session_.mode() == Mode::Edit) {
        spokenCaption_.clear();
    } else if (shown.hasOwnSteps()) {
        sayIfNew(shown.overlay() ? toQString(shown.overlay()->caption) : QString(), spokenCaption_);
    } else if (step == 0 && before != 0) {
        say(tr("The start."));
    } else if (step != before && !qobject_cast<MoveList*>(QApplication::focusWidget())) { // which speaks for itself
        // A short run, such as a move and its reply, is spoken whole.
        constexpr int kLongestRun = 3;
        for (int move = step > before && step <= before + kLongestRun ? before : step - 1; move < step; ++move) {
            say(spokenMove(shown.timeline(), move));
        }
    }
}

void Announcer::catchUp() {
    if (!QAccessible::isActive() || !statusBar_.isEnabled()) { // the editor's is not, during a lesson
        return;
    }
    saySteps();
    if (!session_.isForPupil()) {
        sayIfNew(session_.mode() == Mode::Try ? verdict() : answer(), spokenResult_);
    }
}

} // namespace chessplan::ui
