// The relaxation of `capture`, in which pieces pass through each other.
#include "core/puzzles/capture/relaxed/construction.hpp"
#include "core/puzzles/capture/relaxed/forest_bound.hpp"
#include "core/puzzles/capture/search/branch_and_cut.hpp"
#include "core/puzzles/capture/search/node_solver.hpp"
#include "core/puzzles/capture/search/relaxation.hpp"
#include "core/puzzles/capture/search/root_program.hpp"
#include "core/puzzles/capture/terrain/measure.hpp"
#include "tests/breeding/breeder.hpp"
#include "tests/oracles/capture_oracle.hpp"
#include "tests/oracles/distances.hpp"

#include <bit>
#include <fmt/format.h>
#include <set>

namespace chessplan::test::relaxed {

using namespace capture;

namespace {

constexpr std::uint64_t kAmpleWork = 200'000'000;

/// The breeder reports what is thrown.
void require(bool holds, std::string_view fault) {
    if (!holds) {
        throw std::logic_error(std::string(fault));
    }
}

Budget cutShort(const Budget& ample, Random& random) {
    return Budget({.work = static_cast<std::uint64_t>(random.fraction() * static_cast<double>(ample.spent()))});
}

template <int LongestSide, int MostPawns>
Puzzle found(Random& random) {
    const Size size{random.between(1, LongestSide), random.between(4, LongestSide)};
    const bool isCrowd = random.below(4) == 0;
    const int most = isCrowd ? 14 : 3;
    return {.kind = "capture",
            .board = randomCaptureBoard({size, random.between(0, most), random.between(0, most),
                                         random.between(0, isCrowd ? 4 : MostPawns),
                                         random.below(3) == 0 ? 0 : random.below(size.area() / 2)},
                                        random)};
}

void mutate(Puzzle& puzzle, Random& random) {
    std::vector items{Item::Empty, Item::Empty, Item::Empty, Item::Wall,
                      Item::Wall,  Item::Pawn,  Item::Pawn,  Item::Pawn};
    items.insert(items.end() - 3, {Item::King, Item::Knight});
    mutateBoard(puzzle.board, items, 200, random);
}

void mutateAnyPiece(Puzzle& puzzle, Random& random) {
    if (random.below(4) == 0) {
        scatter(puzzle.board, randomPiece(puzzle.board, PieceRange::Any, random), 1, random);
    }
    mutate(puzzle, random);
}

/// The table for one type of piece, by plain searches.
std::vector<int> trueDistances(const Board& board, const Instance& instance, Item type) {
    const std::size_t pawnCount = instance.pawns.size();
    const auto indexOf = [&](int cell) { return board.size().index(instance.grid.squareOf(cell)); };
    std::vector<int> table((pawnCount + instance.pieces.size()) * pawnCount, kFar);
    for (std::size_t pawn = 0; pawn < pawnCount; ++pawn) {
        const std::vector<int> moves = distancesFrom(board, instance.grid.squareOf(instance.pawns[pawn]), type).moves;
        const auto enter = [&](std::size_t node, int cell) {
            const bool isReached = moves[indexOf(cell)] != kUnreachable;
            table[node * pawnCount + pawn] = isReached ? moves[indexOf(cell)] : kFar;
            return isReached;
        };
        bool isReached = false;
        for (std::size_t node = pawnCount; const Instance::Piece& piece : instance.pieces) {
            isReached |= piece.type == type && enter(node, piece.cell);
            ++node;
        }
        for (std::size_t other = 0; isReached && other < pawnCount; ++other) {
            enter(other, instance.pawns[other]);
        }
    }
    return table;
}

std::optional<Trial> examineDistances(const Puzzle& puzzle, Random& random) {
    const Board& board = puzzle.board;
    const Instance instance(board);
    Budget ample;
    const Problem exact = measure(instance, Accuracy::Exact, ample).value();
    Budget scant = cutShort(ample, random);
    const std::optional<Problem> hurried = measure(instance, Accuracy::Exact, scant);
    require(!hurried || hurried->distances == exact.distances, "an unfinished table is taken for exact");
    const Problem rough = measure(instance, Accuracy::Nearby, ample).value();
    for (int layer = 0; layer < exact.layerCount; ++layer) {
        const Item type = instance.types()[layer];
        require(exact.distances[layer] == trueDistances(board, instance, type), "a distance is wrong");
        for (int node = 0; node < exact.nodeCount(); ++node) {
            for (int pawn = 0; pawn < exact.pawnCount; ++pawn) {
                const int low = rough.moves(layer, node, pawn);
                const int moves = exact.moves(layer, node, pawn);
                require(low <= moves, "a rough distance is too high");
                require(low == moves || (low > 0 && moves != kFar), "a rough distance joins what is apart");
                require(node >= exact.pawnCount || low == rough.moves(layer, pawn, node), "an edge has two lengths");
            }
        }
    }
    const bool isRough = rough.distances != exact.distances;
    return Trial{.niche = fmt::format("{} {} {} {}", isRough, instance.formulaFor(Item::Knight).isExact(),
                                      exact.layerCount, exact.isSolvable()),
                 .isAwkward = isRough};
}

/// Some pieces cost moves when idle, and some may not move at all.
void burdenPieces(Problem& problem, const Instance& instance, int longestEdge) {
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        Random random(instance.pieces[piece].cell);
        problem.pieces[piece].idleCost = random.below(4) == 0 ? random.between(1, longestEdge) : 0;
        if (random.below(8) == 0) {
            std::fill_n(problem.row(problem.pieces[piece].layer, problem.pawnCount + piece), problem.pawnCount, kFar);
        }
    }
    problem.markUnreachedPawns();
}

/// Deals the pieces out over more layers, each with the moves of one of the board's. Some may get no piece.
void addLayers(Problem& problem, const Instance& instance, int layerCount) {
    const Problem old = problem;
    problem.layerCount = layerCount;
    problem.distances.resize(layerCount);
    for (int layer = old.layerCount; layer < layerCount; ++layer) {
        problem.distances[layer] = old.distances[layer % old.layerCount];
    }
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        int& own = problem.pieces[piece].layer;
        own += old.layerCount * Random(~instance.pieces[piece].cell).below((layerCount - 1 - own) / old.layerCount + 1);
        for (int layer = 0; layer < layerCount; ++layer) {
            std::fill_n(problem.row(layer, problem.pawnCount + piece), layer == own ? 0 : problem.pawnCount, kFar);
        }
    }
}

