#include "core/kind/kind.hpp"
#include "core/kind/recipe.hpp"
#include "core/puzzles/hop/certificate.hpp"
#include "core/puzzles/hop/overlays.hpp"
#include "core/puzzles/hop/routes.hpp"

namespace chessplan::hop {
namespace {

/// What a DistanceMap holds.
constexpr std::size_t kMapBytesPerSquare = 11;

/// No move enters or leaves the squares, and they hold only one end of the hop.
struct ClosedRegion {
    Message piece;
    Square start;
    Square target;
    bool holdsPiece = false;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        return {{"The {} on {} cannot reach the target on {}.", piece, nameOf(start), nameOf(target)},
                {"Following every {} move from the {} finds a region of {} that no move enters or leaves. The {} is "
                 "outside it.",
                 piece, holdsPiece ? piece : "target", counted(std::ssize(squares), "square"),
                 holdsPiece ? "target" : piece}};
    }
};

/// The squares are all those within `radius` moves of the target, and the piece's is not among them.
struct DistanceBall {
    Message piece;
    Square start;
    int radius = 0;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        return {{"No route of {} or fewer exists.", counted(radius, "move")},
                {"A breadth-first search from the target lists the squares one move away, then two, and so on, missing "
                 "none. It finds {} within {} of the target, and the {}'s square, {}, is not among them.",
                 counted(std::ssize(squares), "square"), counted(radius, "move"), piece, nameOf(start)}};
    }
};

/// Either end's region proves it; the smaller one is easier to check by eye.
Proof whyUnreachable(const Board& board, const RouteGraph& graph) {
    const Message piece = board.nameOf(board.at(graph.start()));
    const DistanceMap fromPiece(board);
    const bool holdsPiece = fromPiece.cells().size() <= graph.toTarget().cells().size();
    return ClosedRegion{piece, graph.start(), *board.target(), holdsPiece,
                        (holdsPiece ? fromPiece : graph.toTarget()).squares()};
}

Proof whyShortest(const Board& board, const RouteGraph& graph) {
    if (graph.length() == 0) {
        return Evident{{"The piece already stands on the target."}, {graph.start()}};
    }
    if (graph.length() == 1) {
        return Evident{{"The piece is not on the target yet, so it needs a move."}, {graph.start(), *board.target()}};
    }
    DistanceBall ball{board.nameOf(board.at(graph.start())), graph.start(), graph.length() - 1};
    ball.squares.reserve(graph.toTarget().cells().size());
    for (int index = 0; index < board.size().area(); ++index) {
        if (const Square square = board.size().square(index); graph.movesLeft(square) <= ball.radius) {
            ball.squares.push_back(square);
        }
    }
    return ball;
}

/// A proof lists squares. Where they do not fit, a route is given without one.
Solution shortestRoute(const Board& board, const RouteGraph& graph, Budget& budget) {
    const std::size_t area = board.size().area();
    if (!graph.hasRoute()) {
        const bool fits = budget.hold((sizeof(Square) + kMapBytesPerSquare) * area);
        return fits ? Solution::impossible(whyUnreachable(board, graph)) : Solution{};
    }
    Solution solution;
    solution.setPlan(graph.follow([](Square) { return true; }));
    if (budget.hold(sizeof(Square) * area + sizeof(Move) * graph.length())) {
        budget.attempt([&] {
            solution.proof = whyShortest(board, graph);
            solution.status = Status::Solved;
        });
    }
    return solution;
}

Solution solveAndCount(const Puzzle& puzzle, Budget& budget, const Progress& /*progress*/) {
    const std::size_t mapBytes = kMapBytesPerSquare * puzzle.board.size().area();
    if (!budget.hold(mapBytes)) {
        return {};
    }
    const Budget::Reservation map(budget, mapBytes);
    RouteGraph graph(puzzle.board, budget.untilStopped());
    if (budget.untilStopped().isExhausted()) {
        return {};
    }
    // Counting comes first, so that its tables are gone before the proof lists its squares.
    std::optional<std::string> routes;
    if (graph.hasRoute()) {
        budget.attempt([&] { routes = countRoutes(graph, budget); });
        graph.forgetNodes();
    }
    Solution solution = shortestRoute(puzzle.board, graph, budget);
    solution.routes = std::move(routes);
    if (solution.status == Status::Solved && !solution.routes) {
        solution.status = Status::Unproven;
        solution.bound = graph.length();
        solution.caveat = "No route is shorter, but the count of routes was cut short.";
    }
    return solution;
}

/// A hint has no use for the count, which is the only part that can be slow.
Solution solveOnward(const Puzzle& /*puzzle*/, const Position& position, Budget& budget) {
    return shortestRoute(position.board(), RouteGraph(position.board()), budget);
}

std::optional<PlanCount> routesOf(const Puzzle& /*puzzle*/, const Solution& best, Budget& /*budget*/) {
    return best.routes ? std::optional(PlanCount{.plans = *best.routes}) : std::nullopt;
}

std::optional<Message> refuseHop(const Recipe& recipe) {
    if (recipe.pieceCount() != 1) {
        return "A hop puzzle needs exactly one piece.";
    }
    if (const int open = recipe.size.area() - recipe.walls; recipe.moves && *recipe.moves >= open) {
        return Message("A shortest route repeats no square, so {} open squares allow a par of {} at most.", open,
                       open - 1);
    }
    return std::nullopt;
}

} // namespace

KindSolver makeSolver() {
    static const GeneratorSpec generator{
        .presets = {{{.size = {6, 6}, .pieces = {{Item::Knight, 1}}, .moves = 3},
                     {.size = {8, 8}, .pieces = {{Item::Knight, 1}}, .walls = 12, .moves = 6},
                     {.size = {10, 10}, .pieces = {{Item::Knight, 1}}, .walls = 35, .moves = 11}}},
        .refuse = refuseHop};
    return {.solve = solveAndCount,
            .solveFrom = solveOnward,
            .certify = writeProof,
            .count = routesOf,
            .list = listRoutes,
            .tellMethod = tellMethod,
            .tellProof = tellProof,
            .generator = &generator,
            .overlays = overlays()};
}

} // namespace chessplan::hop
