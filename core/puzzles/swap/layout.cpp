#include "core/puzzles/swap/layout.hpp"

#include "core/base/random.hpp"
#include "core/graph/bfs.hpp"

#include <numbers>

namespace chessplan::swapping {
namespace {

double crossProduct(Spot first, Spot second) {
    return first.real() * second.imag() - first.imag() * second.real();
}

double lengthOf(Spot vector) {
    return std::sqrt(vector.real() * vector.real() + vector.imag() * vector.imag());
}

bool doCross(Spot from, Spot to, Spot otherFrom, Spot otherTo) {
    return crossProduct(to - from, otherFrom - from) * crossProduct(to - from, otherTo - from) < 0 &&
           crossProduct(otherTo - otherFrom, from - otherFrom) * crossProduct(otherTo - otherFrom, to - otherFrom) < 0;
}

double distanceToLink(Spot spot, Spot from, Spot to) {
    const Spot link = to - from;
    const Spot offset = spot - from;
    const double along = (offset.real() * link.real() + offset.imag() * link.imag()) /
                         (link.real() * link.real() + link.imag() * link.imag() + 1e-9);
    return lengthOf(offset - std::clamp(along, 0.0, 1.0) * link);
}

std::vector<Spot> drawLine(const Component& component, const std::vector<int>& line) {
    const int count = component.size();
    std::vector<Spot> spots(count);
    const int perRow = count <= 5 ? count : static_cast<int>(std::ceil(std::sqrt(1.5 * count)));
    for (int place = 0; place < count; ++place) {
        if (component.degree(line.front()) == 2) {
            const double half = std::numbers::pi / count;
            spots[line[place]] = std::polar(0.5 / std::sin(half), (2 * place + 1) * half);
        } else {
            const int row = place / perRow;
            spots[line[place]] = Spot(row % 2 == 0 ? place % perRow : perRow - 1 - place % perRow, row);
        }
    }
    return spots;
}

/// Stress majorisation from random starts, each followed by annealing against crossings and crowding.
class Untangler {
public:
    Untangler(const Component& component, Budget& budget)
        : component_(component), budget_(budget), count_(component.size()), spots_(count_), links_(linksOf(component)) {
        Bfs bfs(count_);
        for (int from = 0; from < count_; ++from) {
            bfs.start(from);
            bfs.finish(component.forEachNeighbour(), budget);
            moves_.emplace_back(bfs.distances().begin(), bfs.distances().end());
        }
    }

    std::vector<Spot> run() {
        std::vector<Spot> best = spots_;
        double least = std::numeric_limits<double>::infinity();
        const int attempts = std::clamp(12'000 / static_cast<int>(links_.size() * links_.size()), 1, 16);
        for (int attempt = 0; attempt < attempts && budget_.spend(); ++attempt) {
            for (Spot& spot : spots_) {
                spot = randomOffset(std::sqrt(count_));
            }
            followDistances();
            anneal(attempt % 2 == 0 ? 0.5 : 0.02);
            double total = 0;
            for (int vertex = 0; vertex < count_; ++vertex) {
                total += uglinessAt(vertex);
            }
            if (total < least) {
                least = total;
                best = spots_;
            }
        }
        return best;
    }

private:
    Spot randomOffset(double reach) {
        return {reach * (2 * random_.fraction() - 1), reach * (2 * random_.fraction() - 1)};
    }

    void followDistances() {
        for (int sweep = 0; sweep < 100 && budget_.spend(count_ * count_); ++sweep) {
            for (int vertex = 0; vertex < count_; ++vertex) {
                Spot sum;
                double weights = 0;
                for (int other = 0; other < count_; ++other) {
                    if (const double moves = moves_[vertex][other]; moves > 0) {
                        const Spot apart = spots_[vertex] - spots_[other];
                        sum += (spots_[other] + apart * (moves / (lengthOf(apart) + 1e-9))) / (moves * moves);
                        weights += 1 / (moves * moves);
                    }
                }
                spots_[vertex] = sum / weights;
            }
        }
    }

    void anneal(double firstHeat) {
        constexpr int kSweeps = 400;
        for (int sweep = 0; sweep < kSweeps; ++sweep) {
            const double left = 1 - static_cast<double>(sweep) / kSweeps;
            for (int vertex = 0; vertex < count_ && budget_.spend(links_.size() * 4); ++vertex) {
                const Spot was = spots_[vertex];
                const double tolerated =
                    uglinessAt(vertex) - firstHeat * left * left * left * std::log(1 - random_.fraction());
                // Leaps take a square across links; small steps settle it.
                spots_[vertex] += randomOffset(left > 0.3 && random_.below(3) == 0 ? 2 : 0.02 + 0.5 * left * left);
                if (uglinessAt(vertex) > tolerated) {
                    spots_[vertex] = was;
                }
            }
        }
    }

    /// All that depends on where this vertex is. One crossing counts 1.
    [[nodiscard]] double uglinessAt(int vertex) const {
        const auto closerThan = [](double room, double distance) {
            const double shortfall = std::max(0.0, 1 - distance / room);
            return shortfall * shortfall;
        };
        const auto overlap = [&](Spot spot, Spot from, Spot to) {
            return 3 * closerThan(0.45, distanceToLink(spot, from, to));
        };
        const Spot here = spots_[vertex];
        double total = 0;
        for (int other = 0; other < count_; ++other) {
            if (other == vertex) {
                continue;
            }
            const double distance = lengthOf(here - spots_[other]);
            const double strain = distance / moves_[vertex][other] - 1;
            total += 0.25 * strain * strain + 30 * closerThan(0.9, distance);
            for (const int neighbour : component_.arcs(vertex)) {
                total += neighbour == other ? 0 : overlap(spots_[other], here, spots_[neighbour]);
            }
        }
        for (const auto [from, to] : links_) {
            if (from == vertex || to == vertex) {
                continue;
            }
            total += overlap(here, spots_[from], spots_[to]);
            for (const int neighbour : component_.arcs(vertex)) {
                const bool isApart = neighbour != from && neighbour != to;
                total += isApart && doCross(here, spots_[neighbour], spots_[from], spots_[to]) ? 1 : 0;
            }
        }
        return total;
    }

    const Component& component_;
    Budget& budget_;
    int count_;
    Random random_{1};
    std::vector<Spot> spots_;
    std::vector<std::vector<double>> moves_;
    std::vector<Hop> links_;
};

} // namespace

std::vector<Hop> linksOf(const Component& component) {
    std::vector<Hop> links;
    for (int from = 0; from < component.size(); ++from) {
        for (const int to : component.arcs(from)) {
            if (from < to) {
                links.push_back({from, to});
            }
        }
    }
    return links;
}

std::vector<Spot> untangle(const Component& component, Budget& budget) {
    const std::vector<int> line = lineThrough(component);
    return line.empty() ? Untangler(component, budget).run() : drawLine(component, line);
}

} // namespace chessplan::swapping
