#pragma once

#include <array>
#include <csignal>
#include <thread>

namespace chessplan {

/// While it lives, Ctrl+C and SIGTERM ask for a stop and do not end the program, so that it can print what it has.
/// Should that not answer, another Ctrl+C a moment later ends it. One may exist at a time.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }
    /// Whether the user has asked to stop, during this one or an earlier one.
    static bool hasHappened();

private:
    std::stop_source source_;
    std::array<struct sigaction, 2> earlierActions_{};
    std::jthread relay_;
};

} // namespace chessplan
