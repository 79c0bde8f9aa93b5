#include "ui/window/menus.hpp"

#include "ui/dialogs/dialogs.hpp"
#include "ui/document/preferences.hpp"
#include "ui/export/file_names.hpp"

namespace chessplan::ui {
namespace {

void listRecentFiles(CommandMenu& menu, Filing& filing) {
    menu.clear();
    const QStringList paths = preferences::recentFiles();
    for (const QString& path : paths) {
        menu.addCommand("recent", shownPath(path).replace(u'&', QStringLiteral("&&")), {},
                        [&filing, path] { filing.open(path); });
    }
    menu.addSeparator();
    menu.addCommand("clear recent", FileMenu::tr("&Clear List"), {}, preferences::clearRecentFiles)
        ->setEnabled(!paths.isEmpty());
}

} // namespace

FileMenu::FileMenu(Session& session, Filing& filing, QWidget* window) : CommandMenu(tr("&File"), window) {
    Document& document = session.document();
    const auto announce = [&session](const QString& path) { emit session.said(tr("Wrote %1.").arg(shownPath(path))); };

    addCommand("new", tr("&New"), {QKeySequence::New}, [&] {
        if (filing.start(newPuzzle(document.kind()))) {
            session.setMode(Mode::Edit);
        }
    });
    addCommand("generate", tr("New Ran&dom Puzzle…"), {Qt::CTRL | Qt::Key_G}, [&, window] {
        runGenerateDialog(window, document.puzzle(), Quantity::One, [&](const Collection& made) {
            if (filing.start(*made.front())) {
                session.setMode(Mode::Try);
            }
        });
    });
    addCommand("open", tr("&Open…"), {QKeySequence::Open}, [&] { filing.askAndOpen(); });
    CommandMenu* recent = addSubmenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [recent, &filing] { listRecentFiles(*recent, filing); });
    addCommand("import", tr("&Import a Judge's Input…"), {}, [&, window] { importJudgeInput(window, filing); });
    addSeparator();
    addCommand("save", tr("&Save"), {QKeySequence::Save}, [&] { filing.save(); });
    addCommand("save as", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [&] { filing.saveAs(); });
    addSeparator();
    addCommand("export", tr("&Export Picture or Animation…"), {Qt::CTRL | Qt::Key_E},
               [&, window, announce] { runExportDialog(window, session.subject(), filing.suggestedStem(), announce); });
    QAction* certificate = addCommand("certificate", tr("Export &Certificate…"), {}, [&, window, announce] {
        runCertificateDialog(window, session.solver().answer(), filing.suggestedStem(), announce);
    });
    connect(&session, &Session::changed, this,
            [&session, certificate] { certificate->setEnabled(session.solver().isSettled()); });
    addCommand("worksheet", tr("Make a &Worksheet…"), {},
               [&, window, announce] { runWorksheetDialog(window, document, filing.folder(), announce); });
    addCommand("print", tr("&Print…"), {QKeySequence::Print},
               [&, window, announce] { runPrintDialog(window, session.subject(), announce); });
    addSeparator();
    addCommand("quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [window] { window->close(); });
}

} // namespace chessplan::ui
