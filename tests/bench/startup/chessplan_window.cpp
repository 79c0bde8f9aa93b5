#include "tests/bench/startup/probe.hpp"
#include "ui/window/main_window.hpp"

std::unique_ptr<QMainWindow> makeProbedWindow() {
    chessplan::ui::prepareApplication();
    return std::make_unique<chessplan::ui::MainWindow>();
}
