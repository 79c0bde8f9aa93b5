#include "core/kind/kind.hpp"
#include "core/puzzles/game/certificate.hpp"
#include "core/puzzles/game/method.hpp"
#include "core/puzzles/game/retrograde_table.hpp"

namespace chessplan::game {
namespace {

/// Every open square is settled from those that its moves lead to.
struct BackwardInduction {
    std::shared_ptr<const RetrogradeTable> table;
    int openSquares = 0;
    /// The knight's, and then the winning move's or, where there is none, those of all its moves.
    std::vector<Square> squares;
    /// Where the knight's square loses: the winning reply to each move.
    Plan replies;

    [[nodiscard]] Explanation explain() const {
        const std::string start = nameOf(squares.front());
        const Message method(
            "Every move heads for the top left, so the game must end. Working back from there settles all {}: a square "
            "loses for the player to move when no move from it lands on a losing square, and wins otherwise.",
            counted(openSquares, "open square"));
        if (replies.empty()) {
            return {{"Moving to {} leaves the opponent on a losing square.", nameOf(squares.back())},
                    {"{} From {} the knight can go to {}, which loses, and the same trick answers every reply.", method,
                     start, nameOf(squares.back())}};
        }
        Message answers;
        for (const Move reply : replies) {
            answers += Message::verbatim(answers.empty() ? "" : ", ") +
                       Message("{} by {}", nameOf(reply.from), nameOf(reply.to));
        }
        return {{"Every move from {} leaves the opponent on a winning square.", start},
                {"{} Each move from {} is answered by a move to a losing square: {}.", method, start, answers}};
    }
};

Proof proveResult(const Board& board, RetrogradeTable settled, Square start) {
    const auto kept = std::make_shared<const RetrogradeTable>(std::move(settled));
    const RetrogradeTable& table = *kept;
    if (table.movesLeft(start) == 0) {
        return Evident{{{"The knight has no move from {}.", nameOf(start)},
                        "Each of its four moves would leave the board or land on a wall, and who cannot move loses."},
                       {start}};
    }
    if (table.wins(start)) {
        return BackwardInduction{kept, board.openCount(), {start, *table.bestMove(start)}};
    }
    BackwardInduction proof{kept, board.openCount(), {start}};
    for (const Step step : kSteps) {
        if (const Square to = start + step; table.isOpen(to)) {
            proof.squares.push_back(to);
            proof.replies.push_back({to, *table.bestMove(to)});
        }
    }
    return proof;
}

Solution solveGame(const Puzzle& puzzle, Budget& budget, const Progress& /*progress*/) {
    std::optional<RetrogradeTable> table = RetrogradeTable::of(puzzle.board, budget);
    if (!table) {
        return {};
    }
    const Square start = puzzle.board.pieces().front();
    return {.status = Status::Solved,
            .value = table->wins(start) ? Winner::First : Winner::Second,
            .moves = table->bestPlay(start),
            .proof = proveResult(puzzle.board, std::move(*table), start)};
}

std::optional<JsonText> certifyGame(const Puzzle& puzzle, const Solution& solution, Budget& budget) {
    if (solution.status == Status::Unproven) {
        return JsonText::object();
    }
    if (const auto* proof = solution.proof.as<BackwardInduction>()) {
        return writeProof(*proof->table, puzzle.board.size());
    }
    // A knight that is stuck needed no table to show it.
    const std::optional<RetrogradeTable> table = RetrogradeTable::of(puzzle.board, budget);
    return table ? std::optional(writeProof(*table, puzzle.board.size())) : std::nullopt;
}

Message describeOutcome(const RetrogradeTable& table, Square square) {
    if (!table.isOpen(square)) {
        return {};
    }
    const std::optional<Square> best = table.bestMove(square);
    if (!best) {
        return "The player to move is stuck here, and loses";
    }
    const Message length = counted(table.movesLeft(square), "move");
    return table.wins(square)
               ? Message("The player to move wins by going to {}; best play lasts {}", nameOf(*best), length)
               : Message("The player to move loses whatever they do; best play lasts {}", length);
}

Overlay drawOutcomes(const Board& board, Budget& budget) {
    std::optional<RetrogradeTable> found = RetrogradeTable::of(board, budget);
    if (!found) {
        return {};
    }
    const auto table = std::make_shared<const RetrogradeTable>(std::move(*found));
    const Size size = board.size();
    Overlay overlay{.caption = "Who wins with the knight on each square. To win, always move it to an L.",
                    .scale = Overlay::Scale::Classes,
                    .legend = {"W: the player to move wins", "L: the player to move loses"},
                    .shades = std::vector<float>(size.area(), Overlay::kNoShade)};
    for (int index = 0; index < size.area(); ++index) {
        if (const Square square = size.square(index); table->isOpen(square)) {
            overlay.shades[index] = table->wins(square) ? 0 : 1;
        }
    }
    overlay.label = [table](Square square) -> std::string {
        return !table->isOpen(square) ? "" : table->wins(square) ? "W" : "L";
    };
    overlay.tooltip = [table](Square square) { return describeOutcome(*table, square); };
    return overlay;
}

OverlaySource openOutcomes(const Puzzle& puzzle, const Solution& /*solution*/) {
    return
        [&board = puzzle.board](const OverlayQuery& /*query*/, Budget& budget) { return drawOutcomes(board, budget); };
}

void tellProof(Story& story, Budget& budget) {
    const auto* proof = story.solution.proof.as<BackwardInduction>();
    if (!proof) {
        return story.sayArgument();
    }
    story.stage = drawOutcomes(story.board, budget);
    story.say("Every move heads for the top left, so the game must end. Working back from there labels each square: W "
              "if some move from it lands on an L, and L if none does.");
    const Square start = proof->squares.front();
    if (proof->replies.empty()) {
        story.light(proof->squares);
        story.stage.route = {{start, proof->squares.back()}};
        story.say(
            {"The first player moves to {}, an L. Any reply lands on a W, from which there is again a move to an L, "
             "until the second player is stuck.",
             nameOf(proof->squares.back())});
    }
    for (const Move reply : proof->replies) {
        story.light({start, reply.from, reply.to});
        story.stage.route = {{start, reply.from}, reply};
        story.say({"If the first player moves to {}, the second answers with {}, an L.", nameOf(reply.from),
                   nameOf(reply.to)});
    }
}

} // namespace

KindSolver makeSolver() {
    return {.solve = solveGame,
            .certify = certifyGame,
            .tellMethod = tellMethod,
            .tellProof = tellProof,
            .overlays = {{.id = "outcomes",
                          .name = "Winning and losing squares",
                          .open = openOutcomes,
                          .keepsRoutes = true,
                          .isDefault = true}}};
}

} // namespace chessplan::game
