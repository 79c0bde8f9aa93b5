#pragma once

#include <algorithm>
#include <cstddef>

namespace chessplan {

/// What a program takes, with all its threads and children.
struct Usage {
    double cpuSeconds = 0;
    /// At their peak.
    std::size_t residentBytes = 0;

    [[nodiscard]] Usage atLeast(Usage other) const {
        return {std::max(cpuSeconds, other.cpuSeconds), std::max(residentBytes, other.residentBytes)};
    }
};

/// Of the process's descendants, as they are now. Pages that they share count once in a total above `exactAbove`,
/// which takes longer to find out.
Usage usageBelow(int process, std::size_t exactAbove);

} // namespace chessplan
