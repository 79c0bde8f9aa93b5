// Counts the walks again. See docs/certificates/survival.md.
#include "core/board/padded_grid.hpp"
#include "core/verify/claim.hpp"

#include <bit>
#include <gmpxx.h>
#include <numeric>
#include <ranges>
#include <utility>

namespace chessplan::verify {
namespace survival {
namespace {

/// GMP's own conversions stop at `long`, which has 32 bits on Windows.
mpz_class whole(std::uint64_t number) {
    mpz_class result;
    mpz_import(result.get_mpz_t(), 1, -1, sizeof number, 0, 0, &number);
    return result;
}

/// A count of which only the leading bits are kept, rounded down and rounded up.
struct Interval {
    std::uint64_t low = 0;
    std::uint64_t high = low;

    void operator+=(Interval other) { *this = {low + other.low, high + other.high}; }
};

/// Shifts the cells' counts down to 57 bits, so that one for each of 64 steps can be added up. Returns by how many.
int trim(std::vector<Interval>& counts, const std::vector<int>& cells) {
    std::uint64_t bits = 0;
    std::ranges::for_each(cells, [&](int cell) { bits |= counts[cell].high; });
    const int shift = static_cast<int>(std::bit_width(bits >> 57));
    for (const int cell : cells) {
        counts[cell] = {counts[cell].low >> shift, (counts[cell].high + (1U << shift) - 1) >> shift};
    }
    return shift;
}

/// Where the piece can be, as cells of a grid whose border no step crosses.
struct Walks {
    explicit Walks(const Claim& claim) : moves(claim.puzzle.option("moves")) {
        const Square first = claim.board.pieces().front();
        const MoveSet& piece = claim.board.movesOf(claim.board.at(first));
        const PaddedGrid grid(claim.size, piece.reach());
        std::ranges::transform(piece.steps(), std::back_inserter(steps),
                               [&](Step step) { return grid.offsetOf(step); });
        cellCount = grid.cellCount();
        start = grid.cellOf(first);
        // Breadth first, with a mark for each parity of the moves made.
        std::vector<bool> isSeen(2 * static_cast<std::size_t>(cellCount));
        for (std::vector<Square> layer{first}; const int made : std::views::iota(0, static_cast<int>(moves) + 1)) {
            for (const Square square : std::exchange(layer, {})) {
                claim.spend(1);
                if (claim.board.isOpen(square) && !isSeen[2 * grid.cellOf(square) + made % 2]) {
                    isSeen[2 * grid.cellOf(square) + made % 2] = true;
                    cells[made % 2].push_back(grid.cellOf(square));
                    std::ranges::transform(piece.steps(), std::back_inserter(layer),
                                           [&](Step step) { return square + step; });
                }
            }
        }
        std::ranges::for_each(cells, std::ranges::sort);
    }

    /// Those that end on each cell. A cell's are the sum of its neighbours' a move before, which `round` may change.
    template <typename Count>
    std::vector<Count> count(const Claim& claim, const auto& round) const {
        claim.hold(2 * sizeof(Count) * cellCount);
        std::array<std::vector<Count>, 2> tables{std::vector<Count>(cellCount), std::vector<Count>(cellCount)};
        tables[0][start] = Count{1};
        for (Number made = 1; made <= moves; ++made) {
            claim.spend(cells[made % 2].size() * steps.size());
            const std::vector<Count>& before = tables[1 - made % 2];
            for (Count sum{}; const int cell : cells[made % 2]) {
                sum = before[cell + steps.front()];
                std::ranges::for_each(std::span(steps).subspan(1), [&](int step) { sum += before[cell + step]; });
                std::swap(sum, tables[made % 2][cell]);
            }
            round(tables[made % 2], cells[made % 2]);
        }
        return std::move(tables[moves % 2]);
    }

    Number moves;
    std::vector<int> steps;
    int cellCount = 0;
    int start = 0;
    /// After an even number of moves, and after an odd number.
    std::array<std::vector<int>, 2> cells;
};

} // namespace
} // namespace survival

void checkSurvival(Claim& claim, const Json& /*proof*/) {
    const Json& json = claim.certificate;
    if (!json.contains("value") && !json.contains("fraction")) {
        return;
    }
    const mpq_class value = json.at("value").get<double>();
    require(value >= 0 && value <= 1, "its value is not a chance");
    claim.isSearching = true;
    const survival::Walks walks(claim);
    mpz_class all;
    mpz_ui_pow_ui(all.get_mpz_t(), static_cast<unsigned>(walks.steps.size()), static_cast<unsigned>(walks.moves));
    // The fewest and the most walks that there can be.
    std::array<mpz_class, 2> safe;
    if (json.contains("fraction")) {
        // Twice the most for which the solver gives a fraction. A piece with no move has one for any number of moves.
        if (survival::whole(walks.cells[1].size() * walks.steps.size() * walks.moves) *
                survival::whole(walks.moves + 1000) >
            64e9) {
            claim.giveUp();
        }
        const auto counts = walks.count<mpz_class>(claim, [](const auto&...) {});
        safe.fill(std::accumulate(counts.begin(), counts.end(), mpz_class()));
        const mpq_class chance = mpq_class(safe[0]) / all;
        require(json.at("fraction") == chance.get_num().get_str() + '/' + chance.get_den().get_str(),
                "its fraction is not the chance in lowest terms");
    } else {
        mp_bitcnt_t dropped = 0;
        const auto round = [&](auto& counts, const auto& cells) { dropped += survival::trim(counts, cells); };
        for (const auto [low, high] : walks.count<survival::Interval>(claim, round)) {
            safe[0] += survival::whole(low);
            safe[1] += survival::whole(high);
        }
        safe = {safe[0] << dropped, safe[1] << dropped};
    }
    // Nine digits, and none below the least double that has them all.
    const mpq_class slack = value / 1'000'000'000 + (mpq_class(1) >> 1022);
    const mpq_class least = (value - slack) * all;
    const mpq_class most = (value + slack) * all;
    require(safe[1] >= least && safe[0] <= most, "its value is not the chance");
    if (safe[0] < least || safe[1] > most) {
        claim.giveUp();
    }
}

} // namespace chessplan::verify
