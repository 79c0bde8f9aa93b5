#include "ui/panels/attempt_text.hpp"

#include "ui/render/strings.hpp"

#include <QCoreApplication>

namespace chessplan::ui {
namespace {

using Tone = Badge::Tone;

class AttemptDescriber {
    Q_DECLARE_TR_FUNCTIONS(Attempt)

public:
    explicit AttemptDescriber(const Attempt& attempt) : attempt_(attempt), verdict_(attempt.verdict()) {}

    AttemptText describe() {
        text_.headline = amount(std::ssize(attempt_.moves()));
        if (!verdict_) {
            say(tr("Checking…"), Tone::Neutral, parSentence());
        } else if (verdict_->outlook == Outlook::Unsure) {
            say(attempt_.isComplete() ? tr("Finished") : tr("Not sure"), Tone::Warning,
                parSentence() + u' ' + tr("It is not proven whether your moves can be bettered."));
        } else if (attempt_.best().status == Status::Impossible) {
            describeImpossible();
        } else if (attempt_.kind().look.hasTwoPlayers) {
            describeGame();
        } else {
            describeSolitaire();
        }
        addPointers();
        text_.message = text_.message.simplified();
        return text_;
    }

private:
    [[nodiscard]] QString amount(std::int64_t count) const { return toQString(counted(count, attempt_.unit())); }

    [[nodiscard]] QString parSentence() const {
        const Solution& best = attempt_.best();
        if (attempt_.kind().look.hasTwoPlayers || best.status == Status::Impossible) {
            return {};
        }
        if (best.status == Status::Unproven) {
            return best.count() ? tr("The best known so far is %1.").arg(amount(*best.count()))
                                : tr("Par is not known yet.");
        }
        return toQString(attempt_.kind().look.par(counted(*best.count(), attempt_.unit())));
    }

    void say(const QString& badge, Tone tone, const QString& message) {
        text_.badge = badge;
        text_.tone = tone;
        text_.message = message;
    }

    /// That it is impossible is the answer, and so waits to be asked for.
    void describeImpossible() {
        const QString reason = toQString(attempt_.best().reason().summary);
        if (!attempt_.hasAsked()) {
            say(tr("Your move"), Tone::Neutral, tr("Find a way, or say that it can't be done."));
        } else if (attempt_.hasClaimed() && attempt_.help() == Help::None) {
            say(tr("✓ Right"), Tone::Good, tr("It is impossible.") + u' ' + reason);
        } else {
            say(tr("Impossible"), Tone::Bad, reason);
        }
    }

    void describeGame() {
        const bool wins =
            winnerOfGame(std::get<Winner>(verdict_->rest.value), attempt_.moves().size()) == attempt_.side();
        if (attempt_.isComplete() && attempt_.help() == Help::Shown) {
            say(tr("Played for you"), Tone::Neutral, wins ? tr("Your opponent cannot move.") : tr("You cannot move."));
        } else if (attempt_.isComplete()) {
            say(wins ? tr("✓ You win") : tr("You lose"), wins ? Tone::Good : Tone::Bad,
                wins ? tr("Your opponent cannot move.") : tr("You cannot move."));
        } else if (wins) {
            say(tr("Winning"), Tone::Good, tr("Your move. With best play you win."));
        } else {
            say(tr("Losing"), Tone::Bad, tr("Your move. Against perfect play every move loses."));
        }
    }

    void describeSolitaire() {
        const Solution& rest = verdict_->rest;
        const QString par = parSentence() + u' ';
        if (attempt_.isComplete() && attempt_.help() == Help::Shown) {
            say(tr("Solved for you"), Tone::Neutral, par + tr("Restart to try it yourself."));
        } else if (attempt_.hasClaimed()) {
            say(tr("It can be done"), Tone::Warning, par);
        } else if (verdict_->outlook == Outlook::OnTrack) {
            const bool isDone = attempt_.isComplete();
            say(!isDone                         ? tr("On track")
                : attempt_.help() == Help::None ? tr("✓ Full marks")
                                                : tr("✓ With a hint"),
                Tone::Good, par + (isDone ? tr("It cannot be done better.") : tr("It is still in reach.")));
        } else if (rest.status == Status::Impossible) {
            say(tr("Dead end"), Tone::Bad,
                tr("It cannot be finished from here.") + u' ' + toQString(rest.reason().summary));
        } else if (attempt_.isComplete()) {
            say(tr("Finished"), Tone::Warning, par);
        } else if (rest.status == Status::Solved) {
            say(tr("Off track"), Tone::Warning,
                par + tr("You can now finish with %1 in all (%L2 more).")
                          .arg(amount(std::ssize(attempt_.moves()) + *rest.count()))
                          .arg(*rest.count()));
        } else {
            say(tr("Off track"), Tone::Warning, par + tr("It is out of reach."));
        }
    }

    void addPointers() {
        if (const std::optional<int> wasted = attempt_.firstWasted().number) {
            const QString sentence = attempt_.firstWasted().isProven ? tr("The first wasted move was %1, %2.")
                                                                     : tr("It was lost by move %1, %2, at the latest.");
            text_.message +=
                u' ' + sentence.arg(*wasted).arg(typesetMove(attempt_.played().timeline->describe(*wasted - 1)));
        }
        if (attempt_.isKeptWaiting()) {
            text_.message += u' ' + tr("Looking for the way on…");
        }
        if (const std::optional<Move> hint = attempt_.hint()) {
            const bool isProven = (verdict_ ? verdict_->rest : attempt_.best()).status == Status::Solved;
            const QString sentence = isProven ? tr("Hint: %1.") : tr("Unproven hint: %1.");
            text_.message += u' ' + sentence.arg(typesetMove(notationOf(*hint)));
        }
    }

    const Attempt& attempt_;
    const Verdict* verdict_;
    AttemptText text_;
};

} // namespace

AttemptText describeAttempt(const Attempt& attempt) {
    return AttemptDescriber(attempt).describe();
}

} // namespace chessplan::ui
