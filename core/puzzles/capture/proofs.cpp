#include "core/puzzles/capture/proofs.hpp"

#include "core/base/text.hpp"

namespace chessplan::capture {
namespace {

/// "the king on a1 and the knight on b1", with a count in place of a long list.
Message listOf(const Board& board, std::span<const Square> squares) {
    constexpr std::size_t kMostNamed = 4;
    const std::size_t named = squares.size() > kMostNamed ? kMostNamed - 1 : squares.size();
    Message list;
    for (std::size_t place = 0; place < named; ++place) {
        const Message next("the {} on {}", board.nameOf(board.at(squares[place])), nameOf(squares[place]));
        list = place == 0                    ? next
               : place + 1 == squares.size() ? Message("{} and {}", list, next)
                                             : Message("{}, {}", list, next);
    }
    return named == squares.size() ? list : Message("{} and {} more", list, grouped(std::ssize(squares) - named));
}

Message givenStuckPieces(const Premises& premises, const Message& argument) {
    const Message list = listOf(premises.board, premises.stuckPieces);
    return spaced(premises.stuckPieces.empty() ? Message()
                  : premises.stuckPieces.size() == 1
                      ? Message("No move will ever be open to {}, so it counts as a wall.", list)
                      : Message("No move will ever be open to {}, so they count as walls.", list),
                  argument);
}

Message explainRelaxedBound(const RegionBound& region, std::int64_t pawnCount, bool slides = false) {
    const Message premise =
        slides ? "a piece could pass through anything but a wall" : "pieces could pass through each other";
    const Message moves = counted(region.relaxedBound, "move");
    switch (region.proof) {
    case Relaxation::Proof::HeldKarp:
        return {"Suppose that {}, which can only help. A search through all {} sets "
                "of pawns tried every way to share them out and every order, and the best takes {}.",
                premise, grouped(std::int64_t{1} << pawnCount), moves};
    case Relaxation::Proof::Forest:
        return {"Any plan links each pawn to a piece by a chain of captures, and those chains never fork. Take the "
                "shortest network that links every pawn to a piece, and charge it for its forks (the Held-Karp bound): "
                "that shows that the chains add up to at least {}.",
                moves};
    case Relaxation::Proof::LinearProgram:
        return {"Suppose that {}, and could even split a journey into fractions, "
                "which can only help. That is a linear program. {}, checked in exact arithmetic, shows that at least "
                "{} are needed.",
                premise,
                region.programCases > 1
                    ? Message("A search that split it into {}", counted(region.programCases, "case"))
                    : Message("Its bound"),
                moves};
    case Relaxation::Proof::Given:
    case Relaxation::Proof::OneMoveEach:
        break;
    }
    return {"A move captures at most one pawn, so it takes at least {} to capture {}.", moves,
            counted(pawnCount, "pawn")};
}

Message explainPart(const Board& board, const SumOfBounds::Part& part) {
    Message relaxed = explainRelaxedBound(part, std::ssize(part.pawns), part.hasSlider);
    if (part.bound == part.relaxedBound) {
        return relaxed;
    }
    const auto& [pieces, cases, positions, examinations] = part.blocking;
    if (part.hasSlider) {
        return spaced(relaxed,
                      {"A search in which a slide stops at the first pawn or piece raises that to {}. It looked "
                       "at {}, and left out only what could not finish in fewer moves.",
                       grouped(part.bound), counted(cases + positions, "position")});
    }
    const Message size = cases > 0 && positions > 0
                             ? Message("{} and {}", counted(cases, "case"), counted(positions, "position"))
                         : cases > 0 ? counted(cases, "case")
                                     : counted(positions, "position");
    return spaced(relaxed, {"But pieces get in each other's way here: a piece must step aside, or another must go "
                            "round it. A search of what {} can do ({}) shows that this costs {} more.",
                            listOf(board, pieces), size, grouped(part.bound - part.relaxedBound)});
}

} // namespace

Explanation UnreachablePawns::explain() const {
    if (board.pieces().empty()) {
        return {"There is no piece to capture the pawns.", "Pawns never move, so only a piece can capture them."};
    }
    return {{"No piece can reach the pawn on {}.", nameOf(pawns.front())},
            givenStuckPieces(*this, {"Mark every square that a piece can get to, move after move, even if the others "
                                     "let it pass. The marks never reach {}.",
                                     listOf(board, pawns)})};
}

Explanation ExhaustedSearch::explain() const {
    const auto& [pawn, search, groups] = blockade;
    Message argument("A search of {} tried every way to move {}, and none of them ever gets to {}. No other piece "
                     "could get there even on its own.",
                     counted(search.positions, "position"), listOf(board, search.pieces), nameOf(pawn));
    if (search.cases > 1) {
        argument =
            spaced(argument, {"They were tried in {}, each with the other pieces off the board, which can only help.",
                              counted(search.cases, "group")});
    }
    return {{"The pieces block each other's way to the pawn on {}.", nameOf(pawn)}, givenStuckPieces(*this, argument)};
}

Explanation SumOfBounds::explain() const {
    std::int64_t total = 0;
    for (const Part& part : parts) {
        total += part.bound;
    }
    Message argument = explainPart(board, parts.back());
    if (parts.size() > 1) {
        argument = {"The board falls into {} whose pieces can never meet, so their moves add up.",
                    counted(std::ssize(parts), "part")};
        std::int64_t rest = total;
        for (const Part& part : std::span(parts).last(kMostExplained)) {
            argument = spaced(argument, {"The part with the pawn on {} needs {}. {}", nameOf(part.pawns[0]),
                                         counted(part.bound, "move"), explainPart(board, part)});
            rest -= part.bound;
        }
        if (rest > 0) {
            argument = spaced(argument, {"The rest, each part proven on its own, needs {}.", counted(rest, "move")});
        }
    }
    return {{"No plan of {} exists.", counted(total - 1, "move")},
            givenStuckPieces(*this, spaced(argument, "This plan is legal and takes just that many."))};
}

Explanation CountingBound::explain() const {
    return {"Every move captures a pawn.",
            explainRelaxedBound({.relaxedBound = std::ssize(squares)}, std::ssize(squares))};
}

} // namespace chessplan::capture
