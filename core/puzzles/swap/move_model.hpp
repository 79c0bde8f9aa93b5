#pragma once

#include "core/puzzles/swap/move_prices.hpp"
#include "core/sat/sat_solver.hpp"

#include <map>

namespace chessplan::swapping {

/// A formula that is satisfiable just when there is a plan with at most so many detours for each colour. It has no time
/// steps, so the orders of independent moves cost it nothing.
///
/// An event is one use of one move by one colour. Each square lines up its events: its first knight leaves, others pass
/// through one after another, and its last knight arrives. Events that are lined up with no cycle sort into a plan.
/// Cycles are forbidden, and a square's later visits spelt out, only as models show the need.
class MoveModel {
public:
    enum class Outcome { Plan, NoPlan, Paused, TooLarge };

    /// If the budget runs out the object must not be used.
    MoveModel(const Component& component, std::array<MovePrices, 2>& prices, std::array<int, 2> detours,
              std::size_t maxBytes, Budget& budget);

    Outcome run(Budget& budget, std::size_t maxBytes);
    /// After Outcome::Plan.
    [[nodiscard]] const Route& route() const { return route_; }
    [[nodiscard]] std::int64_t conflicts() const { return sat_.conflicts(); }
    [[nodiscard]] std::size_t bytes() const { return sat_.bytes(); }

private:
    struct Event {
        int colour;
        Hop hop;
        int used;
        /// Its places in the lists of the square that it leaves and of the one that it enters.
        std::array<int, 2> ends;
    };
    /// An event as one of its squares sees it. Visit 0 is the first knight's leaving or the last one's arrival, and
    /// those that pass through count from 1.
    struct End {
        int event;
        bool enters;
        /// Literals by visit: it belongs to this one; to this or a higher one.
        std::vector<int> at;
        std::vector<int> from;
    };
    struct Schedule {
        std::vector<End> ends;
        /// The passing visits that are spelt out, and whether the last of them happens.
        int visits = 0;
        int isVisited = 0;
        /// The ends whose events have a variable for their order.
        std::vector<std::pair<int, int>> pairs;
    };
    /// By event: those that the model puts after it on one of its squares.
    using Successors = std::vector<std::vector<int>>;

    void addEvents(int colour, MovePrices& prices, int detours, Budget& budget);
    void constrain(int vertex);
    int splitVisit(End& end);
    void spellOutVisit(int vertex);
    void orderOppositeMoves(int event);
    int before(int first, int second);
    void orderAt(const Schedule& schedule, std::pair<int, int> ends, int visit);
    Successors readOrder(std::vector<int>& vagueVertices) const;
    bool forbidCycles(const Successors& successors, Budget& budget);
    void sortEvents(const Successors& successors);

    const Component& component_;
    SatSolver sat_;
    std::vector<Event> events_;
    std::vector<Schedule> schedules_;
    std::map<std::pair<int, int>, int> before_;
    bool isTooLarge_ = false;
    Route route_;
};

} // namespace chessplan::swapping
