#include "core/puzzles/placement/covers.hpp"

#include "core/puzzles/placement/matching.hpp"

#include <utility>

namespace chessplan::placement {
namespace {

using Method = CliqueCover::Method;

/// Where the queens stand, one to a line, on the lines of this length. Empty if not every line can have one.
std::vector<int> queenPattern(int lines, int length) {
    if (lines == 2 || lines == 3) {
        return length == lines ? std::vector<int>() : lines == 2 ? std::vector{0, 2} : std::vector{1, 3, 0};
    }
    // Counted from 1, the even places and then the odd ones.
    std::vector<int> places;
    for (const int first : {1, 0}) {
        for (int place = first; place < lines; place += 2) {
            places.push_back(place);
        }
    }
    const auto odd = places.begin() + lines / 2;
    if (lines % 6 == 2) {
        std::iter_swap(odd, odd + 1);
        std::rotate(odd + 2, odd + 3, places.end());
    } else if (lines % 6 == 3) {
        std::rotate(places.begin(), places.begin() + 1, odd);
        std::rotate(odd, odd + 2, places.end());
    }
    return places;
}

/// The board must be open.
std::optional<Covered> constructQueens(const Attacks& attacks) {
    const Size size = attacks.size();
    const int length = std::max(size.width, size.height);
    const auto squareAt = [&](int line, int place) {
        return size.width == length ? Square{place, line} : Square{line, place};
    };
    Covered result{.cover = {Method::QueenLines, attacks.piece().name}};
    Groups& groups = result.cover.groups;
    groups.reserve(size.area() / length, size.area());
    for (const int queen : queenPattern(size.area() / length, length)) {
        const int line = groups.size();
        result.plan.push_back(Move::placing(squareAt(line, queen)));
        for (int place = 0; place < length; ++place) {
            groups.addArc(squareAt(line, place));
        }
        groups.endList();
    }
    return result.plan.empty() ? std::nullopt : std::optional(std::move(result));
}

/// `forEachVertex(visit)` gives each vertex and its square, in the order of Size::index.
Covered coverByPairs(const Attacks& attacks, const Matching& matching, const auto& forEachVertex,
                     const auto& squareOf) {
    Covered result{.cover = {Method::Pairs, attacks.piece().name}};
    CliqueCover& cover = result.cover;
    const int free = attacks.freeCount();
    const auto most = free - std::ranges::count(matching.isChosen, 0);
    result.plan.reserve(most);
    cover.groups.reserve(most, free);
    cover.squares.reserve(2 * most - free);
    forEachVertex([&](int vertex, Square square) {
        if (matching.isChosen[vertex] != 0) {
            result.plan.push_back(Move::placing(square));
            cover.groups.addArc(square);
            if (matching.partners[vertex] == Matching::kSingle) {
                cover.squares.push_back(square);
            } else {
                cover.groups.addArc(squareOf(matching.partners[vertex]));
            }
            cover.groups.endList();
        }
    });
    return result;
}

/// The side of each free square in the order of Size::index, if every attack goes from one side to the other.
std::optional<std::vector<std::uint8_t>> findSides(const Attacks& attacks, Budget& budget) {
    constexpr std::uint8_t kUnseen = 2;
    std::vector<std::uint8_t> sides(attacks.cellCount(), kUnseen);
    std::vector<std::uint8_t> found;
    std::vector<int> waiting;
    bool isBipartite = true;
    attacks.forEachFree([&](int first) {
        if (sides[first] == kUnseen && isBipartite) {
            sides[first] = 0;
            waiting.push_back(first);
        }
        while (isBipartite && !waiting.empty()) {
            const int cell = waiting.back();
            waiting.pop_back();
            attacks.forEachAttacked(cell, [&](int other) {
                if (sides[other] == kUnseen) {
                    sides[other] = 1 - sides[cell];
                    waiting.push_back(other);
                }
                isBipartite = isBipartite && sides[other] != sides[cell] && budget.spend();
            });
        }
        found.push_back(sides[first]);
    });
    return isBipartite ? std::optional(std::move(found)) : std::nullopt;
}

std::optional<Covered> matchSquares(const Attacks& attacks, const std::vector<std::uint8_t>& sides, Budget& budget) {
    const std::optional<MoveGraph<>> graph = attackGraph(attacks, budget);
    const std::optional<Matching> matching = graph ? matchSides(*graph, sides, budget) : std::nullopt;
    if (!matching) {
        return std::nullopt;
    }
    const auto forEachVertex = [&](const auto& visit) {
        for (int vertex = 0; vertex < graph->size(); ++vertex) {
            visit(vertex, graph->squares[vertex]);
        }
    };
    return coverByPairs(attacks, *matching, forEachVertex, [&](int vertex) { return graph->squares[vertex]; });
}

/// The free cells of each stretch that a slide can run along. Stretches with none are left out.
MoveGraph<> linesAlong(const Attacks& attacks, int slide) {
    MoveGraph<> lines;
    lines.reserve(0, attacks.freeCount());
    for (int first = slide; first < attacks.cellCount(); ++first) {
        if (attacks.letsPass(first) && !attacks.letsPass(first - slide)) {
            for (int cell = first; attacks.letsPass(cell); cell += slide) {
                if (attacks.isFree(cell)) {
                    lines.addArc(cell);
                }
            }
            if (lines.arcCount() > lines.firstArc(lines.size())) {
                lines.endList();
            }
        }
    }
    return lines;
}

/// The two directions that have the fewest lines.
std::vector<MoveGraph<>> fewestLines(const Attacks& attacks, Budget& budget) {
    std::vector<MoveGraph<>> families;
    for (const int slide : attacks.slides()) {
        if (slide > 0 && (families.size() < 2 || budget.spend(attacks.size().area()))) {
            families.push_back(linesAlong(attacks, slide));
            if (families.size() > 2) {
                families.erase(std::ranges::max_element(families, {}, &MoveGraph<>::size));
            }
        }
    }
    return families;
}

/// Each square is an edge between its two lines. A maximum matching is a largest placement as far as those lines go,
/// and König's theorem gives as many lines that cover every square. Of the placement, what is legal is kept.
std::optional<Covered> matchLines(const Attacks& attacks, Budget& budget) {
    const std::vector<MoveGraph<>> families = fewestLines(attacks, budget);
    const int firsts = families[0].size();
    const int count = firsts + families[1].size();
    const auto cellsOf = [&](int line) {
        return line < firsts ? families[0].arcs(line) : families[1].arcs(line - firsts);
    };
    // The sum of a cell's two lines, so that either gives the other.
    std::vector<int> sums(attacks.cellCount());
    for (int line = 0; line < count; ++line) {
        std::ranges::for_each(cellsOf(line), [&](int cell) { sums[cell] += line; });
    }
    MoveGraph<> crossings;
    crossings.reserve(count, std::size_t{2} * families[0].arcCount());
    std::vector<std::uint8_t> isSecond(count);
    for (int line = 0; line < count; ++line) {
        std::ranges::for_each(cellsOf(line), [&](int cell) { crossings.addArc(sums[cell] - line); });
        crossings.endList();
        isSecond[line] = line < firsts ? 0 : 1;
    }
    const std::optional<Matching> matching = matchSides(crossings, isSecond, budget);
    if (!matching) {
        return std::nullopt;
    }
    Covered result{.cover = {Method::Lines, attacks.piece().name}};
    result.cover.groups.reserve(0, families[0].arcCount());
    Attacks left = attacks;
    for (int line = 0; line < count; ++line) {
        if (matching->isChosen[line] == 0) {
            const std::span<const int> cells = cellsOf(line);
            std::ranges::for_each(cells, [&](int cell) { result.cover.groups.addArc(attacks.squareOf(cell)); });
            result.cover.groups.endList();
            const int cell =
                *std::ranges::find(cells, line + matching->partners[line], [&](int at) { return sums[at]; });
            if (left.isFree(cell)) {
                left.place(cell);
                result.plan.push_back(Move::placing(attacks.squareOf(cell)));
            }
        }
    }
    // Where the piece has other attacks too, some squares of the matching were left out.
    left.forEachFree([&](int cell) {
        left.place(cell);
        result.plan.push_back(Move::placing(attacks.squareOf(cell)));
    });
    return result;
}

/// Takes the first free square again and again: for the placement with all that it attacks, and for the groups with
/// as many of those as attack each other.
std::optional<Covered> sweep(const Attacks& attacks, Budget& budget) {
    Covered result{.cover = {Method::Sweep, attacks.piece().name}};
    Attacks unattacked = attacks;
    unattacked.forEachFree([&](int cell) {
        unattacked.place(cell);
        result.plan.push_back(Move::placing(attacks.squareOf(cell)));
    });
    Attacks left = attacks;
    std::vector<Square> group;
    const auto offer = [&](int cell) {
        const Square square = attacks.squareOf(cell);
        if (std::ranges::all_of(group, [&](Square other) { return attacks.joins(square, other); })) {
            left.strike(cell);
            group.push_back(square);
            result.cover.groups.addArc(square);
        }
    };
    left.forEachFree([&](int first) {
        if (budget.spend(attacks.leaps().size())) {
            group.clear();
            offer(first);
            left.forEachAttacked(first, offer);
            result.cover.groups.endList();
        }
    });
    return budget.isExhausted() ? std::nullopt : std::optional(std::move(result));
}

std::optional<Covered> coverSomehow(const Attacks& attacks, Budget& budget) {
    const MoveSet& moves = attacks.piece().moves;
    // The most that a method holds for each cell, with its result.
    const std::size_t bytes = std::size_t{moves.onlyLeaps() ? 40U : 120U} * attacks.cellCount();
    if (!budget.hold(bytes)) {
        return std::nullopt;
    }
    const Budget::Reservation tables(budget, bytes);
    if (suitsMatchColours(moves)) {
        const std::optional<Matching> matching = matchColours(attacks, budget);
        const auto forEachSquare = [&](const auto& visit) {
            for (int rank = 0; rank < attacks.size().height; ++rank) {
                for (int file = 0, cell = attacks.cellOf({0, rank}); file < attacks.size().width; ++file, ++cell) {
                    if (attacks.isFree(cell)) {
                        visit(cell, Square{file, rank});
                    }
                }
            }
        };
        const auto squareOf = [&](int cell) { return attacks.squareOf(cell); };
        return matching ? std::optional(coverByPairs(attacks, *matching, forEachSquare, squareOf)) : std::nullopt;
    }
    std::optional<Covered> lines;
    if (moves == builtIn(Item::Queen).moves && attacks.freeCount() == attacks.size().area()) {
        lines = constructQueens(attacks);
    }
    if (!lines && !moves.onlyLeaps()) {
        lines = matchLines(attacks, budget);
    }
    if (lines ? lines->isProven() : budget.isExhausted()) {
        return lines;
    }
    if (const auto sides = findSides(attacks, budget)) {
        return matchSquares(attacks, *sides, budget);
    }
    return lines ? std::move(lines) : sweep(attacks, budget);
}

} // namespace

std::optional<Covered> coverBoard(const Attacks& attacks, Budget& budget) {
    std::optional<Covered> result = coverSomehow(attacks, budget);
    // Squares left over from pairs say the most; failing those, one group shows the idea.
    if (result && result->cover.squares.empty() && result->cover.groups.size() > 0) {
        const std::span<const Square> first = result->cover.groups.arcs(0);
        result->cover.squares.assign(first.begin(), first.end());
    }
    return result;
}

std::int64_t countAttacks(const Attacks& attacks) {
    std::int64_t count = std::ssize(attacks.leaps()) * attacks.freeCount();
    for (const int slide : attacks.slides()) {
        const MoveGraph<> lines = slide > 0 ? linesAlong(attacks, slide) : MoveGraph<>();
        for (int line = 0; line < lines.size(); ++line) {
            count += std::int64_t{lines.degree(line)} * (lines.degree(line) - 1);
        }
    }
    return count;
}

std::optional<MoveGraph<>> attackGraph(const Attacks& attacks, Budget& budget) {
    // The graph, and a matching of it.
    constexpr std::size_t kBytesPerCell = 48;
    const std::int64_t arcs = countAttacks(attacks);
    if (arcs > std::numeric_limits<int>::max()) {
        budget.giveUpForMemory();
    }
    if (budget.isExhausted() || !budget.hold(sizeof(int) * arcs + kBytesPerCell * attacks.cellCount())) {
        return std::nullopt;
    }
    MoveGraph<> graph;
    graph.reserve(attacks.freeCount(), arcs);
    graph.squares.reserve(attacks.freeCount());
    std::vector<int> vertices(attacks.cellCount());
    attacks.forEachFree([&](int cell) {
        vertices[cell] = static_cast<int>(graph.squares.size());
        graph.squares.push_back(attacks.squareOf(cell));
    });
    std::vector<int> lastAttackers(graph.squares.size(), -1);
    for (const Square square : graph.squares) {
        const int vertex = graph.size();
        attacks.forEachAttacked(attacks.cellOf(square), [&](int cell) {
            if (std::exchange(lastAttackers[vertices[cell]], vertex) != vertex) {
                graph.addArc(vertices[cell]);
            }
        });
        graph.endList();
        if (!budget.spend(1 + graph.degree(vertex))) {
            return std::nullopt;
        }
    }
    return graph;
}

} // namespace chessplan::placement
