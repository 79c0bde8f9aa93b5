#include "tests/support/threads.hpp"

#ifdef _WIN32
#include <windows.h>

#include <tlhelp32.h>
#else
#include <QDir>
#include <pthread.h>
#endif

namespace chessplan::test {
namespace {

/// Sets the size of later threads' stacks, and returns what it was. 0 where the system has no such setting.
std::size_t exchangeStack([[maybe_unused]] std::size_t bytes) {
    std::size_t usual = 0;
#ifndef _WIN32
    pthread_attr_t attributes{};
    pthread_getattr_default_np(&attributes);
    pthread_attr_getstacksize(&attributes, &usual);
    pthread_attr_setstacksize(&attributes, bytes);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
#endif
    return usual;
}

} // namespace

QSet<qint64> liveThreads() {
    QSet<qint64> ids;
#ifdef _WIN32
    HANDLE all = CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0);
    for (THREADENTRY32 thread{.dwSize = sizeof thread}; Thread32Next(all, &thread);) {
        ids << (thread.th32OwnerProcessID == GetCurrentProcessId() ? thread.th32ThreadID : 0);
    }
    CloseHandle(all);
#else
    for (const QString& name : QDir("/proc/self/task").entryList()) {
        ids << name.toLongLong();
    }
#endif
    return ids;
}

bool NoThreads::isPossible() {
    return NoThreads().usualStack_ != 0;
}

NoThreads::NoThreads() : usualStack_(exchangeStack(std::size_t{1} << 60)) {}

NoThreads::~NoThreads() {
    exchangeStack(usualStack_);
}

} // namespace chessplan::test
