#include "core/puzzles/survival/walk_counter.hpp"

#include <algorithm>

namespace chessplan::survival {
namespace {

/// Digits leave four bits spare, so that eight can be added at once and a carry need move only one place a move.
/// That vectorises, and beats adding GMP integers one by one.
constexpr int kDigitBits = 60;
constexpr std::uint64_t kDigitMask = (std::uint64_t{1} << kDigitBits) - 1;

/// A count is at most 8^moves.
constexpr std::size_t digitsAfter(int moves) {
    return 3 * moves / kDigitBits + 1;
}

struct Symmetry {
    bool flipsFiles = false;
    bool flipsRanks = false;
    bool transposes = false;

    [[nodiscard]] Square apply(Square square, Size size) const {
        const int file = flipsFiles ? size.width - 1 - square.file : square.file;
        const int rank = flipsRanks ? size.height - 1 - square.rank : square.rank;
        return transposes ? Square{rank, file} : Square{file, rank};
    }
};

/// Those that take walls to walls, the identity among them.
std::vector<Symmetry> symmetriesOf(const Board& board) {
    const Size size = board.size();
    const std::vector<Square> walls = board.squaresOf(Item::Wall);
    std::vector<Symmetry> symmetries;
    for (int choice = 0; choice < (size.width == size.height ? 8 : 4); ++choice) {
        const Symmetry symmetry{(choice & 1) != 0, (choice & 2) != 0, (choice & 4) != 0};
        if (std::ranges::all_of(walls,
                                [&](Square wall) { return board.at(symmetry.apply(wall, size)) == Item::Wall; })) {
            symmetries.push_back(symmetry);
        }
    }
    return symmetries;
}

} // namespace

WalkCounter::WalkCounter(const Board& board, const Distances& distances, std::span<const int> region, int lastMove)
    : lastMove_(lastMove), rowLength_(digitsAfter(lastMove)), sums_(rowLength_ + 1) {
    const Size size = board.size();
    const std::vector<Symmetry> symmetries = symmetriesOf(board);
    std::vector<int> rows(size.area());
    for (const int index : region) {
        if (rows[index] != 0) {
            continue;
        }
        const int parity = distances.moves[index] % 2;
        colours_[parity].nodes.push_back({.square = size.square(index), .distance = distances.moves[index]});
        for (const Symmetry symmetry : symmetries) {
            const Square image = symmetry.apply(size.square(index), size);
            if (image.isDark() == size.square(index).isDark()) {
                rows[size.index(image)] = static_cast<int>(colours_[parity].nodes.size());
            }
        }
    }
    for (Colour& colour : colours_) {
        colour.digits.resize((colour.nodes.size() + 1) * rowLength_);
        std::size_t row = 0;
        for (Node& node : colour.nodes) {
            std::ranges::transform(kKnightSteps, node.neighbours.begin(), [&](Step step) {
                return size.contains(node.square + step) ? rows[size.index(node.square + step)] : 0;
            });
            colour.digits[++row * rowLength_] = 1;
        }
    }
}

std::size_t WalkCounter::bytesFor(int squares, int lastMove) {
    return squares * (2 * sizeof(Node) + digitsAfter(lastMove) * sizeof(std::uint64_t));
}

bool WalkCounter::advance(Budget& budget) {
    ++moves_;
    // Only the squares that the knight can be on with this many moves to go matter.
    const int movesBefore = lastMove_ - moves_;
    Colour& colour = colours_[movesBefore % 2];
    const std::uint64_t* others = colours_[1 - movesBefore % 2].digits.data();
    const std::size_t rowLength = rowLength_;
    const std::size_t length = digitsAfter(moves_);
    std::uint64_t* sums = sums_.data();
    std::uint64_t* row = colour.digits.data();
    for (const Node& node : colour.nodes) {
        if (node.distance > movesBefore) {
            break;
        }
        if (!budget.spend(kKnightSteps.size() + length)) {
            return false;
        }
        std::array<const std::uint64_t*, kKnightSteps.size()> from{};
        std::ranges::transform(node.neighbours, from.begin(),
                               [&](int neighbour) { return others + neighbour * rowLength; });
        for (std::size_t place = 0; place < length; ++place) {
            sums[place + 1] = from[0][place] + from[1][place] + from[2][place] + from[3][place] + from[4][place] +
                              from[5][place] + from[6][place] + from[7][place];
        }
        row += rowLength;
        for (std::size_t place = 0; place < length; ++place) {
            row[place] = (sums[place + 1] & kDigitMask) + (sums[place] >> kDigitBits);
        }
    }
    return true;
}

std::optional<mpz_class> WalkCounter::count(int moves, Budget& budget) {
    while (moves_ < moves) {
        if (!advance(budget)) {
            return std::nullopt;
        }
    }
    std::vector<std::uint64_t> digits(digitsAfter(moves));
    std::uint64_t carry = 0;
    for (std::size_t place = 0; place < digits.size(); ++place) {
        carry += colours_[0].digits[rowLength_ + place];
        digits[place] = carry & kDigitMask;
        carry >>= kDigitBits;
    }
    mpz_class walks;
    mpz_import(walks.get_mpz_t(), digits.size(), -1, sizeof(std::uint64_t), 0, 64 - kDigitBits, digits.data());
    return walks;
}

} // namespace chessplan::survival
