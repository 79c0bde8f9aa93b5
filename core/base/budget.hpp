#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <new>
#include <stop_token>

namespace chessplan {

struct Limits {
    static constexpr double kNoTimeLimit = std::numeric_limits<double>::infinity();

    double seconds = kNoTimeLimit;
    /// In the units of Budget::spend. Unlike seconds, this cuts a run at the same point every time.
    std::uint64_t work = std::numeric_limits<std::uint64_t>::max();
    std::size_t memoryBytes = std::size_t{2000} * 1000 * 1000;
    int threads = 1;
    /// A certificate will be asked for, so a search may keep its steps rather than run again.
    bool keepsSteps = false;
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
    /// Whether a solver may hold this many bytes, beside those that are reserved.
    [[nodiscard]] bool fits(std::size_t bytes) const { return bytes <= limits_.memoryBytes; }
    /// Ends the run, for a solver that cannot go on within the memory that it has.
    void giveUpForMemory();
    /// As fits(), and ends the run if they do not.
    bool hold(std::size_t bytes);
    /// As hold(), and the system must have them to give. For calls to GMP, which aborts when it is refused memory.
    bool secure(std::size_t bytes);

    /// Bytes that stay in use while it lives, and so are not there for later phases.
    class Reservation {
    public:
        Reservation(Budget& budget, std::size_t bytes);
        ~Reservation() { left_ += bytes_; }
        Reservation(const Reservation&) = delete;
        Reservation& operator=(const Reservation&) = delete;

    private:
        std::size_t& left_;
        std::size_t bytes_;
    };

    /// Runs the phase, and ends the run if it is refused memory. What it was changing may then be half done, and must
    /// prove nothing.
    template <typename Phase>
    void attempt(const Phase& phase) {
        try {
            phase();
        } catch (const std::bad_alloc&) {
            giveUpForMemory();
        }
    }
    /// Halves the threads, which each need memory. False if there is only one.
    bool shedThreads();

    /// A budget for one phase or another thread: same deadline and stop token, and at most this much work.
    /// Charge what it used with spend(part.spent()).
    [[nodiscard]] Budget part(std::uint64_t work = std::numeric_limits<std::uint64_t>::max()) const;
    /// No limits but the stop token, for a short phase that is worth finishing when time is up.
    [[nodiscard]] Budget untilStopped() const { return Budget({}, stop_); }
    /// A part that also ends after so many seconds from now.
    [[nodiscard]] Budget within(double seconds) const;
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

/// Whether the system would give this many bytes more just now, in blocks of any size.
bool systemHasRoom(std::size_t bytes);

/// The number of hardware threads, at least 1.
int availableThreads();

} // namespace chessplan
