#pragma once

#include <QMainWindow>
#include <memory>

/// The window whose start is measured. Each probe program has its own definition.
std::unique_ptr<QMainWindow> makeProbedWindow();