/// The board's problem, made as awkward as the solver's callers may make it. Most sizes of board get distances with no
/// geometry behind them, which leave wide gaps. All that is drawn depends on squares alone, so offspring inherit it.
Problem awkwardProblemOf(const Board& board) {
    const Instance instance(board);
    Budget budget;
    Problem problem = measure(instance, Accuracy::Exact, budget).value();
    const int sides = board.size().width + board.size().height;
    const int longestEdge = std::array{0, 4, 40, 0, 12, 9000}[sides % 6];
    if (problem.layerCount > 0) {
        addLayers(problem, instance, std::max(problem.layerCount, std::array{2, 3, 1, 4, 1}[sides % 5]));
    }
    for (int layer = 0; longestEdge > 0 && layer < problem.layerCount; ++layer) {
        for (int node = 0; node < problem.nodeCount(); ++node) {
            const int from =
                node < problem.pawnCount ? instance.pawns[node] : instance.pieces[node - problem.pawnCount].cell;
            for (int pawn = 0; pawn < problem.pawnCount; ++pawn) {
                Random random(Random(from).next() + Random(instance.pawns[pawn]).next() + layer);
                int& moves = problem.row(layer, node)[pawn];
                moves = moves == 0 || moves == kFar ? moves : random.between(1, longestEdge);
            }
        }
    }
    burdenPieces(problem, instance, std::max(longestEdge, 6));
    return problem;
}

