#include "core/solve/registry.hpp"

#include "core/puzzles/capture/capture.hpp"
#include "core/puzzles/game/game.hpp"
#include "core/puzzles/hop/hop.hpp"
#include "core/puzzles/placement/placement.hpp"
#include "core/puzzles/survival/survival.hpp"
#include "core/puzzles/swap/swap.hpp"
#include "core/puzzles/tour/tour.hpp"

#include <algorithm>
#include <stdexcept>

namespace chessplan {

std::span<const PuzzleKind> allKinds() {
    static const std::array kinds{captureKind(),   hopKind(),      swapKind(), tourKind(),
                                  placementKind(), survivalKind(), gameKind()};
    return kinds;
}

const PuzzleKind* findKind(std::string_view id) {
    const std::span<const PuzzleKind> kinds = allKinds();
    const auto found = std::ranges::find(kinds, id, &PuzzleKind::id);
    return found == kinds.end() ? nullptr : &*found;
}

const PuzzleKind& kindOf(const Puzzle& puzzle) {
    if (const PuzzleKind* kind = findKind(puzzle.kind)) {
        return *kind;
    }
    throw std::invalid_argument("there is no kind of puzzle called \"" + puzzle.kind + '"');
}

} // namespace chessplan
