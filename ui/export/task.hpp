#pragma once

#include "core/base/message.hpp"

#include <functional>
#include <stop_token>

namespace chessplan::ui {

/// How long work hears of Cancel and tells of its progress. The default is work that nobody watches.
struct Task {
    /// Unwinds the work, so that it leaves nothing behind.
    struct Cancelled {};
    using Failure = Error<std::runtime_error>;

    std::stop_token stop;
    std::function<void(int done, int total)> onProgress;

    /// Throws Cancelled once a stop has been asked for.
    void reach(int done, int total) const {
        if (stop.stop_requested()) {
            throw Cancelled{};
        }
        if (onProgress) {
            onProgress(done, total);
        }
    }
};

} // namespace chessplan::ui
