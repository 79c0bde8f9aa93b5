// What the textbook table comes to, and then nearest-pawn-first beside the best plan.
#include "core/board/replay.hpp"
#include "core/puzzles/capture/solver.hpp"
#include "core/puzzles/capture/telling/telling.hpp"

namespace chessplan::capture {
namespace {

/// It ends where no piece can get to a pawn while the others stand still.
Plan takeNearestFirst(const Board& board, Budget& budget) {
    Plan plan;
    for (Position position(board, {});;) {
        const std::vector<Plan> ways = waysToPawns(position.board(), 1, budget);
        if (ways.empty() || !budget.spend()) {
            return plan;
        }
        replay(position, ways.front());
        plan.insert(plan.end(), ways.front().begin(), ways.front().end());
    }
}

/// The first of the moves after which the optimum is out of reach, from 1, or 0 for none. Nothing if it is not proven.
std::optional<int> findWrongMove(const Board& board, const Plan& moves, int optimum, Budget& budget) {
    // A lost optimum is never regained, so bisection works.
    int good = 0;
    int bad = static_cast<int>(moves.size()) + 1;
    while (good + 1 < bad) {
        const int probe = (good + bad) / 2;
        Position position(board, {});
        replay(position, std::span(moves).first(probe));
        const Solution rest = solveBoard(position.board(), budget);
        if (rest.count() == optimum - probe) {
            good = probe;
        } else if (rest.status != Status::Unproven || rest.bound > optimum - probe) {
            bad = probe;
        } else {
            return std::nullopt;
        }
    }
    return bad > std::ssize(moves) ? 0 : bad;
}

Message describeAt(const Timeline& timeline, int step) {
    return step <= timeline.length() ? Message("plays {}", timeline.describe(step - 1)) : "has stopped";
}

bool tellNearestFirst(Story& story, Budget& budget) {
    const Plan nearest = takeNearestFirst(story.board, budget);
    if (!budget.spend()) {
        return false;
    }
    const bool isProven = story.solution.status == Status::Solved;
    const Message other = isProven ? "the best plan" : "the best plan so far";
    story.clear();
    Replay& left = story.stage.replay.emplace(story.replayOf(nearest, 0));
    Replay& right = story.stage.beside.emplace(story.replayOf(story.solution.moves, 0));
    left.title = "Nearest pawn first";
    right.title = isProven ? "Best plan" : "Best plan so far";
    const Timeline& greedy = *left.timeline;
    const Timeline& best = *right.timeline;
    const int wrong = isProven ? findWrongMove(story.board, nearest, best.length(), budget).value_or(0) : 0;
    story.say(
        {"A tempting shortcut always takes the pawn that is nearest to any piece. Here it is, beside {}.", other});
    for (int step = 1; step <= std::max(greedy.length(), best.length()); ++step) {
        left.step = std::min(step, greedy.length());
        right.step = std::min(step, best.length());
        story.light(step == wrong ? std::vector{nearest[step - 1].from, nearest[step - 1].to} : std::vector<Square>());
        story.say(step == wrong
                      ? Message("Move {} is where nearest-first goes wrong: after {}, no plan finishes in {}.", step,
                                greedy.describe(step - 1), counted(best.length(), "move"))
                      : Message("Move {}: nearest-first {}, and {} {}.", step, describeAt(greedy, step), other,
                                describeAt(best, step)));
    }
    left.step = right.step = 0;
    const bool finishes =
        std::ranges::all_of(greedy.pawns(), [&](Square pawn) { return greedy.arrivalAt(pawn) != Timeline::kNever; });
    const Message moves = counted(greedy.length(), "move");
    Message verdict = !finishes ? Message("Nearest-first is stuck after {}, since it never makes way.", moves)
                      : greedy.length() == best.length() ? Message("Nearest-first is lucky here, and does as well.")
                                                         : Message("Nearest-first takes {}.", moves);
    if (wrong > 0) {
        story.light({nearest[wrong - 1].from, nearest[wrong - 1].to});
        verdict = spaced(verdict, {"It goes wrong at move {}, {}.", wrong, greedy.describe(wrong - 1)});
    }
    story.conclude(spaced(verdict, isProven ? Message("The best plan takes {}.", counted(best.length(), "move"))
                                            : Message("The best plan so far takes {}, which is unproven.",
                                                      counted(best.length(), "move"))));
    return true;
}

} // namespace

bool tellMethod(Story& story, Budget& budget) {
    const Solution& solution = story.solution;
    if (story.board.count(Item::Pawn) == 0) {
        story.conclude("With no pawn there is nothing to work out: 0 moves.");
        return true;
    }
    const std::optional<int> least = tellTable(story, budget);
    if (least == kFar) {
        story.conclude("No piece has a way to some pawn, so it is impossible.");
        return true;
    }
    if (least) {
        const Message found("The table's answer is {}.", counted(*least, "move"));
        story.say(spaced(found, solution.count() == *least ? "A legal plan takes just that many, so it is the best."
                                : solution.status == Status::Unproven
                                    ? "That is only a lower bound until a legal plan meets it."
                                    : "But no legal plan meets it: the table lets a piece pass through pieces and "
                                      "pawns that are really in its way."));
    }
    return solution.count() && tellNearestFirst(story, budget);
}

} // namespace chessplan::capture
