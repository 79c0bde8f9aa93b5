#include "core/platform/interruption.hpp"

#include <atomic>
#include <ctime>
#include <semaphore.h>

namespace chessplan {
namespace {

constexpr std::array kStopSignals{SIGINT, SIGTERM};

// A signal handler may not touch a stop_source, so it wakes a thread that does.
sem_t wakeUp;
/// In whole seconds of the steady clock, or -1.
std::atomic<std::time_t> firstSignalTime = -1;

void onStopSignal(int signal) {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    std::time_t first = -1;
    // Tools such as `timeout` send one request as two signals, so a quick second one is not impatience.
    if (!firstSignalTime.compare_exchange_strong(first, now.tv_sec) && now.tv_sec > first + 1) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
    sem_post(&wakeUp);
}

} // namespace

Interruption::Interruption() {
    sem_init(&wakeUp, 0, 0);
    relay_ = std::jthread([this] {
        while (sem_wait(&wakeUp) != 0) {
        }
        source_.request_stop();
    });
    struct sigaction action {};
    action.sa_handler = onStopSignal;
    action.sa_flags = SA_RESTART;
    for (std::size_t index = 0; index < kStopSignals.size(); ++index) {
        sigaction(kStopSignals[index], &action, &earlierActions_[index]);
    }
}

Interruption::~Interruption() {
    // After a stop the handler stays, so that a late copy of the signal cannot cut the answer short.
    for (std::size_t index = 0; index < kStopSignals.size() && !hasHappened(); ++index) {
        sigaction(kStopSignals[index], &earlierActions_[index], nullptr);
    }
    sem_post(&wakeUp);
}

bool Interruption::hasHappened() {
    return firstSignalTime >= 0;
}

} // namespace chessplan
