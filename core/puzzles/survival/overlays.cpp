#include "core/puzzles/survival/overlays.hpp"

#include "core/base/text.hpp"
#include "core/puzzles/survival/scrubber.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace chessplan::survival {
namespace {

constexpr std::size_t kCheckpointBytes = std::size_t{160} * 1000 * 1000;

/// "25%", "0.39%" or "3e-373".
std::string shortChance(Scaled chance, int digitsWhenTiny) {
    const Probability probability = chance.toProbability();
    const double percent = 100 * probability.toDouble();
    if (percent >= 10) {
        return fmt::format("{:.0f}%", percent);
    }
    return percent >= 0.01 ? fmt::format("{:.2g}%", percent) : probability.toString(digitsWhenTiny);
}

std::string describeChance(const Spread& spread, Square square) {
    const Scaled chance = spread.chanceAt(square);
    const std::string moves = counted(spread.moves(), "move");
    if (chance.value == 0) {
        return fmt::format("The knight cannot be here after {}", moves);
    }
    const double share = chance.dividedBy(spread.survival());
    return fmt::format("Chance of being here after {}: {} ({} of the surviving walks)", moves,
                       chance.toProbability().toString(6),
                       share < 1e-4 ? "under 0.01%" : fmt::format("{:.3g}%", 100 * share));
}

Overlay drawHeat(const std::shared_ptr<const Spread>& spread) {
    const Scaled survival = spread->survival();
    const std::string moves = counted(spread->moves(), "move");
    const Size size = spread->size();
    Overlay overlay{.shades = std::vector<float>(size.area(), Overlay::kNoShade)};
    overlay.label = [spread](Square square) {
        const Scaled chance = spread->chanceAt(square);
        return chance.value == 0 ? std::string() : shortChance(chance, 1);
    };
    overlay.tooltip = [spread](Square square) { return describeChance(*spread, square); };
    if (survival.value == 0) {
        overlay.caption = fmt::format("After {} the knight is certainly off the board.", moves);
        return overlay;
    }

    Scaled likeliest;
    float largestShare = 0;
    for (int rank = 0; rank < size.height; ++rank) {
        for (int file = 0; file < size.width; ++file) {
            if (const Scaled chance = spread->chanceAt({file, rank}); chance.value != 0) {
                const auto share = static_cast<float>(chance.dividedBy(survival));
                overlay.shades[size.index({file, rank})] = share;
                if (share > largestShare) {
                    largestShare = share;
                    likeliest = chance;
                }
            }
        }
    }
    for (float& shade : overlay.shades) {
        shade = shade > 0 ? shade / largestShare : shade;
    }
    overlay.caption = fmt::format("Where the knight is after {}; it is still on the board with chance {}.", moves,
                                  survival.toProbability().toString(6));
    overlay.legend = {"0", shortChance({likeliest.value, likeliest.exponent - 1}, 2), shortChance(likeliest, 2)};
    return overlay;
}

int lastHeatStep(const Puzzle& puzzle, const Solution& /*solution*/) {
    return static_cast<int>(puzzle.option(kMovesKey));
}

OverlaySource openHeat(const Puzzle& puzzle, const Solution& solution) {
    return [&board = puzzle.board, last = lastHeatStep(puzzle, solution),
            scrubber = std::shared_ptr<Scrubber>()](const OverlayQuery& query, Budget& budget) mutable {
        if (!scrubber) {
            scrubber =
                std::make_shared<Scrubber>(board, last, std::min(kCheckpointBytes, budget.limits().memoryBytes / 2));
        }
        const Spread* spread = scrubber->seek(std::clamp(query.step, 0, last), budget);
        return spread ? drawHeat(std::make_shared<const Spread>(*spread)) : Overlay{};
    };
}

} // namespace

OverlaySpec heatOverlay() {
    return {.id = "heat",
            .name = "Where the knight may be",
            .open = openHeat,
            .followsSteps = true,
            .lastStep = lastHeatStep,
            .isDefault = true};
}

} // namespace chessplan::survival
