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

std::optional<Tablebase> Tablebase::of(const Puzzle& puzzle, std::size_t mostPositions) {
    Tablebase table;
    std::deque positions{kindOf(puzzle).start(puzzle)};
    table.numbers_[fingerprintOf(positions[0])] = 0;
    std::vector<std::vector<int>> parents(1);
    std::vector<int> queue;
    for (int number = 0; number < std::ssize(positions); ++number) {
        if (positions.size() > mostPositions) {
            return std::nullopt;
        }
        if (kindOf(puzzle).isComplete(puzzle, positions[number])) {
            queue.push_back(number);
        }
        for (const Move move : allLegalMoves(positions[number])) {
            Position next = positions[number];
            next.play(move);
            const auto [entry, isNew] = table.numbers_.try_emplace(fingerprintOf(next), positions.size());
            if (isNew) {
                positions.push_back(std::move(next));
                parents.emplace_back();
            }
            parents[entry->second].push_back(number);
        }
    }
    table.left_.resize(positions.size());
    std::ranges::for_each(queue, [&](int number) { table.left_[number] = 0; });
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const int parent : parents[queue[next]]) {
            if (!table.left_[parent]) {
                table.left_[parent] = *table.left_[queue[next]] + 1;
                queue.push_back(parent);
            }
        }
    }
    return table;
}

std::optional<int> Tablebase::movesLeft(const Position& position) const {
    return left_[numbers_.at(fingerprintOf(position))];
}

Signature signatureOf(const Puzzle& puzzle, const Plan& plan) {
    Position position = kindOf(puzzle).start(puzzle);
    // By the square on which each piece stands.
    std::map<Square, std::vector<Square>> lists;
    for (const Move move : plan) {
        std::vector<Square> list =
            lists.contains(move.from) ? lists.extract(move.from).mapped() : std::vector{move.from};
        if (position.play(move) || (puzzle.kind != "capture" && !move.isPlacing())) {
            list.push_back(move.to);
        }
        lists[move.to] = list;
    }
    Signature signature;
    for (const auto& [square, list] : lists) {
        if (list.size() > 1 || position.rules().placesPieces) {
            signature.insert(list);
        }
    }
    return signature;
}

std::optional<BestPlans> playAll(const Puzzle& puzzle, std::size_t moves,
                                 const std::function<bool(const Position&, Move)>& mayFinish,
                                 std::size_t mostPositions) {
    struct Entry {
        Position position;
        Plan plan;
        std::uint64_t count = 0;
    };
    // Pieces are told apart by their starts.
    using Key = std::pair<std::map<Square, Square>, Signature>;
    std::map<Key, Entry> layer{{Key(), {kindOf(puzzle).start(puzzle), {}, 1}}};
    for (std::size_t seen = 0; moves-- > 0;) {
        for (const auto& [key, entry] : std::exchange(layer, {})) {
            for (const Move move : allLegalMoves(entry.position)) {
                Entry next{entry.position, entry.plan};
                next.position.play(next.plan.emplace_back(move));
                if (mayFinish(next.position, move)) {
                    std::map<Square, Square> starts = key.first;
                    starts[move.to] = starts.contains(move.from) ? starts.extract(move.from).mapped() : move.from;
                    layer.try_emplace({starts, signatureOf(puzzle, next.plan)}, next).first->second.count +=
                        entry.count;
                    ++seen;
                }
            }
            if (seen > mostPositions) {
                return std::nullopt;
            }
        }
    }
    BestPlans best;
    for (const auto& [key, entry] : layer) {
        if (kindOf(puzzle).isComplete(puzzle, entry.position)) {
            best.count += entry.count;
            best.signatures.insert(key.second);
        }
    }
    return best;
}

} // namespace chessplan::test
