#include "tests/support/heap_meter.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <malloc.h>
#include <new>

namespace {

std::atomic<std::int64_t> heldBytes;
std::atomic<std::int64_t> mostHeldBytes;
/// It runs on below zero.
std::atomic<std::int64_t> allocationsBeforeFault = -1;
thread_local bool isSpared = false;

void refuseIfDue() {
    if (!isSpared && allocationsBeforeFault-- == 0) {
        throw std::bad_alloc();
    }
}

void countTaken(std::size_t bytes) {
    const std::int64_t held = heldBytes += static_cast<std::int64_t>(bytes);
    for (std::int64_t most = mostHeldBytes; most < held && !mostHeldBytes.compare_exchange_weak(most, held);) {
    }
}

std::size_t sizeOfBlock(void* block) {
#ifdef _WIN32
    return block ? _msize(block) : 0;
#else
    return malloc_usable_size(block);
#endif
}

void countFreed(void* block) {
    heldBytes -= static_cast<std::int64_t>(sizeOfBlock(block));
}

} // namespace

#ifdef __SANITIZE_ADDRESS__
#include <dlfcn.h>

// Replacing operator new would blind ASan to mismatched deletes, so its hooks count. g++ 12 has no header for them.
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, std::size_t),
                                                         void (*)(const volatile void*));

[[maybe_unused]] static const int hookCount =
    __sanitizer_install_malloc_and_free_hooks([](const volatile void*, std::size_t bytes) { countTaken(bytes); },
                                              [](const volatile void* block) { countFreed(const_cast<void*>(block)); });

// For the same reason, this one passes the call on to ASan's.
void* operator new(std::size_t bytes) {
    static const auto next = reinterpret_cast<void* (*)(std::size_t)>(dlsym(RTLD_NEXT, "_Znwm"));
    refuseIfDue();
    return next(bytes);
}

#else

// The library's array and nothrow forms call these.
void* operator new(std::size_t bytes) {
    refuseIfDue();
    void* const block = std::malloc(bytes);
    if (!block) {
        throw std::bad_alloc();
    }
    countTaken(sizeOfBlock(block));
    return block;
}

void operator delete(void* block) noexcept {
    countFreed(block);
    std::free(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    operator delete(block);
}

#endif

namespace chessplan::test {

HeapMeter::HeapMeter() : baseline_(heldBytes) {
    mostHeldBytes = baseline_;
}

std::size_t HeapMeter::peakBytes() const {
    return static_cast<std::size_t>(mostHeldBytes - baseline_);
}

std::int64_t HeapMeter::addedBytes() const {
    return heldBytes - baseline_;
}

HeapFault::HeapFault(std::int64_t number, Threads threads) : number_(number) {
    isSpared = threads == Threads::Others;
    allocationsBeforeFault = number;
}

HeapFault::~HeapFault() {
    allocationsBeforeFault = -1;
    isSpared = false;
}

std::int64_t HeapFault::allocations() const {
    return number_ - allocationsBeforeFault;
}

} // namespace chessplan::test
