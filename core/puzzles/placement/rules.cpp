#include "core/puzzles/placement/rules.hpp"

#include <cstring>

namespace chessplan::placement {
namespace {

OptionSpec wallsBlockOption() {
    return {.key = "walls-block", .label = "Walls block slides", .initial = 1, .formatVersion = 2};
}

Message describeTask(const Puzzle& puzzle) {
    const Board& board = puzzle.board;
    Message task("Place as many {}s as you can, with none attacking another.", board.nameOf(puzzle.piece));
    if (board.movesOf(puzzle.piece).onlyLeaps() || board.count(Item::Wall) == 0) {
        return task;
    }
    return spaced(task, placingRules(puzzle).wallsBlock ? "A wall ends a slide." : "Slides pass through walls.");
}

bool isFull(const Puzzle& /*puzzle*/, const Position& position) {
    return Attacks(position.board(), position.rules()).freeCount() == 0;
}

} // namespace

Rules placingRules(const Puzzle& puzzle) {
    return {.placesPieces = true, .piece = puzzle.piece, .wallsBlock = wallsBlockOption().valueIn(puzzle) != 0};
}

Attacks::Attacks(const Board& board, const Rules& rules)
    : PaddedGrid(board.size(), board.movesOf(rules.piece).reach()), piece_(board.pieceSet().typeOf(rules.piece)),
      cells_(cellCount(), State::Stop) {
    const auto offset = [this](Step step) { return offsetOf(step); };
    std::ranges::transform(piece_.moves.leaps(), std::back_inserter(leaps_), offset);
    std::ranges::transform(piece_.moves.slides(), std::back_inserter(slides_), offset);
    const State wall = rules.wallsBlock ? State::Stop : State::Taken;
    for (int rank = 0; rank < size().height; ++rank) {
        std::ranges::transform(board.items().subspan(size().index({0, rank}), size().width),
                               cells_.begin() + cellOf({0, rank}),
                               [wall](Item item) { return item == Item::Wall ? wall : State::Free; });
    }
    // A rank at a time, which vectorises.
    for (int rank = 0; rank < size().height; ++rank) {
        const std::span<const Item> row = board.items().subspan(size().index({0, rank}), size().width);
        if (std::memchr(row.data(), static_cast<int>(rules.piece), row.size()) == nullptr) {
            continue;
        }
        const int first = cellOf({0, rank});
        const auto strikeAt = [&](int leap) {
            State* const cells = cells_.data() + first + leap;
            std::transform(row.begin(), row.end(), cells, cells, [piece = rules.piece](Item item, State state) {
                return item == piece && state == State::Free ? State::Taken : state;
            });
        };
        strikeAt(0);
        std::ranges::for_each(leaps_, strikeAt);
        for (int file = 0; file < size().width && !slides_.empty(); ++file) {
            if (row[file] == rules.piece) {
                place(first + file);
            }
        }
    }
}

KindRules makeRules() {
    return {.id = "placement",
            .name = "Place the most pieces",
            .task = describeTask,
            .unit = "piece",
            .items = {Item::Wall},
            .pieceRange = PieceRange::Any,
            .namesPiece = true,
            .options = {wallsBlockOption()},
            .objective = Objective::MostMoves,
            .rules = placingRules,
            .isComplete = isFull,
            .look = {.style = PlanStyle::Placements,
                     .prompt = "Click a square to put a piece down or take it off.",
                     .par = [](const Message& amount) { return Message("The maximum is {}.", amount); }}};
}

} // namespace chessplan::placement
