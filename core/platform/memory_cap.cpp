#include "core/platform/memory_cap.hpp"

// A sanitizer has its own allocator, which aborts when it is refused memory.
#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#include <algorithm>
#include <fstream>
#include <malloc.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

namespace chessplan {

MemoryCap::MemoryCap(std::size_t bytes) {
    // What earlier work has freed to the heap counts as held, since it is used again without asking the kernel.
    if (constexpr std::size_t kWorthReturning = 1'000'000; mallinfo2().fordblks > kWorthReturning) {
        malloc_trim(0);
    }
    // The sixth number is the pages of data and stack.
    std::ifstream sizes("/proc/self/statm");
    std::size_t pages = 0;
    for (int field = 0; field < 6; ++field) {
        sizes >> pages;
    }
    rlimit limit{};
    if (!sizes || getrlimit(RLIMIT_DATA, &limit) != 0) {
        return;
    }
    const std::size_t inUse = pages * sysconf(_SC_PAGESIZE) - mallinfo2().fordblks;
    earlierLimit_ = limit.rlim_cur;
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, inUse + bytes);
    setrlimit(RLIMIT_DATA, &limit);
}

MemoryCap::~MemoryCap() {
    if (rlimit limit{}; earlierLimit_ && getrlimit(RLIMIT_DATA, &limit) == 0) {
        limit.rlim_cur = *earlierLimit_;
        setrlimit(RLIMIT_DATA, &limit);
    }
}

void makeThreadsLean() {
    constexpr std::size_t kStackBytes = std::size_t{256} * 1024;
    if (pthread_attr_t attributes; pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, kStackBytes);
        pthread_setattr_default_np(&attributes);
        pthread_attr_destroy(&attributes);
    }
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        mallopt(M_ARENA_MAX, 1);
    }
}

} // namespace chessplan

#else

chessplan::MemoryCap::MemoryCap(std::size_t /*bytes*/) {}
chessplan::MemoryCap::~MemoryCap() = default;
void chessplan::makeThreadsLean() {}

#endif
