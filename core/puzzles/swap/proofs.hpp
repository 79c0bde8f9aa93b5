#pragma once

#include "core/base/text.hpp"
#include "core/board/item.hpp"
#include "core/kind/proof.hpp"

#include <fmt/ranges.h>

// The solver's arguments, and their words. docs/methods/swap.md says why each holds.
namespace chessplan::swapping {

/// How many knights of one colour some squares hold, and how many the goal puts there.
struct Counts {
    Item colour;
    std::int64_t present;
    std::int64_t wanted;

    [[nodiscard]] Message held() const {
        return colour == Item::Knight ? counted(present, "white knight") : counted(present, "black knight");
    }
};

struct UnequalCounts {
    Counts counts;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        return {{"The board has {}, and the goal has {}.", counts.held(), grouped(counts.wanted)},
                "A move never adds a knight, removes one or changes its colour."};
    }
};

struct SealedRegion {
    Counts counts;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        const std::string first = nameOf(squares.front());
        if (squares.size() == 1) {
            return {{"No knight can enter or leave {}.", first},
                    {"Every knight move from {} ends on a wall or off the board, so what stands there never changes. "
                     "The goal needs it to change.",
                     first}};
        }
        return {{"The region around {} is sealed off with the wrong knights in it.", first},
                {"No knight move joins these {} to the rest of the board. They hold {}, and always will, but the goal "
                 "puts {} there.",
                 counted(std::ssize(squares), "square"), counts.held(), grouped(counts.wanted)}};
    }
};

struct NoEmptySquare {
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        return {"The knights have no empty square to move to.",
                {"A knight stands on each of these {}, and no knight move leads out of them. None of these knights can "
                 "ever move, yet the goal needs them to.",
                 counted(std::ssize(squares), "square")}};
    }
};

struct OrderInvariant {
    bool isRing;
    /// The colours from this square on, as W and B.
    Square first;
    std::string present;
    std::string wanted;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        constexpr std::size_t kLongestSpelledOut = 16;
        const Message orders =
            present.size() > kLongestSpelledOut
                ? "The goal has the colours in another order"
                : Message("From {} the colours run {} (W is white, B is black), and the goal has {}", nameOf(first),
                          fmt::to_string(fmt::join(present, " ")), fmt::to_string(fmt::join(wanted, " ")));
        const Message shape = isRing ? "ring" : "corridor";
        return {{"Knights cannot pass each other in a {}.", shape},
                {"Joined by knight moves, these {} form a single {} with no side exit, so the knights keep their "
                 "order. {}.",
                 counted(std::ssize(squares), "square"), shape,
                 isRing ? Message("{}, which no turn of the ring gives", orders) : orders}};
    }
};

struct Bottleneck {
    int emptySquares;
    /// The squares behind the passage.
    int room;
    /// So many knights stay innermost.
    int innermost;
    Counts whites;
    /// The room is what this square reaches without entering the passage.
    Square inner;
    /// The passage, from the room outwards.
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        const std::string entry = nameOf(squares.front());
        const Message place = squares.size() == 1 ? Message::verbatim(entry)
                                                  : Message("the passage from {} to {}", entry, nameOf(squares.back()));
        const Message shape =
            room == 0 ? Message("{} is a dead end", place)
                      : Message("{} is the only way out for the {} behind {}", place, counted(room, "square"), entry);
        return {{"With only {}, the knights cannot get past each other at {}.", counted(emptySquares, "empty square"),
                 entry},
                {"By knight moves, {}. Number the knights from the far end outwards. Neither side ever has room for "
                 "knights {} and {} to change places, so the innermost {} must stay innermost. That group has {}, and "
                 "the goal needs it to have {}.",
                 shape, grouped(innermost), grouped(innermost + 1), counted(innermost, "knight"), whites.held(),
                 grouped(whites.wanted)}};
    }
};

struct ExhaustedSearch {
    std::int64_t positions;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        return {"No sequence of moves reaches the goal.",
                {"The proof is a search of {} on these {}. It went through everything that the knights can reach from "
                 "one end of the puzzle, and the other end was not there.",
                 counted(positions, "position"), counted(std::ssize(squares), "square")}};
    }
};

/// No plan is shorter than each colour's assignment bound, plus what order on rings and the searches add to that.
struct LowerBound {
    std::int64_t white = 0;
    std::int64_t black = 0;
    std::int64_t byOrder = 0;
    std::int64_t bySearch = 0;
    std::int64_t positions = 0;
    std::int64_t byFormula = 0;
    std::int64_t conflicts = 0;
    /// By the proof for an earlier position.
    std::int64_t byLead = 0;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        const std::int64_t extra = byOrder + bySearch + byFormula + byLead;
        const Message moves = counted(white + black + extra, "move");
        if (byLead > 0) {
            return {{"No plan of fewer than {} exists.", moves},
                    "That rests in part on the proof for an earlier position: each move since then has brought the "
                    "goal one nearer at most."};
        }
        Message argument("Suppose that knights never blocked each other, and pair each with a goal square of its "
                         "colour in the cheapest way. White would still need {} and black {}, so no plan is shorter "
                         "than {}.",
                         counted(white, "move"), grouped(black), grouped(white + black));
        if (extra == 0) {
            return {{"Even with nothing in their way, the knights need {}.", moves},
                    spaced(argument, "This plan meets that bound.")};
        }
        if (byOrder > 0) {
            argument = spaced(argument, {"But knights on a ring of knight moves cannot pass each other, so they must "
                                         "go round it in order. The cheapest turn of the ring that gives the goal's "
                                         "colours adds {}.",
                                         counted(byOrder, "move")});
        }
        if (positions > 0) {
            argument = spaced(argument, {"{} they need {} more to make way for each other. Here the proof is a search: "
                                         "working from the start and from the goal, it went through {} and ruled out "
                                         "every shorter plan.",
                                         byOrder > 0 ? "Elsewhere" : "In fact", counted(bySearch, "move"),
                                         counted(positions, "position")});
        }
        if (byFormula > 0) {
            argument = spaced(
                argument,
                {"{} they need {} more to make way for each other. A SAT solver went through the sets of moves that a "
                 "shorter plan could have, and after {} it had shown that none can be played in any order.",
                 byOrder + bySearch > 0 ? "Elsewhere" : "In fact", counted(byFormula, "move"),
                 counted(conflicts, "dead end")});
        }
        return {{"No plan of fewer than {} exists.", moves}, argument};
    }
};

/// Why there is no proof.
struct TooManyKnights {
    int mostSearched;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        return {"There are too many knights to search for a proof.",
                {"No plan was found that meets the bound. Only a search could close the gap, and that takes at most {} "
                 "knights of one colour in a region.",
                 mostSearched}};
    }
};

/// What the bound of one region rests on.
struct RegionBound {
    Square square;
    int bound = 0;
    /// By colour: each misplaced knight and its potential, and the moves that those prove.
    std::array<std::vector<std::pair<Square, int>>, 2> potentials;
    std::array<int, 2> climbs{};
    bool isRing = false;
    /// How many the search had stored when it proved the bound, with their symmetric images.
    std::int64_t positions = 0;
};

/// A proof, or the lack of one, and what a certificate of its bound needs.
struct WithRegions {
    Proof words;
    std::vector<RegionBound> regions;
    std::span<const Square> squares = words.evidence();

    [[nodiscard]] Explanation explain() const { return words.explain(); }
};

} // namespace chessplan::swapping
