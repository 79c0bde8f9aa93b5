#include "core/puzzles/tour/steps.hpp"

#include <algorithm>
#include <map>

namespace chessplan::tour {

/// With no start, the verifier's first dummy is that of the first square's colour.
int Steps::numberOf(int vertex) const {
    const int first = graph_.squareCount();
    const bool isSwapped = graph_.size() == first + 2 && !graph_.start() && !graph_.isDark(0);
    return isSwapped && vertex >= first ? 2 * first + 1 - vertex : vertex;
}

JsonText Steps::numbersOf(std::span<const int> vertices) const {
    JsonText numbers = JsonText::array();
    for (const int vertex : vertices) {
        numbers.add(numberOf(vertex));
    }
    return numbers;
}

int Steps::variableOf(int edge) {
    if (variables_.empty()) {
        variables_.resize(graph_.edgeLimit());
        // A vertex lists its arcs to later vertices in their order.
        for (int vertex = 0, count = 0; vertex < graph_.size(); ++vertex) {
            for (const Arc arc : graph_.arcs(vertex)) {
                variables_[arc.edge] += arc.to > vertex ? ++count : 0;
            }
        }
    }
    return variables_[edge];
}

void Steps::add(std::string_view rule, std::initializer_list<JsonText> parts) {
    JsonText step = JsonText::array().add(JsonText::word(rule));
    for (const JsonText& part : parts) {
        step.add(part);
    }
    steps_.add(step);
}

void Steps::suppose(std::span<const int> literals) {
    add("suppose", {JsonText(literals)});
}

int Steps::close() {
    add("close", {});
    return clauseCount_++;
}

void Steps::forget(int clause) {
    add("forget", {JsonText(clause)});
}

int Steps::count(int vertex, std::span<const int> edges) {
    add("count", {JsonText(numberOf(vertex)), JsonText(edges)});
    const int first = variableCount_ + 3;
    variableCount_ += 2 + 2 * static_cast<int>(edges.size());
    clauseCount_ += 5 * static_cast<int>(edges.size());
    return first;
}

void Steps::sweep(std::span<const int> order) {
    add("sweep", {numbersOf(order)});
}

JsonText Steps::cut(std::span<const int> members, std::span<const int> teeth) const {
    return JsonText::array().add(numbersOf(members)).add(JsonText(teeth));
}

void Steps::sum(const Weights& weights, const JsonText& cuts) {
    JsonText vertices = JsonText::array();
    JsonText amounts = JsonText::array();
    for (const auto& [vertex, weight] : weights) {
        if (weight != 0) {
            vertices.add(numberOf(vertex));
            amounts.add(weight);
        }
    }
    add("sum", {std::move(vertices), std::move(amounts), cuts});
}

/// No residual arc leads to a higher label. So with labels as potentials, no chosen edge weighs less than nothing and
/// no unchosen one more: the 2-factor is as heavy as edges can be, and the sum has no slack.
void Steps::sumComponents(std::span<const int> components) {
    // Any label can stand for zero, and the commonest leaves least to write. Labels begin at the number of states.
    std::vector<int> sizes(2 * components.size());
    std::ranges::for_each(components, [&](int label) { ++sizes[label]; });
    const auto zero = static_cast<int>(std::ranges::max_element(sizes) - sizes.begin());
    Weights weights;
    for (int vertex = 0; vertex < graph_.size(); ++vertex) {
        const auto label = [&](bool takesChosen) {
            const bool hasState = !graph_.isBipartite() || graph_.isDark(vertex) != takesChosen;
            return hasState ? components[graph_.stateOf(vertex, takesChosen)] : zero;
        };
        if (label(true) != label(false)) {
            weights.emplace_back(vertex, label(true) - label(false));
        }
    }
    sum(weights);
}

/// A vertex is held to its two edges if it would give the group more than its fixed edges elsewhere leave it.
void Steps::sumShortage(std::span<const EdgeState> states, std::span<const int> group) {
    std::vector<bool> isMember(graph_.size());
    std::ranges::for_each(group, [&](int vertex) { isMember[vertex] = true; });
    Weights weights;
    for (int vertex = 0; vertex < graph_.size(); ++vertex) {
        const auto wanted = std::ranges::count_if(graph_.arcs(vertex), [&](Arc arc) {
            return isMember[arc.to] ? states[arc.edge] != EdgeState::Forbidden : states[arc.edge] == EdgeState::Fixed;
        });
        if (isMember[vertex] != (wanted > 2)) {
            weights.emplace_back(vertex, isMember[vertex] ? 1 : -1);
        }
    }
    sum(weights);
}

/// The free edges join the vertices of no weight into parts. One with an odd number of teeth cannot use just those.
void Steps::sumBlossoms(std::span<const EdgeState> states, const Weights& signs) {
    std::vector<int> signOf(graph_.size());
    for (const auto& [vertex, sign] : signs) {
        signOf[vertex] = sign;
    }
    std::vector<int> partOf(graph_.size(), -1);
    JsonText cuts = JsonText::array();
    for (const auto& [first, sign] : signs) {
        if (sign != 0 || partOf[first] >= 0) {
            continue;
        }
        std::vector<int> part{first};
        partOf[first] = first;
        for (std::size_t next = 0; next < part.size(); ++next) {
            for (const Arc arc : graph_.arcs(part[next])) {
                if (states[arc.edge] == EdgeState::Free && signOf[arc.to] == 0 && partOf[arc.to] < 0) {
                    partOf[arc.to] = first;
                    part.push_back(arc.to);
                }
            }
        }
        std::vector<int> teeth;
        for (const int vertex : part) {
            for (const Arc arc : graph_.arcs(vertex)) {
                const EdgeState state = states[arc.edge];
                if (state == EdgeState::Free ? signOf[arc.to] > 0
                                             : state == EdgeState::Fixed && partOf[arc.to] != first) {
                    teeth.push_back(variableOf(arc.edge));
                }
            }
        }
        if (teeth.size() % 2 == 1) {
            cuts.add(cut(part, teeth));
        }
    }
    sum(signs, cuts);
}

void Steps::sumSealed(std::span<const EdgeState> states, std::span<const int> sealed) {
    std::vector<bool> isSealed(graph_.size());
    std::ranges::for_each(sealed, [&](int vertex) { isSealed[vertex] = true; });
    std::vector<int> deadEnd(sealed.begin(), sealed.end());
    for (const int vertex : sealed) {
        for (const Arc arc : graph_.arcs(vertex)) {
            if (states[arc.edge] != EdgeState::Forbidden && !isSealed[arc.to]) {
                deadEnd.push_back(arc.to);
                sumDeadEnds({&deadEnd, 1});
                return;
            }
        }
    }
    sum({}, JsonText::array().add(cut(sealed)));
}

/// The cuts with and without the gate, less the gate's edges, leave twice the other edges out of the dead end.
void Steps::sumDeadEnds(std::span<const std::vector<int>> deadEnds) {
    std::map<int, int> weights;
    JsonText cuts = JsonText::array();
    for (const std::span<const int> deadEnd : deadEnds) {
        cuts.add(cut(deadEnd)).add(cut(deadEnd.first(deadEnd.size() - 1)));
        --weights[deadEnd.back()];
    }
    for (int dummy = graph_.squareCount(); dummy < graph_.size() && deadEnds.size() > 1; ++dummy) {
        weights[dummy] = -2;
    }
    sum({weights.begin(), weights.end()}, cuts);
}

void Steps::sumExits(std::span<const int> members, bool dark) {
    Weights weights;
    for (const int vertex : members) {
        if (graph_.isBipartite()) {
            weights.emplace_back(vertex, graph_.isDark(vertex) == dark ? 1 : -1);
        }
    }
    sum(weights, JsonText::array().add(cut(members)));
}

} // namespace chessplan::tour