/// The textbook table over sets of pawns.
std::int64_t optimumOf(const Problem& problem) {
    const int count = problem.pawnCount;
    const auto edgeOf = [&](int layer, int node, int pawn) {
        return problem.moves(layer, node, pawn) == kFar ? kEndless : problem.moves(layer, node, pawn);
    };
    std::vector<std::int64_t> done(1 << count, kEndless);
    std::vector<std::int64_t> endingAt(done.size() * count);
    done[0] = 0;
    for (int node = count; const auto [layer, idleCost] : problem.pieces) {
        const std::vector<std::int64_t> before = done;
        for (unsigned set = 0; set < done.size(); ++set) {
            done[set] += idleCost;
            for (unsigned lasts = set; lasts != 0; lasts &= lasts - 1) {
                const int last = std::countr_zero(lasts);
                const unsigned rest = set ^ (1U << last);
                std::int64_t best = before[rest] + edgeOf(layer, node, last);
                for (unsigned others = rest; others != 0; others &= others - 1) {
                    const int other = std::countr_zero(others);
                    best = std::min(best, endingAt[rest * count + other] + edgeOf(layer, other, last));
                }
                endingAt[set * count + last] = best;
                done[set] = std::min(done[set], best);
            }
        }
        ++node;
    }
    return std::min(done.back(), kEndless);
}

/// With these, local search does nothing and the first program lacks nearly every edge.
Neighbours noNeighbours(const Problem& problem) {
    Budget none({.work = 0});
    return {problem, none};
}

Routes poorRoutes(const Problem& problem) {
    Budget budget;
    return routesFromEdges(problem, {}, budget).value();
}

/// Local search finds the optimum of a small problem at once, which would hide a case that is wrongly closed.
Relaxation searchUnaided(const Problem& problem, const RelaxationRequest& request, Budget& budget) {
    const Neighbours none = noNeighbours(problem);
    Incumbent incumbent(problem, request.knownBound, request.cutoff);
    incumbent.offer(poorRoutes(problem));
    PrimalHeuristic heuristic(problem, none, incumbent, 1);
    const std::int64_t cases = branchAndCut(
        problem, none, incumbent, heuristic, [] {}, budget);
    return {.routes = incumbent.routes(), .cost = incumbent.cost(), .bound = incumbent.bound(), .cases = cases};
}

RelaxationRequest anyRequest(const Problem& problem, std::int64_t optimum, Random& random) {
    RelaxationRequest request{.usesFirstPass = random.below(3) > 0};
    const std::int64_t near = optimum == kEndless ? 5 : optimum;
    request.knownBound = random.below(4) == 0 ? near + random.between(-3, 3) : 0;
    request.cutoff = random.below(4) == 0 ? near + random.between(-2, 3) : kEndless;
    if (problem.pieceCount() > 0 && random.below(3) == 0) {
        request.hint.resize(problem.pieceCount());
        for (int pawn = 0; pawn < problem.pawnCount; ++pawn) {
            request.hint[random.below(problem.pieceCount())].push_back(pawn);
        }
    }
    return request;
}

/// With ample work the solver must settle the request, and cut short it must claim nothing false.
Relaxation holdTo(std::int64_t optimum, decltype(solveRelaxation) solver, const Problem& problem, Random& random) {
    const RelaxationRequest request = anyRequest(problem, optimum, random);
    const auto solveWith = [&](Budget& budget) {
        Relaxation result = solver(problem, request, budget);
        if (result.bound > std::max(optimum, request.knownBound)) {
            throw std::logic_error(fmt::format("the bound is {}, but the optimum is {}", result.bound, optimum));
        }
        std::multiset<int> pawns;
        for (const std::vector<int>& route : result.routes) {
            pawns.insert(route.begin(), route.end());
        }
        require(result.cost == kEndless ||
                    (std::ssize(result.routes) == problem.pieceCount() && std::ssize(pawns) == problem.pawnCount &&
                     std::ranges::adjacent_find(pawns) == pawns.end() && problem.costOf(result.routes) == result.cost &&
                     result.cost >= optimum),
                "the routes are not what they are said to be");
        return result;
    };
    Budget ample({.work = kAmpleWork});
    Relaxation result = solveWith(ample);
    require(result.bound >= std::min(result.cost, request.cutoff), "unproven, with ample work");
    Budget scant = cutShort(ample, random);
    solveWith(scant);
    return result;
}

