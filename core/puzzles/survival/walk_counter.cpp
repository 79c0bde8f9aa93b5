#include "core/puzzles/survival/walk_counter.hpp"

#include "core/board/symmetry.hpp"
#include "core/puzzles/survival/rules.hpp"

#include <bit>

namespace chessplan::survival {
namespace {

/// Rows are added so many at a time.
constexpr std::size_t kRowsAtOnce = 8;

int bitsPerMoveOf(const MoveSet& piece) {
    return static_cast<int>(std::bit_width(piece.steps().size() - 1));
}

/// Digits leave bits spare, so that one for each step can be added up and a carry need move only one place a move.
/// That vectorises, and beats adding GMP integers one by one.
constexpr int digitBits(int bitsPerMove) {
    return 64 - (bitsPerMove + 1);
}

constexpr std::size_t digitsAfter(int moves, int bitsPerMove) {
    return bitsPerMove * moves / digitBits(bitsPerMove) + 1;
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
    : distances_(distances), rows_(distances.grid().cellCount()), lastMove_(lastMove) {
    const PaddedGrid& grid = distances.grid();
    const MoveSet& piece = board.movesOf(wandererOn(board));
    for (const Step step : piece.steps()) {
        offsets_.push_back(grid.offsetOf(step));
    }
    bitsPerMove_ = bitsPerMoveOf(piece);
    rowLength_ = digitsAfter(lastMove, bitsPerMove_);
    sums_.resize(rowLength_ + 1);
    const int colours = piece.changesColour() ? 2 : 1;
    const std::vector<BoardSymmetry> symmetries = symmetriesOf(board);
    for (const int cell : distances.cells(lastMove)) {
        if (rows_[cell] != 0) {
            continue;
        }
        std::vector<int>& cells = tables_[distances.movesTo(cell) % colours].cells;
        cells.push_back(cell);
        for (const BoardSymmetry symmetry : symmetries) {
            const int image = grid.cellOf(symmetry.imageOf(grid.squareOf(cell), board.size()));
            if (image % colours == cell % colours) {
                rows_[image] = static_cast<int>(cells.size());
            }
        }
    }
    if (colours == 1) {
        tables_[1].cells = tables_[0].cells;
    }
    for (Table& table : tables_) {
        table.digits.resize((table.cells.size() + 1) * rowLength_);
        for (const int cell : table.cells) {
            table.digits[rows_[cell] * rowLength_] = 1;
        }
    }
}

std::size_t WalkCounter::bytesFor(const MoveSet& piece, int squares, int lastMove) {
    const std::size_t rowBytes = 3 * sizeof(int) + digitsAfter(lastMove, bitsPerMoveOf(piece)) * sizeof(std::uint64_t);
    return rowBytes * squares * (piece.changesColour() ? 1 : 2);
}

bool WalkCounter::advance(Budget& budget) {
    ++moves_;
    // Only the squares that the piece can be on with this many moves to go matter.
    const int movesBefore = lastMove_ - moves_;
    Table& table = tables_[movesBefore % 2];
    const std::uint64_t* others = tables_[1 - movesBefore % 2].digits.data();
    const std::size_t rowLength = rowLength_;
    const std::size_t length = digitsAfter(moves_, bitsPerMove_);
    const int bits = digitBits(bitsPerMove_);
    const std::uint64_t mask = (std::uint64_t{1} << bits) - 1;
    const std::span<const int> offsets = offsets_;
    const std::size_t passes = (offsets.size() + kRowsAtOnce - 1) / kRowsAtOnce;
    std::uint64_t* sums = sums_.data();
    std::uint64_t* row = table.digits.data();
    std::array<const std::uint64_t*, MoveSet::kMostSteps> neighbours{};
    neighbours.fill(others);
    for (const int cell : table.cells) {
        if (distances_.movesTo(cell) > movesBefore) {
            break;
        }
        if (!budget.spend(passes * (kRowsAtOnce + length))) {
            return false;
        }
        std::ranges::transform(offsets, neighbours.begin(),
                               [&](int offset) { return others + rows_[cell + offset] * rowLength; });
        const auto sumAt = [&](std::size_t pass, std::size_t place) {
            const std::uint64_t* const* from = &neighbours[pass * kRowsAtOnce];
            return from[0][place] + from[1][place] + from[2][place] + from[3][place] + from[4][place] + from[5][place] +
                   from[6][place] + from[7][place];
        };
        for (std::size_t place = 0; place < length; ++place) {
            sums[place + 1] = sumAt(0, place);
        }
        for (std::size_t pass = 1; pass < passes; ++pass) {
            for (std::size_t place = 0; place < length; ++place) {
                sums[place + 1] += sumAt(pass, place);
            }
        }
        row += rowLength;
        for (std::size_t place = 0; place < length; ++place) {
            row[place] = (sums[place + 1] & mask) + (sums[place] >> bits);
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
    const int bits = digitBits(bitsPerMove_);
    std::vector<std::uint64_t> digits(digitsAfter(moves, bitsPerMove_));
    std::uint64_t carry = 0;
    for (std::size_t place = 0; place < digits.size(); ++place) {
        carry += tables_[0].digits[rowLength_ + place];
        digits[place] = carry & ((std::uint64_t{1} << bits) - 1);
        carry >>= bits;
    }
    mpz_class walks;
    mpz_import(walks.get_mpz_t(), digits.size(), -1, sizeof(std::uint64_t), 0, 64 - bits, digits.data());
    return walks;
}

} // namespace chessplan::survival
