#include "core/platform/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

namespace chessplan {

Terminal::Terminal() = default;
Terminal::~Terminal() = default;

bool writeText(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

std::optional<std::size_t> terminalColumns() {
    winsize size{};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return isatty(STDERR_FILENO) != 0 ? std::optional<std::size_t>(size.ws_col) : std::nullopt;
}

} // namespace chessplan
