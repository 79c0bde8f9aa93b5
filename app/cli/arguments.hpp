#pragma once

#include "app/cli/commands.hpp"

namespace chessplan::cli {

/// Parses the command line, without the program's name, and runs the command that it names.
Exit runCommandLine(std::vector<std::string> words);

} // namespace chessplan::cli
