#include "app/window/headless.hpp"

#include "core/base/text.hpp"
#include "core/platform/interruption.hpp"
#include "ui/export/exporter.hpp"
#include "ui/export/solved_file.hpp"

#include <fmt/core.h>

namespace chessplan::app {
namespace {

constexpr int kUnproven = 3;
constexpr int kBug = 70;
constexpr int kInterrupted = 130;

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
        throw std::invalid_argument(fmt::format("For a {} puzzle, --show takes one of: {}.", kind.id, choices));
    }
    return overlay;
}

int runExport(const Arguments& arguments, const ui::Task& task) {
    ui::requireExportable(arguments.picture, arguments.output);
    Budget budget({.seconds = arguments.seconds, .threads = availableThreads()}, task.stop);
    const QString& path = arguments.files.front();
    const auto [answer, warnings] = ui::solveFile(path, arguments.kind ? arguments.kind->id : "", budget);
    for (const Warning& warning : warnings) {
        fmt::print(stderr, "{}:{}: warning: {}\n", printable(path.toStdString()), warning.line, warning.text);
    }
    const OverlaySpec* overlay = chooseOverlay(answer.kind(), arguments.overlay.toStdString());
    const ui::Subject subject{.answer = answer,
                              .overlay = answer.bearsOut(overlay) ? overlay : nullptr,
                              .selected = arguments.selected,
                              .step = arguments.step,
                              .theme = arguments.isDark ? &ui::Theme::dark() : &ui::Theme::light()};
    if (const int last = answer.lastStep(subject.overlay); subject.step > last) {
        throw std::invalid_argument(fmt::format("--step must be from 0 to {} for this puzzle.", last));
    }
    const Board& board = answer.puzzle->board;
    if (subject.selected && !(board.isOpen(*subject.selected) && isPiece(board.at(*subject.selected)))) {
        throw std::invalid_argument(fmt::format("No king or knight stands on {}.", nameOf(*subject.selected)));
    }
    ui::exportPicture(subject, arguments.picture, arguments.output, task);
    if (answer.solution->status == Status::Unproven) {
        fmt::print(stderr, "The answer drawn is unproven. {}\n", answer.solution->reason().summary);
        return answer.solution->refutation ? kBug : kUnproven;
    }
    return 0;
}

} // namespace

int runHeadless(const Arguments& arguments) {
    const Interruption interruption;
    const ui::Task task{.stop = interruption.token()};
    try {
        if (arguments.action == Arguments::Action::Export) {
            return runExport(arguments, task);
        }
        ui::writeWorksheet(arguments.worksheet, arguments.output, task);
        return 0;
    } catch (const ui::Task::Cancelled&) {
        return kInterrupted;
    } catch (const std::invalid_argument&) {
        throw; // the user's mistake, unlike the other logic errors
    } catch (const std::logic_error& error) {
        fmt::print(stderr, "{}\n", printable(error.what()));
        return kBug;
    }
}

} // namespace chessplan::app
