#include "core/puzzles/game/method.hpp"

#include "core/puzzles/game/rules.hpp"

#include <set>

namespace chessplan::game {

bool tellMethod(Story& story, Budget& /*budget*/) {
    const Square start = story.board.pieces().front();
    const auto heightOf = [](Square square) { return square.rank - square.file; };
    std::vector<Square> squares = story.board.squaresOf(Item::Empty);
    std::erase_if(squares, [&](Square square) { return heightOf(square) <= heightOf(start); });
    std::ranges::stable_sort(squares, std::greater<>(), heightOf);
    squares.push_back(start);
    story.clear({"W: the player to move wins", "L: the player to move loses"});
    story.say("Every move heads for the top left, so label the squares from there, diagonal by diagonal. The moves "
              "from a square then all end on labelled ones.");
    std::set<Square> losses;
    for (const Square square : squares) {
        Plan& moves = story.stage.route;
        moves.clear();
        for (const Step step : kSteps) {
            if (story.board.isOpen(square + step)) {
                moves.push_back({square, square + step});
            }
        }
        const auto win = std::ranges::find_if(moves, [&](Move move) { return losses.contains(move.to); });
        const bool wins = win != moves.end();
        if (wins) {
            moves = Plan{*win};
        } else {
            losses.insert(square);
        }
        story.shade(square, wins ? 0 : 1);
        story.label(square, wins ? "W" : "L");
        story.light({square});
        story.say(wins ? Message("From {} a move goes to {}, an L, so it is a W.", nameOf(square), nameOf(moves[0].to))
                  : moves.empty() ? Message("There is no move from {}, so it is an L.", nameOf(square))
                                  : Message("Every move from {} goes to a W, so it is an L.", nameOf(square)));
    }
    story.conclude(losses.contains(start) ? "The knight stands on an L, so the second player wins."
                                          : "The knight stands on a W, so the first player wins.");
    return true;
}

} // namespace chessplan::game
