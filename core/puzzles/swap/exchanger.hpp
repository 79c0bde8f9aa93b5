#pragma once

#include "core/puzzles/swap/draft.hpp"

namespace chessplan::swapping {

/// Completes a draft however crowded the region is, with little regard for length.
///
/// It first fills the goal's squares without regard to colour. Then it trades wrong knights in pairs: it brings the
/// two to a place where they can pass, lets them pass, and plays the approach backwards, which puts every other
/// knight back. It gives nothing if it finds no such place nearby, which proves nothing, or if the route would pass
/// `longest` moves.
std::optional<Route> completeByExchanges(const Region& region, Draft draft, const Arrangement& goal,
                                         std::size_t longest, Budget& budget);

} // namespace chessplan::swapping
