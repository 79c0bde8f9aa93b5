#include "core/puzzles/placement/weighing.hpp"

#include <cmath>

namespace chessplan::placement {

void Weighing::add(std::span<const int> vertices, Group group) {
    std::ranges::for_each(vertices, [this](int vertex) { members.addArc(vertex); });
    members.endList();
    groups.push_back(group);
}

Weighing::Bound Weighing::bound() const {
    Bound bound{.loads = std::vector<std::int64_t>(shares.size())};
    for (int group = 0; group < members.size(); ++group) {
        if (const int units = groups[group].units(); units > 0) {
            bound.total += std::int64_t{units} * groups[group].capacity;
            std::ranges::for_each(members.arcs(group), [&](int vertex) { bound.loads[vertex] += units; });
        }
    }
    for (const std::int64_t load : bound.loads) {
        bound.total += std::max<std::int64_t>(kOne - load, 0);
    }
    return bound;
}

Weighing::Bound Weighing::tune(int floor, int rounds, Budget& budget) {
    constexpr int kSteps = 20;
    // How much faster the shares move than the weights, and how far each step overshoots.
    constexpr float kBalance = 6;
    constexpr float kRelax = 1.5F;
    const std::size_t count = shares.size();
    std::vector<float> rates(count);
    std::vector<float> loads(count);
    std::vector<float> ahead(count);
    for (int group = 0; group < members.size(); ++group) {
        for (const int vertex : members.arcs(group)) {
            rates[vertex] += 1;
            loads[vertex] += groups[group].weight;
        }
    }
    std::ranges::transform(rates, rates.begin(), [](float degree) { return kBalance / std::max(degree, 1.0F); });
    Bound now = bound();
    for (int round = 0; round < rounds && now.most() > floor && budget.spend(); ++round) {
        for (int step = 0; step < kSteps && budget.spend(members.arcCount() + count); ++step) {
            for (std::size_t vertex = 0; vertex < count; ++vertex) {
                const float change =
                    std::clamp(shares[vertex] + rates[vertex] * (1 - loads[vertex]), 0.0F, 1.0F) - shares[vertex];
                ahead[vertex] = shares[vertex] + 2 * change;
                shares[vertex] += kRelax * change;
            }
            for (int index = 0; index < members.size(); ++index) {
                Group& group = groups[index];
                const std::span<const int> vertices = members.arcs(index);
                auto excess = static_cast<float>(-group.capacity);
                std::ranges::for_each(vertices, [&](int vertex) { excess += ahead[vertex]; });
                const float change =
                    kRelax * std::max(excess / (kBalance * static_cast<float>(vertices.size())), -group.weight);
                if (std::abs(change) > 1e-6F) {
                    group.weight += change;
                    std::ranges::for_each(vertices, [&](int vertex) { loads[vertex] += change; });
                }
            }
        }
        now = bound();
    }
    return now;
}

} // namespace chessplan::placement
