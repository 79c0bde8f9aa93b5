#include "core/puzzles/placement/overlays.hpp"

#include "core/base/text.hpp"
#include "core/puzzles/placement/covers.hpp"

#include <algorithm>
#include <limits>

namespace chessplan::placement {
namespace {

/// When each square gets a piece, and when it is first attacked. Step n is after n pieces.
struct History {
    static constexpr int kNever = std::numeric_limits<int>::max();

    /// Of the bare board.
    Attacks attacks;
    std::vector<int> placedAt;
    std::vector<int> attackedAt;

    [[nodiscard]] Message describe(Square square, int step) const {
        const int cell = attacks.cellOf(square);
        if (!attacks.isFree(cell)) {
            return {};
        }
        if (const int placed = placedAt[cell]; placed <= step) {
            return Message("The {} placed as number {}", attacks.piece().name, grouped(placed));
        }
        std::vector<int> attackers;
        std::string names;
        attacks.forEachAttacked(cell, [&](int other) {
            if (placedAt[other] <= step && std::ranges::count(attackers, other) == 0) {
                attackers.push_back(other);
                names += (names.empty() ? "" : ", ") + nameOf(attacks.squareOf(other));
            }
        });
        return names.empty() ? Message("Free: no {} attacks it", attacks.piece().name)
                             : Message("Attacked from {}", names);
    }
    [[nodiscard]] bool isAttacked(Square square, int step) const { return attackedAt[attacks.cellOf(square)] <= step; }
};

std::shared_ptr<const History> historyOf(const Puzzle& puzzle, const Plan& placings, Budget& budget) {
    const auto history = std::make_shared<History>(History{Attacks(puzzle.board, placingRules(puzzle))});
    const Attacks& attacks = history->attacks;
    history->placedAt.assign(attacks.cellCount(), History::kNever);
    history->attackedAt = history->placedAt;
    int step = 0;
    for (const Move placing : placings) {
        if (!budget.spend(attacks.piece().moves.steps().size())) {
            return nullptr;
        }
        history->placedAt[attacks.cellOf(placing.to)] = ++step;
        attacks.forEachAttacked(attacks.cellOf(placing.to), [&](int cell) {
            history->attackedAt[cell] = std::min(history->attackedAt[cell], step);
        });
    }
    return history;
}

Overlay drawAttacks(const std::shared_ptr<const History>& history, int step) {
    const Attacks& attacks = history->attacks;
    const Size size = attacks.size();
    Overlay overlay{
        .scale = Overlay::Scale::Classes, .legend = {"×: attacked"}, .shades = std::vector<float>(size.area())};
    for (int rank = 0; rank < size.height; ++rank) {
        for (int file = 0; file < size.width; ++file) {
            overlay.shades[size.index({file, rank})] = history->isAttacked({file, rank}, step) ? 0 : Overlay::kNoShade;
        }
    }
    const std::int64_t attacked = std::ranges::count(overlay.shades, 0.0F);
    overlay.caption = Message("{} placed, {} attacked and {} still free.", counted(step, attacks.piece().name),
                              counted(attacked, "square"), grouped(attacks.freeCount() - step - attacked));
    overlay.label = [history, step](Square square) -> std::string {
        return history->isAttacked(square, step) ? "×" : "";
    };
    overlay.tooltip = [history, step](Square square) { return history->describe(square, step); };
    return overlay;
}

OverlaySource openAttacks(const Puzzle& puzzle, const Solution& solution) {
    return [&puzzle, &placings = solution.moves, history = std::shared_ptr<const History>()](const OverlayQuery& query,
                                                                                             Budget& budget) mutable {
        if (!history) {
            history = historyOf(puzzle, placings, budget);
        }
        return history ? drawAttacks(history, std::clamp(query.step, 0, static_cast<int>(placings.size()))) : Overlay{};
    };
}

constexpr int kInNone = -1;

Message describeGroup(const CliqueCover& cover, std::span<const Square> group, Square square) {
    if (group.size() == 1) {
        return {"On its own: every best placement has a {} here", cover.piece};
    }
    if (group.size() == 2) {
        return {"Paired with {}: only one of the two can hold a {}", nameOf(group[group[0] == square ? 1 : 0]),
                cover.piece};
    }
    return cover.hasLines() ? Message("On the line from {} to {}, which holds one {} at most", nameOf(group.front()),
                                      nameOf(group.back()), cover.piece)
                            : Message("In a group of {}, which holds one {} at most",
                                      counted(std::ssize(group), "square"), cover.piece);
}

/// The proof is a CliqueCover. It is a bound even where no placement is known to meet it.
Overlay drawCover(Size size, const Proof& proof, bool isMet) {
    const CliqueCover& cover = *proof.as<CliqueCover>();
    const char* noun = cover.method == CliqueCover::Method::Pairs ? "pair" : cover.hasLines() ? "line" : "group";
    const int singles = cover.singleCount();
    Overlay overlay{.caption = Message("Each {} holds one {} at most: {} and {} allow {}{}.", noun, cover.piece,
                                       counted(cover.groups.size() - singles, noun), counted(singles, "single square"),
                                       countedPieces(cover.groups.size(), cover.piece),
                                       isMet ? "" : " at most, and it takes a search to tell how many fit"),
                    .scale = Overlay::Scale::Classes,
                    .legend = {Message("in a {}", noun), "1: single"},
                    .shades = std::vector<float>(size.area(), Overlay::kNoShade)};
    const auto owners = std::make_shared<std::vector<int>>(size.area(), kInNone);
    for (int index = 0; index < cover.groups.size(); ++index) {
        const std::span<const Square> group = cover.groups.arcs(index);
        for (const Square square : group) {
            (*owners)[size.index(square)] = index;
            overlay.shades[size.index(square)] = group.size() == 1 ? 1 : 0;
            if (square != group.front() && (!cover.hasLines() || square == group.back())) {
                overlay.links.push_back({group.front(), square});
            }
        }
    }
    const auto groupAt = [proof, owners, size](Square square) {
        const int owner = (*owners)[size.index(square)];
        return owner == kInNone ? std::span<const Square>() : proof.as<CliqueCover>()->groups.arcs(owner);
    };
    overlay.label = [groupAt](Square square) -> std::string { return groupAt(square).size() == 1 ? "1" : ""; };
    overlay.tooltip = [groupAt, &cover, isMet](Square square) {
        const std::span<const Square> group = groupAt(square);
        return group.size() > (isMet ? 0 : 1) ? describeGroup(cover, group, square) : Message();
    };
    return overlay;
}

/// The proof is a SearchBound.
Overlay drawSearch(Size size, const Proof& proof) {
    enum Fate { Dropped, Taken, Searched };
    const SearchBound& search = *proof.as<SearchBound>();
    Overlay overlay{.caption =
                        "The proof is a search. A line leads from each square that it drops to one that is as good.",
                    .scale = Overlay::Scale::Classes,
                    .legend = {"×: dropped", "1: attacks none that are left", "searched"},
                    .shades = std::vector<float>(size.area(), Overlay::kNoShade),
                    .links = search.dropped};
    // Each square's fate, and its place in that list of the proof.
    const auto fates = std::make_shared<std::vector<std::pair<Fate, int>>>(size.area(), std::pair(Searched, kInNone));
    const auto mark = [&](Square square, Fate fate, int index) {
        (*fates)[size.index(square)] = {fate, index};
        overlay.shades[size.index(square)] = fate;
    };
    for (int index = 0; index < std::ssize(search.dropped); ++index) {
        mark(search.dropped[index].to, Dropped, index);
    }
    std::ranges::for_each(search.squares, [&](Square square) { mark(square, Taken, 0); });
    for (int index = 0; index < std::ssize(search.parts); ++index) {
        std::ranges::for_each(search.parts[index].squares, [&](Square square) { mark(square, Searched, index); });
    }
    overlay.label = [fates, size](Square square) -> std::string {
        return std::array{"×", "1", ""}[(*fates)[size.index(square)].first];
    };
    overlay.tooltip = [proof, fates, size](Square square) -> Message {
        const SearchBound& facts = *proof.as<SearchBound>();
        const auto [fate, index] = (*fates)[size.index(square)];
        if (fate == Dropped) {
            return {"Dropped: a {} here could move to {}", facts.piece, nameOf(facts.dropped[index].from)};
        }
        if (fate == Taken) {
            return {"It attacks no square that is left, so it gets a {}", facts.piece};
        }
        return index == kInNone ? Message()
                                : Message("In a part of {}, which holds {} at most",
                                          counted(std::ssize(facts.parts[index].squares), "square"),
                                          countedPieces(facts.parts[index].most, facts.piece));
    };
    return overlay;
}

Overlay drawGroups(const Puzzle& puzzle, const Solution& solution, Budget& budget) {
    const Size size = puzzle.board.size();
    if (solution.proof.as<SearchBound>()) {
        return drawSearch(size, solution.proof);
    }
    if (solution.proof.as<CliqueCover>()) {
        return drawCover(size, solution.proof, true);
    }
    // An attempt, or an answer that is not proven yet.
    std::optional<Covered> covered = coverBoard(Attacks(puzzle.board, placingRules(puzzle)), budget);
    if (!covered) {
        return {};
    }
    const bool isMet = covered->isProven();
    return drawCover(size, std::move(covered->cover), isMet);
}

OverlaySource openGroups(const Puzzle& puzzle, const Solution& solution) {
    return [&](const OverlayQuery& /*query*/, Budget& budget) { return drawGroups(puzzle, solution, budget); };
}

} // namespace

std::vector<OverlaySpec> overlays() {
    return {{.id = "attacks", .name = "Attacked squares", .open = openAttacks, .followsSteps = true, .isDefault = true},
            {.id = "pairs", .name = "Groups that prove the maximum", .open = openGroups}};
}

void tellProof(Story& story, Budget& budget) {
    const bool isSearch = story.solution.proof.as<SearchBound>() != nullptr;
    if (isSearch || story.solution.proof.as<CliqueCover>()) {
        story.stage = drawGroups(story.puzzle, story.solution, budget);
        story.say(story.stage.caption);
    }
    story.sayArgument();
    if (isSearch && story.board.size().area() <= Story::kMostSquares) {
        for (const Square square : story.board.squaresOf(Item::Empty)) {
            story.rivals.push_back(
                {{"A {} on {}", story.board.nameOf(story.puzzle.piece), nameOf(square)}, {Move::placing(square)}});
        }
    }
}

} // namespace chessplan::placement
