#include "core/puzzles/tour/bottlenecks.hpp"

#include "core/graph/tarjan.hpp"
#include "core/puzzles/tour/proofs.hpp"

namespace chessplan::tour {
namespace {

/// Vertices that only the gate joins to the rest: a stretch of the search's order.
struct Pocket {
    int gate = 0;
    int first = 0;
    int size = 0;
};

/// What a depth-first search from one vertex finds.
struct Survey {
    Tarjan tarjan;
    std::vector<int> unreached;
    /// Those that hold neither the root nor another pocket. No two share a vertex.
    std::vector<Pocket> pockets;
    bool rootIsGate = false;

    [[nodiscard]] std::span<const int> verticesIn(Pocket pocket) const {
        return tarjan.order().subspan(pocket.first, pocket.size);
    }
};

/// Among the first `count` vertices, by the edges that are not forbidden. No states forbid none.
std::optional<Survey> surveyFrom(const TourGraph& graph, int root, int count, std::span<const EdgeState> states,
                                 Budget& budget) {
    Survey survey{Tarjan(count)};
    const Tarjan& tarjan = survey.tarjan;
    const auto headOf = [&](int, Arc arc) {
        return arc.to < count && (states.empty() || states[arc.edge] != EdgeState::Forbidden) ? arc.to
                                                                                              : Tarjan::kNoVertex;
    };
    const auto leave = [&](Tarjan::Visit done) {
        const int first = tarjan.numberOf(done.vertex);
        const int size = static_cast<int>(tarjan.order().size()) - first;
        if (done.vertex != root && size < count - 1 && done.low >= tarjan.numberOf(tarjan.path().back().vertex)) {
            survey.rootIsGate = survey.rootIsGate || tarjan.path().size() == 1;
            if (survey.pockets.empty() || survey.pockets.back().first < first) {
                survey.pockets.push_back({tarjan.path().back().vertex, first, size});
            }
        }
        return true;
    };
    if (!survey.tarjan.search(graph, root, headOf, leave, budget)) {
        return std::nullopt;
    }
    for (int vertex = 0; vertex < count; ++vertex) {
        if (tarjan.numberOf(vertex) == Tarjan::kNoVertex) {
            survey.unreached.push_back(vertex);
        }
    }
    return survey;
}

Message describeLastSquare(const TourProblem& problem, int moveCount) {
    if (problem.home) {
        return {"a move away from {} to close the tour", nameOf(*problem.home)};
    }
    if (!problem.start) {
        return {};
    }
    if (problem.moves().changesColour()) {
        return {"{}, as colours alternate", colourName(problem.start->isDark() == (moveCount % 2 == 0))};
    }
    return {"an {} number of moves from {}, as the tour takes {}", moveCount % 2 == 0 ? "even" : "odd",
            nameOf(*problem.start), grouped(moveCount)};
}

} // namespace

Proof refuteByBottlenecks(const TourProblem& problem, const TourGraph& graph, Budget& budget) {
    std::optional<Survey> survey = surveyFrom(graph, graph.start().value_or(0), graph.squareCount(), {}, budget);
    if (survey && !survey->unreached.empty()) {
        const std::span<const int> reached = survey->tarjan.order();
        return !problem.start && reached.size() < survey->unreached.size()
                   ? Disconnected{problem.pieceName(), graph.squares[survey->unreached.front()],
                                  graph.squaresOf(reached)}
                   : Disconnected{problem.pieceName(), graph.squares[reached.front()],
                                  graph.squaresOf(survey->unreached)};
    }
    const std::size_t freeEnds = problem.isClosed ? 0 : problem.start ? 1 : 2;
    if (survey && freeEnds == 2 && !survey->pockets.empty() && !survey->rootIsGate) {
        // The root may lie in a pocket itself, which a search from a gate sees.
        survey = surveyFrom(graph, survey->pockets.front().gate, graph.squareCount(), {}, budget);
    }
    if (!survey || survey->pockets.empty()) {
        return {};
    }
    const std::span pockets = std::span(survey->pockets).first(std::min(survey->pockets.size(), freeEnds + 1));
    const auto mayEndOn = [&](int vertex) { return graph.mayEndOn(vertex); };
    if (pockets.size() <= freeEnds &&
        (!problem.start || std::ranges::any_of(survey->verticesIn(pockets[0]), mayEndOn))) {
        return {};
    }
    CutVertices proof{.isClosed = problem.isClosed, .lastSquare = describeLastSquare(problem, graph.squareCount() - 1)};
    for (const Pocket pocket : pockets) {
        const std::vector<Square> squares = graph.squaresOf(survey->verticesIn(pocket));
        proof.deadEnds.push_back({graph.squares[pocket.gate], squares.front(), pocket.size});
        proof.squares.insert(proof.squares.end(), squares.begin(), squares.end());
    }
    return proof;
}

std::vector<int> findSealedVertices(const TourGraph& graph, std::span<const EdgeState> states, Budget& budget) {
    const std::optional<Survey> survey = surveyFrom(graph, 0, graph.size(), states, budget);
    if (!survey) {
        return {};
    }
    std::span<const int> sealed = survey->unreached;
    if (sealed.size() > survey->tarjan.order().size()) {
        sealed = survey->tarjan.order();
    } else if (sealed.empty() && !survey->pockets.empty()) {
        sealed = survey->verticesIn(survey->pockets.front());
    }
    return {sealed.begin(), sealed.end()};
}

} // namespace chessplan::tour
