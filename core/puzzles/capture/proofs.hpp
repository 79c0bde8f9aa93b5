#pragma once

#include "core/kind/proof.hpp"
#include "core/puzzles/capture/findings.hpp"

// All squares here are the board's.
namespace chessplan::capture {

/// Pieces that can never move count as walls, which every proof below may rest on.
struct Premises {
    Board board;
    std::vector<Square> stuckPieces;
    std::vector<Square> squares;
};

/// The searches from the pieces, with blocking ignored, miss these pawns.
struct UnreachablePawns : Premises {
    std::vector<Square> pawns;
    [[nodiscard]] Explanation explain() const;
};

/// Searches under the true rules ran out of positions.
struct ExhaustedSearch : Premises {
    Blockade blockade;
    [[nodiscard]] Explanation explain() const;
};

/// The plan is as long as the bounds of the regions together.
struct SumOfBounds : Premises {
    /// So many regions, those with the most pawns, are spelt out.
    static constexpr std::size_t kMostExplained = 2;
    struct Part : RegionBound {
        std::vector<Square> pawns;
        bool hasSlider = false;
    };

    /// Fewest pawns first.
    std::vector<Part> parts;
    [[nodiscard]] Explanation explain() const;
};

/// What an unproven answer's bound rests on, for its certificate. It explains nothing.
struct BoundsSoFar {
    std::vector<RegionBound> parts;
    [[nodiscard]] static Explanation explain() { return {}; }
};

/// The plan has as many moves as there are pawns, which stand on the squares.
struct CountingBound {
    std::vector<Square> squares;
    [[nodiscard]] Explanation explain() const;
};

} // namespace chessplan::capture
