#include "core/puzzles/hop/routes.hpp"

#include <cmath>
#include <gmpxx.h>
#include <numeric>
#include <utility>

namespace chessplan::hop {
namespace {

void takeOff(mpz_class& sum, const mpz_class& part) {
    sum -= part;
}

/// What is left is never less than the part, unless both are 0.
void takeOff(WideFloat& sum, WideFloat part) {
    sum.value -= std::ldexp(part.value, part.exponent - sum.exponent);
    if (sum.value < 1 && sum.exponent > 0) {
        sum = {sum.value * WideFloat::kLevel, sum.exponent - WideFloat::kLevelBits};
    }
}

} // namespace

RouteGraph::RouteGraph(const Board& board, Budget budget)
    : start_(board.pieces().front()), moves_(board.movesOf(board.at(start_))), slides_({}, moves_.slides()),
      toTarget_(board, *board.target(), board.at(start_), std::move(budget)) {
    for (const Step step : moves_.steps()) {
        offsets_.push_back(toTarget_.grid().offsetOf(step));
    }
    listLineSets();
}

/// Inclusion and exclusion, over the slides that share a direction.
void RouteGraph::listLineSets() {
    std::vector<Step> steps;
    for (const Step slide : moves_.slides()) {
        const int offset = toTarget_.grid().offsetOf(slide);
        if (offset < 0) {
            continue;
        }
        const int length = std::gcd(slide.files, slide.ranks);
        for (std::size_t other = 0, count = steps.size(); other < count; ++other) {
            const auto [files, ranks] = steps[other];
            const int times = std::lcm(length, std::gcd(files, ranks)) / length;
            const Step common{times * slide.files, times * slide.ranks};
            if (files * slide.ranks == ranks * slide.files && size().contains({std::abs(common.files), common.ranks})) {
                steps.push_back(common);
                lineSets_.push_back({lineSets_[other].slides, times * offset});
                lineSets_.back().slides.push_back(offset);
            }
        }
        steps.push_back(slide);
        lineSets_.push_back({{offset}, offset});
    }
    std::ranges::partition(lineSets_, [](const LineSet& lines) { return lines.slides.size() % 2 == 1; });
}

bool RouteGraph::goesOn(const LineSet& lines, int cell, int sign) const {
    for (const int slide : lines.slides) {
        for (int offset = slide; offset <= lines.step; offset += slide) {
            if (!isOpen(cell + sign * offset)) {
                return false;
            }
        }
    }
    return true;
}

bool RouteGraph::isAlsoSlide(Square from, Step leap) const {
    return moves_.overlaps() &&
           slides_.allows(from, from + leap, [this](Square over) { return toTarget_.reaches(over); });
}

bool RouteGraph::trace(Budget& budget) {
    const PaddedGrid& grid = toTarget_.grid();
    // The search, and then nodeAt_.
    const std::size_t tableBytes = std::size_t{13} * grid.cellCount();
    if (!budget.hold(tableBytes)) {
        return false;
    }
    Bfs search(grid.cellCount());
    const std::span<const int> leaps = std::span(offsets_).first(moves_.leaps().size());
    const std::span<const int> slides = std::span(offsets_).subspan(leaps.size());
    const auto onward = [&](int cell, const auto& visit) {
        const int wanted = toTarget_.movesTo(cell) - 1;
        for (const int leap : leaps) {
            if (toTarget_.movesTo(cell + leap) == wanted) {
                visit(cell + leap);
            }
        }
        // Another node of this ring goes on with the slide itself, and a line with a farther square has no nearer one.
        for (const int slide : slides) {
            for (int to = cell + slide; toTarget_.movesTo(to) <= wanted + 1 && search.distanceTo(to) == Bfs::kUnreached;
                 to += slide) {
                if (toTarget_.movesTo(to) == wanted) {
                    visit(to);
                }
            }
        }
    };
    search.start(grid.cellOf(start_));
    if (!search.finish(onward, budget) || !budget.hold(tableBytes + sizeof(Square) * search.reached().size())) {
        return false;
    }
    nodes_.clear();
    nodes_.reserve(search.reached().size());
    nodeAt_.assign(grid.cellCount(), -1);
    for (const int cell : search.reached()) {
        nodeAt_[cell] = static_cast<int>(nodes_.size());
        nodes_.push_back(grid.squareOf(cell));
    }
    return true;
}

RouteGraph::Ring RouteGraph::ringAfter(Ring ring) const {
    Ring next{ring.end, ring.end};
    while (next.end < std::ssize(nodes_) && movesLeft(nodes_[next.end]) == movesLeft(nodes_[next.begin])) {
        ++next.end;
    }
    return next;
}

template <typename Number>
bool RouteGraph::carry(Ring from, const Number* counts, Ring to, Number* sums, std::size_t cost, Budget& budget) const {
    const PaddedGrid& grid = toTarget_.grid();
    const std::span<const Step> leaps = moves_.leaps();
    for (int node = from.begin; node < from.end && !leaps.empty(); ++node) {
        const int cell = grid.cellOf(nodes_[node]);
        for (std::size_t way = 0; way < leaps.size(); ++way) {
            if (const int next = nodeAt_[cell + offsets_[way]];
                to.holds(next) && !isAlsoSlide(nodes_[node], leaps[way])) {
                sums[next - to.begin] += counts[node - from.begin];
            }
        }
        if (!budget.spend(cost)) {
            return false;
        }
    }
    std::vector<bool> isSummed;
    std::vector<int> ends;
    Number total;
    for (const LineSet& lines : lineSets_) {
        isSummed.assign(from.size(), false);
        for (int node = from.begin; node < from.end; ++node) {
            if (isSummed[node - from.begin]) {
                continue;
            }
            total = counts[node - from.begin];
            ends.clear();
            std::size_t work = cost;
            for (const int sign : {1, -1}) {
                for (int cell = grid.cellOf(nodes_[node]); goesOn(lines, cell, sign);) {
                    cell += sign * lines.step;
                    work += lines.step / lines.slides.front();
                    if (const int other = nodeAt_[cell]; from.holds(other)) {
                        total += counts[other - from.begin];
                        isSummed[other - from.begin] = true;
                        work += cost;
                    } else if (to.holds(other)) {
                        ends.push_back(other - to.begin);
                    }
                }
            }
            for (const int end : ends) {
                if (lines.slides.size() % 2 == 1) {
                    sums[end] += total;
                } else {
                    takeOff(sums[end], total);
                }
            }
            if (!budget.spend(work + cost * ends.size())) {
                return false;
            }
        }
    }
    return true;
}

std::optional<std::string> countRoutes(RouteGraph& graph, Budget& budget) {
    if (!graph.trace(budget)) {
        return std::nullopt;
    }
    const std::span<const Square> nodes = graph.nodes();
    const Budget::Reservation traced(budget, nodes.size_bytes() + sizeof(int) * graph.toTarget().grid().cellCount());
    std::size_t mostLimbs = 1;
    std::size_t securedBytes = 0;
    const auto hasRoomFor = [&](std::size_t numbers) {
        // A number's own size, a carry and malloc's header; and the numbers that writing one in decimal takes.
        constexpr std::size_t kSpareLimbs = 8;
        constexpr std::size_t kSpareNumbers = 16;
        const std::size_t bytes = (numbers + kSpareNumbers) * (mostLimbs + kSpareLimbs) * sizeof(mp_limb_t);
        if (bytes <= securedBytes) {
            return true;
        }
        // Ahead, so that the system is seldom asked; and twice that, for the holes that growing numbers leave.
        securedBytes = 2 * bytes;
        return budget.secure(2 * securedBytes);
    };
    if (!hasRoomFor(1)) {
        return std::nullopt;
    }
    // Neither ring ever shrinks, so its numbers keep their storage from one use to the next.
    std::vector<mpz_class> counts{1};
    std::vector<mpz_class> sums;
    for (RouteGraph::Ring ring{0, 1}; ring.end < std::ssize(nodes);) {
        const RouteGraph::Ring next = graph.ringAfter(ring);
        const std::size_t numbers = std::max<std::size_t>(sums.size(), next.size());
        if (!hasRoomFor(counts.size() + numbers)) {
            return std::nullopt;
        }
        sums.resize(numbers);
        std::fill_n(sums.begin(), next.size(), 0);
        if (!graph.carry(ring, counts.data(), next, sums.data(), 1 + mostLimbs, budget)) {
            return std::nullopt;
        }
        for (const mpz_class& sum : std::span(sums).first(next.size())) {
            mostLimbs = std::max(mostLimbs, mpz_size(sum.get_mpz_t()));
        }
        counts.swap(sums);
        ring = next;
    }
    return counts.front().get_str();
}

bool RouteShares::count(Budget& budget) {
    if (!onward_.empty()) {
        return true;
    }
    if (!trace(budget)) {
        return false;
    }
    std::vector<Ring> rings;
    for (Ring ring{0, 1}; ring.size() > 0; ring = ringAfter(ring)) {
        rings.push_back(ring);
    }
    std::vector<WideFloat> arriving(nodes().size());
    std::vector<WideFloat> onward(nodes().size());
    arriving.front() = onward.back() = {1};
    for (std::vector<WideFloat>* counts : {&arriving, &onward}) {
        for (std::size_t index = 1; index < rings.size(); ++index) {
            const Ring from = rings[index - 1];
            const Ring to = rings[index];
            if (!carry(from, &(*counts)[from.begin], to, &(*counts)[to.begin], 1, budget)) {
                return false;
            }
        }
        std::ranges::reverse(rings);
    }
    arriving_ = std::move(arriving);
    onward_ = std::move(onward);
    return true;
}

Plan RouteShares::route(std::int64_t number) const {
    return follow([&](Square to) {
        const std::int64_t routes = capped(onward_[nodeAt(to)]);
        const bool isTaken = number < routes;
        number -= isTaken ? 0 : routes;
        return isTaken;
    });
}

} // namespace chessplan::hop
