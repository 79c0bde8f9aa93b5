#include "tests/bench/startup/probe.hpp"

#include <QMenuBar>

// The least that any window with text pays: Qt's fonts, and the image plug-ins that a menu bar loads.
std::unique_ptr<QMainWindow> makeProbedWindow() {
    auto window = std::make_unique<QMainWindow>();
    window->menuBar()->addMenu(QStringLiteral("File"));
    return window;
}
