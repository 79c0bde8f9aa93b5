#include "core/base/text.hpp"
#include "core/board/timeline.hpp"
#include "core/kind/kind.hpp"
#include "core/puzzles/capture/certificate.hpp"
#include "core/puzzles/capture/counting/counting.hpp"
#include "core/puzzles/capture/solver.hpp"
#include "core/puzzles/capture/telling/telling.hpp"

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
        return Message("{} on {}", board.nameOf(board.at(square)), nameOf(square));
    };
    const std::vector<Square> pieces = board.pieces();
    for (const Square piece : std::span(pieces).first(std::min(pieces.size(), kLongestLegend))) {
        overlay.legend.emplace_back() = {"{}: no moves", nameAt(piece)};
    }
    overlay.shades.assign(size.area(), Overlay::kNoShade);
    const auto tooltips = std::make_shared<std::unordered_map<int, Message>>();
    const Timeline timeline(Position(board, {}), solution.moves);
    for (const Timeline::Mover& mover : timeline.movers()) {
        const Message name = nameAt(mover.start);
        const auto mark = [&](Square square, Message tooltip) {
            overlay.shades[size.index(square)] = static_cast<float>(mover.number);
            tooltips->emplace(size.index(square), std::move(tooltip));
        };
        int captures = 0;
        for (const int move : mover.moves) {
            if (timeline.captures(move)) {
                mark(timeline.moves()[move].to,
                     Message("Capture {} of the {}, at move {}", grouped(++captures), name, grouped(move + 1)));
            }
        }
        const Message share = Message("{} in {}", counted(captures, "pawn"), counted(std::ssize(mover.moves), "move"));
        mark(mover.start,
             captures > 0 ? Message("The {} captures {}", name, share) : Message("The {} only makes way", name));
        if (mover.number < std::ssize(overlay.legend)) {
            overlay.legend[mover.number] = Message("{}: {}", name, share);
        }
    }
    overlay.tooltip = [tooltips, board](Square square) {
        if (const auto found = tooltips->find(board.size().index(square)); found != tooltips->end()) {
            return found->second;
        }
        return isPiece(board.at(square)) ? Message("This {} is not needed", board.nameOf(board.at(square))) : Message();
    };
    return overlay;
}

OverlaySource openShares(const Puzzle& puzzle, const Solution& solution) {
    return [&](const OverlayQuery& /*query*/, Budget& /*budget*/) { return sharesOf(puzzle.board, solution); };
}

} // namespace

const GeneratorSpec& captureGenerator(); // In generator.cpp.

KindSolver makeSolver() {
    return {.solve = [](const Puzzle& puzzle, Budget& budget,
                        const Progress& progress) { return solveBoard(puzzle.board, budget, progress); },
            .certify = writeCertificate,
            .count = countPlans,
            .countsOrders = true,
            .list = listOrders,
            .tellMethod = tellMethod,
            .tellProof = tellProof,
            .generator = &captureGenerator(),
            .overlays = {{.id = "shares", .name = "Each piece's share", .open = openShares, .keepsRoutes = true},
                         distanceOverlay()}};
}

} // namespace chessplan::capture
