#include "core/engine/patch.hpp"

namespace chessplan {
namespace {

const Board& goalOrBoard(const Puzzle& puzzle) {
    return puzzle.goal ? *puzzle.goal : puzzle.board;
}

} // namespace

Patch::BoardPatch::BoardPatch(const Board& from, const Board& to) : pieceSet(to.pieceSet()), target(to.target()) {
    const Size size = to.size();
    const std::size_t worthListing = size.area() / sizeof(changes.front());
    const std::span<const Item> before = from.items();
    const std::span<const Item> after = to.items();
    if (from.size() == size) {
        for (int index = 0; index < size.area() && changes.size() <= worthListing; ++index) {
            if (before[index] != after[index]) {
                changes.emplace_back(size.square(index), after[index]);
            }
        }
    }
    if (from.size() != size || changes.size() > worthListing) {
        whole = to;
        changes.clear();
        changes.shrink_to_fit();
    }
}

Board Patch::BoardPatch::applyTo(const Board& board) const {
    Board result = whole ? *whole : board;
    result.pieceSet() = pieceSet;
    for (const auto& [square, item] : changes) {
        result.put(square, item);
    }
    result.removeTarget();
    if (target) {
        result.put(*target, Item::Target);
    }
    return result;
}

Patch::Patch(const Puzzle& from, const Puzzle& to)
    : rest_{.kind = to.kind,
            .options = to.options,
            .piece = to.piece,
            .title = to.title,
            .comments = to.comments,
            .unknownKeys = to.unknownKeys,
            .tags = to.tags,
            .unread = to.unread},
      keepsPlan_(from.plan == to.plan), board_(from.board, to.board) {
    if (!keepsPlan_) {
        rest_.plan = to.plan;
    }
    if (to.goal) {
        goal_.emplace(goalOrBoard(from), *to.goal);
    }
}

Puzzle Patch::applyTo(const Puzzle& puzzle) const {
    Puzzle result = rest_;
    result.board = board_.applyTo(puzzle.board);
    if (goal_) {
        result.goal = goal_->applyTo(goalOrBoard(puzzle));
    }
    if (keepsPlan_) {
        result.plan = puzzle.plan;
    }
    return result;
}

} // namespace chessplan
