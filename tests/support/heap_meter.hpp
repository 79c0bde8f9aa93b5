#pragma once

#include <cstddef>
#include <cstdint>

namespace chessplan::test {

/// Counts the bytes that all threads really hold from operator new, and under ASan from malloc too.
/// It misses a huge Block, which is mapped. One meter at a time.
class HeapMeter {
public:
    HeapMeter();

    /// The most held at once since the meter was made, over what was held then.
    [[nodiscard]] std::size_t peakBytes() const;
    /// What is held now, over what was held then.
    [[nodiscard]] std::int64_t addedBytes() const;

private:
    std::int64_t baseline_;
};

/// While it lives, operator new throws std::bad_alloc once, as a system short of memory would. One at a time.
class HeapFault {
public:
    enum class Threads { All, Others };

    /// The allocations of those threads are numbered from 0.
    explicit HeapFault(std::int64_t number, Threads threads = Threads::All);
    ~HeapFault();
    HeapFault(const HeapFault&) = delete;
    HeapFault& operator=(const HeapFault&) = delete;

    /// Those asked for so far. The fault has struck if they pass its number.
    [[nodiscard]] std::int64_t allocations() const;

private:
    std::int64_t number_;
};

} // namespace chessplan::test
