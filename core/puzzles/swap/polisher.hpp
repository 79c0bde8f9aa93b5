#pragma once

#include "core/base/random.hpp"
#include "core/puzzles/swap/region.hpp"

namespace chessplan::swapping {

/// The most that polishing holds, its copies of the route aside.
constexpr std::size_t kPolishingBytes = 4'000'000;

/// The route, shortened where about this much work could do so. Again and again it gathers a few dozen moves made near
/// each other, and has the exact search look for a shorter way to the same effect on the squares around them.
Route polished(const Region& region, Route route, std::uint64_t work, Random& random, Budget& budget);

} // namespace chessplan::swapping
