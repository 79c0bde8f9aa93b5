// Counts by dynamic programming over a cover by cliques, each of which takes one piece or none. The search's reductions
// keep only some largest placement, so none of them is used.
#include "core/puzzles/placement/census.hpp"

#include "core/graph/tally.hpp"
#include "core/puzzles/placement/covers.hpp"
#include "core/puzzles/placement/part.hpp"

#include <numeric>
#include <ranges>

namespace chessplan::placement {
namespace {

/// What the cover and the best plan say of a square.
struct Role {
    int group = -1;
    bool hasPiece = false;
};

/// A state is the squares still free, a bit for each, group after group. Its score is its slack: how many of the groups
/// that have such a square may yet stay empty.
class Census {
public:
    /// The plan must have a largest placement of the graph.
    Census(const MoveGraph<>& graph, Size size, std::span<const Role> roles, Budget& budget)
        : graph_(graph), budget_(budget), vertices_(graph.size()), bits_(graph.size()), free_(graph.size() / 64 + 1) {
        const auto roleOf = [&](int vertex) { return roles[size.index(graph.squares[vertex])]; };
        std::iota(vertices_.begin(), vertices_.end(), 0);
        // The groups are numbered along the board, so that few are partly attacked at a time.
        std::ranges::stable_sort(vertices_, {}, [&](int vertex) { return roleOf(vertex).group; });
        for (int bit = 0; bit < graph.size(); ++bit) {
            if (bit == 0 || roleOf(vertices_[bit]).group != roleOf(vertices_[bit - 1]).group) {
                firsts_.push_back(bit);
                ++slack_;
            }
            slack_ -= roleOf(vertices_[bit]).hasPiece ? 1 : 0;
            groups_.push_back(static_cast<int>(firsts_.size()) - 1);
            bits_[vertices_[bit]] = bit;
            free_[bit / 64] |= Tally::Word{1} << bit % 64;
        }
        firsts_.push_back(graph.size());
    }

    /// Places the pieces that every largest placement has, as far as the cover shows them, and returns what stays free.
    Part::Kept placeForced() {
        narrowed_ = groups_;
        propagate();
        Part::Kept kept(graph_.size());
        std::ranges::transform(bits_, kept.begin(), [this](int bit) { return isFree(bit); });
        return kept;
    }

    std::optional<mpz_class> count() {
        Tally tally(free_, slack_);
        for (int group = 0; group <= groups_.back(); ++group) {
            const int end = firsts_[group + 1];
            const auto expand = [&](Tally::State state, Tally::Word slack, const auto& emit) {
                const int first = nextFree(state, firsts_[group], end);
                if (first == end) {
                    emit(state, slack);
                    return;
                }
                // The last turn leaves the group empty.
                for (int bit = first; bit < end + (slack > 0 ? 1 : 0) && budget_.spend();
                     bit = bit == end ? end + 1 : nextFree(state, bit + 1, end)) {
                    std::ranges::copy(state, free_.begin());
                    slack_ = static_cast<int>(slack);
                    narrowed_.clear();
                    decide(group, bit);
                    if (propagate()) {
                        emit(free_, slack_);
                    }
                }
            };
            const auto isOpen = [&](int row) { return nextFree(tally[row], firsts_[group], end) < end; };
            if (std::ranges::any_of(std::views::iota(0, tally.size()), isOpen) ? !tally.advance(budget_, expand)
                                                                               : !budget_.spend(tally.size())) {
                return std::nullopt;
            }
        }
        return tally.ways(budget_);
    }

private:
    [[nodiscard]] bool isFree(int bit) const { return (free_[bit / 64] >> bit % 64 & 1) != 0; }
    void strike(int bit) { free_[bit / 64] &= ~(Tally::Word{1} << bit % 64); }

    /// `end` if there is none before it.
    static int nextFree(Tally::State state, int bit, int end) {
        for (; bit < end; bit = (bit | 63) + 1) {
            if (const Tally::Word rest = state[bit / 64] >> bit % 64; rest != 0) {
                return std::min(end, bit + std::countr_zero(rest));
            }
        }
        return end;
    }

    /// Puts the group's piece on this bit, or none for the bit after its last.
    void decide(int group, int bit) {
        for (int member = firsts_[group]; member < firsts_[group + 1]; ++member) {
            strike(member);
        }
        if (bit == firsts_[group + 1]) {
            --slack_;
            return;
        }
        budget_.spend(graph_.degree(vertices_[bit]));
        for (const int vertex : graph_.arcs(vertices_[bit])) {
            if (isFree(bits_[vertex])) {
                strike(bits_[vertex]);
                const int other = narrowed_.emplace_back(groups_[bits_[vertex]]);
                slack_ -= nextFree(free_, firsts_[other], firsts_[other + 1]) == firsts_[other + 1] ? 1 : 0;
            }
        }
    }

