#pragma once

#include "core/base/text.hpp"
#include "core/kind/proof.hpp"
#include "core/puzzles/tour/graph.hpp"

// The arguments, and their words. To a person an edge is a link, and a cycle that is no tour is a loop.
namespace chessplan::tour {

inline Message colourName(bool isDark) {
    return isDark ? "dark" : "light";
}
inline Message countedSquares(std::int64_t count, bool isDark) {
    return counted(count, isDark ? "dark square" : "light square");
}

/// The tour itself. Its squares are the route's first and last.
struct Witness {
    Message piece;
    std::int64_t moveCount = 0;
    std::optional<Square> home;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        return {home ? Message("Every square is visited once, and the {} hops back to its start.", piece)
                     : "Every square is visited once.",
                {"The tour is its own proof: it leads from {} to {}. Each move{} reaches one new square, so every way "
                 "to finish takes the same {}.",
                 nameOf(squares.front()), nameOf(home.value_or(squares.back())), home ? " but the last" : "",
                 counted(moveCount, "move")}};
    }
};

/// Its one square is where a closed attempt began.
struct NoWayHome {
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        return {{"There is no way back to {}.", nameOf(squares.front())},
                {"The last new square must be a move away from {}, and every such square has been used too early.",
                 nameOf(squares.front())}};
    }
};

/// Its squares are those of the colour that the piece is not on, or else of the rarer one.
struct OneColour {
    Message piece;
    int dark = 0;
    int light = 0;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        return {{"The {} never leaves its colour.", piece},
                {"Every move of the {} ends on the colour that it began on, but a tour would have to cover {} and {}. "
                 "It can tour only a board on which one colour is all walls.",
                 piece, countedSquares(dark, true), countedSquares(light, false)}};
    }
};

/// Its squares are those of the commoner colour.
struct ColourCount {
    Message piece;
    /// The colours are the board's own. Others are only seen as marked and unmarked squares.
    bool isChess = true;
    int dark = 0;
    int light = 0;
    bool isClosed = false;
    /// Set when the count fails only because the tour starts here.
    std::optional<Square> start;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        if (!isChess) {
            return explainMarks();
        }
        const Message rule = start ? Message("a tour from the {0} square {1} never has more {2} squares than {0} ones",
                                             colourName(dark < light), nameOf(*start), colourName(dark > light))
                             : isClosed ? "a closed tour has as many dark squares as light ones"
                                        : "a tour has at most one more square of one colour than of the other";
        return {start ? Message("The {} stands on the wrong colour.", piece) : "The colours do not add up.",
                {"The {} changes colour with every move, so {}. This one would have to cover {} and {}.", piece, rule,
                 countedSquares(dark, true), countedSquares(light, false)}};
    }
    [[nodiscard]] Explanation explainMarks() const {
        const Message rule =
            start      ? Message("a tour from the unmarked square {} never has more marked squares than unmarked ones",
                                 nameOf(*start))
            : isClosed ? "a closed tour has as many of the one group as of the other"
                       : "a tour has at most one more of the one group than of the other";
        return {start ? Message("The {} stands in the smaller of two groups of squares.", piece)
                      : Message("The {} alternates between two groups of squares that do not add up.", piece),
                {"Here every move leads from a marked square to an unmarked one or back, so {}. This one would have to "
                 "cover {}, {} among them, and {}.",
                 rule, counted(std::max(dark, light), "marked square"), nameOf(squares.front()),
                 counted(std::min(dark, light), "unmarked square")}};
    }
};

/// Pósa's argument, for a board whose ranks or files number four.
struct OuterLines {
    Message piece;
    bool areRanks = false;
    /// Unset for a closed tour.
    std::optional<Square> innerStart;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        const Message lines = areRanks ? "ranks" : "files";
        return {{"The two outer {} cannot be covered.", lines},
                {"From the two outer {0} the {3} can only reach the two inner {0}. Each pair has {1} to cover, so {2} "
                 "must go inner, outer, inner, outer all the way. It also changes colour with every move, so all its "
                 "outer squares would have one colour. But they come in both.",
                 lines, counted(std::ssize(squares), "square"),
                 innerStart ? Message("a tour from the inner square {}", nameOf(*innerStart)) : "a closed tour",
                 piece}};
    }
};

struct Disconnected {
    Message piece;
    Square from;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        return {{"The {} cannot get from {} to {}.", piece, nameOf(from), nameOf(squares.front())},
                {"No series of {} moves over the squares still to cover leads from {} to {}{}, and a tour would "
                 "have to join them all.",
                 piece, nameOf(from), nameOf(squares.front()),
                 squares.size() > 1 ? Message(" or {}", counted(std::ssize(squares) - 1, "other square")) : ""}};
    }
};

