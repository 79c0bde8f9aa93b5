// Dynamic programming over the free edges. The front holds the vertices that have edges both behind and ahead.
#include "core/verify/tour_facts.hpp"

namespace chessplan::verify::tour {
namespace {

/// By slot at the front: the slot of its path's other end, its own when it has no edge, or kFull. So is an empty slot.
using Pattern = std::array<std::uint8_t, 32>;
constexpr std::uint8_t kFull = 0xff;
constexpr std::size_t kMostPatterns = 2'000'000;

struct Front {
    const Facts& facts;
    std::vector<Pattern> patterns;
    std::vector<int> slotOf = std::vector<int>(facts.graph.size(), -1);
    /// By slot: the free edges that its vertex has ahead.
    std::array<std::ptrdiff_t, Pattern().size()> ahead{};
    /// Vertices that need an edge and have yet to come.
    std::ptrdiff_t toCome = facts.graph.size() - std::ranges::count(facts.used, 2);

    /// The two ends of a path of used edges come together.
    void admit(int vertex) {
        if (slotOf[vertex] >= 0) {
            return;
        }
        for (const int end : {vertex, facts.farEnd[vertex]}) {
            if (slotOf[end] < 0) {
                slotOf[end] = static_cast<int>(std::ranges::find(ahead, 0) - ahead.begin());
                if (slotOf[end] == std::ssize(ahead)) {
                    facts.claim.giveUp();
                }
                ahead[slotOf[end]] =
                    std::ranges::count(facts.graph.edgesAt[end], 0, [&](int it) { return facts.values[it]; });
                --toCome;
            }
        }
        for (Pattern& pattern : patterns) {
            pattern[slotOf[vertex]] = static_cast<std::uint8_t>(slotOf[facts.farEnd[vertex]]);
            pattern[slotOf[facts.farEnd[vertex]]] = static_cast<std::uint8_t>(slotOf[vertex]);
        }
    }

    /// Goes on both with and without the edge between these slots.
    void pass(int one, int other) {
        if (patterns.size() > kMostPatterns) {
            facts.claim.giveUp();
        }
        facts.claim.spend(8 * patterns.size());
        for (std::size_t index = patterns.size(); index-- > 0;) {
            Pattern with = patterns[index];
            const std::uint8_t end = std::exchange(with[one], kFull);
            const std::uint8_t otherEnd = std::exchange(with[other], kFull);
            if (end == other) {
                require(toCome > 0 || std::ranges::count(with, kFull) < std::ssize(with), "its sweep finds a tour");
            } else if (end != kFull && otherEnd != kFull) {
                with[end] = otherEnd;
                with[otherEnd] = end;
                patterns.push_back(with);
            }
        }
        for (const int slot : {one, other}) {
            --ahead[slot];
            std::erase_if(patterns, [&](const Pattern& pattern) {
                return ahead[slot] < (pattern[slot] == kFull ? 0 : pattern[slot] == slot ? 2 : 1);
            });
        }
    }
};

} // namespace

void sweep(Facts& facts, const std::vector<int>& order) {
    require(std::ssize(order) == facts.graph.size(), "its sweep leaves out a vertex");
    if (std::exchange(facts.isRefuted, true)) {
        return;
    }
    Front front{facts, {{}}};
    front.patterns[0].fill(kFull);
    require(front.toCome > 0, "the forced edges make a tour");
    facts.claim.isSearching = true;
    facts.claim.hold(4 * kMostPatterns * sizeof(Pattern));
    facts.claim.spend(facts.graph.edgeLimit());
    std::vector<bool> isPassed(facts.graph.size());
    for (const int vertex : order) {
        for (const int edge : facts.graph.edgesAt[vertex]) {
            if (const int other = facts.graph.across(edge, vertex); facts.values[edge] == 0 && !isPassed[other]) {
                front.admit(vertex);
                front.admit(other);
                front.pass(front.slotOf[vertex], front.slotOf[other]);
            }
        }
        isPassed[vertex] = true;
        facts.claim.spend(8 * front.patterns.size());
        std::ranges::sort(front.patterns);
        front.patterns.erase(std::ranges::unique(front.patterns).begin(), front.patterns.end());
    }
    facts.claim.isSearching = false;
}

} // namespace chessplan::verify::tour
