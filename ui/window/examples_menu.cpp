#include "ui/window/menus.hpp"

#include "ui/render/strings.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QResource>

namespace chessplan::ui {
namespace {

QFileInfoList exampleFiles(const PuzzleKind& kind) {
    return QDir(":/examples/" + toQString(kind.id)).entryInfoList(QDir::Files, QDir::Name);
}

Puzzle readExample(const QFileInfo& example) {
    Puzzle puzzle = readPuzzle(QResource(example.filePath()).uncompressedData().toStdString()).puzzle;
    translateTexts(puzzle);
    return puzzle;
}

} // namespace

void translateTexts(Puzzle& puzzle) {
    const auto translated = [](std::string_view text) {
        return text.empty() ? std::string()
                            : QCoreApplication::translate("Message", std::string(text).c_str()).toStdString();
    };
    puzzle.title = translated(puzzle.title);
    puzzle.setTag(Puzzle::kTask, translated(puzzle.tag(Puzzle::kTask)));
    puzzle.comments = translated(puzzle.comments);
}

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
