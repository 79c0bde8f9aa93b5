#pragma once

#include "core/puzzles/swap/guide.hpp"

namespace chessplan::swapping {

/// A beam search from one end to the other: after each move it keeps only the `width` positions that look best.
/// It proves nothing, and its cost is about width × moves assessments.
///
/// Returns the route to the nearest that it came to the far end, among positions that could still lead to a plan of
/// at most `longest` moves.
Route beamSearch(Guide& guide, int end, int width, int longest, Budget& budget);

/// About the most that a beam of this width holds, on the way to a plan of this length.
std::size_t beamBytes(const Guide& guide, int width, int length);

} // namespace chessplan::swapping
