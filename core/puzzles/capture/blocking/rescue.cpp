// Pawns block nobody and every move can be taken back, so whether a pawn can be captured depends neither on the other
// pawns nor on the moves made so far. Taking pieces off the board never hinders the rest. So each piece is tried
// alone, and then together with those that its plans run into, until a plan is legal or that group has none.
#include "core/puzzles/capture/blocking/rescue.hpp"

#include "core/puzzles/capture/blocking/group_search.hpp"
#include "core/puzzles/capture/play/player.hpp"
#include "core/puzzles/capture/terrain/measure.hpp"

#include <numeric>
#include <queue>
#include <ranges>
#include <utility>

namespace chessplan::capture {
namespace {

class Rescue {
public:
    Rescue(PlanBuilder& builder, int pawn, Budget& budget)
        : builder_(builder), instance_(builder.instance()), budget_(budget), isRuledOut_(builder.pieceCount()) {
        instance_.pawns = {pawn};
    }

    std::optional<Blockade> run() {
        Blockade blockade{.pawn = builder_.grid().squareOf(instance_.pawns[0])};
        addAttempts();
        while (!attempts_.empty() && budget_.spend()) {
            Attempt attempt = attempts_.top();
            attempts_.pop();
            if (isRuledOut_[attempt.group[0]]) {
                continue;
            }
            const std::uint64_t before = budget_.spent();
            const GroupPlan plan = searchAlone(attempt.group);
            if (!budget_.spend()) {
                break;
            }
            if (!plan.isFound) {
                ++blockade.proof.cases;
                blockade.proof.positions += plan.positions;
                std::vector<Square>& group = blockade.groups.emplace_back();
                for (const int piece : attempt.group) {
                    group.push_back(builder_.grid().squareOf(builder_.instance().pieces[piece].cell));
                    if (!std::exchange(isRuledOut_[piece], 1)) {
                        blockade.proof.pieces.push_back(group.back());
                    }
                }
            } else if (const int obstacle = obstacleTo(plan, attempt.group); obstacle != PlanBuilder::kNobody) {
                attempt.group.push_back(obstacle);
                attempt.effort += budget_.spent() - before;
                attempts_.push(std::move(attempt));
            } else {
                for (const auto [member, to] : plan.opening) {
                    builder_.move(attempt.group[member], to);
                }
                return std::nullopt;
            }
        }
        return budget_.spend() ? std::optional(blockade) : std::nullopt;
    }

private:
    struct Attempt {
        std::uint64_t effort = 0;
        /// The piece being tried comes first.
        std::vector<int> group;

        bool operator<(const Attempt& other) const { return effort > other.effort; }
    };

    void addAttempts() {
        for (const Item type : builder_.instance().types()) {
            GridBfs& bfs = builder_.bfs();
            bfs.start(type, instance_.pawns[0]);
            while (bfs.grow(budget_)) {
                for (const int cell : bfs.ring()) {
                    if (const int piece = builder_.occupantOf(cell);
                        piece != PlanBuilder::kNobody && builder_.typeOf(piece) == type) {
                        // Far pieces wait until the near ones have had some work spent on them.
                        attempts_.push({std::uint64_t{10'000} * bfs.radius(), {piece}});
                    }
                }
            }
        }
    }

    GroupPlan searchAlone(const std::vector<int>& pieces) {
        instance_.pieces.clear();
        for (const int piece : pieces) {
            instance_.pieces.push_back({builder_.typeOf(piece), builder_.cellOf(piece)});
        }
        Group all{.members = std::vector<int>(pieces.size())};
        std::iota(all.members.begin(), all.members.end(), 0);
        const std::optional<Problem> problem = measure(instance_, Accuracy::Exact, budget_);
        return problem ? searchGroup(instance_, *problem, {}, all, kEndless, budget_) : GroupPlan{};
    }

    /// The last piece outside the group that the plan lands on: the nearer the pawn, the likelier to matter.
    [[nodiscard]] int obstacleTo(const GroupPlan& plan, const std::vector<int>& group) const {
        for (const GroupPlan::Step step : std::views::reverse(plan.opening)) {
            const int occupant = builder_.occupantOf(step.to);
            if (occupant != PlanBuilder::kNobody && std::ranges::find(group, occupant) == group.end()) {
                return occupant;
            }
        }
        return PlanBuilder::kNobody;
    }

    PlanBuilder& builder_;
    /// The one pawn, and the pieces being tried.
    Instance instance_;
    Budget& budget_;
    std::priority_queue<Attempt> attempts_;
    std::vector<char> isRuledOut_;
};

} // namespace

std::optional<Blockade> finishSomehow(PlanBuilder& builder, Budget& budget) {
    for (const int pawn : builder.instance().pawns) {
        if (builder.hasPawn(pawn) && budget.spend()) {
            captureGreedily(builder, budget);
        }
        if (builder.hasPawn(pawn) && budget.spend()) {
            if (std::optional<Blockade> blockade = Rescue(builder, pawn, budget).run()) {
                return blockade;
            }
        }
    }
    return std::nullopt;
}

} // namespace chessplan::capture
