// Pawns block nobody and every move can be taken back, so whether a pawn can be captured depends neither on the other
// pawns nor on the moves made so far. Taking pieces off the board never hinders the rest. So each piece is tried
// alone, and then together with those that its plans run into, until a plan is legal or that group has none.
#include "core/puzzles/capture/blocking/rescue.hpp"

#include "core/puzzles/capture/blocking/group_search.hpp"
#include "core/puzzles/capture/play/greedy.hpp"
#include "core/puzzles/capture/terrain/measure.hpp"

#include <numeric>
#include <queue>
#include <ranges>
#include <utility>

namespace chessplan::capture {
namespace {

class Rescue {
public:
    Rescue(Stage& stage, int pawn, Budget& budget)
        : stage_(stage), scene_(stage.scene()), budget_(budget), isRuledOut_(stage.pieceCount()) {
        scene_.pawns = {pawn};
    }

    std::optional<Blockade> run() {
        Blockade blockade{.pawn = stage_.grid().squareOf(scene_.pawns[0])};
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
                for (const int piece : attempt.group) {
                    if (!std::exchange(isRuledOut_[piece], 1)) {
                        blockade.proof.pieces.push_back(stage_.grid().squareOf(stage_.scene().pieces[piece].cell));
                    }
                }
            } else if (const int obstacle = obstacleTo(plan, attempt.group); obstacle != Stage::kNobody) {
                attempt.group.push_back(obstacle);
                attempt.effort += budget_.spent() - before;
                attempts_.push(std::move(attempt));
            } else {
                for (const auto [member, to] : plan.opening) {
                    stage_.move(attempt.group[member], to);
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
        for (const Item type : {Item::King, Item::Knight}) {
            Flood& flood = stage_.flood();
            flood.start(type, scene_.pawns[0]);
            while (flood.grow(budget_)) {
                for (const int cell : flood.ring()) {
                    if (const int piece = stage_.occupantOf(cell);
                        piece != Stage::kNobody && stage_.typeOf(piece) == type) {
                        // Far pieces wait until the near ones have had some work spent on them.
                        attempts_.push({std::uint64_t{10'000} * flood.radius(), {piece}});
                    }
                }
            }
        }
    }

    GroupPlan searchAlone(const std::vector<int>& pieces) {
        scene_.pieces.clear();
        for (const int piece : pieces) {
            scene_.pieces.push_back({stage_.typeOf(piece), stage_.cellOf(piece)});
        }
        Group all{.members = std::vector<int>(pieces.size())};
        std::iota(all.members.begin(), all.members.end(), 0);
        const std::optional<Problem> problem = measure(scene_, Accuracy::Exact, budget_);
        return problem ? searchGroup(scene_, *problem, {}, all, kEndless, budget_) : GroupPlan{};
    }

    /// The last piece outside the group that the plan lands on: the nearer the pawn, the likelier to matter.
    [[nodiscard]] int obstacleTo(const GroupPlan& plan, const std::vector<int>& group) const {
        for (const GroupPlan::Step step : std::views::reverse(plan.opening)) {
            const int occupant = stage_.occupantOf(step.to);
            if (occupant != Stage::kNobody && std::ranges::find(group, occupant) == group.end()) {
                return occupant;
            }
        }
        return Stage::kNobody;
    }

    Stage& stage_;
    /// The one pawn, and the pieces being tried.
    Scene scene_;
    Budget& budget_;
    std::priority_queue<Attempt> attempts_;
    std::vector<char> isRuledOut_;
};

} // namespace

std::optional<Blockade> finishSomehow(Stage& stage, Budget& budget) {
    for (const int pawn : stage.scene().pawns) {
        if (stage.hasPawn(pawn) && budget.spend()) {
            captureGreedily(stage, budget);
        }
        if (stage.hasPawn(pawn) && budget.spend()) {
            if (std::optional<Blockade> blockade = Rescue(stage, pawn, budget).run()) {
                return blockade;
            }
        }
    }
    return std::nullopt;
}

} // namespace chessplan::capture
