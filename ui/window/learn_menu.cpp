#include "ui/window/menus.hpp"

#include "ui/render/strings.hpp"

#include <QDir>
#include <QResource>

namespace chessplan::ui {
namespace {

/// Their words are translated, as the examples' titles are.
Collection readLesson(const QFileInfo& lesson) {
    std::vector<ReadResult> results = readCollection(QResource(lesson.filePath()).uncompressedData().toStdString());
    for (ReadResult& result : results) {
        translateTexts(result.puzzle);
    }
    return puzzlesOf(std::move(results));
}

/// "Each piece in turn", of "1-each-piece-in-turn".
QString lessonTitle(const QFileInfo& lesson) {
    QString words = lesson.completeBaseName().section(u'-', 1).replace(u'-', u' ');
    words.front() = words.front().toUpper();
    return toQString(Message(qPrintable(words)));
}

} // namespace

LearnMenu::LearnMenu(Document& document, Filing& filing, QWidget* window) : CommandMenu(tr("&Learn"), window) {
    setObjectName("learn");
    for (const QFileInfo& lesson : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        addCommand("lesson", lessonTitle(lesson), {},
                   [this, lesson] { emit chosen(lesson.completeBaseName(), lessonTitle(lesson), readLesson(lesson)); });
    }
    addSeparator();
    addCommand("open lesson", tr("&Open a Lesson…"), {}, [&filing] { filing.askAndOpen(Filing::For::Pupil); });
    addCommand("pupil view", tr("&Pupil's View"), {Qt::CTRL | Qt::Key_4}, [&filing] { emit filing.openedForPupils(); });
    QAction* always = addCommand("for pupils", tr("This File Opens in the Pupil's &View"), {}, [&document] {
        const bool isOn = !opensForPupils(*document.contents());
        Collection after = *document.contents();
        for (std::shared_ptr<const Puzzle>& puzzle : after) { // on each, so that none is missed when it is deleted
            Puzzle marked = *puzzle;
            marked.setTag(Puzzle::kOpenAs, isOn && !marked.unread ? "pupil" : "");
            puzzle = std::make_shared<const Puzzle>(std::move(marked));
        }
        document.rearrange(tr("change how it opens"), std::move(after), document.index());
    });
    always->setCheckable(true);
    connect(this, &QMenu::aboutToShow, this,
            [always, &document] { always->setChecked(opensForPupils(*document.contents())); });
}

} // namespace chessplan::ui
