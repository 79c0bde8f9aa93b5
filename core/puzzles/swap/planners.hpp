#pragma once

#include "core/puzzles/swap/assignment.hpp"
#include "core/puzzles/swap/heuristic.hpp"

#include <cassert>

// The tools that find plans. They prove nothing.
namespace chessplan::swapping {

/// A legal route in the making, and the arrangement that it has led to.
class Draft {
public:
    explicit Draft(Arrangement start) : arrangement_(std::move(start)) {}

    [[nodiscard]] const Arrangement& arrangement() const { return arrangement_; }
    [[nodiscard]] Item at(int vertex) const { return arrangement_[vertex]; }
    [[nodiscard]] bool isEmpty(int vertex) const { return at(vertex) == Item::Empty; }
    [[nodiscard]] const Route& route() const { return route_; }

    void play(Hop hop) {
        assert(!isEmpty(hop.from) && isEmpty(hop.to));
        std::swap(arrangement_[hop.from], arrangement_[hop.to]);
        route_.push_back(hop);
    }
    void play(const Route& route) {
        for (const Hop hop : route) {
            play(hop);
        }
    }

    /// Empties the path's first vertex and fills its last, in one move for each step: every knight on the path
    /// goes on to the place of the next.
    void shiftAlong(std::span<const int> path) {
        std::size_t vacancy = path.size() - 1;
        for (std::size_t place = vacancy; place-- > 0;) {
            if (!isEmpty(path[place])) {
                for (std::size_t step = place; step < vacancy; ++step) {
                    play({path[step], path[step + 1]});
                }
                vacancy = place;
            }
        }
    }

private:
    Arrangement arrangement_;
    Route route_;
};

/// Sends the knights on their journeys one at a time, by shortest paths while it can and then by detours. Where there
/// is room this meets the assignment bound. Where there is none it stops short of the goal.
Draft routeJourneys(const Component& component, const std::array<Assignment, 2>& assignments, Random& random,
                    Budget& budget);

/// Completes a draft however crowded the component is, with little regard for length.
///
/// It first fills the goal's squares without regard to colour. Then it trades wrong knights in pairs: it brings the
/// two to a place where they can pass, lets them pass, and plays the approach backwards, which puts every other
/// knight back. It gives nothing if it finds no such place nearby, or if the route would pass `longest` moves.
std::optional<Route> completeByExchanges(const Component& component, Draft draft, const Arrangement& goal,
                                         std::size_t longest, Budget& budget);

/// A beam search from one end to the other: after each move it keeps only the `width` positions that look best.
/// Its cost is about width × moves assessments.
///
/// Returns the route to the nearest that it came to the far end, among positions that could still lead to a plan of
/// at most `longest` moves.
Route beamSearch(Heuristic& heuristic, int end, int width, int longest, Budget& budget);

/// About the most that a beam of this width holds, on the way to a plan of this length.
std::size_t beamBytes(const Heuristic& heuristic, int width, int length);

/// The most that polishing holds, its copies of the route aside.
constexpr std::size_t kPolishingBytes = 4'000'000;

/// The route, shortened where about this much work could do so. Again and again it gathers a few dozen moves made near
/// each other, and has the exact search look for a shorter way to the same effect on the squares around them.
Route polished(const Component& component, Route route, std::uint64_t work, Random& random, Budget& budget);

} // namespace chessplan::swapping
