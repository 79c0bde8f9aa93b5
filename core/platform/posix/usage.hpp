#pragma once

#include "core/platform/process.hpp"

namespace chessplan {

/// Of the process's descendants, as they are now. Pages that they share count once in a total above `exactAbove`,
/// which takes longer to find out.
Usage usageBelow(int process, std::size_t exactAbove);

} // namespace chessplan
