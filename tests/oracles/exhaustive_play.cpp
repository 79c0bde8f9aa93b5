#include "tests/oracles/exhaustive_play.hpp"

#include <deque>
#include <unordered_set>

namespace chessplan::test {
namespace {

std::string fingerprintOf(const Position& position) {
    const Size size = position.board().size();
    std::string fingerprint;
    for (int index = 0; index < size.area(); ++index) {
        const Item item = position.board().items()[index];
        const bool isSpent =
            item == Item::Empty && position.rules().visitsOnce && position.wasVisited(size.square(index));
        fingerprint += isSpent ? '-' : symbolOf(item);
    }
    return fingerprint;
}

} // namespace

Plan allLegalMoves(const Position& position) {
    const Size size = position.board().size();
    Plan moves;
    for (int index = 0; index < size.area(); ++index) {
        const Square square = size.square(index);
        if (position.isLegal(Move::placing(square))) {
            moves.push_back(Move::placing(square));
        } else if (position.moverAt(square) != Item::Empty) {
            std::ranges::copy(position.legalMovesFrom(square), std::back_inserter(moves));
        }
    }
    return moves;
}

std::optional<int> fewestMovesByPlay(const Puzzle& puzzle, const Position& position) {
    const PuzzleKind& kind = kindOf(puzzle);
    std::unordered_set<std::string> seen{fingerprintOf(position)};
    for (std::deque queue{position}; !queue.empty(); queue.pop_front()) {
        if (kind.isComplete(puzzle, queue.front())) {
            return queue.front().movesMade() - position.movesMade();
        }
        for (const Move move : allLegalMoves(queue.front())) {
            Position next = queue.front();
            next.play(move);
            if (seen.insert(fingerprintOf(next)).second) {
                queue.push_back(std::move(next));
            }
        }
    }
    return std::nullopt;
}

} // namespace chessplan::test
