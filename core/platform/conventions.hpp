#pragma once

#include <string_view>

namespace chessplan {

/// How people and their tools differ between systems.
struct Conventions {
    /// In a typed command. Otherwise it is a part of a path.
    bool backslashEscapes;
    /// A window needs a server, which may not be there.
    bool mayLackDisplay;
    /// For gcc, where a program's stack is fixed when it is linked.
    std::string_view largeStackFlag;
    /// The names of Python 3, likeliest first.
    std::string_view pythons;
    /// Compilers come from the system's packages.
    bool hasPackages;
};

#ifdef _WIN32
constexpr Conventions kConventions{.backslashEscapes = false,
                                   .mayLackDisplay = false,
                                   .largeStackFlag = "-Wl,--stack=268435456",
                                   .pythons = "py python",
                                   .hasPackages = false};
#else
constexpr Conventions kConventions{
    .backslashEscapes = true, .mayLackDisplay = true, .largeStackFlag = "", .pythons = "python3", .hasPackages = true};
#endif

} // namespace chessplan
