#include "core/platform/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

namespace chessplan {

Terminal::Terminal() = default;
Terminal::~Terminal() = default;

std::optional<std::size_t> terminalColumns() {
    winsize size{};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return isatty(STDERR_FILENO) != 0 ? std::optional<std::size_t>(size.ws_col) : std::nullopt;
}

} // namespace chessplan
