#pragma once

#include <cstdio>
#include <optional>
#include <string_view>

namespace chessplan {

/// While it lives, the standard streams carry bytes unchanged. On Windows a program with no console of its own borrows
/// that of the one that started it.
class Terminal {
public:
    Terminal();
    ~Terminal(); // NOLINT(performance-trivially-destructible): not on Windows
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
};

/// Writes and flushes, so that a terminal shows the text as UTF-8. False, with errno set, if it fails.
bool writeText(std::FILE* stream, std::string_view text);
inline void printError(std::string_view text) {
    writeText(stderr, text);
}

/// Nothing unless standard error is a terminal, and 0 for one that does not tell.
std::optional<std::size_t> terminalColumns();

} // namespace chessplan
