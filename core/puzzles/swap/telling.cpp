// A swap's "How?", which is the untangled board, and its "Why?".
#include "core/puzzles/swap/assignment.hpp"
#include "core/puzzles/swap/proofs.hpp"
#include "core/puzzles/swap/swap.hpp"

namespace chessplan::swapping {
namespace {

/// With no layout if the board is too large, which its caption then says.
Overlay untangled(const Story& story, Budget& budget) {
    return graphOverlay().open(story.puzzle, story.solution)({}, budget);
}

Message describeShape(const Component& component) {
    const Message squares = counted(component.size(), "square");
    return lineThrough(component).empty()
               ? Message("These {} have junctions, where a knight can wait aside while another passes.", squares)
           : component.arcCount() == 2 * component.size()
               ? Message("These {} form a ring, so their knights can only go round it in order.", squares)
               : Message("These {} form a corridor, in which no knight can pass another.", squares);
}

void tellPairing(Story& story, const std::vector<Component>& components, Item colour, Budget& budget) {
    Random random(1);
    std::int64_t total = 0;
    story.clear();
    for (const Component& component : components) {
        const Assignment assignment = cheapestAssignment(component, colour, random, budget);
        total += assignment.bound;
        for (const auto [from, to] : assignment.journeys) {
            story.stage.route.push_back({component.squares[from], component.squares[to]});
            story.label(component.squares[from],
                        std::to_string(assignment.potentials[to] - assignment.potentials[from]));
        }
    }
    if (total > 0 && budget.spend()) {
        story.say({"Each {} is marked with its moves to a goal square, were nothing in its way. No pairing is cheaper "
                   "than this one, at {}.",
                   colour == Item::Knight ? "white knight" : "black knight", counted(total, "move")});
    }
}

} // namespace

bool tellMethod(Story& story, Budget& budget) {
    const Overlay graph = untangled(story, budget);
    if (graph.layout.empty()) {
        story.say(graph.caption);
        return false;
    }
    story.stage.links = graph.links;
    story.say("Join every two squares that are a knight's move apart. On the board, that is a tangle.");
    story.stage = graph;
    story.say("Only the lines matter, so pull the squares apart. The knights now simply step along them.");
    for (const Component& component : unfinishedComponents(story.board, goalOf(story.puzzle), budget)) {
        if (component.size() > 1) {
            story.light(component.squares);
            story.say(describeShape(component));
        }
    }
    const Solution& solution = story.solution;
    story.light({});
    if (!solution.count()) {
        story.stage.lit = solution.proof;
        story.conclude(
            spaced(solution.reason().summary, solution.status == Status::Impossible ? "So it is impossible." : ""));
        return solution.status == Status::Impossible;
    }
    Replay& replay = story.stage.replay.emplace(story.replayOf(solution.moves, 0));
    for (const Move move : solution.moves) {
        story.light({move.from, move.to});
        ++replay.step;
        story.say({"Move {}: the {} steps from {} to {}.", replay.step,
                   story.board.nameOf(replay.timeline->moverOf(replay.step - 1)->item), nameOf(move.from),
                   nameOf(move.to)});
    }
    story.light({});
    story.conclude(spaced({"The goal is reached in {}. The picture shows a way, but not that it is the shortest.",
                           counted(replay.step, "move")},
                          solution.status == Status::Solved ? "“Why?” has the proof of that." : "That is unproven."));
    return true;
}

void tellProof(Story& story, Budget& budget) {
    const auto* regions = story.solution.proof.as<WithRegions>();
    const Proof& proof = regions ? regions->words : story.solution.proof;
    const auto* bound = proof.as<LowerBound>();
    if (bound && story.board.size().area() <= Story::kMostSquares) {
        const std::vector<Component> components = unfinishedComponents(story.board, goalOf(story.puzzle), budget);
        for (const Item colour : kColours) {
            tellPairing(story, components, colour, budget);
        }
        story.clear();
    }
    if (proof.as<OrderInvariant>() || proof.as<Bottleneck>() || (bound && bound->byOrder > 0)) {
        if (Overlay graph = untangled(story, budget); !graph.layout.empty()) {
            story.stage = std::move(graph);
            story.say(story.stage.caption);
        }
    }
    story.sayArgument();
    if (bound && bound->bySearch + bound->byFormula > 0) {
        const Position start(story.board, {});
        for (const Square knight : story.board.pieces()) {
            for (const Move move : start.legalMovesFrom(knight)) {
                story.rivals.push_back({{"Starting from {} to {}", nameOf(knight), nameOf(move.to)}, {move}});
            }
        }
    }
}

} // namespace chessplan::swapping
