#include "core/puzzles/capture/shares_overlay.hpp"

#include "core/base/text.hpp"
#include "core/board/timeline.hpp"

#include <fmt/core.h>
#include <unordered_map>

namespace chessplan::capture {
namespace {

/// Further pieces are named by the tooltips alone.
constexpr std::size_t kLongestLegend = 64;

Overlay sharesOf(const Board& board, const Solution& solution) {
    Overlay overlay{.scale = Overlay::Scale::Classes};
    if (solution.moves.empty()) {
        overlay.caption = solution.status == Status::Impossible ? "No plan captures every pawn, so there are no shares."
                          : solution.status == Status::Solved   ? "Add pawns to see how the pieces share them."
                                                                : "There is no plan yet, so there are no shares.";
        return overlay;
    }
    overlay.caption = solution.status == Status::Solved
                          ? "Each pawn has the colour of the piece that captures it."
                          : "Each pawn has the colour of the piece that captures it in the best plan so far.";
    const Size size = board.size();
    const auto nameAt = [&](Square square) {
        return fmt::format("{} on {}", nameOf(board.at(square)), nameOf(square));
    };
    const std::vector<Square> pieces = board.pieces();
    for (const Square piece : std::span(pieces).first(std::min(pieces.size(), kLongestLegend))) {
        overlay.legend.push_back(nameAt(piece) + ": no moves");
    }
    overlay.shades.assign(size.area(), Overlay::kNoShade);
    const auto tooltips = std::make_shared<std::unordered_map<int, std::string>>();
    const Timeline timeline(Position(board, {}), solution.moves);
    for (const Timeline::Mover& mover : timeline.movers()) {
        const std::string name = nameAt(mover.start);
        const auto mark = [&](Square square, std::string tooltip) {
            overlay.shades[size.index(square)] = static_cast<float>(mover.number);
            tooltips->emplace(size.index(square), std::move(tooltip));
        };
        int captures = 0;
        for (const int move : mover.moves) {
            if (timeline.captures(move)) {
                mark(timeline.moves()[move].to,
                     fmt::format("Capture {} of the {}, at move {}", grouped(++captures), name, grouped(move + 1)));
            }
        }
        const std::string share =
            fmt::format("{} in {}", counted(captures, "pawn"), counted(std::ssize(mover.moves), "move"));
        mark(mover.start, captures > 0 ? fmt::format("The {} captures {}", name, share)
                                       : fmt::format("The {} only makes way", name));
        if (mover.number < std::ssize(overlay.legend)) {
            overlay.legend[mover.number] = fmt::format("{}: {}", name, share);
        }
    }
    overlay.tooltip = [tooltips, board](Square square) {
        if (const auto found = tooltips->find(board.size().index(square)); found != tooltips->end()) {
            return found->second;
        }
        return isPiece(board.at(square)) ? fmt::format("This {} is not needed", nameOf(board.at(square)))
                                         : std::string();
    };
    return overlay;
}

OverlaySource openShares(const Puzzle& puzzle, const Solution& solution) {
    return [&](const OverlayQuery& /*query*/, Budget& /*budget*/) { return sharesOf(puzzle.board, solution); };
}

} // namespace

OverlaySpec sharesOverlay() {
    return {.id = "shares", .name = "Each piece's share", .open = openShares, .keepsRoutes = true};
}

} // namespace chessplan::capture
