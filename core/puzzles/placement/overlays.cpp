#include "core/puzzles/placement/overlays.hpp"

#include "core/base/text.hpp"
#include "core/puzzles/placement/matching.hpp"

#include <algorithm>
#include <limits>

namespace chessplan::placement {
namespace {

/// When each square gets a knight, and when it is first attacked. Step n is after n knights.
struct History {
    static constexpr int kNever = std::numeric_limits<int>::max();

    Board board;
    std::vector<int> placedAt;
    std::vector<int> attackedAt;

    [[nodiscard]] Message describe(Square square, int step) const {
        if (!board.isOpen(square)) {
            return {};
        }
        if (const int placed = placedAt[board.size().index(square)]; placed <= step) {
            return Message("Knight number {}", grouped(placed));
        }
        std::string attackers;
        for (const Step jump : stepsOf(Item::Knight)) {
            if (board.isOpen(square + jump) && placedAt[board.size().index(square + jump)] <= step) {
                attackers += (attackers.empty() ? "" : ", ") + nameOf(square + jump);
            }
        }
        return attackers.empty() ? "Free: no knight attacks it" : Message("Attacked from {}", attackers);
    }
};

std::shared_ptr<const History> historyOf(const Board& board, const Plan& placings, Budget& budget) {
    const Size size = board.size();
    const std::vector<int> never(size.area(), History::kNever);
    History history{board, never, never};
    int step = 0;
    for (const Move placing : placings) {
        if (!budget.spend(stepsOf(Item::Knight).size())) {
            return nullptr;
        }
        history.placedAt[size.index(placing.to)] = ++step;
        for (const Step jump : stepsOf(Item::Knight)) {
            if (board.isOpen(placing.to + jump)) {
                int& attacked = history.attackedAt[size.index(placing.to + jump)];
                attacked = std::min(attacked, step);
            }
        }
    }
    return std::make_shared<const History>(std::move(history));
}

Overlay drawAttacks(const std::shared_ptr<const History>& history, int step) {
    Overlay overlay{.scale = Overlay::Scale::Classes,
                    .legend = {"×: attacked"},
                    .shades = std::vector<float>(history->attackedAt.size())};
    std::ranges::transform(history->attackedAt, overlay.shades.begin(),
                           [step](int attackedAt) { return attackedAt <= step ? 0 : Overlay::kNoShade; });
    const std::int64_t attacked = std::ranges::count(overlay.shades, 0.0F);
    overlay.caption = Message("{} placed, {} attacked and {} still free.", counted(step, "knight"),
                              counted(attacked, "square"), grouped(history->board.openCount() - step - attacked));
    overlay.label = [history, step](Square square) -> std::string {
        return history->attackedAt[history->board.size().index(square)] <= step ? "×" : "";
    };
    overlay.tooltip = [history, step](Square square) { return history->describe(square, step); };
    return overlay;
}

OverlaySource openAttacks(const Puzzle& puzzle, const Solution& solution) {
    return [&board = puzzle.board, &placings = solution.moves,
            history = std::shared_ptr<const History>()](const OverlayQuery& query, Budget& budget) mutable {
        if (!history) {
            history = historyOf(board, placings, budget);
        }
        return history ? drawAttacks(history, std::clamp(query.step, 0, static_cast<int>(placings.size()))) : Overlay{};
    };
}

Overlay drawPairs(const Board& board, Budget& budget) {
    std::optional<MaximumMatching> matching = findMaximumMatching(board, budget);
    if (!matching) {
        return {};
    }
    const Size size = board.size();
    Overlay overlay{.caption = Message("Each pair holds one knight at most: {} and {} allow {}.",
                                       counted(std::ssize(matching->pairs), "pair"),
                                       counted(std::ssize(matching->singles), "single square"),
                                       counted(std::ssize(matching->knights), "knight")),
                    .scale = Overlay::Scale::Classes,
                    .legend = {"in a pair", "1: single"},
                    .shades = std::vector<float>(size.area(), Overlay::kNoShade),
                    .links = std::move(matching->pairs)};
    // A single square is its own partner.
    constexpr int kNoPartner = -1;
    const auto partners = std::make_shared<std::vector<int>>(size.area(), kNoPartner);
    for (const Move pair : overlay.links) {
        (*partners)[size.index(pair.from)] = size.index(pair.to);
        (*partners)[size.index(pair.to)] = size.index(pair.from);
        overlay.shades[size.index(pair.from)] = overlay.shades[size.index(pair.to)] = 0;
    }
    for (const Square single : matching->singles) {
        (*partners)[size.index(single)] = size.index(single);
        overlay.shades[size.index(single)] = 1;
    }
    overlay.label = [partners, size](Square square) -> std::string {
        return (*partners)[size.index(square)] == size.index(square) ? "1" : "";
    };
    overlay.tooltip = [partners, size](Square square) -> Message {
        const int partner = (*partners)[size.index(square)];
        if (partner == kNoPartner) {
            return {};
        }
        return partner == size.index(square)
                   ? "In no pair: every best placement has a knight here"
                   : Message("Paired with {}: only one of the two can hold a knight", nameOf(size.square(partner)));
    };
    return overlay;
}

OverlaySource openPairs(const Puzzle& puzzle, const Solution& /*solution*/) {
    return [&board = puzzle.board](const OverlayQuery& /*query*/, Budget& budget) { return drawPairs(board, budget); };
}

} // namespace

std::vector<OverlaySpec> overlays() {
    return {{.id = "attacks", .name = "Attacked squares", .open = openAttacks, .followsSteps = true, .isDefault = true},
            {.id = "pairs", .name = "Pairs that prove the maximum", .open = openPairs}};
}

} // namespace chessplan::placement
