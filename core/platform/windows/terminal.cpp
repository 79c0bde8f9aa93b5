#include "core/platform/terminal.hpp"

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <string>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// Windows' shells leave *.chessplan to the program, and this has the C library expand it.
extern "C" {
int _dowildcard = -1; // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)
}

namespace chessplan {
namespace {

bool hasBorrowedConsole = false;

} // namespace

Terminal::Terminal() {
    hasBorrowedConsole = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (std::FILE* stream : {stdout, stderr}) {
        // One that goes to a file or a pipe stays so.
        if (hasBorrowedConsole && _get_osfhandle(_fileno(stream)) < 0) {
            std::freopen("CONOUT$", "w+", stream);
        }
    }
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

Terminal::~Terminal() {
    if (hasBorrowedConsole) {
        FreeConsole();
    }
}

// A console gets UTF-16: its code page is shared with the shell and the rest of a pipeline, and not ours to change.
bool writeText(std::FILE* stream, std::string_view text) {
    auto* const console =
        reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); // NOLINT(performance-no-int-to-ptr)
    if (DWORD mode = 0; GetConsoleMode(console, &mode) == 0) {
        return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
    }
    const auto size = static_cast<int>(text.size());
    std::wstring wide(size, L'\0');
    const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
    DWORD written = 0;
    return length == 0 || WriteConsoleW(console, wide.data(), length, &written, nullptr) != 0;
}

std::optional<std::size_t> terminalColumns() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &screen) == 0) {
        return std::nullopt;
    }
    return screen.dwSize.X;
}

} // namespace chessplan
