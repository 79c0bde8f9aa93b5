#include "core/puzzles/tour/onward.hpp"

#include "core/puzzles/tour/rules.hpp"

namespace chessplan::tour {
namespace {

/// What stands in place of a count.
constexpr int kOnWall = -1;
constexpr int kLeftBehind = -2;

/// By Size::index, after these moves: the unvisited squares a move away, for the piece's square and those to come.
std::vector<std::int8_t> countOnward(const Board& board, std::span<const Step> steps, std::span<const Move> played,
                                     std::optional<Square> piece, Budget& budget) {
    const Size size = board.size();
    // Only the squares still to come are open here.
    Board ahead = board;
    for (const Move move : played) {
        ahead.put(move.from, Item::Wall);
    }
    if (piece) {
        ahead.put(*piece, Item::Wall);
    }
    std::vector<std::int8_t> counts(size.area());
    for (int rank = 0; rank < size.height && budget.spend(size.width); ++rank) {
        for (int file = 0; file < size.width; ++file) {
            const Square square{file, rank};
            const auto leadsOn = [&](Step step) { return ahead.isOpen(square + step); };
            const auto count = ahead.isOpen(square) || square == piece ? std::ranges::count_if(steps, leadsOn)
                               : board.isOpen(square)                  ? kLeftBehind
                                                                       : kOnWall;
            counts[size.index(square)] = static_cast<std::int8_t>(count);
        }
    }
    return counts;
}

Overlay onwardAt(const Puzzle& puzzle, const Plan& plan, int step, Budget& budget) {
    const Board& board = puzzle.board;
    const std::span<const Step> steps = board.movesOf(touringPiece(puzzle)).steps();
    const Size size = board.size();
    const auto played = std::span(plan).first(std::clamp(step, 0, static_cast<int>(plan.size())));
    const std::optional<Square> piece = plan.empty()     ? pieceOn(board)
                                        : played.empty() ? plan.front().from
                                                         : played.back().to;
    const auto counts =
        std::make_shared<const std::vector<std::int8_t>>(countOnward(board, steps, played, piece, budget));

    const auto most = std::ssize(steps);
    const auto mark = [most](int quarters) { return Message::verbatim(std::to_string(most * quarters / 4)); };
    Overlay overlay{
        .caption = {"Moves from each square to squares not yet visited, {}.",
                    played.empty() ? "at the start" : Message("after {}", counted(std::ssize(played), "move"))},
        .legend = {mark(0), mark(1), mark(2), mark(3), counted(most, "move")},
        .shades = std::vector<float>(size.area())};
    std::ranges::transform(*counts, overlay.shades.begin(), [most](std::int8_t count) {
        return count < 0 ? Overlay::kNoShade : static_cast<float>(count) / static_cast<float>(most);
    });
    overlay.label = [counts, size](Square square) {
        const std::int8_t count = (*counts)[size.index(square)];
        return count < 0 ? std::string() : std::to_string(count);
    };
    overlay.tooltip = [counts, size](Square square) {
        const std::int8_t count = (*counts)[size.index(square)];
        return count >= 0         ? Message("{} left", counted(count, "onward move"))
               : count == kOnWall ? "A wall"
                                  : "Visited already";
    };
    return overlay;
}

OverlaySource openOnward(const Puzzle& puzzle, const Solution& solution) {
    return [&puzzle, &plan = solution.moves](const OverlayQuery& query, Budget& budget) {
        return onwardAt(puzzle, plan, query.step, budget);
    };
}

} // namespace

OverlaySpec onwardOverlay() {
    return {.id = "onward", .name = "Onward moves", .open = openOnward, .followsSteps = true, .keepsRoutes = true};
}

} // namespace chessplan::tour
