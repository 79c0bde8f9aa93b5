#include "core/puzzles/tour/sweep.hpp"

#include "core/base/text.hpp"

#include <algorithm>
#include <bit>
#include <fmt/core.h>
#include <numeric>

namespace chessplan::tour {
namespace {

constexpr int kFull = 15;
constexpr std::int8_t kYetToCome = -1;
constexpr std::int8_t kGone = -2;
constexpr std::size_t kMostPatterns = 100'000;
/// The patterns and their table, with room for what one stage can add.
constexpr std::size_t kFrontBytes = 200 * kMostPatterns;
constexpr std::uint64_t kWorkPerPattern = 8;

int mateIn(std::uint64_t pattern, int slot) {
    return static_cast<int>(pattern >> 4 * slot & 15);
}

void setMate(std::uint64_t& pattern, int slot, int mate) {
    pattern ^= static_cast<std::uint64_t>(mateIn(pattern, slot) ^ mate) << 4 * slot;
}

} // namespace

Sweep::Sweep(const LinkGraph& graph, std::span<const LinkState> states, Size size, std::size_t bytes)
    : graph_(graph), states_(states), mostOrigins_((bytes - std::min(bytes, kFrontBytes)) / sizeof(Origin)),
      order_(graph.nodeCount()), slots_(graph.nodeCount(), kYetToCome) {
    std::iota(order_.begin(), order_.end(), 0);
    if (size.width > size.height) {
        std::ranges::sort(std::span(order_).first(graph.squareCount()), {},
                          [&](int node) { return graph.squareOf(node); });
    }
    for (const auto& [node, arc] : graph.givenLinks()) {
        admit(node);
        admit(arc.to);
        patterns_ = {*linked(patterns_.front(), node, arc.to)};
    }
}

/// Gives the node a slot, if it has none. False when none is left.
bool Sweep::admit(int node) {
    if (slots_[node] == kYetToCome) {
        const int slot = std::countr_one(takenSlots_);
        if (slot == kFull) {
            return false;
        }
        takenSlots_ |= 1U << slot;
        slots_[node] = static_cast<std::int8_t>(slot);
        ++admittedCount_;
        for (Pattern& pattern : patterns_) {
            setMate(pattern, slot, slot);
        }
    }
    return true;
}

bool Sweep::beginStage(int node) {
    Stage& stage = stages_.emplace_back(Stage{.node = node});
    for (const Arc arc : graph_.arcs(node)) {
        const auto isThis = [&](const auto& given) { return given.second.link == arc.link; };
        if (slots_[arc.to] != kGone && states_[arc.link] != LinkState::Struck &&
            std::ranges::none_of(graph_.givenLinks(), isThis)) {
            stage.arcs.push_back(arc);
        }
    }
    // No pattern has more ways on than there are pairs of links.
    const std::size_t links = stage.arcs.size();
    table_.assign(std::bit_ceil(std::min(patterns_.size() * (1 + links * links), 4 * kMostPatterns)), -1);
    isInStage_ = true;
    return admit(node) && std::ranges::all_of(stage.arcs, [&](Arc arc) { return admit(arc.to); });
}

/// Nothing when either node is full, or the link would close a loop that is not the whole tour.
std::optional<Sweep::Pattern> Sweep::linked(Pattern pattern, int one, int other) const {
    const int oneEnd = mateIn(pattern, slots_[one]);
    const int otherEnd = mateIn(pattern, slots_[other]);
    if (oneEnd == kFull || otherEnd == kFull) {
        return std::nullopt;
    }
    setMate(pattern, slots_[one], kFull);
    setMate(pattern, slots_[other], kFull);
    if (oneEnd == slots_[other]) {
        return pattern == ~Pattern{0} && admittedCount_ == graph_.nodeCount() ? std::optional(pattern) : std::nullopt;
    }
    setMate(pattern, oneEnd, otherEnd);
    setMate(pattern, otherEnd, oneEnd);
    return pattern;
}

void Sweep::keep(Pattern pattern, Origin origin) {
    const std::size_t mask = table_.size() - 1;
    std::size_t place = (pattern ^ pattern >> 29) * 0x9e3779b97f4a7c15 >> 40 & mask;
    for (; table_[place] >= 0; place = (place + 1) & mask) {
        if (nextPatterns_[table_[place]] == pattern) {
            return;
        }
    }
    table_[place] = static_cast<int>(nextPatterns_.size());
    nextPatterns_.push_back(pattern);
    stages_.back().origins.push_back(origin);
}

/// Keeps every way to fill the stage's node with no link, one or two.
void Sweep::extend(std::uint32_t parent, Pattern pattern) {
    const Stage& stage = stages_.back();
    const auto keepIfFull = [&](Pattern result, unsigned links) {
        const bool isFull = mateIn(result, slots_[stage.node]) == kFull;
        if (isFull) {
            keep(result, {parent & 0x3fffffU, links & 0x3ffU});
        }
        return isFull;
    };
    if (keepIfFull(pattern, 0)) {
        return;
    }
    for (std::size_t first = 0; first < stage.arcs.size(); ++first) {
        const std::optional<Pattern> once = linked(pattern, stage.node, stage.arcs[first].to);
        if (!once || keepIfFull(*once, 1U << first)) {
            continue;
        }
        for (std::size_t second = first + 1; second < stage.arcs.size(); ++second) {
            if (const std::optional<Pattern> twice = linked(*once, stage.node, stage.arcs[second].to)) {
                keepIfFull(*twice, 1U << first | 1U << second);
            }
        }
    }
}

void Sweep::endStage() {
    Stage& stage = stages_.back();
    takenSlots_ &= ~(1U << slots_[stage.node]);
    slots_[stage.node] = kGone;
    stage.origins.shrink_to_fit();
    originCount_ += stage.origins.size();
    patterns_.swap(nextPatterns_);
    nextPatterns_.clear();
    extendedCount_ = 0;
    isInStage_ = false;
}

Finding Sweep::run(Budget& budget) {
    while (!patterns_.empty() && (isInStage_ || stages_.size() < order_.size())) {
        if (originCount_ >= mostOrigins_ || (!isInStage_ && !beginStage(order_[stages_.size()]))) {
            return Finding::CannotTell;
        }
        for (; extendedCount_ < patterns_.size(); ++extendedCount_) {
            if (nextPatterns_.size() > kMostPatterns) {
                return Finding::CannotTell;
            }
            if (!budget.spend(kWorkPerPattern)) {
                return Finding::Interrupted;
            }
            extend(static_cast<std::uint32_t>(extendedCount_), patterns_[extendedCount_]);
        }
        endStage();
    }
    return patterns_.empty() ? Finding::NoTour : Finding::Tour;
}

std::vector<std::uint8_t> Sweep::chosen() const {
    std::vector<std::uint8_t> isChosen(graph_.linkLimit());
    for (const auto& [node, arc] : graph_.givenLinks()) {
        isChosen[arc.link] = 1;
    }
    std::size_t place = 0;
    for (std::size_t left = stages_.size(); left > 0; --left) {
        const Stage& stage = stages_[left - 1];
        const Origin origin = stage.origins[place];
        for (unsigned links = origin.links; links != 0; links &= links - 1) {
            isChosen[stage.arcs[std::countr_zero(links)].link] = 1;
        }
        place = origin.parent;
    }
    return isChosen;
}

Reason Sweep::reason() const {
    const int last = order_[std::min<std::size_t>(stages_.size(), graph_.squareCount()) - 1];
    return {.summary = "A sweep along the board finds no tour.",
            .argument =
                fmt::format("The proof is a search. After the forced moves, it went along the board square by "
                            "square, keeping every different way in which pieces of a tour could cover the "
                            "squares so far: {} in all. None of them gets past {}.",
                            counted(static_cast<std::int64_t>(originCount_), "pattern"), nameOf(graph_.squareOf(last))),
            .squares = {graph_.squareOf(last)}};
}

} // namespace chessplan::tour