std::optional<Trial> examineRoutes(const Puzzle& puzzle, Random& random) {
    if (puzzle.board.count(Item::Pawn) > 10) {
        return std::nullopt;
    }
    const Problem problem = awkwardProblemOf(puzzle.board);
    const std::int64_t optimum = optimumOf(problem);
    const Relaxation whole = holdTo(optimum, solveRelaxation, problem, random);
    if (optimum == kEndless || problem.pawnCount == 0) {
        return Trial{};
    }
    Budget budget;
    require(forestBound(problem, optimum + 2, 20, budget) <= optimum, "the forest bound is above the optimum");
    const std::int64_t cases = holdTo(optimum, searchUnaided, problem, random).cases;
    const bool hasSparePieces = problem.pieceCount() > 3 * problem.pawnCount + 4;
    return Trial{.niche = hasSparePieces ? fmt::format("spare {} {}", problem.layerCount, problem.pawnCount)
                          : cases > 0    ? fmt::format("cases {} {}", problem.layerCount, cases)
                                         : std::to_string(static_cast<int>(whole.proof)),
                 .isAwkward = cases > 0};
}

/// Routes as values of the columns, to be followed down the search. No step may lose them.
class Witness {
public:
    Witness(const RouteModel& model, const Routes& routes) : model_(model), cost_(model.problem().costOf(routes)) {
        const Problem& problem = model.problem();
        for (int piece = 0; piece < problem.pieceCount(); ++piece) {
            const int layer = problem.pieces[piece].layer;
            int from = problem.pawnCount + piece;
            for (const int pawn : routes[piece]) {
                edges_.insert({std::min(from, pawn), std::max(from, pawn), layer});
                if (layer > 0) {
                    shareTags_.insert(model.shareTagOf(layer, pawn));
                }
                from = pawn;
            }
            edges_.insert({from, problem.sink(), layer});
        }
    }

    [[nodiscard]] bool takes(int tag) const {
        const Edge edge = model_.edgeOf(tag);
        return model_.isShare(tag) ? shareTags_.contains(tag) : edges_.contains({edge.low, edge.high, edge.layer});
    }

    void checkIn(const LinearProgram& program) const {
        std::vector<int> tags = program.takenTags();
        require(std::ranges::all_of(tags, [&](int tag) { return takes(tag); }), "a column is wrongly fixed");
        std::int64_t cost = program.takenCost();
        std::vector<int> values;
        for (const LinearProgram::Column& column : program.columns) {
            const int value = values.emplace_back(takes(column.tag) ? 1 : 0);
            require(value >= column.lower && value <= column.upper, "a column is wrongly fixed");
            tags.insert(tags.end(), value, column.tag);
            cost += value * column.cost;
        }
        require(tags.size() == edges_.size() + shareTags_.size(), "a needed column is left out");
        require(cost == cost_, "the program has the wrong cost for real routes");
        for (int row = 0; row < program.rowCount(); ++row) {
            int excess = -program.rows[row].limit;
            for (const auto [column, coefficient] : program.termsOf(row)) {
                excess += coefficient * values[column];
            }
            require(excess == 0 || (excess > 0 && !program.rows[row].isEquation), "a row cuts off real routes");
        }
    }

private:
    const RouteModel& model_;
    std::int64_t cost_;
    std::set<int> shareTags_;
    std::set<std::array<int, 3>> edges_;
};

/// Misleads the simplex method far more than rounding errors could. That may cost time, but no routes.
void spoilCosts(LinearProgram& program, Random& random) {
    const double error = random.pick(std::array{1.0, 30.0, std::nan("")});
    for (LinearProgram::Column& column : program.columns) {
        column.perturbation += random.below(8) == 0 ? static_cast<float>(error * (random.fraction() - 0.4)) : 0;
    }
}

