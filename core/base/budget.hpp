#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <stop_token>

namespace chessplan {

struct Limits {
    static constexpr double kNoTimeLimit = std::numeric_limits<double>::infinity();

    double seconds = kNoTimeLimit;
    /// In the units of Budget::spend. Unlike seconds, this cuts a run at the same point every time.
    std::uint64_t work = std::numeric_limits<std::uint64_t>::max();
    std::size_t memoryBytes = std::size_t{2000} * 1000 * 1000;
    int threads = 1;
};

/// What every long loop consults: cancellation, time, work and memory. One Budget serves one thread.
class Budget {
public:
    enum class Shortage { None, Stopped, Time, Work, Memory };

    explicit Budget(Limits limits = {}, std::stop_token stop = {});

    /// Counts work, and says whether to go on. A unit is about one step of an inner loop, 1 to 100 ns.
    /// Cheap enough for inner loops; once false, always false.
    bool spend(std::uint64_t work = 1) {
        spent_ += work;
        return spent_ < nextCheck_ || check();
    }
    /// Looks at the clock and the stop token now.
    bool isExhausted() { return !check(); }
    /// Whether a solver may hold this many bytes in all.
    [[nodiscard]] bool fits(std::size_t bytes) const { return bytes <= limits_.memoryBytes; }
    /// Ends the run, for a solver that cannot go on within the memory cap.
    void giveUpForMemory();
    /// As fits(), and ends the run if they do not.
    bool hold(std::size_t bytes);

    /// A budget for one phase or another thread: same deadline and stop token, and at most this much work.
    /// Charge what it used with spend(part.spent()).
    [[nodiscard]] Budget part(std::uint64_t work = std::numeric_limits<std::uint64_t>::max()) const;
    /// Runs the phase on such a part, charges what it used, and says what cut it short.
    template <typename Phase>
    Shortage lend(std::uint64_t work, const Phase& phase) {
        Budget lent = part(work);
        phase(lent);
        spend(lent.spent());
        return lent.shortage();
    }

    [[nodiscard]] const Limits& limits() const { return limits_; }
    [[nodiscard]] std::uint64_t spent() const { return spent_; }
    [[nodiscard]] Shortage shortage() const { return shortage_; }
    [[nodiscard]] double elapsedSeconds() const;

private:
    bool check();

    Limits limits_;
    std::stop_token stop_;
    std::chrono::steady_clock::time_point start_;
    std::uint64_t spent_ = 0;
    std::uint64_t nextCheck_ = 0;
    Shortage shortage_ = Shortage::None;
};

/// The number of hardware threads, at least 1.
int availableThreads();

} // namespace chessplan
