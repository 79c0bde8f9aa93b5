#include "core/solve/kind.hpp"

#include <algorithm>

namespace chessplan {

bool PuzzleKind::allows(Item item) const {
    return item == Item::Empty || std::ranges::find(items, item) != items.end();
}

const OptionSpec* PuzzleKind::findOption(std::string_view key) const {
    const auto found = std::ranges::find(options, key, &OptionSpec::key);
    return found == options.end() ? nullptr : &*found;
}

const OverlaySpec* PuzzleKind::findOverlay(std::string_view overlayId) const {
    const auto found = std::ranges::find(overlays, overlayId, &OverlaySpec::id);
    return found == overlays.end() ? nullptr : &*found;
}

std::optional<Board> PuzzleKind::goalOf(const Puzzle& puzzle) const {
    if (!defaultGoal) {
        return std::nullopt;
    }
    return puzzle.goal ? *puzzle.goal : defaultGoal(puzzle.board);
}

} // namespace chessplan
