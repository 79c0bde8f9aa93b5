#include "tests/oracles/placement_oracle.hpp"

#include "core/puzzles/placement/proofs.hpp"
#include "core/puzzles/placement/weighing.hpp"
#include "tests/oracles/distances.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <unordered_map>

namespace chessplan::test {
namespace {

std::vector<Square> attackedFrom(const Board& board, Square square, const Rules& rules) {
    return destinationsOf(board, square, rules.piece, rules.wallsBlock ? Obstacles::Walls : Obstacles::None);
}

/// Sets of squares are bits.
struct PlacementTrial {
    std::vector<std::uint64_t> attacked;
    std::unordered_map<std::uint64_t, int> known{{0, 0}};

    int mostAmong(std::uint64_t squares) {
        if (const auto found = known.find(squares); found != known.end()) {
            return found->second;
        }
        const std::uint64_t others = squares & (squares - 1);
        const int with = 1 + mostAmong(others & ~attacked[std::countr_zero(squares)]);
        const int most = std::max(with, mostAmong(others));
        return known[squares] = most;
    }
};

/// The squares that are left, each with those that it attacks.
using AttackLists = std::map<Square, std::set<Square>>;

/// A clique holds one piece. Any other group is tried out.
int capacityOf(const Puzzle& puzzle, const AttackLists& lists, std::span<const Square> group) {
    PlacementTrial trial;
    bool isClique = true;
    for (const Square square : group) {
        std::uint64_t& attacked = trial.attacked.emplace_back();
        for (std::size_t other = 0; other < group.size(); ++other) {
            const bool attacks = lists.at(square).contains(group[other]);
            attacked |= std::uint64_t{attacks} << other % 64;
            isClique = isClique && (attacks || group[other] == square);
        }
    }
    return isClique ? 1 : group.size() < 64 ? trial.mostAmong((1ULL << group.size()) - 1) : puzzle.board.size().area();
}

std::string faultInSearch(const Puzzle& puzzle, AttackLists lists, const placement::SearchBound& search, int most) {
    for (const auto& [better, worse] : search.dropped) {
        std::set<Square> attacked = lists.at(worse);
        attacked.insert(worse);
        if (!attacked.contains(better) || !std::ranges::includes(attacked, lists.at(better))) {
            return nameOf(worse) + " is dropped for no reason";
        }
        std::ranges::for_each(lists.at(worse), [&, gone = worse](Square other) { lists.at(other).erase(gone); });
        lists.erase(worse);
    }
    std::size_t settled = search.squares.size();
    most -= static_cast<int>(
        std::ranges::count_if(search.squares, [&](Square square) { return lists.at(square).empty(); }));
    for (const placement::SearchedPart& part : search.parts) {
        constexpr std::int64_t kOne = placement::Weighing::kOne;
        std::map<Square, std::int64_t> loads;
        std::int64_t total = 0;
        for (int group = 0; group < part.groups.size(); ++group) {
            total += std::int64_t{part.weights[group]} * capacityOf(puzzle, lists, part.groups.arcs(group));
            std::ranges::for_each(part.groups.arcs(group),
                                  [&](Square square) { loads[square] += part.weights[group]; });
        }
        std::ranges::for_each(part.squares,
                              [&](Square square) { total += std::max<std::int64_t>(kOne - loads[square], 0); });
        if (part.branches == 0 && total / kOne != part.most) {
            return "the weights do not give the bound";
        }
        settled += part.squares.size();
        most -= part.most;
    }
    return settled == lists.size() && most == 0 ? "" : "the parts do not add up";
}

} // namespace

int mostPiecesByTrial(const Board& board, const Rules& rules, std::span<const Square> among) {
    const Size size = board.size();
    PlacementTrial trial{std::vector<std::uint64_t>(size.area())};
    std::uint64_t empty = 0;
    std::uint64_t attacked = 0;
    for (int index = 0; index < size.area(); ++index) {
        for (const Square square : attackedFrom(board, size.square(index), rules)) {
            trial.attacked[index] |= 1ULL << size.index(square);
        }
        empty |= std::uint64_t{std::ranges::count(among, size.square(index)) > 0} << index;
        attacked |= isPiece(board.items()[index]) ? trial.attacked[index] : 0;
    }
    return trial.mostAmong(empty & ~attacked);
}

Puzzle randomPlacement(int longestSide, Random& random) {
    Puzzle puzzle{.kind = "placement",
                  .board = Board({random.between(1, longestSide), random.between(1, longestSide)})};
    puzzle.piece = randomPiece(puzzle.board, PieceRange::Any, random);
    scatter(puzzle.board, Item::Wall, random.below(puzzle.board.size().area() * random.below(3) / 3 + 1), random);
    if (random.below(4) == 0) {
        puzzle.options["walls-block"] = 0;
    }
    return puzzle;
}

std::string faultInFacts(const Puzzle& puzzle, const Solution& solution) {
    const Rules rules = kindOf(puzzle).rules(puzzle);
    const auto most = static_cast<int>(solution.moves.size());
    AttackLists lists;
    for (const Square square : puzzle.board.squaresOf(Item::Empty)) {
        const std::vector<Square> attacked = attackedFrom(puzzle.board, square, rules);
        lists[square] = {attacked.begin(), attacked.end()};
    }
    if (const auto* search = solution.proof.as<placement::SearchBound>()) {
        return faultInSearch(puzzle, lists, *search, most);
    }
    const auto* cover = solution.proof.as<placement::CliqueCover>();
    std::set<Square> covered;
    int capacity = 0;
    for (int group = 0; cover && group < cover->groups.size(); ++group) {
        covered.insert(cover->groups.arcs(group).begin(), cover->groups.arcs(group).end());
        capacity += capacityOf(puzzle, lists, cover->groups.arcs(group));
    }
    return covered.size() == lists.size() && capacity == most ? "" : "the groups do not give the bound";
}

} // namespace chessplan::test