// Any routes will do as a witness, so this needs no oracle and takes larger boards. What the heuristic finds is kept
// from the search, which therefore cannot end before it has fixed every column to the witness.
std::optional<Trial> examineCases(const Puzzle& puzzle, Random& random) {
    const Problem problem = awkwardProblemOf(puzzle.board);
    if (problem.pawnCount == 0 || problem.pawnCount > 24 || !problem.isSolvable()) {
        return std::nullopt;
    }
    Budget budget({.work = kAmpleWork});
    Incumbent finds(problem, 0, kEndless);
    const Neighbours neighbours(problem, budget);
    PrimalHeuristic finder(problem, neighbours, finds, random.next());
    finder.startFrom(poorRoutes(problem), budget);
    finder.shakeBest(random.below(60), budget);
    const std::int64_t target = finds.cost();
    RouteModel model(problem);
    const Witness witness(model, finds.routes());

    const Neighbours none = noNeighbours(problem);
    Incumbent incumbent(problem, 0, kEndless);
    Incumbent hidden(problem, kEndless, kEndless);
    PrimalHeuristic heuristic(problem, none, hidden, 1);
    RootProgram root(model, random.below(2) == 0 ? none : neighbours, poorRoutes(problem));
    root.tighten(
        incumbent, heuristic, [] {}, budget);
    require(incumbent.bound() <= target, "the first bound is above the cost of real routes");
    root.programFor(target - 1, budget);
    LinearProgram program = root.programFor(target, budget).value();
    if (problem.alternatesColours()) {
        model.chargeWrongColour(program, target);
    }
    witness.checkIn(program);
    const int cuts =
        program.rowCount() - static_cast<int>(std::ranges::count(program.rows, true, &LinearProgram::Row::isEquation));
    if (random.below(3) == 0) {
        spoilCosts(program, random);
    }
    for (NodeSolver solver(model, incumbent, heuristic);;) {
        const NodeSolver::Verdict verdict = solver.examine(program, target, budget);
        witness.checkIn(program);
        if (verdict.kind != NodeSolver::Verdict::Kind::Split) {
            require(verdict.kind == NodeSolver::Verdict::Kind::Closed, "unproven, with ample work");
            break;
        }
        program.columns[verdict.column].fix(witness.takes(program.columns[verdict.column].tag));
    }
    require(std::ranges::all_of(program.columns, &LinearProgram::Column::isFixed) && hidden.cost() <= target,
            "a case is closed that holds routes within the target");
    const bool hasGap = incumbent.bound() < target;
    return Trial{.niche = fmt::format("{} {} {}", problem.layerCount, hasGap, std::bit_width<unsigned>(cuts)),
                 .isAwkward = hasGap};
}

/// So many pieces that some are dropped, on a size that gets one layer of distances with no geometry.
Puzzle foundCrowd(Random& random) {
    return {.kind = "capture", .board = randomCaptureBoard({{7, 7}, 14, 0, random.between(2, 3)}, random)};
}

std::optional<Trial> examineSpares(const Puzzle& puzzle, Random& random) {
    const Problem problem = awkwardProblemOf(puzzle.board);
    holdTo(optimumOf(problem), solveRelaxation, problem, random);
    return Trial{.isAwkward = problem.pieceCount() > 3 * problem.pawnCount + 4};
}

constexpr Species kSpares{"capture-spares", "with spare pieces", 1000, foundCrowd, mutate, examineSpares};
constexpr Species kDistances{"capture-distances", "with underestimates", 600,
                             found<14, 70>,       mutateAnyPiece,        examineDistances};
constexpr Species kRoutes{"capture-routes", "that the first bound leaves open", 1500, found<8, 10>, mutate,
                          examineRoutes};
constexpr Species kCases{"capture-cases", "with a gap to the first bound", 250, found<10, 24>, mutate, examineCases};

} // namespace

CHESSPLAN_SPECIES(kDistances)
CHESSPLAN_SPECIES(kRoutes)
CHESSPLAN_SPECIES(kCases)
CHESSPLAN_SPECIES(kSpares)

} // namespace chessplan::test::relaxed
