#include "core/puzzles/tour/certificate.hpp"

#include "core/puzzles/tour/frontier_dp.hpp"
#include "core/puzzles/tour/proofs.hpp"
#include "core/puzzles/tour/propagator.hpp"
#include "core/puzzles/tour/sat_search.hpp"
#include "core/puzzles/tour/sat_trace.hpp"

#include <numeric>

namespace chessplan::tour {
namespace {

std::vector<int> verticesOn(const TourGraph& graph, Size size, std::span<const Square> squares) {
    std::vector<int> vertexOn(size.area());
    for (int vertex = 0; vertex < graph.squareCount(); ++vertex) {
        vertexOn[size.index(graph.squares[vertex])] = vertex;
    }
    std::vector<int> vertices(squares.size());
    std::ranges::transform(squares, vertices.begin(), [&](Square square) { return vertexOn[size.index(square)]; });
    return vertices;
}

void writeDeadEnds(const TourGraph& graph, Size size, const CutVertices& proof, Steps& steps) {
    std::vector<std::vector<int>> deadEnds;
    deadEnds.reserve(proof.deadEnds.size());
    for (auto first = proof.squares.begin(); const CutVertices::DeadEnd& deadEnd : proof.deadEnds) {
        std::vector<Square> squares(first, first + deadEnd.size);
        squares.push_back(deadEnd.gate);
        deadEnds.push_back(verticesOn(graph, size, squares));
        first += deadEnd.size;
    }
    steps.sumDeadEnds(deadEnds);
}

/// Once the case that uses an edge is closed, the case that does not goes on in place of their parent.
bool writeCases(const Propagator& root, std::span<const Split> splits, Steps& steps, Budget& budget) {
    std::vector<Propagator> cases{root};
    for (const auto& [from, arc] : splits) {
        const bool isRefuted = static_cast<bool>(cases.back().refute(budget, &steps));
        if (!budget.spend() || isRefuted != (from == Split::kNone) || steps.bytes() > kMaxCertificateBytes) {
            return false;
        }
        if (isRefuted) {
            cases.pop_back();
            if (!cases.empty()) {
                steps.close();
            }
        } else {
            steps.suppose(std::array{steps.variableOf(arc.edge)});
            cases.push_back(cases.back());
            cases.end()[-2].assume(from, arc, false);
            cases.back().assume(from, arc, true);
        }
    }
    return true;
}

bool writeSatSearch(const TourGraph& graph, const Propagator& root, std::vector<int> region, Steps& steps,
                    Budget& budget) {
    if (region.empty()) {
        region.resize(graph.size());
        std::iota(region.begin(), region.end(), 0);
    }
    SatTrace trace(steps);
    return budget.secure(region.size() * SatSearch::bytesPerVertex(graph)) &&
           SatSearch(graph, root.states(), std::move(region), budget, &trace).run(budget) == Finding::NoTour &&
           trace.addProof(budget);
}

bool writeSteps(const TourGraph& graph, Size size, const Proof& refutation, bool hadForcedMoves, Steps& steps,
                Budget& budget) {
    if (const auto* cuts = refutation.as<CutVertices>()) {
        writeDeadEnds(graph, size, *cuts, steps);
        return true;
    }
    Propagator root(graph);
    if (const auto* shortage = refutation.as<HallViolator>()) {
        steps.sumShortage(root.states(), verticesOn(graph, size, shortage->squares));
        return true;
    }
    if (hadForcedMoves && root.refute(budget, &steps)) {
        return true;
    }
    if (refutation.as<ExhaustedPatterns>()) {
        steps.sweep(FrontierDp::orderOf(graph, size));
        return true;
    }
    if (const auto* sat = refutation.as<Unsatisfiable>()) {
        return writeSatSearch(graph, root, verticesOn(graph, size, sat->squares), steps, budget);
    }
    // Branching that tried no edge has a single case.
    const auto* cases = refutation.as<ExhaustedCases>();
    return writeCases(root, cases ? cases->splits : std::vector{Split{}}, steps, budget);
}

} // namespace

std::optional<JsonText> writeRefutation(const TourProblem& problem, const Proof& refutation, Budget& budget,
                                        bool hadForcedMoves) {
    // The verifier sees these for itself.
    if (refutation.as<Evident>() || refutation.as<OneColour>() || refutation.as<ColourCount>() ||
        refutation.as<Disconnected>()) {
        return JsonText::array();
    }
    const std::optional<TourGraph> graph = TourGraph::of(problem, budget);
    if (!graph) {
        return std::nullopt;
    }
    Steps steps(*graph);
    const bool isWritten = writeSteps(*graph, problem.board.size(), refutation, hadForcedMoves, steps, budget);
    return isWritten && budget.spend() ? std::optional(steps.take()) : std::nullopt;
}

} // namespace chessplan::tour
