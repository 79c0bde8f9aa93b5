#include "core/puzzles/swap/move_model.hpp"

#include "core/sat/cardinality.hpp"

#include <set>
#include <utility>

namespace chessplan::swapping {
namespace {

/// A larger formula would keep Stop waiting while it is freed.
constexpr std::size_t kMostEvents = 4'500;
constexpr std::size_t kBytesPerEvent = 12'000;
constexpr std::uint64_t kWorkPerEnd = 100;
/// Counting a colour's visits to a square is redundant, and up to here it pays.
constexpr std::size_t kCountedVisits = 3;

} // namespace

MoveModel::MoveModel(const Component& component, std::array<MovePrices, 2>& prices, std::array<int, 2> detours,
                     std::size_t maxBytes, Budget& budget)
    : component_(component), schedules_(component.size()) {
    sat_.setOption("phase", 0); // few events happen
    for (int colour = 0; colour < 2; ++colour) {
        addEvents(colour, prices[colour], detours[colour], budget);
    }
    isTooLarge_ = events_.size() > std::min(kMostEvents, maxBytes / kBytesPerEvent);
    for (int vertex = 0;
         vertex < component.size() && !isTooLarge_ && budget.spend(kWorkPerEnd * schedules_[vertex].ends.size());
         ++vertex) {
        constrain(vertex);
        spellOutVisit(vertex);
    }
    for (int event = 0; event < std::ssize(events_) && !isTooLarge_ && budget.spend(kWorkPerEnd); ++event) {
        orderOppositeMoves(event);
    }
}

void MoveModel::addEvents(int colour, MovePrices& prices, int detours, Budget& budget) {
    std::vector<int> descents;
    for (int from = 0; from < component_.size() && events_.size() <= kMostEvents && budget.spend(); ++from) {
        for (const int to : component_.arcs(from)) {
            for (int use = 0, uses = prices.mostUses({from, to}, detours, budget); use < uses; ++use) {
                const auto event = static_cast<int>(events_.size());
                const int used = sat_.newVariable();
                std::vector<End>& leaving = schedules_[from].ends;
                std::vector<End>& entering = schedules_[to].ends;
                events_.push_back(
                    {colour, {from, to}, used, {static_cast<int>(leaving.size()), static_cast<int>(entering.size())}});
                leaving.push_back({event, false, {}, {used}});
                entering.push_back({event, true, {}, {used}});
                if (prices.descends({from, to})) {
                    descents.push_back(used);
                }
            }
        }
    }
    if (events_.size() <= kMostEvents && budget.spend(kWorkPerEnd * descents.size())) {
        sat_.addClause({-countUpTo(sat_, descents, detours + 1)[detours + 1]});
    }
}

/// Says whether the end belongs to the first visit that it could not yet be told from.
int MoveModel::splitVisit(End& end) {
    const int either = end.from.back();
    const int now = end.at.emplace_back(sat_.newVariable());
    const int later = end.from.emplace_back(sat_.newVariable());
    sat_.addClause({-either, now, later});
    sat_.addClause({-now, either});
    sat_.addClause({-later, either});
    sat_.addClause({-now, -later});
    return now;
}

void MoveModel::constrain(int vertex) {
    Schedule& schedule = schedules_[vertex];
    // These are by End::enters.
    const std::array owners{component_.start[vertex], component_.goal[vertex]};
    std::array<std::vector<int>, 2> outermost;
    std::array<std::array<std::vector<int>, 2>, 2> passing;
    schedule.isVisited = owners[0] == owners[1] && owners[0] != Item::Empty ? sat_.newVariable() : SatSolver::kTrue;
    for (End& end : schedule.ends) {
        const Event& event = events_[end.event];
        sat_.addClause({-event.used, schedule.isVisited});
        if (owners[end.enters] == kColours[event.colour]) {
            outermost[end.enters].push_back(splitVisit(end));
        } else {
            end.at.push_back(-SatSolver::kTrue);
            end.from.push_back(event.used);
        }
        passing[event.colour][end.enters].push_back(end.from[1]);
    }
    for (const bool enters : {false, true}) {
        if (owners[enters] != Item::Empty) {
            requireOneIf(sat_, schedule.isVisited, outermost[enters]);
        }
    }
    for (const auto& [leaving, entering] : passing) {
        const std::vector<int> left = countUpTo(sat_, leaving, kCountedVisits);
        const std::vector<int> entered = countUpTo(sat_, entering, kCountedVisits);
        for (std::size_t count = 1; count <= kCountedVisits; ++count) {
            sat_.addClause({-left[count], entered[count]});
            sat_.addClause({left[count], -entered[count]});
        }
    }
}

void MoveModel::spellOutVisit(int vertex) {
    Schedule& schedule = schedules_[vertex];
    const std::array byColour{sat_.newVariable(), sat_.newVariable()};
    const int happens = sat_.newVariable();
    requireOneIf(sat_, happens, {byColour[0], byColour[1]});
    sat_.addClause({-happens, std::exchange(schedule.isVisited, happens)});
    std::array<std::array<std::vector<int>, 2>, 2> candidates;
    for (End& end : schedule.ends) {
        const int colour = events_[end.event].colour;
        sat_.addClause({-end.from.back(), happens});
        sat_.addClause({-candidates[colour][end.enters].emplace_back(splitVisit(end)), byColour[colour]});
    }
    for (int colour = 0; colour < 2; ++colour) {
        sat_.addClause({-byColour[colour], happens});
        requireOneIf(sat_, byColour[colour], candidates[colour][0]);
        requireOneIf(sat_, byColour[colour], candidates[colour][1]);
    }
    ++schedule.visits;
    for (const std::pair<int, int>& ends : schedule.pairs) {
        orderAt(schedule, ends, schedule.visits);
    }
}

/// Uses of one move are numbered in their order. The shortest cycles, of a move and its opposite, are forbidden at
/// once.
void MoveModel::orderOppositeMoves(int event) {
    const auto isRepeat = [this](int at) {
        return at > 0 && events_[at].hop == events_[at - 1].hop && events_[at].colour == events_[at - 1].colour;
    };
    if (isRepeat(event)) {
        sat_.addClause({-events_[event].used, events_[event - 1].used});
        sat_.addClause({before(event - 1, event)});
        return;
    }
    for (const End& end : schedules_[events_[event].hop.from].ends) {
        if (events_[end.event].hop.from == events_[event].hop.to && !isRepeat(end.event)) {
            before(event, end.event);
        }
    }
}

/// The literal for the order of two events that share a square.
int MoveModel::before(int first, int second) {
    if (first > second) {
        return -before(second, first);
    }
    const auto [entry, isNew] = before_.try_emplace({first, second}, 0);
    if (isNew) {
        entry->second = sat_.newVariable();
        const auto squaresOf = [this](int event) { return std::array{events_[event].hop.from, events_[event].hop.to}; };
        for (const auto& [one, other] : {std::pair(0, 0), {0, 1}, {1, 0}, {1, 1}}) {
            if (squaresOf(first)[one] == squaresOf(second)[other]) {
                Schedule& schedule = schedules_[squaresOf(first)[one]];
                schedule.pairs.emplace_back(events_[first].ends[one], events_[second].ends[other]);
                for (int visit = 0; visit <= schedule.visits; ++visit) {
                    orderAt(schedule, schedule.pairs.back(), visit);
                }
            }
        }
    }
    return entry->second;
}

/// What follows for the order of two events if either belongs to this visit.
void MoveModel::orderAt(const Schedule& schedule, std::pair<int, int> ends, int visit) {
    for (const auto& [placed, compared] : {ends, std::pair(ends.second, ends.first)}) {
        const End& one = schedule.ends[placed];
        const End& other = schedule.ends[compared];
        const int isBefore = before(one.event, other.event);
        if (visit == 0) {
            sat_.addClause({-one.at[0], -other.from[0], one.enters ? -isBefore : isBefore});
        } else {
            sat_.addClause({-one.at[visit], -other.from[one.enters || !other.enters ? visit : visit + 1], isBefore});
        }
    }
}

MoveModel::Successors MoveModel::readOrder(std::vector<int>& vagueVertices) const {
    Successors successors(events_.size());
    for (int vertex = 0; vertex < component_.size(); ++vertex) {
        const Schedule& schedule = schedules_[vertex];
        const int vague = 2 * schedule.visits + 2;
        std::vector<std::pair<int, int>> ranked;
        for (const End& end : schedule.ends) {
            if (sat_.isTrue(end.from[0])) {
                const auto visit = static_cast<int>(
                    std::ranges::find_if(end.at, [this](int at) { return sat_.isTrue(at); }) - end.at.begin());
                const int passing = std::min(2 * visit + (end.enters ? 0 : 1), vague);
                ranked.emplace_back(visit > 0 ? passing : end.enters ? vague + 1 : 0, end.event);
            }
        }
        for (const auto& [rank, event] : ranked) {
            for (const auto& [otherRank, other] : ranked) {
                if (rank < otherRank) {
                    successors[event].push_back(other);
                }
            }
        }
        if (std::ranges::count(ranked, vague, &std::pair<int, int>::first) > 0) {
            vagueVertices.push_back(vertex);
        }
    }
    return successors;
}

/// A shortest one through each event, in both directions. Says whether there was any.
bool MoveModel::forbidCycles(const Successors& successors, Budget& budget) {
    std::set<std::vector<int>> cycles;
    std::vector<int> parents(events_.size(), kNone);
    for (int root = 0; root < std::ssize(events_); ++root) {
        std::vector<int> queue{root};
        for (std::size_t next = 0; next < queue.size() && parents[root] == kNone; ++next) {
            for (const int event : successors[queue[next]]) {
                if (parents[event] == kNone) {
                    parents[queue.emplace_back(event)] = queue[next];
                }
            }
        }
        if (parents[root] != kNone) {
            std::vector<int> cycle{root};
            while (parents[cycle.back()] != root) {
                cycle.push_back(parents[cycle.back()]);
            }
            std::ranges::rotate(cycle, std::ranges::min_element(cycle));
            cycles.insert(std::move(cycle));
        }
        budget.spend(queue.size());
        std::ranges::for_each(queue, [&parents](int event) { parents[event] = kNone; });
    }
    for (const std::vector<int>& cycle : cycles) {
        std::vector<int> clause(cycle.size());
        for (std::size_t place = 0; place < cycle.size(); ++place) {
            clause[place] = before(cycle[place], cycle[(place + 1) % cycle.size()]);
        }
        sat_.addClause(clause);
        std::ranges::transform(clause, clause.begin(), std::negate());
        sat_.addClause(clause);
    }
    return !cycles.empty();
}

/// Kahn's algorithm.
void MoveModel::sortEvents(const Successors& successors) {
    std::vector<int> awaited(events_.size());
    for (const std::vector<int>& later : successors) {
        std::ranges::for_each(later, [&awaited](int event) { ++awaited[event]; });
    }
    std::vector<int> ready;
    for (int event = 0; event < std::ssize(events_); ++event) {
        if (awaited[event] == 0 && sat_.isTrue(events_[event].used)) {
            ready.push_back(event);
        }
    }
    // The latest first, so that a knight goes on while it can.
    while (!ready.empty()) {
        const int event = ready.back();
        ready.pop_back();
        route_.push_back(events_[event].hop);
        std::ranges::copy_if(successors[event], std::back_inserter(ready),
                             [&awaited](int later) { return --awaited[later] == 0; });
    }
}

MoveModel::Outcome MoveModel::run(Budget& budget, std::size_t maxBytes) {
    while (!isTooLarge_ && bytes() <= maxBytes) {
        const std::optional<bool> hasModel = sat_.solve(budget);
        if (hasModel != true) {
            return hasModel ? Outcome::NoPlan : Outcome::Paused;
        }
        budget.spend(10 * events_.size());
        std::vector<int> vagueVertices;
        const Successors successors = readOrder(vagueVertices);
        if (forbidCycles(successors, budget)) {
            continue;
        }
        if (vagueVertices.empty()) {
            sortEvents(successors);
            return Outcome::Plan;
        }
        std::ranges::for_each(vagueVertices, [this](int vertex) { spellOutVisit(vertex); });
    }
    return Outcome::TooLarge;
}

} // namespace chessplan::swapping
