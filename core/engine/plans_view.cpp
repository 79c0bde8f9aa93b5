// The number of best plans, and those that really differ, one at each step.
#include "core/base/text.hpp"
#include "core/board/replay.hpp"
#include "core/engine/kinds.hpp"
#include "core/engine/views.hpp"

namespace chessplan {
namespace {

constexpr std::size_t kMostListed = 1000;
constexpr std::size_t kMostListedMoves = 4'000'000;

/// As counted(), for a number of any length. `plural` is the noun's.
Message countedExactly(std::string digits, std::string_view noun, const char* plural) {
    constexpr std::size_t kMostInWord = 18;
    constexpr std::size_t kMostSpelt = 90;
    constexpr std::size_t kKept = 9;
    if (digits.size() <= kMostInWord) {
        return counted(*parseInteger(digits), noun);
    }
    if (digits.size() > kMostSpelt) {
        return {"{}…{} {} (a number of {})", digits.substr(0, kKept), digits.substr(digits.size() - kKept), plural,
                counted(std::ssize(digits), "digit")};
    }
    // Spaces, so that a line may break in it.
    for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) {
        digits.insert(place, " ");
    }
    return {"{} {}", digits, plural};
}

Message describeCount(const PuzzleKind& kind, const std::optional<PlanCount>& count) {
    if (!count) {
        return "How many there are is unproven: the count was cut short.";
    }
    const Message plans = kind.look.style == PlanStyle::NumberedSquares ? countedExactly(count->plans, "tour", "tours")
                          : kind.look.style == PlanStyle::Placements
                              ? countedExactly(count->plans, "best placement", "best placements")
                              : countedExactly(count->plans, "best plan", "best plans");
    return count->plans == "1" ? Message("There is just {}.", plans)
           : kind.countsOrders
               ? Message("One of {}, in {} of capture.", plans, countedExactly(count->orders, "order", "orders"))
               : Message("One of {}.", plans);
}

struct Gallery {
    std::optional<PlanCount> count;
    PlanList list;
};

Gallery galleryOf(const Puzzle& puzzle, const Solution& best, const Budget& budget) {
    const PuzzleKind& kind = kindOf(puzzle);
    Gallery gallery;
    Budget counting = budget.within(kViewSeconds);
    counting.attempt([&] { gallery.count = kind.count(puzzle, best, counting); });
    Budget listing = budget.within(kViewSeconds / 2);
    const std::size_t most = std::clamp<std::size_t>(kMostListedMoves / (best.moves.size() + 1), 2, kMostListed);
    listing.attempt([&] { gallery.list = best.moves.empty() ? PlanList{} : kind.list(puzzle, best, most, listing); });
    if (gallery.list.size == 0) {
        gallery.list = PlanList::of({best.moves}, gallery.count && gallery.count->plans == "1");
    }
    return gallery;
}

Message describePlace(const PuzzleKind& kind, const Gallery& gallery, int number) {
    const std::string place = grouped(number + 1);
    const std::string size = grouped(gallery.list.size);
    if (!gallery.list.isWhole) {
        return gallery.list.size == 1 ? Message("No other was found in time.")
                                      : Message("This is number {} of the first {} that really differ.", place, size);
    }
    if (gallery.count && gallery.count->plans != std::to_string(gallery.list.size) && !kind.countsOrders) {
        return {"Apart from how the pieces take turns, this is number {} of {}.", place, size};
    }
    return gallery.list.size == 1 ? Message()
           : kind.countsOrders    ? Message("This is order {} of {}.", place, size)
                                  : Message("This is number {} of {}.", place, size);
}

Overlay drawPlan(const Puzzle& puzzle, const Solution& best, const Gallery& gallery, int number, Budget& budget) {
    const PuzzleKind& kind = kindOf(puzzle);
    Budget brief = budget.within(kViewSeconds);
    std::optional<Plan> plan = gallery.list.at(number, brief);
    Overlay overlay{.caption = spaced(describeCount(kind, gallery.count),
                                      plan ? describePlace(kind, gallery, number) : "This one was not found in time."),
                    .lastStep = gallery.list.size - 1};
    if (plan) {
        Position position = kind.start(puzzle);
        if (replay(position, *plan) || !kind.isComplete(puzzle, position) || plan->size() != best.moves.size()) {
            throw std::logic_error("a listed plan is not a best one");
        }
        overlay.replay = {std::make_shared<const Timeline>(kind.start(puzzle), std::move(*plan)),
                          kind.look.fillsBoard() ? position.movesMade() : 0};
    }
    return overlay;
}

OverlaySource openPlans(const Puzzle& puzzle, const Solution& best) {
    return [&puzzle, &best, gallery = std::optional<Gallery>()](const OverlayQuery& query,
                                                                Budget& budget) mutable -> Overlay {
        if (best.status != Status::Solved) {
            return {.caption = best.status == Status::Impossible ? "There is no plan, and so none to count."
                                                                 : "Plans can be counted once the best is proven."};
        }
        if (!gallery) {
            gallery = galleryOf(puzzle, best, budget);
        }
        if (budget.isExhausted()) {
            gallery.reset();
            return {};
        }
        return drawPlan(puzzle, best, *gallery, std::clamp(query.step, 0, gallery->list.size - 1), budget);
    };
}

} // namespace

OverlaySpec plansOverlay() {
    return {.id = "alternatives",
            .name = "How many?",
            .open = openPlans,
            .followsSteps = true,
            .role = OverlaySpec::Role::Plans};
}

} // namespace chessplan
