#pragma once

#include "core/puzzles/swap/assignment.hpp"
#include "core/puzzles/swap/bidirectional_search.hpp"
#include "core/puzzles/swap/detour_search.hpp"
#include "core/puzzles/swap/proofs.hpp"

namespace chessplan::swapping {

/// Solves one component in which findObstacle() found nothing, a turn at a time.
///
/// The assignment and the two exact searches raise the bound; the router, the beam, the polisher and the searches
/// shorten the plan. They take turns by work done, so the outcome never depends on the clock. The component is solved
/// when the two meet.
class ComponentSolver {
public:
    enum class State { Working, Solved, Impossible, OutOfMemory, TooManyKnights };

    /// The exact search and the beam take at most this many knights of one colour.
    static constexpr int kMostKnightsSearched = 500;

    explicit ComponentSolver(const Component& component);

    /// Before any turn: a plan, and a proven bound. The bound is forgotten if a plan beats it.
    void adopt(Route route, int bound);
    /// Holds at most this many bytes, the component aside.
    void takeTurn(Budget& budget, std::size_t maxBytes);
    /// Keeps only the results. No turn may follow.
    void dropTables();

    [[nodiscard]] const Component& component() const { return component_; }
    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const std::optional<Route>& best() const { return best_; }
    [[nodiscard]] int bound() const { return std::max(bound_, adoptedBound_); }
    /// By colour, once known.
    [[nodiscard]] const std::array<int, 2>& assignmentBounds() const { return assignmentBounds_; }
    /// Whether the component is a path or a ring, which is solved by the knights' order and not by a search.
    [[nodiscard]] bool isSingleFile() const { return isSingleFile_; }
    /// How many positions the exact search has stored.
    [[nodiscard]] std::int64_t positions() const { return positions_; }
    /// What proves the bound, where the assignment does not.
    enum class Prover { Positions, Formula, Adopted };
    [[nodiscard]] Prover prover() const { return adoptedBound_ > bound_ ? Prover::Adopted : prover_; }
    [[nodiscard]] std::int64_t conflicts() const { return conflicts_; }
    [[nodiscard]] RegionBound grounds() const;
    [[nodiscard]] std::size_t bytes() const;

private:
    enum Tool { Routing, Beaming, Searching, Polishing, Modelling };

    [[nodiscard]] std::optional<Tool> nextTool() const;
    [[nodiscard]] int longestOfInterest() const;
    bool prepareHeuristic(Budget& budget, std::size_t maxBytes);
    void route(Budget& budget, std::size_t maxBytes);
    void keepPotentials(int colour);
    void walkInFile(std::size_t longest, Budget& budget);
    void beam(Budget& budget, std::size_t maxBytes);
    void search(Budget& budget, std::size_t maxBytes);
    void model(Budget& budget, std::size_t maxBytes);
    void polish(Budget& budget, std::size_t maxBytes);
    void offer(std::optional<Route> route);

    const Component& component_;
    bool isSingleFile_;
    State state_ = State::Working;
    std::optional<Route> best_;
    int bound_ = 0;
    int adoptedBound_ = 0;
    Prover prover_ = Prover::Positions;
    std::int64_t conflicts_ = 0;
    std::array<int, 2> assignmentBounds_{};
    std::int64_t positions_ = 0;
    RegionBound grounds_;

    /// By Tool.
    std::array<std::uint64_t, 5> work_{};
    std::array<bool, 5> isRetired_{};
    bool hasTooManyKnights_ = false;
    /// It is small, or has one empty square and so no independent moves.
    bool suitsPositions_ = false;
    Random random_{1};
    int routings_ = 0;
    int beams_ = 0;
    int fruitlessPolishes_ = 0;
    std::array<Assignment, 2> assignments_;
    std::unique_ptr<Heuristic> heuristic_;
    std::unique_ptr<BidirectionalSearch> search_;
    std::unique_ptr<DetourSearch> detours_;
};

} // namespace chessplan::swapping
