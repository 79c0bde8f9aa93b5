#include "core/platform/interruption.hpp"

#include "core/base/threads.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <ctime>
#include <semaphore.h>

namespace chessplan {
namespace {

constexpr std::array kStopSignals{SIGINT, SIGTERM, SIGHUP};

// A signal handler may not touch a stop_source, so it wakes a thread that does.
sem_t wakeUp;
std::jthread relay;
std::array<struct sigaction, kStopSignals.size()> earlierActions;
/// In whole seconds of the steady clock, or -1.
std::atomic<std::time_t> firstSignalTime = -1;
std::atomic<int> lastSignal = 0;

void dieOf(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void onStopSignal(int signal) {
    lastSignal = signal;
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    std::time_t first = -1;
    // Tools such as `timeout` send one request as two signals, so a quick second one is not impatience.
    if (!firstSignalTime.compare_exchange_strong(first, now.tv_sec) && now.tv_sec > first + 1) {
        dieOf(signal);
    }
    sem_post(&wakeUp);
}

} // namespace

ProgramSignals::ProgramSignals() {
    std::signal(SIGXFSZ, SIG_IGN);
}

ProgramSignals::~ProgramSignals() {
    if (Interruption::hasHappened()) {
        std::fflush(nullptr);
        dieOf(lastSignal);
    }
}

Interruption::Interruption() {
    sem_init(&wakeUp, 0, 0);
    relay = tryThread([this] {
        while (sem_wait(&wakeUp) != 0) {
        }
        source_.request_stop();
    });
    if (!relay.joinable()) {
        return; // With no thread to spare the work goes on, and a signal ends it at once.
    }
    struct sigaction action {};
    action.sa_handler = onStopSignal;
    action.sa_flags = SA_RESTART;
    for (std::size_t index = 0; index < kStopSignals.size(); ++index) {
        sigaction(kStopSignals[index], nullptr, &earlierActions[index]);
        if (earlierActions[index].sa_handler != SIG_IGN) {
            sigaction(kStopSignals[index], &action, nullptr);
        }
    }
}

Interruption::~Interruption() {
    // After a stop the handler stays, so that a late copy of the signal cannot cut the answer short.
    for (std::size_t index = 0; index < kStopSignals.size() && relay.joinable() && !hasHappened(); ++index) {
        sigaction(kStopSignals[index], &earlierActions[index], nullptr);
    }
    sem_post(&wakeUp);
    relay = {};
}

bool Interruption::hasHappened() {
    return firstSignalTime >= 0;
}

} // namespace chessplan
