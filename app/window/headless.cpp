#include "app/window/arguments.hpp"
#include "core/base/text.hpp"
#include "core/base/threads.hpp"
#include "core/import/symbols.hpp"
#include "core/platform/interruption.hpp"
#include "ui/export/exporter.hpp"
#include "ui/export/file_names.hpp"
#include "ui/export/solved_file.hpp"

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
/// single thread, now, and keeps it.
void startPaintingThread() {
    if (!tryThread([] {}).joinable()) {
        throw Refusal("Drawing needs a thread, and the system has none to give.");
    }
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(1);
    pool.setExpiryTimeout(-1);
    pool.start([] {});
}

Exit runExport(const Arguments& arguments, const ui::Task& task) {
    ui::requireExportable(arguments.picture, arguments.output);
    Budget budget({.seconds = arguments.seconds, .threads = availableThreads()}, task.stop);
    const QString& path = arguments.files.front();
    const auto [answer, warnings] = ui::solveFile(path, arguments.kind ? arguments.kind->id : "", budget);
    for (const Warning& warning : warnings) {
        fmt::print(stderr, "{}\n", warning.in(ui::shownPath(path).toStdString()));
    }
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
    if (task.stop.stop_requested()) {
        return Exit::Interrupted;
    }
    if (const int last = answer.lastStep(subject.overlay, subject.shownOverlay.get()); subject.step > last) {
        throw Refusal(Message("--step must be from 0 to {} for this puzzle.", last));
    }
    const Board& board = answer.puzzle->board;
    if (subject.selected && !(board.isOpen(*subject.selected) && isPiece(board.at(*subject.selected)))) {
        throw Refusal({"No piece stands on {}.", nameOf(*subject.selected)});
    }
    ui::exportPicture(subject, arguments.picture, arguments.output, task);
    if (answer.solution->status == Status::Unproven) {
        fmt::print(stderr, "The answer drawn is unproven. {}\n", answer.solution->reason().summary);
    }
    return exitFor(*answer.solution);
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
        ui::writeWorksheet(arguments.worksheet, arguments.output, task);
        return Exit::Success;
    } catch (const ui::Task::Cancelled&) {
        return Exit::Interrupted;
    } catch (const std::invalid_argument&) {
        throw; // the user's mistake, unlike the other logic errors
    } catch (const std::logic_error& error) {
        fmt::print(stderr, "{}\n", printable(error.what()));
        return Exit::Bug;
    }
}

} // namespace chessplan::app
