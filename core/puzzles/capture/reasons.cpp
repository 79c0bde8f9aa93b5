#include "core/puzzles/capture/reasons.hpp"

#include "core/base/text.hpp"

#include <fmt/core.h>

namespace chessplan::capture {
namespace {

/// "the king on a1 and the knight on b1", with a count in place of a long list.
std::string listOf(const Board& board, std::span<const Square> squares) {
    constexpr std::size_t kMostNamed = 4;
    const std::size_t named = squares.size() > kMostNamed ? kMostNamed - 1 : squares.size();
    std::string text;
    for (std::size_t place = 0; place < named; ++place) {
        text += place == 0 ? "" : place + 1 == squares.size() ? " and " : ", ";
        text += fmt::format("the {} on {}", nameOf(board.at(squares[place])), nameOf(squares[place]));
    }
    return named == squares.size() ? text : fmt::format("{} and {} more", text, grouped(std::ssize(squares) - named));
}

std::vector<Square> onBoard(const Region& region, std::vector<Square> squares) {
    std::ranges::transform(squares, squares.begin(), [&](Square square) { return region.toBoard(square); });
    return squares;
}

void mentionStuckPieces(const Board& board, const Partition& parts, Reason& reason) {
    if (!parts.stuckPieces.empty()) {
        reason.argument =
            fmt::format("No move will ever be open to {}, so {}. {}", listOf(board, parts.stuckPieces),
                        parts.stuckPieces.size() == 1 ? "it counts as a wall" : "they count as walls", reason.argument);
        reason.squares.insert(reason.squares.end(), parts.stuckPieces.begin(), parts.stuckPieces.end());
    }
}

std::string explainRelaxedBound(const Findings& findings, std::int64_t pawnCount) {
    const std::string moves = counted(findings.relaxedBound, "move");
    switch (findings.proof) {
    case Relaxation::Proof::SubsetTable:
        return fmt::format("Suppose that pieces could pass through each other, which can only help. A search through "
                           "all {} sets of pawns tried every way to share them out and every order, and the best "
                           "takes {}.",
                           grouped(std::int64_t{1} << pawnCount), moves);
    case Relaxation::Proof::Forest:
        return fmt::format("Any plan links each pawn to a piece by a chain of captures, and those chains never fork. "
                           "Take the shortest network that links every pawn to a piece, and charge it for its forks "
                           "(the Held-Karp bound): that shows that the chains add up to at least {}.",
                           moves);
    case Relaxation::Proof::LinearProgram:
        return fmt::format("Suppose that pieces could pass through each other, and could even split a journey into "
                           "fractions, which can only help. That is a linear program. {}, checked in exact arithmetic, "
                           "shows that at least {} are needed.",
                           findings.programCases > 1
                               ? fmt::format("A search that split it into {}", counted(findings.programCases, "case"))
                               : "Its bound",
                           moves);
    case Relaxation::Proof::Given:
    case Relaxation::Proof::OneMoveEach:
        break;
    }
    return fmt::format("A move captures at most one pawn, so it takes at least {} to capture {}.", moves,
                       counted(pawnCount, "pawn"));
}

Reason explainRegion(const Board& board, const Region& region, const Findings& findings) {
    Reason reason{.argument = explainRelaxedBound(findings, std::ssize(region.pawns)), .squares = region.pawns};
    if (findings.bound > findings.relaxedBound) {
        const auto& [pieces, cases, positions] = findings.blocking;
        reason.squares = onBoard(region, pieces);
        const std::string size = (cases > 0 ? counted(cases, "case") : "") +
                                 (cases > 0 && positions > 0 ? " and " : "") +
                                 (positions > 0 ? counted(positions, "position") : "");
        reason.argument +=
            fmt::format(" But pieces get in each other's way here: a piece must step aside, or another "
                        "must go round it. A search of what {} can do ({}) shows that this costs {} "
                        "more.",
                        listOf(board, reason.squares), size, grouped(findings.bound - findings.relaxedBound));
    }
    return reason;
}

} // namespace

Reason explainUnreachable(const Board& board, const Partition& parts) {
    const std::vector<Square>& pawns = parts.unreachablePawns;
    if (board.count(Item::King) + board.count(Item::Knight) == 0) {
        return {"There is no piece to capture the pawns.", "Pawns never move, and only a king or a knight captures.",
                pawns};
    }
    Reason reason{fmt::format("No piece can reach the pawn on {}.", nameOf(pawns.front())),
                  fmt::format("Mark every square that a piece can get to, move after move, even if the others let it "
                              "pass. The marks never reach {}.",
                              listOf(board, pawns)),
                  pawns};
    mentionStuckPieces(board, parts, reason);
    return reason;
}

Reason explainBlockade(const Board& board, const Partition& parts, const Region& region, const Blockade& blockade) {
    const Square pawn = region.toBoard(blockade.pawn);
    Reason reason{.summary = fmt::format("The pieces block each other's way to the pawn on {}.", nameOf(pawn)),
                  .squares = onBoard(region, blockade.proof.pieces)};
    reason.argument =
        fmt::format("A search of {} tried every way to move {}, and none of them ever gets to {}. No other "
                    "piece could get there even on its own.",
                    counted(blockade.proof.positions, "position"), listOf(board, reason.squares), nameOf(pawn));
    if (blockade.proof.cases > 1) {
        reason.argument += fmt::format(" They were tried in {}, each with the other pieces off the board, which can "
                                       "only help.",
                                       counted(blockade.proof.cases, "group"));
    }
    reason.squares.push_back(pawn);
    mentionStuckPieces(board, parts, reason);
    return reason;
}

Reason explainOptimum(const Board& board, const Partition& parts, std::span<const Findings> findings) {
    std::int64_t total = 0;
    std::int64_t pawnCount = 0;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        total += findings[index].bound;
        pawnCount += std::ssize(parts.regions[index].pawns);
    }
    if (total == pawnCount) {
        return {"Every move captures a pawn.", explainRelaxedBound({.relaxedBound = total}, pawnCount),
                board.squaresOf(Item::Pawn)};
    }
    // The regions with the most pawns are spelt out.
    constexpr std::size_t kMostExplained = 2;
    Reason reason;
    if (findings.size() == 1) {
        reason = explainRegion(board, parts.regions[0], findings[0]);
    } else {
        reason.argument = fmt::format("The board falls into {} whose pieces can never meet, so their moves add up.",
                                      counted(std::ssize(findings), "part"));
        std::int64_t rest = total;
        for (std::size_t index = findings.size() - kMostExplained; index < findings.size(); ++index) {
            const Reason part = explainRegion(board, parts.regions[index], findings[index]);
            reason.argument +=
                fmt::format(" The part with the pawn on {} needs {}. {}", nameOf(parts.regions[index].pawns[0]),
                            counted(findings[index].bound, "move"), part.argument);
            reason.squares.insert(reason.squares.end(), part.squares.begin(), part.squares.end());
            rest -= findings[index].bound;
        }
        reason.argument +=
            rest > 0 ? fmt::format(" The rest, each part proven on its own, needs {}.", counted(rest, "move")) : "";
    }
    reason.summary = fmt::format("No plan of {} exists.", counted(total - 1, "move"));
    reason.argument += " This plan is legal and takes just that many.";
    mentionStuckPieces(board, parts, reason);
    return reason;
}

} // namespace chessplan::capture
