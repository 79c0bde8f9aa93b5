#pragma once

#include <cstddef>
#include <optional>

namespace chessplan {

/// While it lives, the standard streams carry bytes unchanged, and a terminal shows them as UTF-8. On Windows a program
/// with no console of its own borrows that of the one that started it.
class Terminal {
public:
    Terminal();
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
};

/// Nothing unless standard error is a terminal, and 0 for one that does not tell.
std::optional<std::size_t> terminalColumns();

} // namespace chessplan