    /// With no slack, a group's last free square gets a piece. False if too few groups are left.
    bool propagate() {
        while (slack_ == 0 && !narrowed_.empty() && budget_.spend()) {
            const int group = narrowed_.back();
            narrowed_.pop_back();
            const int end = firsts_[group + 1];
            if (const int bit = nextFree(free_, firsts_[group], end);
                bit < end && nextFree(free_, bit + 1, end) == end) {
                decide(group, bit);
            }
        }
        return slack_ >= 0;
    }

    const MoveGraph<>& graph_;
    Budget& budget_;
    /// By bit.
    std::vector<int> vertices_;
    std::vector<int> groups_;
    /// By vertex.
    std::vector<int> bits_;
    /// By group, and one more: its first bit.
    std::vector<int> firsts_;

    std::vector<Tally::Word> free_;
    int slack_ = 0;
    /// Groups that have lost a square.
    std::vector<int> narrowed_;
};

/// By Size::index. Groups are numbered as they are met along the longer side, and a square in two belongs to one.
std::vector<Role> rolesOf(Size size, const Groups& groups, const Plan& best) {
    std::vector<Role> roles(size.area());
    for (int group = 0; group < groups.size(); ++group) {
        std::ranges::for_each(groups.arcs(group), [&](Square square) { roles[size.index(square)].group = group; });
    }
    std::vector<int> numbers(groups.size(), -1);
    for (int place = 0; place < size.area(); ++place) {
        const int index = size.width > size.height ? size.index({place / size.height, place % size.height}) : place;
        if (int& group = roles[index].group; group >= 0) {
            numbers[group] = numbers[group] < 0 ? place : numbers[group];
            group = numbers[group];
        }
    }
    std::ranges::for_each(best, [&](Move placing) { roles[size.index(placing.to)].hasPiece = true; });
    return roles;
}

/// On an open board each line along the longer side has a rook, in a place that no earlier one has.
std::optional<PlanCount> countRooks(Size size, Budget& budget) {
    const auto [lines, length] = std::minmax(size.width, size.height);
    if (!budget.secure(Tally::roomFor(lines))) {
        return std::nullopt;
    }
    mpz_class product = 1;
    for (int line = 0; line < lines; ++line) {
        product *= length - line;
    }
    return PlanCount{product.get_str()};
}

} // namespace

std::optional<PlanCount> countPlacements(const Puzzle& puzzle, const Solution& best, Budget& budget) {
    const Attacks attacks(puzzle.board, placingRules(puzzle));
    if (attacks.piece().moves == builtIn(Item::Rook).moves && attacks.freeCount() == attacks.size().area()) {
        return countRooks(attacks.size(), budget);
    }
    const std::optional<Covered> covered = coverBoard(attacks, budget);
    std::optional<MoveGraph<>> graph = covered ? attackGraph(attacks, budget) : std::nullopt;
    if (!graph) {
        return std::nullopt;
    }
    std::vector<Part> parts;
    parts.push_back({std::move(*graph)});
    // The cover and the roles, a part with its census, and those that it splits into.
    const std::size_t bytes = std::size_t{40} * attacks.cellCount() + 3 * parts.front().bytes();
    if (!budget.hold(bytes)) {
        return std::nullopt;
    }
    const Budget::Reservation held(budget, bytes);
    const std::vector<Role> roles = rolesOf(attacks.size(), covered->cover.groups, best.moves);
    mpz_class product = 1;
    while (!parts.empty() && budget.spend(parts.back().graph.arcCount() + mpz_size(product.get_mpz_t()))) {
        const Part part = std::move(parts.back());
        parts.pop_back();
        Census census(part.graph, attacks.size(), roles, budget);
        std::vector<Part> rest = part.split(census.placeForced());
        if (rest.size() != 1 || rest.front().graph.size() < part.graph.size()) {
            std::ranges::move(rest, std::back_inserter(parts));
            continue;
        }
        const std::optional<mpz_class> ways = census.count();
        if (!ways || !budget.secure(Tally::roomFor(mpz_size(product.get_mpz_t()) + mpz_size(ways->get_mpz_t())))) {
            return std::nullopt;
        }
        product *= *ways;
    }
    return budget.spend() ? std::optional(PlanCount{product.get_str()}) : std::nullopt;
}

} // namespace chessplan::placement
