#include "core/puzzles/tour/frontier_dp.hpp"

#include "core/puzzles/tour/proofs.hpp"

#include <bit>
#include <numeric>

namespace chessplan::tour {
namespace {

constexpr int kFull = 15;
constexpr std::int8_t kYetToCome = -1;
constexpr std::int8_t kGone = -2;
/// The bits of Origin::edges.
constexpr std::size_t kMostEdges = 10;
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

FrontierDp::FrontierDp(const TourGraph& graph, std::span<const EdgeState> states, Size size, std::size_t bytes)
    : graph_(graph), states_(states), mostOrigins_((bytes - std::min(bytes, kFrontBytes)) / sizeof(Origin)),
      order_(orderOf(graph, size)), slots_(graph.size(), kYetToCome) {
    for (const auto& [vertex, arc] : graph.givenEdges()) {
        admit(vertex);
        admit(arc.to);
        patterns_ = {*joined(patterns_.front(), vertex, arc.to)};
    }
}

std::vector<int> FrontierDp::orderOf(const TourGraph& graph, Size size) {
    std::vector<int> order(graph.size());
    std::iota(order.begin(), order.end(), 0);
    if (size.width > size.height) {
        std::ranges::sort(std::span(order).first(graph.squareCount()), {},
                          [&](int vertex) { return graph.squares[vertex]; });
    }
    return order;
}

/// Gives the vertex a slot, if it has none. False when none is left.
bool FrontierDp::admit(int vertex) {
    if (slots_[vertex] == kYetToCome) {
        const int slot = std::countr_one(takenSlots_);
        if (slot == kFull) {
            return false;
        }
        takenSlots_ |= 1U << slot;
        slots_[vertex] = static_cast<std::int8_t>(slot);
        ++admittedCount_;
        for (Pattern& pattern : patterns_) {
            setMate(pattern, slot, slot);
        }
    }
    return true;
}

bool FrontierDp::beginStage(int vertex) {
    Stage& stage = stages_.emplace_back(Stage{.vertex = vertex});
    for (const Arc arc : graph_.arcs(vertex)) {
        const auto isThis = [&](const auto& given) { return given.second.edge == arc.edge; };
        if (slots_[arc.to] != kGone && states_[arc.edge] != EdgeState::Forbidden &&
            std::ranges::none_of(graph_.givenEdges(), isThis)) {
            stage.arcs.push_back(arc);
        }
    }
    const std::size_t edges = stage.arcs.size();
    // No pattern has more ways on than there are pairs of edges.
    table_.assign(std::bit_ceil(std::min(patterns_.size() * (1 + edges * edges), 4 * kMostPatterns)), -1);
    isInStage_ = true;
    return edges <= kMostEdges && admit(vertex) &&
           std::ranges::all_of(stage.arcs, [&](Arc arc) { return admit(arc.to); });
}

/// Nothing when either vertex is full, or the edge would close a cycle that is not the whole tour.
std::optional<FrontierDp::Pattern> FrontierDp::joined(Pattern pattern, int one, int other) const {
    const int oneEnd = mateIn(pattern, slots_[one]);
    const int otherEnd = mateIn(pattern, slots_[other]);
    if (oneEnd == kFull || otherEnd == kFull) {
        return std::nullopt;
    }
    setMate(pattern, slots_[one], kFull);
    setMate(pattern, slots_[other], kFull);
    if (oneEnd == slots_[other]) {
        return pattern == ~Pattern{0} && admittedCount_ == graph_.size() ? std::optional(pattern) : std::nullopt;
    }
    setMate(pattern, oneEnd, otherEnd);
    setMate(pattern, otherEnd, oneEnd);
    return pattern;
}

void FrontierDp::keep(Pattern pattern, Origin origin) {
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

/// Keeps every way to fill the stage's vertex with no edge, one or two.
void FrontierDp::extend(std::uint32_t parent, Pattern pattern) {
    const Stage& stage = stages_.back();
    const auto keepIfFull = [&](Pattern result, unsigned edges) {
        const bool isFull = mateIn(result, slots_[stage.vertex]) == kFull;
        if (isFull) {
            keep(result, {parent & 0x3fffffU, edges & 0x3ffU});
        }
        return isFull;
    };
    if (keepIfFull(pattern, 0)) {
        return;
    }
    for (std::size_t first = 0; first < stage.arcs.size(); ++first) {
        const std::optional<Pattern> once = joined(pattern, stage.vertex, stage.arcs[first].to);
        if (!once || keepIfFull(*once, 1U << first)) {
            continue;
        }
        for (std::size_t second = first + 1; second < stage.arcs.size(); ++second) {
            if (const std::optional<Pattern> twice = joined(*once, stage.vertex, stage.arcs[second].to)) {
                keepIfFull(*twice, 1U << first | 1U << second);
            }
        }
    }
}

void FrontierDp::endStage() {
    Stage& stage = stages_.back();
    takenSlots_ &= ~(1U << slots_[stage.vertex]);
    slots_[stage.vertex] = kGone;
    stage.origins.shrink_to_fit();
    originCount_ += stage.origins.size();
    patterns_.swap(nextPatterns_);
    nextPatterns_.clear();
    extendedCount_ = 0;
    isInStage_ = false;
}

Finding FrontierDp::run(Budget& budget) {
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

std::vector<std::uint8_t> FrontierDp::chosen() const {
    std::vector<std::uint8_t> isChosen(graph_.edgeLimit());
    for (const auto& [vertex, arc] : graph_.givenEdges()) {
        isChosen[arc.edge] = 1;
    }
    std::size_t place = 0;
    for (std::size_t left = stages_.size(); left > 0; --left) {
        const Stage& stage = stages_[left - 1];
        const Origin origin = stage.origins[place];
        for (unsigned edges = origin.edges; edges != 0; edges &= edges - 1) {
            isChosen[stage.arcs[std::countr_zero(edges)].edge] = 1;
        }
        place = origin.parent;
    }
    return isChosen;
}

Proof FrontierDp::proof() const {
    const int last = order_[std::min<std::size_t>(stages_.size(), graph_.squareCount()) - 1];
    return ExhaustedPatterns{static_cast<std::int64_t>(originCount_), {graph_.squares[last]}};
}

} // namespace chessplan::tour
