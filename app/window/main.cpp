#include "app/window/arguments.hpp"
#include "core/base/text.hpp"
#include "core/platform/conventions.hpp"
#include "core/platform/interruption.hpp"
#include "core/platform/terminal.hpp"
#include "ui/window/main_window.hpp"

#include <QApplication>
#include <cstdio>
#include <cstdlib>

using namespace chessplan;
using app::Arguments;

namespace {

bool lacksDisplay() {
    return kConventions.mayLackDisplay &&
           std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
}

int runWindow(int argc, char** argv, const Arguments& arguments) {
    const QApplication application(argc, argv);
    ui::prepareApplication();
    ui::MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if (!arguments.files.isEmpty()) {
            window.filing().open(arguments.files.front(), arguments.kind ? arguments.kind->id : "",
                                 arguments.isForPupil ? ui::Session::For::Pupil : ui::Session::For::Author);
        }
        window.filing().offerRecovery();
    });
    return QApplication::exec();
}

int run(int argc, char** argv, std::optional<Terminal>& terminal) {
    const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
    const std::optional<Arguments> arguments = app::parseArguments(words);
    if (!arguments) {
        return 0;
    }
    if (arguments->action == Arguments::Action::Window) {
        if (lacksDisplay() && std::ranges::count(words, "-platform") + std::ranges::count(words, "--platform") == 0) {
            throw Refusal("There is no display for the window. See --help for what works without one.");
        }
        terminal.reset(); // or closing the console would end the window
        const int status = runWindow(argc, argv, *arguments);
        if (ui::Errand::isAnyRunning()) {
            std::_Exit(status);
        }
        return status;
    }
    // Before the application object exists. The desktop's plug-ins, GTK's theme above all, would want its display.
    qputenv("QT_QPA_PLATFORM", kConventions.mayLackDisplay ? "offscreen" : "");
    for (const char* plugIn : {"QT_QPA_PLATFORMTHEME", "QT_IM_MODULE", "QT_IM_MODULES", "QT_QPA_GENERIC_PLUGINS"}) {
        qunsetenv(plugIn);
    }
    int programNameOnly = 1;
    const QGuiApplication application(programNameOnly, argv);
    return static_cast<int>(app::runHeadless(*arguments));
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): Task::Cancelled is caught where tasks start
    const ProgramSignals programSignals;
    std::optional<Terminal> terminal(std::in_place);
    try {
        return run(argc, argv, terminal);
    } catch (const std::exception& error) {
        printError(printable(error.what()) + '\n');
        return static_cast<int>(app::Exit::BadInput);
    }
}
