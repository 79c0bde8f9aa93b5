// Breadth-first search as a textbook has it: a queue, and for each square the one that it was found from.
#include "core/puzzles/hop/overlays.hpp"

#include <deque>

namespace chessplan::hop {
namespace {

enum Progression { Done, Queued, InHand };

Message describeQueue(const std::deque<Square>& queue) {
    return queue.empty() ? "The queue is empty."
                         : Message("The queue holds {}.", namesOf(std::vector(queue.begin(), queue.end())));
}

void traceBack(Story& story, const std::map<Square, Square>& foundFrom, Square start) {
    Plan& route = story.stage.route;
    route.clear();
    for (Square to = *story.board.target(); to != start; to = foundFrom.at(to)) {
        route.insert(route.begin(), {foundFrom.at(to), to});
        story.light({foundFrom.at(to)});
        story.say({"Trace the route back: {} was found from {}.", nameOf(to), nameOf(foundFrom.at(to))});
    }
    story.light({});
    story.conclude({"Squares leave the queue nearest first, so no route is shorter than this one of {}.",
                    counted(std::ssize(route), "move")});
}

} // namespace

bool tellMethod(Story& story, Budget& /*budget*/) {
    const Board& board = story.board;
    const Square start = board.pieces().front();
    std::map<Square, Square> foundFrom;
    std::map<Square, int> distances{{start, 0}};
    std::deque<Square> queue{start};
    story.clear({"done", "in the queue", "just taken out"});
    story.shade(start, Queued);
    story.label(start, "0");
    story.say({"A breadth-first search keeps a queue of squares to go on from. It starts with {}, 0 moves away.",
               nameOf(start)});
    while (!queue.empty() && !distances.contains(*board.target())) {
        const Square from = queue.front();
        queue.pop_front();
        std::vector<Square> found;
        story.stage.route.clear();
        board.movesOf(board.at(start))
            .forEachMove(
                from, board.size(), [&](Square over) { return board.isOpen(over); },
                [&](Square to) {
                    if (board.isOpen(to) && distances.try_emplace(to, distances[from] + 1).second) {
                        foundFrom[to] = from;
                        found.push_back(queue.emplace_back(to));
                        story.shade(to, Queued);
                        story.label(to, std::to_string(distances[to]));
                        story.stage.route.push_back({from, to});
                    }
                });
        story.shade(from, InHand);
        story.say(spaced(found.empty() ? Message("Take out {}, which leads to nothing new.", nameOf(from))
                                       : Message("Take out {}, and add {}, at {}.", nameOf(from), namesOf(found),
                                                 counted(distances[from] + 1, "move")),
                         distances.contains(*board.target()) ? "The target is found." : describeQueue(queue)));
        story.shade(from, Done);
    }
    if (distances.contains(*board.target())) {
        traceBack(story, foundFrom, start);
    } else {
        story.conclude("The wave has died out short of the target, so it is impossible.");
    }
    return true;
}

} // namespace chessplan::hop
