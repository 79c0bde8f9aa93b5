#include "tests/bench/startup/probe.hpp"

std::unique_ptr<QMainWindow> makeProbedWindow() {
    return std::make_unique<QMainWindow>();
}
