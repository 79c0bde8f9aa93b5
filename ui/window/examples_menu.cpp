#include "ui/window/menus.hpp"

#include "ui/render/strings.hpp"

#include <QDir>

namespace chessplan::ui {
namespace {

QFileInfoList exampleFiles(const PuzzleKind& kind) {
    return QDir(":/examples/" + toQString(kind.id)).entryInfoList(QDir::Files, QDir::Name);
}

Puzzle readExample(const QFileInfo& example) {
    QFile file(example.filePath());
    file.open(QIODevice::ReadOnly);
    Puzzle puzzle = readPuzzle(file.readAll().toStdString()).puzzle;
    puzzle.title = toQString(Message(puzzle.title.c_str())).toStdString();
    return puzzle;
}

} // namespace

Puzzle firstExample() {
    return readExample(exampleFiles(allKinds().front()).front());
}

ExamplesMenu::ExamplesMenu(Filing& filing, QWidget* window) : CommandMenu(tr("E&xamples"), window) {
    setObjectName("examples");
    // Filled on first use, to keep it out of the start-up.
    connect(
        this, &QMenu::aboutToShow, this,
        [this, &filing] {
            for (const PuzzleKind& kind : allKinds()) {
                CommandMenu* menu = addSubmenu(toQString(kind.name));
                for (const QFileInfo& example : exampleFiles(kind)) {
                    menu->addCommand("example", toQString(readExample(example).title), {},
                                     [&filing, example] { filing.start(readExample(example)); });
                }
            }
        },
        Qt::SingleShotConnection);
}

} // namespace chessplan::ui
