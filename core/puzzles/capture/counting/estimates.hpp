#pragma once

#include "core/graph/key_table.hpp"
#include "core/puzzles/capture/terrain/instance.hpp"

// What keeps a count to the positions that a best plan may pass. Once the budget has run out, none may be used.
namespace chessplan::capture {

/// The moves from every cell to every pawn, for each type of piece, with only walls in the way.
class PawnMaps {
public:
    PawnMaps(const Instance& instance, Budget& budget);

    [[nodiscard]] static std::size_t bytesFor(const Instance& instance) {
        return sizeof(int) * (instance.types().size() * instance.pawns.size() + 4) * instance.grid.cellCount();
    }
    /// By pawn.
    [[nodiscard]] const int* from(Item type, int cell) const { return &moves_[numberOf(type)][cell * pawnCount_]; }

private:
    std::size_t pawnCount_;
    std::array<std::vector<int>, kItemCount> moves_;
};

/// For few pawns: every way to share them among the pieces that would fit the moves if no piece were in another's way.
class Sharings {
public:
    /// A sharing's number, and the moves that it has to spare.
    struct Option {
        int sharing;
        int slack;
    };

    Sharings(const Instance& instance, const PawnMaps& maps, int moves, Budget& budget);

    [[nodiscard]] static bool suits(const Instance& instance, const Budget& budget);
    [[nodiscard]] std::size_t bytes() const;
    [[nodiscard]] const std::vector<Option>& atStart() const { return atStart_; }
    [[nodiscard]] unsigned shareOf(int sharing, int piece) const { return shares_[sharing][piece]; }
    /// The number of a sharing, given as a set of pawns for each piece. It may leave pawns out.
    int add(KeyTable::Key shares) { return shares_.intern(shares); }
    /// The fewest moves in which such a piece on that cell captures a set of pawns.
    [[nodiscard]] int cost(Item type, int cell, unsigned pawns) const {
        return pawns == 0 ? 0 : cheapest(tails_[numberOf(type)], maps_.from(type, cell), pawns);
    }

private:
    /// By set of pawns, then by one of them: the moves for the rest of the set once a piece has captured that one.
    using Table = std::vector<int>;

    [[nodiscard]] int cheapest(const Table& table, const int* distances, unsigned pawns) const {
        const int* const row = &table[pawns * instance_.pawns.size()];
        int best = kFar;
        for (; pawns != 0; pawns &= pawns - 1) {
            best = std::min(best, distances[std::countr_zero(pawns)] + row[std::countr_zero(pawns)]);
        }
        return best;
    }
    [[nodiscard]] Table tabulate(Item type, const std::vector<int>& byOthers) const;
    void share(std::size_t piece, unsigned pawns, int moves);

    const Instance& instance_;
    const PawnMaps& maps_;
    Budget& budget_;
    std::size_t tableBytes_;
    std::array<Table, kItemCount> tails_;
    /// By piece, then by set of pawns: the fewest moves in which the pieces after it capture the set.
    std::vector<std::vector<int>> byLater_;
    std::vector<int> chosen_;
    KeyTable shares_;
    std::vector<Option> atStart_;
};

/// For many pawns: j pieces that capture need their j first captures, and a forest of j trees over the pawns.
class ForestEstimate {
public:
    ForestEstimate(const Instance& instance, const PawnMaps& maps, Budget& budget)
        : instance_(instance), maps_(maps), budget_(budget), types_(instance.types()),
          sets_((instance.pawns.size() + 31) / 32), forests_(std::min(instance.pieces.size(), instance.pawns.size())) {}

    [[nodiscard]] std::size_t bytes() const { return sets_.bytes() + forests_.bytes(); }
    /// A lower bound on the moves left. `pawns` has a bit for each pawn that stands, 32 to a word.
    std::int64_t movesLeft(std::span<const int> cells, std::span<const int> pawns);

private:
    void addForests();

    const Instance& instance_;
    const PawnMaps& maps_;
    Budget& budget_;
    std::vector<Item> types_;
    KeyTable sets_;
    /// By set of pawns: the lightest forests of one tree, two and so on.
    Rows<std::int64_t> forests_;
    std::vector<int> standing_;
    std::vector<int> firsts_;
};

inline bool hasPawn(std::span<const int> pawns, int pawn) {
    return (pawns[pawn / 32] >> pawn % 32 & 1) != 0;
}

} // namespace chessplan::capture
