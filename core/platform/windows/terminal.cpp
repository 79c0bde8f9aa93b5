#include "core/platform/terminal.hpp"

#include <cstdio>
#include <fcntl.h>
#include <io.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// Windows' shells leave *.chessplan to the program, and this has the C library expand it.
extern "C" {
int _dowildcard = -1; // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)
}

namespace chessplan {
namespace {

bool hasBorrowedConsole = false;
UINT earlierCodePage = 0;

} // namespace

Terminal::Terminal() {
    hasBorrowedConsole = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (std::FILE* stream : {stdout, stderr}) {
        // One that goes to a file or a pipe stays so.
        if (hasBorrowedConsole && _get_osfhandle(_fileno(stream)) < 0) {
            std::freopen("CONOUT$", "w", stream);
            std::setvbuf(stream, nullptr, _IONBF, 0);
        }
    }
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    // The programs of a pipeline share the console, so only the last may change it and change it back.
    if (GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_PIPE) {
        earlierCodePage = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
    }
}

Terminal::~Terminal() {
    std::fflush(nullptr);
    if (earlierCodePage != 0) {
        SetConsoleOutputCP(earlierCodePage);
    }
    if (hasBorrowedConsole) {
        FreeConsole();
    }
}

std::optional<std::size_t> terminalColumns() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &screen) == 0) {
        return std::nullopt;
    }
    return screen.dwSize.X;
}

} // namespace chessplan
