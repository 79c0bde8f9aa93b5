#include "ui/board/board_area.hpp"

#include "ui/render/strings.hpp"

#include <QBoxLayout>
#include <QGroupBox>
#include <QLabel>
#include <QPainter>

namespace chessplan::ui {
namespace {

/// In tenths of the room, of a board that has a goal.
constexpr int kStartShare = 7;

/// Only for looking at.
class BesideView : public QWidget {
public:
    explicit BesideView(Session& session) : session_(session) {
        setObjectName("beside");
        connect(&session.shown(), &ShownPlan::overlayChanged, this, qOverload<>(&QWidget::update));
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (const std::optional<Scene> scene = sceneOf(session_).beside()) {
            QPainter painter(this);
            paintScene(painter, *scene, {scene->timeline->startBoard().size(), rect()}, Theme::matching(palette()));
        }
    }

    Session& session_;
};

/// The board under a title, which is hidden at first.
QWidget* titled(QWidget* board, QLabel* title) {
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(title);
    column->addWidget(board, 1);
    QFont bold = title->font();
    bold.setBold(true);
    title->setFont(bold);
    title->setAlignment(Qt::AlignCenter);
    title->setMinimumWidth(1);
    title->hide();
    return pane;
}

} // namespace

BoardArea::BoardArea(Session& session)
    : session_(session), start_(new BoardView(session, Side::Start)), goal_(new BoardView(session, Side::Goal)) {
    auto* goalBox = new QGroupBox(tr("Goal"));
    goalBox->setMaximumHeight(380);
    (new QVBoxLayout(goalBox))->addWidget(goal_);
    goalBox->layout()->setContentsMargins(4, 4, 4, 4);
    const std::array titles{new QLabel, new QLabel};
    QWidget* beside = titled(new BesideView(session), titles[1]);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(titled(start_, titles[0]), kStartShare);
    layout->addWidget(goalBox, 10 - kStartShare);
    layout->addWidget(beside, kStartShare);
    setFocusProxy(start_);

    const auto refresh = [=, this] {
        const Overlay* overlay = session_.shown().overlay().get();
        const bool compares = overlay && overlay->beside;
        goalBox->setVisible(session_.look().hasGoalBoard);
        for (QWidget* part : std::initializer_list<QWidget*>{titles[0], titles[1], beside}) {
            part->setVisible(compares);
        }
        if (compares) {
            titles[0]->setText(toQString(overlay->replay->title));
            titles[1]->setText(toQString(overlay->beside->title));
        }
        arrange();
    };
    connect(&session.document(), &Document::changed, this, refresh);
    connect(&session.shown(), &ShownPlan::overlayChanged, this, refresh);
    refresh();
}

void BoardArea::arrange() {
    const Size size = session_.document().puzzle().board.size();
    // Side by side is the more natural, so stacking must gain something.
    const bool stacks = height() * size.width > width() * size.height * 11 / 10;
    static_cast<QBoxLayout*>(layout())->setDirection(stacks ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    // Titles stay close to their boards.
    const Overlay* overlay = session_.shown().overlay().get();
    const int used = width() / 2 * size.height / size.width + 3 * fontMetrics().height();
    const int spare = overlay && overlay->beside && !stacks ? std::max(0, height() - used) : 0;
    layout()->setContentsMargins(0, spare / 2, 0, spare / 2);
}

} // namespace chessplan::ui
