#include "ui/panels/answer_card.hpp"

#include "core/base/text.hpp"
#include "ui/render/strings.hpp"

namespace chessplan::ui {
namespace {

constexpr int kPatienceMilliseconds = 200;

QString shortenedNumber(const QString& digits) {
    constexpr qsizetype kKept = 8;
    if (digits.size() <= 3 * kKept) {
        return digits;
    }
    return AnswerCard::tr("%1…%2 (%3 digits)").arg(digits.left(kKept), digits.right(kKept)).arg(digits.size());
}

QString detailsOf(const Solution& solution, bool isShortened) {
    const auto shown = [isShortened](const QString& digits) { return isShortened ? shortenedNumber(digits) : digits; };
    QStringList lines;
    if (solution.routes) {
        lines << AnswerCard::tr("Shortest routes: %1").arg(shown(toQString(*solution.routes)));
    }
    if (solution.fraction) {
        const QString fraction = toQString(*solution.fraction);
        lines << AnswerCard::tr("Exactly %1 / %2")
                     .arg(shown(fraction.section(u'/', 0, 0)), shown(fraction.section(u'/', 1)));
    }
    return lines.join(u'\n');
}

/// "63 moves, at least 61 needed", or empty when there is no open gap.
QString gapOf(const Answer& answer) {
    const Solution& solution = *answer.solution;
    if (solution.status != Status::Unproven || !solution.bound) {
        return {};
    }
    const QString bound = toQString(grouped(*solution.bound));
    return solution.count()
               ? AnswerCard::tr("%1, at least %2 needed.").arg(toQString(headline(*answer.puzzle, solution)), bound)
               : AnswerCard::tr("No plan yet; at least %1 needed.").arg(bound);
}

} // namespace

QString answerText(const Answer& answer) {
    const Solution& solution = *answer.solution;
    QStringList lines{toQString(headline(*answer.puzzle, solution)), gapOf(answer),
                      toQString(spaced(solution.reason().summary, solution.reason().argument)),
                      detailsOf(solution, false)};
    if (solution.status == Status::Unproven) {
        lines.front() = AnswerCard::tr("%1 (unproven)").arg(lines.front());
    }
    lines.removeAll(QString());
    return lines.join(u'\n') + u'\n';
}

AnswerCard::AnswerCard(Session& session, const QList<QAction*>& questions, QAction* saveRefutation)
    : session_(session), stop_(makeButton("stop", tr("Stop"))),
      keepSearching_(makeButton("keep searching", tr("Keep searching"))),
      newerPlan_(makeButton("newer plan", tr("Show the better plan"))),
      saveRefutation_(makeButton("save refutation button", {})), progress_(new QProgressBar) {
    setAccessibleName(tr("Answer"));
    saveRefutation_->setDefaultAction(saveRefutation);
    progress_->setAccessibleName(tr("Searching"));
    progress_->setTextVisible(false);
    progress_->setMaximumHeight(8);
    shares_->setTextFormat(Qt::RichText); // made of square names and numbers alone

    // The badge has a row to itself, since it grows when the check passes, and nothing may move then.
    for (QWidget* widget : std::initializer_list<QWidget*>{headline_, badge_, summary_, details_, shares_, progress_}) {
        column().addWidget(widget);
    }
    auto* buttons = new QHBoxLayout;
    for (QAction* question : questions) {
        questions_ << makeButton(qPrintable(question->objectName() + " button"), {});
        questions_.back()->setDefaultAction(question);
        buttons->addWidget(questions_.back());
    }
    for (QToolButton* button : {stop_, keepSearching_, newerPlan_, saveRefutation_}) {
        buttons->addWidget(button);
    }
    buttons->addStretch();
    column().addLayout(buttons);
    column().addWidget(argument_);

    argument_->setTextFormat(Qt::RichText);
    argument_->setFocusPolicy(Qt::NoFocus);
    connect(argument_, &QLabel::linkActivated, this,
            [this](const QString& step) { session_.playback().seek(step.toInt()); });
    connect(stop_, &QToolButton::clicked, &session.solver(), &LiveSolver::stop);
    connect(keepSearching_, &QToolButton::clicked, &session.solver(), &LiveSolver::keepSearching);
    connect(newerPlan_, &QToolButton::clicked, &session.shown(), &ShownPlan::showNewestPlan);
    patience_.setSingleShot(true);
    patience_.setInterval(kPatienceMilliseconds);
    connect(&patience_, &QTimer::timeout, this, &AnswerCard::refresh);
    connect(&session.solver(), &LiveSolver::restarted, &patience_, qOverload<>(&QTimer::start));
    connect(&session.solver(), &LiveSolver::checked, this, &AnswerCard::showStatus);
    connect(&session, &Session::changed, this, &AnswerCard::refresh);
    patience_.start();
    refresh();
}

void AnswerCard::showStatus() {
    const LiveSolver& solver = session_.solver();
    const Answer& answer = solver.answer();
    const Solution& solution = *answer.solution;
    const bool hasResult = solution.status != Status::Unproven || solution.count() || !solver.isSolving();
    badge_->setToolTip({});
    if (!solver.problem().isEmpty()) {
        headline_->setText(toQString(answer.kind().name));
        badge_->present({}, Badge::Tone::Neutral);
        setTextOrHide(summary_, solver.problem());
        return;
    }
    headline_->setText(hasResult ? toQString(headline(*answer.puzzle, solution)) : tr("Solving…"));
    if (solution.status == Status::Unproven) {
        badge_->present(hasResult ? tr("Unproven") : QString(), Badge::Tone::Warning);
    } else if (solver.check() == LiveSolver::Check::Passed) {
        badge_->present(tr("✓ Proven and checked"), Badge::Tone::Good);
        badge_->setToolTip(tr("A verifier that contains no solver has checked the proof."));
    } else {
        const bool isOptimum = solution.count() && answer.look().ranksPlans;
        badge_->present(isOptimum ? tr("✓ Proven best") : tr("✓ Proven"), Badge::Tone::Good);
    }
    const QString reason = solver.isSolving() ? QString() : toQString(solution.reason().summary);
    setTextOrHide(summary_, (gapOf(answer) + u' ' + reason).trimmed());
}

void AnswerCard::showShares() {
    constexpr std::size_t kMostShown = 9;
    const Answer& answer = session_.mode() == Mode::Try ? session_.solver().answer() : session_.shown().answer();
    const std::vector<Timeline::Mover>& movers = answer.timeline->movers();
    QStringList entries;
    for (std::size_t index = 0;
         movers.size() > 1 && !session_.shown().isStory() && index < std::min(movers.size(), kMostShown); ++index) {
        const Timeline::Mover& mover = movers[index];
        entries << QStringLiteral("<span style='color:%1'>●</span>&nbsp;%2:&nbsp;%3&nbsp;&nbsp;&nbsp;")
                       .arg(Theme::light().pieceColour(mover.number).name(),
                            toQString(symbolOf(mover.item) + nameOf(mover.start)))
                       .arg(mover.moves.size());
    }
    if (movers.size() > kMostShown) {
        entries << tr("and %1 more").arg(movers.size() - kMostShown);
    }
    setTextOrHide(shares_, entries.join(u' '));
}

void AnswerCard::showScript() {
    QString paragraphs;
    if (const Overlay* overlay = session_.shown().overlay().get()) {
        const QColor ink = palette().text().color();
        for (int step = 0; step < std::ssize(overlay->script); ++step) {
            const bool isShown = step == session_.playback().step();
            if (!isShown && session_.isForPupil() && window()->isFullScreen()) {
                continue; // a presenter's remote cannot scroll
            }
            paragraphs += QStringLiteral("<p><a href='%1' style='text-decoration:none; color:%2'><b>%3</b> %4</a></p>")
                              .arg(QString::number(step), mix(ink, palette().base().color(), isShown ? 0 : 0.42).name(),
                                   QString::number(step + 1) + u'.', toQString(overlay->script[step]).toHtmlEscaped());
        }
    }
    setTextOrHide(argument_, paragraphs);
}

void AnswerCard::refresh() {
    const LiveSolver& solver = session_.solver();
    const Solution& solution = *solver.answer().solution;
    showStatus();
    showShares();
    setTextOrHide(details_, detailsOf(solution, true));

    showScript();
    for (QToolButton* question : questions_) {
        // An open gap has an argument for its bound, and leaves room for no more.
        question->setVisible(question->isEnabled() && (solution.status != Status::Unproven || question->isChecked() ||
                                                       (question == questions_.front() && !solver.isSolving() &&
                                                        !solution.reason().argument.empty())));
    }

    const bool isSlow = solver.isSolving() && !patience_.isActive();
    const bool hasGap = solution.count() && solution.bound;
    progress_->setRange(0, isSlow && !hasGap ? 0 : static_cast<int>(solution.count().value_or(1)));
    progress_->setValue(static_cast<int>(solution.bound.value_or(0)));
    progress_->setVisible(isSlow);
    stop_->setVisible(isSlow);
    keepSearching_->setVisible(solver.canKeepSearching());
    newerPlan_->setVisible(session_.shown().hasNewerPlan());
    saveRefutation_->setVisible(solution.refutation.has_value());
}

} // namespace chessplan::ui
