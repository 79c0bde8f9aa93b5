#include "core/platform/interruption.hpp"

#include "core/platform/windows/win32.hpp"

#include <atomic>
#include <cstdio>
#include <mutex>

namespace chessplan {
namespace {

std::mutex listenerMutex;
/// Of the Interruption that lives, or else of the last that was stopped.
std::stop_source listener{std::nostopstate};
/// In milliseconds since Windows started, or 0.
std::atomic<ULONGLONG> firstPressTime = 0;

/// On a thread that Windows makes for it. FALSE ends the program.
BOOL WINAPI onConsoleEvent(DWORD event) {
    constexpr ULONGLONG kImpatienceMilliseconds = 1000;
    const std::scoped_lock lock(listenerMutex);
    if ((event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) || !listener.stop_possible()) {
        return FALSE;
    }
    ULONGLONG first = 0;
    if (const ULONGLONG now = GetTickCount64();
        !firstPressTime.compare_exchange_strong(first, now) && now > first + kImpatienceMilliseconds) {
        return FALSE;
    }
    listener.request_stop();
    return TRUE;
}

} // namespace

ProgramSignals::ProgramSignals() = default;

ProgramSignals::~ProgramSignals() {
    if (Interruption::hasHappened()) {
        std::fflush(nullptr);
        ExitProcess(STATUS_CONTROL_C_EXIT);
    }
}

Interruption::Interruption() {
    // No sooner, since borrowing a console clears the handlers.
    [[maybe_unused]] static const BOOL isHandled = SetConsoleCtrlHandler(onConsoleEvent, TRUE);
    const std::scoped_lock lock(listenerMutex);
    listener = source_;
}

Interruption::~Interruption() {
    // After a stop it stays, so that a key that repeats cannot cut the answer short.
    if (const std::scoped_lock lock(listenerMutex); !hasHappened()) {
        listener = std::stop_source(std::nostopstate);
    }
}

bool Interruption::hasHappened() {
    return firstPressTime != 0;
}

} // namespace chessplan
