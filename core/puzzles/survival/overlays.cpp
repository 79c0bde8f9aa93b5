#include "core/puzzles/survival/overlays.hpp"

#include "core/puzzles/survival/checkpoint_cache.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <ranges>

namespace chessplan::survival {
namespace {

constexpr std::size_t kCheckpointBytes = std::size_t{160} * 1000 * 1000;

/// "25%", "0.39%" or "3e-373".
std::string shortChance(WideFloat chance, int digitsWhenTiny) {
    const double percent = 100 * chance.toDouble();
    if (percent >= 10) {
        return fmt::format("{:.0f}%", percent);
    }
    return percent >= 0.01 ? fmt::format("{:.2g}%", percent) : chance.toString(digitsWhenTiny);
}

Message describeChance(const Distribution& distribution, const Message& piece, Square square) {
    const WideFloat chance = distribution.chanceAt(square);
    const Message moves = counted(distribution.moves(), "move");
    if (chance.value == 0) {
        return Message("The {} cannot be here after {}", piece, moves);
    }
    const double share = chance.dividedBy(distribution.survival());
    return Message("Chance of being here after {}: {} ({} of the surviving walks)", moves, chance.toString(6),
                   share < 1e-4 ? "under 0.01%" : Message::verbatim(fmt::format("{:.3g}%", 100 * share)));
}

Overlay drawHeat(const std::shared_ptr<const Distribution>& distribution, const Message& piece) {
    const WideFloat survival = distribution->survival();
    const Message moves = counted(distribution->moves(), "move");
    const Size size = distribution->size();
    Overlay overlay{.shades = std::vector<float>(size.area(), Overlay::kNoShade)};
    overlay.label = [distribution](Square square) {
        const WideFloat chance = distribution->chanceAt(square);
        return chance.value == 0 ? std::string() : shortChance(chance, 1);
    };
    overlay.tooltip = [distribution, piece](Square square) { return describeChance(*distribution, piece, square); };
    if (survival.value == 0) {
        overlay.caption = Message("After {} the {} is certainly off the board.", moves, piece);
        return overlay;
    }

    WideFloat likeliest;
    float largestShare = 0;
    for (int index = 0; index < size.area(); ++index) {
        if (const WideFloat chance = distribution->chanceAt(size.square(index)); chance.value != 0) {
            overlay.shades[index] = static_cast<float>(chance.dividedBy(survival));
            if (overlay.shades[index] > largestShare) {
                largestShare = overlay.shades[index];
                likeliest = chance;
            }
        }
    }
    for (float& shade : overlay.shades) {
        shade = shade > 0 ? shade / largestShare : shade;
    }
    overlay.caption = Message("Where the {} is after {}; it is still on the board with chance {}.", piece, moves,
                              survival.toString(6));
    overlay.legend = {"0", Message::verbatim(shortChance({likeliest.value, likeliest.exponent - 1}, 2)),
                      Message::verbatim(shortChance(likeliest, 2))};
    return overlay;
}

int lastHeatStep(const Puzzle& puzzle, const Solution& /*solution*/) {
    return static_cast<int>(puzzle.option(kMovesKey));
}

OverlaySource openHeat(const Puzzle& puzzle, const Solution& solution) {
    return [&board = puzzle.board, last = lastHeatStep(puzzle, solution),
            cache = std::shared_ptr<CheckpointCache>()](const OverlayQuery& query, Budget& budget) mutable {
        if (!cache) {
            cache = std::make_shared<CheckpointCache>(board, last,
                                                      std::min(kCheckpointBytes, budget.limits().memoryBytes / 2));
        }
        const Distribution* distribution = cache->seek(std::clamp(query.step, 0, last), budget);
        return distribution
                   ? drawHeat(std::make_shared<const Distribution>(*distribution), board.nameOf(wandererOn(board)))
                   : Overlay{};
    };
}

/// Shows the chances before a move, and works out the likeliest square's after it.
void tellSum(Story& story, const Distribution& before, const Distribution& after) {
    const Size size = story.board.size();
    const std::span<const Step> steps = story.board.movesOf(wandererOn(story.board)).steps();
    const Square square = size.square(std::ranges::max(std::views::iota(0, size.area()), {}, [&](int index) {
        return after.chanceAt(size.square(index)).dividedBy(after.survival());
    }));
    std::string terms;
    for (const Step step : steps) {
        if (const Square from = square + step; size.contains(from) && before.chanceAt(from).value != 0) {
            story.stage.route.push_back({from, square});
            terms += (terms.empty() ? "" : " + ") + shortChance(before.chanceAt(from), 2);
        }
    }
    story.light({square});
    story.say({"In move {0}, {1} gets 1/{2} of the chance of each square a move away: ({3}) / {2} ≈ {4}.",
               grouped(after.moves()), nameOf(square), steps.size(), terms, shortChance(after.chanceAt(square), 2)});
}

} // namespace

bool tellMethod(Story& story, Budget& budget) {
    constexpr int kMostMovesShown = 50;
    const Message piece = story.board.nameOf(wandererOn(story.board));
    const int last = lastHeatStep(story.puzzle, story.solution);
    Walker walker(story.board);
    const Distribution& now = walker.distribution();
    const auto stageNow = [&] { story.stage = drawHeat(std::make_shared<const Distribution>(now), piece); };
    stageNow();
    story.say(
        {"A table holds the chance that the {} is on each square. At first it is certainly on its start.", piece});
    while (now.moves() < last && now.survival().value != 0) {
        const std::optional<Distribution> before = now.moves() < kMostMovesShown ? std::optional(now) : std::nullopt;
        if (!walker.advance(budget)) {
            return false;
        }
        if (before && now.survival().value != 0) {
            tellSum(story, *before, now);
            stageNow();
            story.say({"Every square gets such a sum, and what leaves the board is lost. After {}, {} is left.",
                       counted(now.moves(), "move"), shortChance(now.survival(), 2)});
        }
    }
    stageNow();
    story.conclude({"{}The answer is the sum of the table after {}: {}.",
                    now.moves() > kMostMovesShown ? "The other moves go the same way. " : "", counted(last, "move"),
                    now.survival().toString(6)});
    return true;
}

OverlaySpec heatOverlay() {
    return {.id = "heat",
            .name = "Where the piece may be",
            .open = openHeat,
            .followsSteps = true,
            .lastStep = lastHeatStep,
            .isDefault = true};
}

} // namespace chessplan::survival
