#include "ui/window/main_window.hpp"

#include "ui/dialogs/prompts.hpp"
#include "ui/dialogs/task_dialog.hpp"
#include "ui/document/preferences.hpp"
#include "ui/panels/brush_palette.hpp"
#include "ui/panels/collection_panel.hpp"
#include "ui/panels/notice_bar.hpp"
#include "ui/panels/puzzle_bar.hpp"
#include "ui/panels/side_panel.hpp"
#include "ui/panels/task_card.hpp"
#include "ui/render/strings.hpp"
#include "ui/window/menus.hpp"
#include "ui/window/status_line.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QGridLayout>
#include <QMimeData>
#include <QScreen>

namespace chessplan::ui {

MainWindow::MainWindow() {
    auto* boards = new BoardArea(session_);
    auto* collectionMenu = new CollectionMenu(session_, filing_, this);
    auto* learnMenu = new LearnMenu(session_.document(), filing_, this);
    auto* editMenu = new EditMenu(session_, filing_, collectionMenu, this);
    auto* viewMenu = new ViewMenu(session_, *boards, this);
    auto* puzzleMenu = new PuzzleMenu(session_, filing_, this);
    for (QMenu* menu :
         std::initializer_list<QMenu*>{new FileMenu(session_, filing_, this), editMenu, viewMenu, puzzleMenu,
                                       new ExamplesMenu(filing_, this), learnMenu, new HelpMenu(*menuBar())}) {
        menuBar()->addMenu(menu);
    }
    auto* puzzleBar = new PuzzleBar(session_, puzzleMenu->resizeBoard(), puzzleMenu->modes());
    auto* brushes = new BrushPalette(session_, puzzleMenu->newPiece());
    auto* task = new TaskCard(session_);
    auto* notice = new NoticeBar;
    auto* status = new StatusLine(session_);
    setStatusBar(status);

    setCentralWidget(new QWidget);
    (new QVBoxLayout(centralWidget()))->addWidget(editor_);
    centralWidget()->layout()->setContentsMargins({});
    auto* row = new QHBoxLayout(editor_);
    row->setContentsMargins(12, 8, 12, 4);
    auto* grid = new QGridLayout;
    row->addWidget(new CollectionPanel(session_, collectionMenu));
    row->addLayout(grid, 1);
    editor_->setFocusProxy(boards);
    grid->setSpacing(8);
    grid->addWidget(puzzleBar, 0, 0, 1, 3);
    grid->addWidget(notice, 1, 0, 1, 3);
    grid->addWidget(brushes, 2, 0);
    grid->addWidget(boards, 2, 1);
    grid->addWidget(new SidePanel(session_, task, puzzleMenu->questions(), puzzleMenu->attemptCommands(),
                                  editMenu->copyMoves(), puzzleMenu->saveRefutation()),
                    2, 2);
    grid->addWidget(new PlaybackBar(session_.playback(), viewMenu->playbackActions()), 3, 1, 1, 2);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(1, 1);

    connect(puzzleBar, &PuzzleBar::finishedTyping, boards, qOverload<>(&QWidget::setFocus));
    connect(task, &TaskCard::finishedTyping, boards, qOverload<>(&QWidget::setFocus));
    connect(puzzleMenu, &PuzzleMenu::textsWanted, task, &TaskCard::edit);
    connect(learnMenu, &LearnMenu::chosen, this, &MainWindow::beginLesson);
    connect(&filing_, &Filing::openedForPupils, this,
            [this] { beginLesson(filing_.stem(), filing_.displayName(), *session_.document().contents()); });
    // Whatever is opened or restored must be seen.
    connect(&filing_, &Filing::replaced, this, &MainWindow::endLesson);
    connect(brushes, &BrushPalette::changeRequested, puzzleMenu, &PuzzleMenu::changePiece);
    connect(&filing_, &Filing::noticed, notice, &NoticeBar::present);
    connect(&filing_, &Filing::undoOffered, notice, &NoticeBar::offerUndo);
    connect(notice, &NoticeBar::undoRequested, &filing_, &Filing::undoNoticed);
    connect(&filing_, &Filing::noticed, &session_, &Session::saidAloud);
    connect(&filing_, &Filing::said, status, &StatusLine::say);
    connect(&filing_, &Filing::nameChanged, this, &MainWindow::showTitle);
    connect(&session_.document().history(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);

    setAcceptDrops(true);
    if (!restoreGeometry(QByteArray::fromBase64(preferences::kGeometry.read().toLatin1()))) {
        // The frame's size is not known before the window is shown.
        constexpr QSize kRoomForFrame(16, 48);
        resize(QSize(1100, 800).boundedTo(screen()->availableSize() - kRoomForFrame));
    }
    boards->setFocus();
    filing_.start(firstExample());
}

MainWindow::~MainWindow() {
    // The children refer to the members, which would otherwise go first.
    session_.document().history().blockSignals(true);
    while (!children().isEmpty()) {
        delete children().back();
    }
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] – Chessplan")
                       .arg((pupilView_ ? QString(lessonTitle_) : filing_.displayName())
                                .replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))));
    setWindowModified(!pupilView_ && session_.document().isModified());
}

void MainWindow::beginLesson(const QString& name, const QString& title, const Collection& puzzles) {
    Collection playable = puzzles;
    std::erase_if(playable, [](const auto& puzzle) { return !asksSomething(*puzzle); });
    if (playable.empty()) {
        return showError(this, tr("There is nothing here for a pupil to solve."),
                         toQString(LiveSolver::problemOf(*puzzles.front()).value_or("It needs no move.")));
    }
    endLesson();
    pupilView_ = new PupilView(name, playable, filing_.folder());
    lessonTitle_ = title;
    connect(pupilView_, &PupilView::left, this, &MainWindow::endLesson, Qt::QueuedConnection);
    if (const std::int64_t lost = std::ssize(puzzles) - std::ssize(playable); lost > 0) {
        emit pupilView_->noticed(toQString({"Left out, as unfinished or unreadable: {}.", counted(lost, "puzzle")}));
    }
    session_.playback().pause();
    showEditor(false);
    centralWidget()->layout()->addWidget(pupilView_);
    pupilView_->setLarge(isFullScreen());
    pupilView_->show();
    pupilView_->setFocus();
}

void MainWindow::endLesson() {
    if (pupilView_) {
        delete std::exchange(pupilView_, nullptr);
        setWindowState(windowState() & ~Qt::WindowFullScreen);
        showEditor(true);
        editor_->setFocus();
    }
}

void MainWindow::showEditor(bool isShown) {
    editor_->setVisible(isShown);
    for (QWidget* part : std::initializer_list<QWidget*>{menuBar(), statusBar()}) {
        part->setVisible(isShown);
        part->setEnabled(isShown);
    }
    showTitle();
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange && pupilView_) {
        pupilView_->setLarge(isFullScreen());
    }
    // A control that the keyboard has reached keeps its own Space, which otherwise plays.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        (qobject_cast<QAbstractButton*>(focusWidget()) || qobject_cast<QComboBox*>(focusWidget()))) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(TaskDialog::mayAbandonAll(this) && filing_.mayDiscard());
    if (pupilView_ && isFullScreen()) {
        return; // the editor must not start so
    }
    preferences::kGeometry.write(QString::fromLatin1(saveGeometry().toBase64()));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || (event->mimeData()->hasText() && !pupilView_)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    filing_.take(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace chessplan::ui