/// More dead ends than the tour has free ends, or one in which it may not end.
struct CutVertices {
    struct DeadEnd {
        Square gate;
        Square first;
        std::int64_t size = 0;
    };

    std::vector<DeadEnd> deadEnds;
    bool isClosed = false;
    /// Given a start, what the last square must be.
    Message lastSquare;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        Message ways;
        for (const auto& [gate, first, size] : deadEnds) {
            ways =
                spaced(ways, {"The only way to {}{} is through {}.", nameOf(first),
                              size > 1 ? Message(" and {} with it", counted(size - 1, "square")) : "", nameOf(gate)});
        }
        if (isClosed) {
            return {"There is a dead end.",
                    {"{} A closed tour would have to use that square twice, on the way in and on the way out.", ways}};
        }
        if (deadEnds.size() == 3) {
            return {"There are three dead ends.",
                    {"{} No square is used twice, so the tour must start or end in each of these places, and it has "
                     "only two ends.",
                     ways}};
        }
        if (deadEnds.size() == 2) {
            return {"There are two dead ends.",
                    {"{} No square is used twice, so the tour must end in each of these places, and it has only one "
                     "last square.",
                     ways}};
        }
        return {"There is a dead end where the tour cannot finish.",
                {"{} No square is used twice, so the last square visited lies there. But it must be {}, and no square "
                 "there will do.",
                 ways, lastSquare}};
    }
};

/// Squares that break Hall's condition.
struct HallViolator {
    std::int64_t needed = 0;
    int offered = 0;
    /// The ends of the tour that may lie among them.
    int ends = 0;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        const bool isDark = squares.front().isDark();
        const bool haveOneColour =
            std::ranges::all_of(squares, [&](Square square) { return square.isDark() == isDark; });
        return {"Some squares have too few neighbours to share.",
                {"A tour links each square to two others, or to one at an open end. The {} marked, {} among them, "
                 "would need {} in all{}. Their neighbours, which have the same limit, can give them only {}.",
                 haveOneColour ? countedSquares(std::ssize(squares), isDark) : counted(std::ssize(squares), "square"),
                 nameOf(squares.front()), counted(needed, "link"),
                 ends > 0 ? Message(", allowing for {} of the tour", counted(ends, "end")) : "", grouped(offered)}};
    }
};

struct PropagationConflict {
    Message conflict;
    int settledCount = 0;
    bool isOpen = false;
    bool usesFactorRule = false;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        return {"The forced moves lead to a contradiction.",
                {"A square with no link to spare must use those it has, a square with all the links it needs takes no "
                 "more, and no link may complete the route early.{}{} These rules settle {}, and then {}.",
                 isOpen ? " An end of the tour, on a square where one can be, stands in for a link." : "",
                 usesFactorRule
                     ? " A link is also settled when the other choice would leave some square short of links."
                     : "",
                 counted(settledCount, "link"), conflict}};
    }
};

/// Its one square is where the last pattern died.
struct ExhaustedPatterns {
    std::int64_t patternCount = 0;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        return {"A sweep along the board finds no tour.",
                {"The proof is a search. After the forced moves, it went along the board square by square, keeping "
                 "every different way in which pieces of a tour could cover the squares so far: {} in all. None of "
                 "them gets past {}.",
                 counted(patternCount, "pattern"), nameOf(squares.front())}};
    }
};

struct ExhaustedCases {
    std::int64_t caseCount = 0;
    std::vector<Square> squares;
    /// One for each case, depth first.
    std::vector<Split> splits;

    [[nodiscard]] Explanation explain() const {
        return {"Every case ends in a contradiction.",
                {"The proof is a search. It tried links at the marked squares both used and unused, which makes {}. In "
                 "each, the forced moves leave some squares short of links or cut off from the rest.",
                 counted(caseCount, "case")}};
    }
};

/// Its squares are the window, and none when that is the whole board.
struct Unsatisfiable {
    int boardSquares = 0;
    std::int64_t conflicts = 0;
    std::int64_t forbiddenCycles = 0;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        return {"An exhaustive search finds no tour.",
                {"The proof is a search. After the forced moves, a SAT solver ruled out every way to link the {} into "
                 "a tour. It met {} and forbade {} that closed too early.",
                 squares.empty()
                     ? counted(boardSquares, "square")
                     : Message("{}, whatever happens elsewhere,", counted(std::ssize(squares), "marked square")),
                 counted(conflicts, "conflict"), counted(forbiddenCycles, "loop")}};
    }
};

} // namespace chessplan::tour
