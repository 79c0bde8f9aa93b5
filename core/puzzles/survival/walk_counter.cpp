#include "core/puzzles/survival/walk_counter.hpp"

#include "core/board/symmetry.hpp"
#include "core/puzzles/survival/distribution.hpp"

namespace chessplan::survival {
namespace {

/// Digits leave four bits spare, so that eight can be added at once and a carry need move only one place a move.
/// That vectorises, and beats adding GMP integers one by one.
constexpr int kDigitBits = 64 - (kBitsPerMove + 1);
constexpr std::uint64_t kDigitMask = (std::uint64_t{1} << kDigitBits) - 1;

/// A count is at most 8^moves.
constexpr std::size_t digitsAfter(int moves) {
    return kBitsPerMove * moves / kDigitBits + 1;
}

/// Those that take walls to walls, the identity among them.
std::vector<BoardSymmetry> symmetriesOf(const Board& board) {
    const Size size = board.size();
    const std::vector<Square> walls = board.squaresOf(Item::Wall);
    std::vector<BoardSymmetry> symmetries;
    for (BoardSymmetry symmetry; symmetry.number < BoardSymmetry::kCount; ++symmetry.number) {
        const auto staysWall = [&](Square wall) { return board.at(symmetry.imageOf(wall, size)) == Item::Wall; };
        if (symmetry.imageOf(size) == size && std::ranges::all_of(walls, staysWall)) {
            symmetries.push_back(symmetry);
        }
    }
    return symmetries;
}

} // namespace

WalkCounter::WalkCounter(const Board& board, const DistanceMap& distances, int lastMove)
    : distances_(distances), rows_(distances.grid().cellCount()), lastMove_(lastMove),
      rowLength_(digitsAfter(lastMove)), sums_(rowLength_ + 1) {
    const PaddedGrid& grid = distances.grid();
    const std::vector<BoardSymmetry> symmetries = symmetriesOf(board);
    for (const int cell : distances.cells(lastMove)) {
        if (rows_[cell] != 0) {
            continue;
        }
        std::vector<int>& cells = colours_[distances.movesTo(cell) % 2].cells;
        cells.push_back(cell);
        for (const BoardSymmetry symmetry : symmetries) {
            const int image = grid.cellOf(symmetry.imageOf(grid.squareOf(cell), board.size()));
            if (image % 2 == cell % 2) {
                rows_[image] = static_cast<int>(cells.size());
            }
        }
    }
    for (Colour& colour : colours_) {
        colour.digits.resize((colour.cells.size() + 1) * rowLength_);
        for (const int cell : colour.cells) {
            colour.digits[rows_[cell] * rowLength_] = 1;
        }
    }
}

std::size_t WalkCounter::bytesFor(int squares, int lastMove) {
    return squares * (3 * sizeof(int) + digitsAfter(lastMove) * sizeof(std::uint64_t));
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
    const PaddedGrid grid = distances_.grid();
    for (const int cell : colour.cells) {
        if (distances_.movesTo(cell) > movesBefore) {
            break;
        }
        if (!budget.spend(kDirections + length)) {
            return false;
        }
        std::array<const std::uint64_t*, kDirections> from{};
        std::ranges::transform(kMoves.steps(), from.begin(),
                               [&](Step step) { return others + rows_[cell + grid.offsetOf(step)] * rowLength; });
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
