#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace chessplan {

/// SplitMix64. The standard library's distributions and shuffle differ between platforms; these do not.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }
    /// From 0 to limit - 1.
    constexpr int below(int limit) { return static_cast<int>(((next() >> 32) * limit) >> 32); }
    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    /// At least 0, and less than 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    template <typename Range>
    constexpr const auto& pick(const Range& range) {
        return range[below(static_cast<int>(std::size(range)))];
    }
    template <typename Range>
    constexpr void shuffle(Range& range) {
        for (int last = static_cast<int>(std::size(range)) - 1; last > 0; --last) {
            std::swap(range[last], range[below(last + 1)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace chessplan
