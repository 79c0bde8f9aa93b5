#include "tests/oracles/deepening_oracle.hpp"

#include "tests/oracles/distances.hpp"

#include <bit>
#include <unordered_map>

namespace chessplan::test {
namespace {

class Deepening {
public:
    explicit Deepening(const Board& board)
        : board_(board), pawns_(board.squaresOf(Item::Pawn)), places_(board.pieces()), pieces_(places_.size()) {
        for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
            pieces_[piece].distances.resize(board.size().area(), kAllFar);
            for (std::size_t pawn = 0; pawn < pawns_.size(); ++pawn) {
                const Distances found = distancesFrom(board, pawns_[pawn], board.at(places_[piece]));
                if (found.moves[board.size().index(places_[piece])] != kUnreachable) {
                    for (const int index : found.order) {
                        pieces_[piece].distances[index][pawn] = static_cast<std::uint8_t>(found.moves[index]);
                    }
                }
            }
        }
        for (Piece& piece : pieces_) {
            piece.others.assign(std::size_t{1} << pawns_.size(), kTooFar);
            piece.others[0] = 0;
            for (const Piece& other : pieces_) {
                if (&other != &piece) {
                    fill(piece.onward, other, piece.others);
                    std::ranges::transform(
                        piece.others, piece.onward, piece.others.begin(),
                        [](std::uint8_t without, const Row& row) { return std::min(without, cheapest(row, kAllOne)); });
                }
            }
            fill(piece.onward, piece, piece.others);
        }
    }

    int run() {
        int moves = 0;
        while (!finishes((1U << pawns_.size()) - 1, moves)) {
            ++moves;
        }
        return moves;
    }

private:
    /// By pawn.
    using Row = std::array<std::uint8_t, 32>;
    static constexpr std::uint8_t kTooFar = 120;
    static constexpr auto kRowOf = [](std::uint8_t value) {
        Row row{};
        row.fill(value);
        return row;
    };
    static constexpr Row kAllFar = kRowOf(kTooFar);
    static constexpr Row kAllOne = kRowOf(1);

    struct Piece {
        /// By square.
        std::vector<Row> distances;
        /// By set of pawns: what the others need for it; and what all need once this piece has captured each of them.
        std::vector<std::uint8_t> others;
        std::vector<Row> onward;
    };

    static std::uint8_t cheapest(const Row& onward, const Row& distances) {
        std::uint8_t best = kTooFar;
        for (std::size_t pawn = 0; pawn < onward.size(); ++pawn) {
            best = std::min(best, static_cast<std::uint8_t>(onward[pawn] + distances[pawn]));
        }
        return best;
    }

    void fill(std::vector<Row>& onward, const Piece& piece, const std::vector<std::uint8_t>& others) const {
        onward.assign(others.size(), kAllFar);
        for (unsigned set = 1; set < others.size(); ++set) {
            for (unsigned firsts = set; firsts != 0; firsts &= firsts - 1) {
                const int first = std::countr_zero(firsts);
                const unsigned rest = set ^ (1U << first);
                if (const Row& distances = piece.distances[board_.size().index(pawns_[first])]; distances[first] == 0) {
                    onward[set][first] = std::min(others[rest], cheapest(onward[rest], distances));
                }
            }
        }
    }

    bool finishes(unsigned set, int moves) {
        std::uint64_t key = set;
        for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
            const int index = board_.size().index(places_[piece]);
            const Piece& tables = pieces_[piece];
            if (std::min(tables.others[set], cheapest(tables.onward[set], tables.distances[index])) > moves) {
                return false;
            }
            key = key << 6 | index;
        }
        if (const auto known = failures_.find(key); set == 0 || (known != failures_.end() && known->second >= moves)) {
            return set == 0;
        }
        for (Square& place : places_) {
            const Square from = place;
            const Item piece = board_.at(from);
            for (const Square to : destinationsOf(board_, from, piece, Obstacles::Everything)) {
                if (const Item held = board_.at(to); !isPiece(held)) {
                    const unsigned taken =
                        held == Item::Pawn ? 1U << (std::ranges::find(pawns_, to) - pawns_.begin()) : 0;
                    board_.put(from, Item::Empty);
                    board_.put(place = to, piece);
                    if (finishes(set ^ taken, moves - 1)) {
                        return true;
                    }
                    board_.put(to, held);
                    board_.put(place = from, piece);
                }
            }
        }
        failures_[key] = moves;
        return false;
    }

    Board board_;
    std::vector<Square> pawns_;
    std::vector<Square> places_;
    std::vector<Piece> pieces_;
    std::unordered_map<std::uint64_t, int> failures_;
};

} // namespace

int captureByIterativeDeepening(const Board& board) {
    return Deepening(board).run();
}

} // namespace chessplan::test
