#pragma once

#include "app/window/arguments.hpp"

namespace chessplan::app {

constexpr int kBadInput = 2;

/// Writes the export or the worksheet, and returns the exit status. An interrupt leaves no file behind.
int runHeadless(const Arguments& arguments);

} // namespace chessplan::app
