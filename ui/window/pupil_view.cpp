#include "ui/window/pupil_view.hpp"

#include "ui/dialogs/form_dialog.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/dialogs/waiting.hpp"
#include "ui/document/preferences.hpp"
#include "ui/export/file_names.hpp"
#include "ui/panels/answer_card.hpp"
#include "ui/panels/legend_view.hpp"
#include "ui/panels/lesson_card.hpp"
#include "ui/panels/notice_bar.hpp"
#include "ui/panels/puzzle_list.hpp"
#include "ui/render/strings.hpp"
#include "ui/window/menus.hpp"
#include "ui/window/status_line.hpp"

#include <QApplication>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>

namespace chessplan::ui {

PupilView::PupilView(const QString& name, const Collection& playablePuzzles, QString folder)
    : name_(name), folder_(std::move(folder)), lesson_(name, playablePuzzles) {
    setWindowFlags(Qt::Widget);
    auto* boards = new BoardArea(session_);
    auto* menu = new CommandMenu(tr("&Lesson"), this);
    auto* viewMenu = new ViewMenu(session_, *boards, this);
    cards_ = makeCards(addPuzzleCommands(*menu));
    addLessonCommands(*menu);
    list_ = makeList();
    menuBar()->setNativeMenuBar(false);
    menuBar()->addMenu(menu);
    menuBar()->addMenu(viewMenu);
    addActions(menu->actions() + viewMenu->actions()); // so that their keys work with no menu bar
    setStatusBar(new StatusLine(session_));
    auto* notice = new NoticeBar;
    auto* bar = new PlaybackBar(session_.playback(), viewMenu->playbackActions());
    QSizePolicy keepsRoom = bar->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    bar->setSizePolicy(keepsRoom);

    setCentralWidget(new QWidget);
    auto* grid = new QGridLayout(centralWidget());
    grid->setContentsMargins(12, 8, 12, 4);
    grid->addWidget(notice, 0, 0, 1, 3);
    grid->addWidget(list_, 1, 0, 2, 1);
    grid->addWidget(boards, 1, 1);
    grid->addWidget(bar, 2, 1, 1, 2);
    grid->addWidget(cards_, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
    setFocusProxy(boards);

    connect(this, &PupilView::noticed, notice, [notice](const QString& text) { notice->present(text, {}, 0); });
    connect(this, &PupilView::noticed, &session_, &Session::saidAloud);
    connect(&lesson_.progress(), &LessonProgress::failed, this,
            [this](const QString& cause) { emit noticed(tr("Your progress is not being kept: %1").arg(cause)); });
    connect(&lesson_, &Lesson::changed, bar, [this, bar] {
        bar->setHidden(lesson_.stage() == Lesson::Stage::Trying);
        fitCards();
    });
    if (const QString& damage = lesson_.progress().damage(); !damage.isEmpty()) {
        emit noticed(tr("Your earlier progress cannot be read: %1").arg(damage));
    }
    setLarge(false);
    emit session_.changed();
}

PupilView::~PupilView() {
    // The children refer to the members, which would otherwise go first.
    while (!children().isEmpty()) {
        delete children().back();
    }
}

QList<QAction*> PupilView::addPuzzleCommands(CommandMenu& menu) {
    using enum Lesson::Stage;
    const auto claiming = [this](std::string_view claim) { return [this, claim] { lesson_.makeClaim(claim); }; };
    QAction* first = menu.addCommand("first wins", tr("&First player wins"), {Qt::Key_1}, claiming(kClaimFirst));
    QAction* second = menu.addCommand("second wins", tr("Se&cond player wins"), {Qt::Key_2}, claiming(kClaimSecond));
    QAction* takeBack = menu.addCommand("take back", tr("Take &back"), {Qt::Key_Backspace, QKeySequence::Undo},
                                        [this] { session_.attempt().takeBack(); });
    QAction* restart = menu.addCommand("restart", tr("&Restart"), {Qt::Key_R}, [this] { lesson_.restart(); });
    QAction* hint = menu.addCommand("hint", tr("&Hint"), {Qt::Key_H}, [this] { lesson_.hint(); });
    QAction* never = menu.addCommand("impossible", tr("&It can't be done"), {Qt::Key_I}, claiming(kClaimImpossible));
    QAction* show = menu.addCommand("show me", tr("Show &me"), {}, [this] { lesson_.show(Answer); });
    QAction* why = menu.addCommand("why", tr("Wh&y?"), {Qt::Key_Question}, [this] { lesson_.show(Proof); });
    QAction* next =
        menu.addCommand("next", tr("&Next"), {Qt::Key_N}, [this] { lesson_.go(session_.document().index() + 1); });
    show->setToolTip(tr("Shows the answer. A puzzle that you have not finished then earns no stars."));
    connect(&lesson_, &Lesson::changed, this, [=, this] {
        const bool isTrying = lesson_.stage() == Trying;
        const bool isMoving = session_.mode() == Mode::Try;
        const bool isGame = session_.look().hasTwoPlayers;
        const Mark::Result result = lesson_.mark().result;
        const bool isOver = !isTrying || result >= Mark::Result::Finished || (isGame && !lesson_.claim().empty());
        const auto offer = [](QAction* action, bool isOffered, bool isEnabled = true) {
            action->setVisible(isOffered);
            action->setEnabled(isOffered && isEnabled);
        };
        const bool canClaim = !session_.solver().isSolving();
        offer(first, isGame && !isOver, canClaim);
        offer(second, isGame && !isOver, canClaim);
        offer(takeBack, isMoving, isMoving && session_.attempt().canTakeBack());
        offer(restart, isMoving || !isTrying, !isMoving || isOver || !session_.attempt().moves().empty());
        offer(hint, !isOver, !isMoving || isGame || !session_.attempt().isComplete());
        offer(never, !isOver && mayBeImpossible(session_.document().kind()), canClaim);
        offer(show, lesson_.stage() != Answer && (result != Mark::Result::Right || !isTrying));
        offer(why, lesson_.stage() != Proof && (isOver || lesson_.help() == Help::Shown));
        offer(next, isOver || lesson_.help() == Help::Shown,
              session_.document().index() + 1 < session_.document().count());
    });
    return {first, second, takeBack, restart, hint, never, show, why, next};
}

void PupilView::addLessonCommands(CommandMenu& menu) {
    const Document& document = session_.document();
    menu.addSeparator();
    menu.addCommand("onward", tr("Go &On"), {Qt::Key_PageDown},
                    [&, this] { isPresenting_ ? lesson_.stepOn() : lesson_.go(document.index() + 1); });
    menu.addCommand("backward", tr("&Go Back"), {Qt::Key_PageUp},
                    [&, this] { isPresenting_ ? lesson_.stepBack() : lesson_.go(document.index() - 1); });
    menu.addCommand("full screen", tr("F&ull Screen"), {Qt::Key_F11},
                    [this] { window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen); });
    menu.addCommand("present", tr("&Present with the Answers"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}, [this] {
        window()->setWindowState(window()->windowState() | Qt::WindowFullScreen);
        isPresenting_ = true;
    });
    auto* escape = new QAction(this);
    escape->setObjectName("end full screen");
    escape->setShortcut(Qt::Key_Escape);
    addAction(escape);
    connect(escape, &QAction::triggered, this,
            [this] { window()->setWindowState(window()->windowState() & ~Qt::WindowFullScreen); });
    menu.addSeparator();
    menu.addCommand("save attempts", tr("&Save My Attempts…"), {QKeySequence::Save}, [this] { saveAttempts(); });
    menu.addCommand("start afresh", tr("Start &Afresh…"), {}, [this] {
        if (askChoice(this, tr("Forget all your moves and stars in this lesson?"), {}, {tr("&Forget"), tr("Cancel")},
                      1) == 0) {
            lesson_.startAfresh();
        }
    });
    menu.addCommand("leave lesson", tr("&Leave the Lesson"), {Qt::CTRL | Qt::Key_W}, [this] { emit left(); });
    menu.addCommand("quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { window()->close(); });
}

QWidget* PupilView::makeList() {
    Document& document = session_.document();
    auto* list = new PuzzleList(document, [this](int index) { return starsOf(lesson_.markOf(index)); });
    QLabel* total = makeLabel("total");
    total->setAlignment(Qt::AlignCenter);
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(list);
    column->addWidget(total);
    connect(list, &PuzzleList::picked, &lesson_, &Lesson::go);
    connect(&lesson_, &Lesson::changed, list, [=, this, &document] {
        int stars = 0;
        for (int index = 0; index < document.count(); ++index) {
            stars += lesson_.markOf(index).stars;
        }
        total->setText(tr("★ %L1 of %L2").arg(stars).arg(Mark::kMostStars * document.count()));
        list->viewport()->update();
    });
    return panel;
}

QScrollArea* PupilView::makeCards(const QList<QAction*>& commands) {
    auto* answer = new AnswerCard(session_, {}, new QAction(this));
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(new LessonCard(lesson_, commands));
    column->addWidget(answer);
    column->addWidget(new LegendView(session_));
    column->addStretch();
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    connect(&lesson_, &Lesson::changed, answer,
            [this, answer] { answer->setHidden(lesson_.stage() == Lesson::Stage::Trying); });
    return area;
}

void PupilView::setLarge(bool isLarge) {
    constexpr int kLinesOnScreen = 32;
    isPresenting_ = isPresenting_ && isLarge;
    const int line = QFontMetrics(QApplication::font()).height();
    const double scale = isLarge ? std::max(1.0, 1.0 * screen()->size().height() / (kLinesOnScreen * line)) : 1;
    // A font with a size of its own does not follow its parent's.
    for (QWidget* widget : cards_->findChildren<QWidget*>() + QList<QWidget*>{cards_}) {
        if (QFont font = widget->font(); widget == cards_ || (widget->testAttribute(Qt::WA_SetFont) &&
                                                              (font.resolveMask() & QFont::SizeResolved) != 0)) {
            font.setPointSizeF(font.pointSizeF() * scale / textScale_);
            widget->setFont(font);
        }
    }
    textScale_ = scale;
    fitCards();
    list_->setVisible(!isLarge && session_.document().count() > 1);
    menuBar()->setHidden(isLarge);
    statusBar()->setHidden(isLarge);
    findChild<QAction*>("end full screen")->setEnabled(isLarge);
}

void PupilView::fitCards() {
    constexpr int kCardLines = 20;
    cards_->widget()->layout()->activate();
    const int needed = cards_->widget()->minimumSizeHint().width() + cards_->verticalScrollBar()->sizeHint().width();
    cards_->setFixedWidth(std::max(needed, kCardLines * cards_->fontMetrics().height()));
}

void PupilView::saveAttempts() {
    FormDialog dialog(this, tr("Save My Attempts"), tr("Save…"));
    const QLineEdit* field = dialog.addText("pupil", tr("&Your name:"), preferences::kPupilName.read());
    dialog.addNote(tr("Give the file to your teacher. It holds your best try at each puzzle."));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString pupil = field->text().simplified().isEmpty() ? tr("Pupil") : field->text().simplified();
    preferences::kPupilName.write(pupil);
    const QString stem = name_ + u'-' + QString(pupil).replace(QRegularExpression(R"([/\\<>:"|?*])"), "-");
    const QString path =
        askSavePath(this, dialog.windowTitle(), fromPath(toPath(folder_) / toPath(stem + ".chessplan")),
                    tr("Puzzles (*.chessplan)"));
    try {
        const auto write = std::bind_front(&DiskVersion::write, path, lesson_.attempts(pupil.toStdString()));
        if (!path.isEmpty() && resultOfErrand(this, tr("Saving %1…").arg(shownName(path)), write)) {
            emit session_.said(tr("Saved %1.").arg(shownName(path)));
        }
    } catch (const std::exception& error) {
        showError(this, tr("Your attempts were not saved."), error);
    }
}

} // namespace chessplan::ui
