#pragma once

#include "core/puzzles/capture/blocking/group_search.hpp"
#include "core/puzzles/capture/findings.hpp"
#include "core/puzzles/capture/play/player.hpp"

#include <map>

namespace chessplan::capture {

/// What one look at a case showed, kept for its certificate. The first is at the whole region.
struct Examination {
    std::int64_t bound = 0;
    /// Who was searched. With no members, the bound is the relaxation's.
    Group group;
    /// The looks that follow: at the same case, or with the blocker moving and with it staying.
    std::vector<int> next;
    Instance::Piece blocker;
};

/// Branch and bound over what the pieces in the way do, on a board of any size. It can be resumed.
class BlockerSearch {
public:
    /// The routes are a solution of the relaxation that gave the findings' relaxed bound.
    BlockerSearch(const Instance& instance, const Routes& routes, Findings& findings);

    /// Finds better plans and raises the bound, until the findings are final or the budget runs out. They must have a
    /// plan.
    void advance(const std::function<void()>& heartbeat, Budget& budget);

private:
    /// Pieces are numbered as in the case's own instance, which lacks those that stay.
    struct Case {
        /// No legal plan of this case is shorter.
        std::int64_t bound = 0;
        std::vector<Instance::Piece> pieces;
        std::vector<int> stayingCells;
        Routes routes;
        /// No members until the relaxation has been tried.
        Group group{.radius = 2};
        /// The place of its next examination.
        int record = 0;
    };

    void add(Case added);
    void record(const Case& examined, std::span<Case> successors);
    /// These three give cases that hold all the case's plans that beat the findings, if the budget holds.
    std::vector<Case> examine(const Case& examined, Budget& budget);
    std::vector<Case> relax(const Instance& instance, const Problem& problem, Case examined, Budget& budget);
    Case searchPositions(const Instance& instance, const Problem& problem, Case examined, Budget& budget);
    Friction play(PlanBuilder builder, const Routes& routes, Budget& budget);
    std::vector<int> tryOut(const Instance& instance, const GroupPlan& plan, Budget& budget);
    void noteBlocker(const Instance& instance, int piece);

    const Instance& start_;
    Findings& findings_;
    std::shared_ptr<std::deque<Examination>> examinations_ = std::make_shared<std::deque<Examination>>(1);
    BlockingProof proof_{.examinations = examinations_};
    /// By bound, and then by the order in which they are to be examined.
    std::map<std::pair<std::int64_t, std::int64_t>, Case> cases_;
    std::int64_t addedCount_ = 0;
};

} // namespace chessplan::capture
