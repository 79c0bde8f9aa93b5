#pragma once

#include <string_view>

namespace chessplan {

/// How people and their tools differ between systems.
struct Conventions {
    /// In a typed command. Otherwise it is a part of a path.
    bool backslashEscapes;
    /// A window needs a server, which may not be there.
    bool mayLackDisplay;
    /// For gcc. Windows fixes a program's stack when it is linked, and might give it another compiler's DLLs.
    std::string_view linkFlags;
    /// The names of Python 3, likeliest first.
    std::string_view pythons;
    /// Compilers come from the system's packages.
    bool hasPackages;
};

#ifdef _WIN32
constexpr Conventions kConventions{.backslashEscapes = false,
                                   .mayLackDisplay = false,
                                   .linkFlags = "-static -Wl,--stack=268435456",
                                   .pythons = "py python",
                                   .hasPackages = false};
#else
constexpr Conventions kConventions{
    .backslashEscapes = true, .mayLackDisplay = true, .linkFlags = "", .pythons = "python3", .hasPackages = true};
#endif

} // namespace chessplan
