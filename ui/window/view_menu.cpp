#include "ui/window/menus.hpp"

#include "ui/document/preferences.hpp"
#include "ui/render/strings.hpp"

#include <QActionGroup>

namespace chessplan::ui {

ViewMenu::ViewMenu(Session& session, BoardArea& boards, QWidget* window)
    : CommandMenu(tr("&View"), window), session_(session) {
    constexpr double kZoomStep = 1.5;
    addCommand("zoom in", tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
               [&boards] { boards.current().zoomBy(kZoomStep); });
    addCommand("zoom out", tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus},
               [&boards] { boards.current().zoomBy(1 / kZoomStep); });
    addCommand("fit", tr("&Fit the Board"), {Qt::CTRL | Qt::Key_0}, [&boards] { boards.current().fit(); });
    addCommand("focus board", tr("Go to the &Board"), {Qt::Key_F6}, [&boards] {
        boards.start().setFocus();
        boards.start().moveCursor(boards.start().cursorSquare());
    });
    addSeparator();
    if (!session.isForPupil()) {
        addOverlays();
    }
    addPlayback();
    addAppearances();
}

void ViewMenu::addOverlays() {
    CommandMenu* menu = addSubmenu(tr("&Show"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        const auto add = [&](const QString& name, const OverlaySpec* spec) {
            QAction* action = menu->addCommand("overlay", name, {}, [this, spec] { session_.setOverlaySpec(spec); });
            action->setCheckable(true);
            action->setChecked(session_.tools().overlay == spec);
            action->setEnabled(session_.shown().canShow(spec));
        };
        add(tr("Solution"), nullptr);
        for (const OverlaySpec& spec : session_.document().kind().overlays) {
            add(toQString(spec.name), &spec);
        }
    });
}

void ViewMenu::addPlayback() {
    Playback& playback = session_.playback();
    CommandMenu* menu = addSubmenu(tr("&Playback"));
    playback_.play =
        menu->addCommand("play", tr("&Play or Pause"), {Qt::Key_Space}, [this] { session_.shown().togglePlaying(); });
    playback_.back =
        menu->addCommand("back", tr("Step &Back"), {Qt::Key_Left, Qt::Key_Comma}, [&] { playback.stepBy(-1); });
    playback_.forward =
        menu->addCommand("forward", tr("Step &Forward"), {Qt::Key_Right, Qt::Key_Period}, [&] { playback.stepBy(1); });
    playback_.toStart = menu->addCommand("to start", tr("Go to the &Start"), {Qt::Key_Home}, [&] { playback.seek(0); });
    playback_.toEnd =
        menu->addCommand("to end", tr("Go to the &End"), {Qt::Key_End}, [&] { playback.seek(playback.lastStep()); });
    menu->addSeparator();
    menu->addCommand("slower", tr("S&lower"), {Qt::Key_Minus},
                     [&] { playback.setSpeedIndex(playback.speedIndex() - 1); });
    menu->addCommand("faster", tr("F&aster"), {Qt::Key_Plus, Qt::Key_Equal},
                     [&] { playback.setSpeedIndex(playback.speedIndex() + 1); });
    QAction* animate =
        menu->addCommand("animate", tr("A&nimate Moves"), {}, [&] { playback.setAnimates(!playback.animates()); });
    animate->setCheckable(true);
    animate->setChecked(playback.animates());

    connect(&session_, &Session::changed, this, [this, &playback] {
        const bool hasSteps = playback.lastStep() > 0 || session_.solver().isSolving();
        for (QAction* action :
             {playback_.toStart, playback_.back, playback_.play, playback_.forward, playback_.toEnd}) {
            action->setEnabled(hasSteps);
        }
    });
}

void ViewMenu::addAppearances() {
    CommandMenu* menu = addSubmenu(tr("&Appearance"));
    auto* group = new QActionGroup(this);
    const QStringList names{tr("As the &System"), tr("&Light"), tr("&Dark")};
    const int chosen = preferences::kAppearance.read();
    for (int index = 0; index < names.size(); ++index) {
        QAction* action = menu->addCommand("appearance", names[index], {}, [index] {
            preferences::kAppearance.write(index);
            applyAppearance(static_cast<Appearance>(index));
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(index == chosen);
    }
}

} // namespace chessplan::ui
