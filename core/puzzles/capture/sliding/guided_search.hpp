#pragma once

#include "core/puzzles/capture/relaxed/local_search.hpp"
#include "core/puzzles/capture/terrain/instance.hpp"

#include <deque>

namespace chessplan::capture {

/// Guided local search for routes that are short under the true rules. It works on a copy of the table in which an
/// edge costs a little more for each pawn that it passes, and for each time that it could not be played. It proves
/// nothing.
class GuidedSearch {
public:
    GuidedSearch(const Instance& instance, const Problem& problem, Budget& budget);

    /// The next routes to try, or nothing when the budget runs out.
    std::optional<Routes> propose(Budget& budget);
    /// These edges of the last routes needed a longer way.
    void penalise(std::span<const Edge> detours);
    /// Goes on from these routes.
    void adopt(Routes routes) { routes_ = std::move(routes); }

private:
    static Problem weighted(const Instance& instance, const Problem& problem, Budget& budget);
    void addTo(Edge edge, int weight);

    Problem weights_;
    Neighbours neighbours_;
    LocalSearch search_;
    std::optional<Routes> routes_;
    /// Oldest first. They are lifted again, since an edge that fails in one order may be played in another.
    std::deque<Edge> penalties_;
};

} // namespace chessplan::capture
