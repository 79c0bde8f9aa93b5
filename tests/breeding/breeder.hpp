#pragma once

#include "tests/oracles/boards.hpp"

#include <functional>

// Random boards almost never reach a solver's rare branches, so boards are bred for them (the method is MAP-Elites).
// Each board falls into a niche by how it was solved. Every niche keeps a few boards, and all niches breed equally.
namespace chessplan::test {

/// What came of holding a solver to its oracle on one puzzle.
struct Trial {
    /// What the solver got wrong, if anything.
    std::string fault;
    /// Equal for puzzles that were solved alike. Empty for a puzzle that is not worth breeding from.
    std::string niche;
    /// It has the property that its species is bred for.
    bool isAwkward = false;
};

struct Species {
    /// The kind, and after a dash the part of its solver.
    std::string_view name;
    /// What Trial::isAwkward means, to follow a count: "on which blocking costs moves".
    std::string_view awkwardness;
    /// How many puzzles the tests breed. All species together should take about ten seconds.
    int quickCount = 0;
    Puzzle (*found)(Random&) = nullptr;
    /// Makes one small change. Puzzles with a problem are thrown away.
    void (*mutate)(Puzzle&, Random&) = nullptr;
    /// Nothing when the puzzle is beyond the oracle.
    std::optional<Trial> (*examine)(const Puzzle&, Random&) = nullptr;
};

/// Sorted by name.
const std::vector<Species>& allSpecies();
bool registerSpecies(const Species& species);

struct Brood {
    /// Different puzzles on which the solver agreed with the oracle.
    std::int64_t agreed = 0;
    std::int64_t awkward = 0;
    std::int64_t niches = 0;
    /// The first disagreement, followed by its puzzle file.
    std::string fault;
    /// The last generation.
    std::vector<Puzzle> survivors;
};

/// Breeds until `count` puzzles agree, one does not, or the time is up. One seed gives one series of puzzles.
Brood breed(const Species& species, std::uint64_t seed, std::int64_t count, double seconds = Limits::kNoTimeLimit);

// Parts for species.

/// Changes a square to one of the items, trades two squares, or adds or removes a rank or file, within the area.
/// Name an item several times to make it likelier. It keeps no target.
void mutateBoard(Board& board, std::span<const Item> items, int mostSquares, Random& random);
/// One of the eight turns and reflections; 0 changes nothing.
Board turned(const Board& board, int symmetry);
/// Copies the part onto the board, shifted.
void paste(Board& board, const Board& part, Step by);

/// The reason's words without its numbers and squares, which tells the branches of a solver apart.
std::string shapeOf(const Explanation& reason);

/// Holds a solver of a count to the optimum, which is absent for an impossible puzzle. With `ampleWork` it must prove
/// it, and cut short at a random point it must claim nothing false. The niche is its reason and the scale of its work.
Trial holdToOptimum(const Puzzle& puzzle, std::optional<std::int64_t> optimum,
                    const std::function<Solution(Budget&)>& solver, Random& random,
                    std::uint64_t ampleWork = 1'000'000'000);

} // namespace chessplan::test

#define CHESSPLAN_SPECIES(constant)                                                                                    \
    [[maybe_unused]] static const bool registered##constant = chessplan::test::registerSpecies(constant);
