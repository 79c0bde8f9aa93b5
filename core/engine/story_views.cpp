// "How?" and "Why?": a kind tells the story, and the solver's answer ends it.
#include "core/board/replay.hpp"
#include "core/engine/kinds.hpp"
#include "core/engine/refutation.hpp"
#include "core/engine/solver.hpp"
#include "core/engine/views.hpp"

namespace chessplan {
namespace {

/// Shows the plan where it says most.
void stagePlan(Story& story, Plan plan) {
    story.clear();
    story.stage.replay =
        story.replayOf(std::move(plan), kindOf(story.puzzle).look.fillsBoard() ? std::nullopt : std::optional(0));
}

void tellMethod(Story& story, Budget& budget) {
    const int area = story.board.size().area();
    if (area <= Story::kMostSquares && kindOf(story.puzzle).tellMethod(story, budget)) {
        return;
    }
    const Message cause =
        area > Story::kMostSquares
            ? Message("This board is too large to follow the textbook method on: it has {}, and the limit is {}.",
                      counted(area, "square"), Story::kMostSquares)
        : budget.isExhausted() ? "The textbook method takes too long here."
                               : "So the textbook method falls short here.";
    const Message answer = headline(story.puzzle, story.solution);
    stagePlan(story, story.solution.moves);
    story.conclude(spaced(spaced(cause, story.solution.status == Status::Unproven
                                            ? Message("Chessplan's own methods have no proof yet.")
                                            : Message("Chessplan's own methods give the answer: {}.", answer)),
                          story.solution.reason().summary));
}

/// Finishes each rival as well as it can be, and shows those that come closest to the best plan.
void tellRivals(Story& story, Budget& budget) {
    constexpr std::size_t kMostShown = 3;
    const PuzzleKind& kind = kindOf(story.puzzle);
    std::vector<Story::Rival> worse;
    for (const auto& [name, opening] : story.rivals) {
        Position position = kind.start(story.puzzle);
        if (budget.isExhausted() || replay(position, opening)) {
            break;
        }
        Budget turn = budget.within(kViewSeconds / 4);
        const Solution rest = solveFrom(story.puzzle, position, turn);
        const std::optional<Plan> whole = joined(opening, rest);
        if (whole && refute(kind, story.solution, *whole)) {
            throw std::logic_error("a rival plan refutes the proof");
        }
        if (rest.status == Status::Solved && whole->size() != story.solution.moves.size()) {
            worse.push_back({name, *whole});
        }
    }
    std::ranges::stable_sort(worse, [&](const Story::Rival& one, const Story::Rival& other) {
        return isBetter(kind, std::ssize(one.opening), std::ssize(other.opening));
    });
    for (const auto& [name, plan] : std::span(worse).first(std::min(worse.size(), kMostShown))) {
        const Message amount = counted(std::ssize(plan), kind.unitOf(story.puzzle));
        stagePlan(story, plan);
        story.say(kind.objective == Objective::MostMoves ? Message("{} allows only {}.", name, amount)
                                                         : Message("{} costs {} at best.", name, amount));
    }
}

void tellProof(Story& story, Budget& budget) {
    const PuzzleKind& kind = kindOf(story.puzzle);
    const Solution& solution = story.solution;
    const Message summary = solution.reason().summary;
    if (solution.status == Status::Unproven) {
        story.sayArgument();
        return story.conclude(summary.empty() ? "There is no proof yet." : summary);
    }
    kind.tellProof(story, budget);
    if (solution.status == Status::Impossible) {
        return story.conclude(spaced(summary, "So it is impossible."));
    }
    tellRivals(story, budget);
    const Message answer = headline(story.puzzle, solution);
    stagePlan(story, solution.moves);
    story.conclude(spaced(summary, solution.count() && kind.look.ranksPlans
                                       ? Message("So this is as good as can be: {}.", answer)
                                       : Message("The answer: {}.", answer)));
}

template <void (*Tell)(Story&, Budget&)>
OverlaySource openStory(const Puzzle& puzzle, const Solution& solution) {
    return [&puzzle, &solution, told = std::shared_ptr<const Story>()](const OverlayQuery& query,
                                                                       Budget& budget) mutable -> Overlay {
        if (!told) {
            const auto story = std::make_shared<Story>(puzzle, solution, kindOf(puzzle).rules(puzzle));
            Budget brief = budget.within(kViewSeconds);
            Tell(*story, brief);
            if (budget.isExhausted()) {
                return {};
            }
            told = story;
        }
        const int last = static_cast<int>(told->steps().size()) - 1;
        Overlay overlay = told->steps()[std::clamp(query.step, 0, last)];
        overlay.lastStep = last;
        if (Tell == tellProof) {
            std::ranges::transform(told->steps(), std::back_inserter(overlay.script), &Overlay::caption);
        }
        if (const std::optional<Table::Entry> entry = query.entry;
            entry && overlay.table && entry->row < overlay.table->rowCount && entry->column > 0 &&
            entry->column < std::ssize(overlay.table->columns) && !overlay.table->text(*entry).empty()) {
            Table::Meaning meaning = overlay.table->explain(*entry);
            overlay.caption = std::move(meaning.sentence);
            overlay.route = std::move(meaning.route);
            overlay.table->current = *entry;
        }
        return overlay;
    };
}

} // namespace

OverlaySpec methodOverlay() {
    return {.id = "how",
            .name = "How?",
            .open = openStory<tellMethod>,
            .followsSteps = true,
            .role = OverlaySpec::Role::Method};
}

OverlaySpec proofOverlay() {
    return {.id = "why",
            .name = "Why?",
            .open = openStory<tellProof>,
            .followsSteps = true,
            .role = OverlaySpec::Role::Proof};
}

} // namespace chessplan
