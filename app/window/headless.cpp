#include "app/window/arguments.hpp"
#include "core/base/text.hpp"
#include "core/base/threads.hpp"
#include "core/import/symbols.hpp"
#include "core/platform/interruption.hpp"
#include "core/platform/terminal.hpp"
#include "ui/export/exporter.hpp"
#include "ui/export/file_names.hpp"
#include "ui/export/puzzle_file.hpp"

#include <QThreadPool>

namespace chessplan::app {
namespace {

const OverlaySpec* chooseOverlay(const PuzzleKind& kind, const std::string& id) {
    if (id.empty()) {
        return ui::defaultOverlay(kind);
    }
    const OverlaySpec* overlay = kind.findOverlay(id);
    if (!overlay && id != "solution") {
        std::string choices = "solution";
        for (const OverlaySpec& spec : kind.overlays) {
            choices.append(", ").append(spec.id);
        }
        throw Refusal(Message("For a {} puzzle, --show takes one of: {}.", kind.id, choices));
    }
    return overlay;
}

/// Qt's painter hands work to its pool of threads, and waits for ever if one of them cannot start. So the pool gets a
/// single thread, now, and keeps it. Later Qts paint with a pool that cannot be reached, and are told to use none.
void startPaintingThread() {
    if (!tryThread([] {}).joinable()) {
        throw Refusal("Drawing needs a thread, and the system has none to give.");
    }
    qputenv("QT_NO_GUI_THREADPOOL", "1");
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(1);
    pool.setExpiryTimeout(-1);
    pool.start([] {});
}

ui::Subject subjectOf(Puzzle read, const Arguments& arguments, const ui::Task& task) {
    Budget budget({.seconds = arguments.seconds, .threads = availableThreads()}, task.stop);
    const auto puzzle = std::make_shared<const Puzzle>(std::move(read));
    const ui::Answer answer = ui::Answer::of(puzzle, solve(*puzzle, budget));
    const OverlaySpec* overlay = chooseOverlay(answer.kind(), arguments.overlay);
    ui::Subject subject{.answer = answer,
                        .overlay = answer.bearsOut(overlay) ? overlay : nullptr,
                        .selected = arguments.selected,
                        .step = arguments.step,
                        .theme = arguments.isDark ? &ui::Theme::dark() : &ui::Theme::light()};
    if (subject.overlay && subject.overlay->isStory()) {
        Budget telling({}, task.stop);
        subject.shownOverlay = std::make_shared<const Overlay>(
            subject.overlay->open(*answer.puzzle, *answer.solution)({subject.step}, telling));
    }
    task.reach(0, 0);
    if (const int last = answer.lastStep(subject.overlay, subject.shownOverlay.get()); subject.step > last) {
        throw Refusal(Message("--step must be from 0 to {} for this puzzle.", last));
    }
    const Board& board = answer.puzzle->board;
    if (subject.selected && !(board.isOpen(*subject.selected) && isPiece(board.at(*subject.selected)))) {
        throw Refusal({"No piece stands on {}.", nameOf(*subject.selected)});
    }
    return subject;
}

/// "plan-07.png", of "plan.png".
QString numbered(const QString& path, int index, int count) {
    const QString number = QString::number(index).rightJustified(QString::number(count).size(), u'0');
    return QString(path).insert(path.lastIndexOf(u'.'), u'-' + number);
}

Exit runExport(const Arguments& arguments, const ui::Task& task) {
    const bool isPdf = ui::requireExportable(arguments.picture, arguments.output) == ui::ExportFormat::Pdf;
    const QString& path = arguments.files.front();
    const std::string name = ui::shownPath(path).toStdString();
    std::vector<ReadResult> results = ui::readPuzzleFile(path, arguments.kind ? arguments.kind->id : "");
    const int count = static_cast<int>(results.size());
    std::vector<ui::Subject> pages;
    std::set<Exit> outcomes;
    for (int index = 1; index <= count; ++index) {
        ReadResult& read = results[index - 1];
        for (const Warning& warning : read.warnings) {
            printError(fmt::format("{}\n", warning.in(name)));
        }
        const std::string place = count > 1 ? fmt::format("{}:{}: ", name, read.boardLine) : "";
        try {
            const ui::Subject subject = subjectOf(std::move(read.puzzle), arguments, task);
            if (isPdf) {
                pages.push_back(subject);
            } else {
                ui::exportPicture(subject, arguments.picture,
                                  count > 1 ? numbered(arguments.output, index, count) : arguments.output, task);
            }
            if (const Solution& solution = *subject.answer.solution; solution.status == Status::Unproven) {
                printError(fmt::format("{}The answer drawn is unproven. {}\n", place, solution.reason().summary));
            }
            outcomes.insert(exitFor(*subject.answer.solution));
        } catch (const std::invalid_argument& refusal) {
            printError(fmt::format("{}{}\n", place, printable(refusal.what())));
            outcomes.insert(Exit::BadInput);
        }
    }
    if (!pages.empty()) {
        ui::exportPdf(pages, arguments.picture, arguments.output, task);
    }
    return worstOf(outcomes);
}

} // namespace

Exit runHeadless(const Arguments& arguments) {
    startPaintingThread();
    const Interruption interruption;
    const ui::Task task{.stop = interruption.token()};
    try {
        if (arguments.action == Arguments::Action::Export) {
            return runExport(arguments, task);
        }
        const QStringList leftOut = ui::writeWorksheet(arguments.worksheet, arguments.output, task);
        for (const QString& line : leftOut) {
            printError(fmt::format("{}\n", line.toStdString()));
        }
        return leftOut.isEmpty() ? Exit::Success : Exit::BadInput;
    } catch (const ui::Task::Cancelled&) {
        return Exit::Interrupted;
    } catch (const std::invalid_argument&) {
        throw; // the user's mistake, unlike the other logic errors
    } catch (const std::logic_error& error) {
        printError(fmt::format("{}\n", printable(error.what())));
        return Exit::Bug;
    }
}

} // namespace chessplan::app
