#pragma once

#include <cstddef>
#include <cstdint>

namespace chessplan::test {

/// Counts the bytes that all threads really hold from operator new, and under ASan from malloc too.
/// One meter at a time.
class HeapMeter {
public:
    HeapMeter();

    /// The most held at once since the meter was made, over what was held then.
    [[nodiscard]] std::size_t peakBytes() const;

private:
    std::int64_t baseline_;
};

} // namespace chessplan::test
