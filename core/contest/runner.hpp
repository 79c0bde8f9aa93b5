#pragma once

#include "core/contest/trial.hpp"

namespace chessplan {

/// Runs a solution on a series of inputs, several at a time, and hands on the trials as if they had run one by one.
struct Runner {
    /// Gives no queries at the end. It may be asked for inputs whose trials are then not wanted.
    using Source = std::function<std::vector<Puzzle>()>;
    /// Says whether to go on.
    using Sink = std::function<bool(Trial)>;

    /// After a stop, the sink gets a trial that is Stopped. Throws LaunchError.
    void run(const Source& next, const Sink& take) const;

    const JudgeFormat& format;
    const Contestant& contestant;
    int threads = 1;
    std::stop_token stop;
    /// Multiplies the time limit.
    double patience = 1;
};

} // namespace chessplan
