#include "core/puzzles/capture/play/player.hpp"

#include "core/puzzles/capture/play/router.hpp"

namespace chessplan::capture {
namespace {

constexpr int kNobody = PlanBuilder::kNobody;

class Player {
public:
    Player(PlanBuilder& builder, Budget& budget)
        : builder_(builder), budget_(budget), walks_(builder.pieceCount()), triesLeft_(8 + 4 * builder.pawnsLeft()) {}

    Friction play(const Routes& routes) {
        if (chooseWalks(routes)) {
            while (builder_.pawnsLeft() > 0 && budget_.spend(busy_.size()) && (playFreeWalks() || easeJam())) {
                std::erase_if(busy_, [&](int piece) { return isIdle(piece); });
            }
        }
        if (builder_.pawnsLeft() > 0) {
            for (const int piece : busy_) {
                if (const int blocker = blockerOf(piece); blocker != kNobody) {
                    noteFriction(piece, blocker);
                }
            }
        }
        return std::move(friction_);
    }

private:
    bool chooseWalks(const Routes& routes) {
        // A piece with a route will leave by itself, and one that must move has been paid for.
        std::vector<int> tolls(routes.size());
        for (int piece = 0; piece < builder_.pieceCount(); ++piece) {
            tolls[piece] = !routes[piece].empty() ? 1 : builder_.instance().pieces[piece].mustMove() ? 16 : 256;
        }
        Router router(builder_, std::move(tolls));
        for (int piece = 0; piece < builder_.pieceCount(); ++piece) {
            if (routes[piece].empty()) {
                continue;
            }
            std::vector<int>& walk = walks_[piece];
            walk.reserve(4 * routes[piece].size());
            for (const int pawn : routes[piece]) {
                const int from = walk.empty() ? builder_.cellOf(piece) : walk.back();
                if (!router.appendWay(piece, from, builder_.instance().pawns[pawn], walk, budget_)) {
                    return false;
                }
            }
            std::ranges::reverse(walk);
            busy_.push_back(piece);
        }
        return true;
    }

    /// Drops the end of a walk that no longer leads to a pawn.
    bool isIdle(int piece) {
        std::vector<int>& walk = walks_[piece];
        walk.erase(walk.begin(), std::ranges::find_if(walk, [&](int cell) { return builder_.hasPawn(cell); }));
        return walk.empty();
    }

    [[nodiscard]] int blockerOf(int piece) const {
        for (auto cell = walks_[piece].rbegin(); cell != walks_[piece].rend(); ++cell) {
            if (const int occupant = builder_.occupantOf(*cell); occupant != kNobody && occupant != piece) {
                return occupant;
            }
        }
        return kNobody;
    }

    bool step(int piece) {
        if (isIdle(piece) || builder_.occupantOf(walks_[piece].back()) != kNobody) {
            return false;
        }
        builder_.move(piece, walks_[piece].back());
        walks_[piece].pop_back();
        return true;
    }

    bool advance(int piece) {
        const bool moves = step(piece);
        while (step(piece)) {
        }
        return moves;
    }

    bool playFreeWalks() {
        bool hasMoved = false;
        for (const int piece : busy_) {
            budget_.spend(walks_[piece].size());
            hasMoved = (!isIdle(piece) && blockerOf(piece) == kNobody && advance(piece)) || hasMoved;
        }
        return hasMoved;
    }

    // Every busy piece has a blocker.
    bool easeJam() {
        for (const int piece : busy_) {
            if (const int blocker = blockerOf(piece); blocker != kNobody && !isIdle(blocker) && advance(blocker)) {
                return true;
            }
        }
        if (--triesLeft_ < 0) {
            return false;
        }
        // By index, since a piece that takes over a walk joins the list.
        for (std::size_t place = 0; place < busy_.size() && budget_.spend(); ++place) {
            const int piece = busy_[place];
            const int blocker = blockerOf(piece);
            if (blocker == kNobody) {
                continue;
            }
            if (builder_.typeOf(blocker) == builder_.typeOf(piece)) {
                tradeWalks(piece, blocker);
                return true;
            }
            if (isIdle(blocker) ? getPast(piece, blocker) : advance(piece)) {
                return true;
            }
        }
        return false;
    }

    /// Like pieces are interchangeable: the one in front goes on, and the other does its job, at no extra cost.
    void tradeWalks(int piece, int blocker) {
        std::vector<int>& walk = walks_[piece];
        const auto meeting = std::ranges::find(walk.rbegin(), walk.rend(), builder_.cellOf(blocker)).base() - 1;
        std::vector<int> onward(walk.begin(), meeting);
        walks_[blocker].insert(walks_[blocker].end(), meeting, walk.end());
        walk = std::move(walks_[blocker]);
        walks_[blocker] = std::move(onward);
        if (std::ranges::find(busy_, blocker) == busy_.end()) {
            busy_.push_back(blocker);
        }
    }

    /// The blocker steps off all walks if it can, perhaps behind the piece once that has come closer.
    bool getPast(int piece, int blocker) {
        noteFriction(piece, blocker);
        do {
            if (stepAside(blocker, 0, true)) {
                return true;
            }
        } while (budget_.spend() && step(piece));
        constexpr int kMostPushed = 3;
        for (int pushed = 1; pushed <= kMostPushed; ++pushed) {
            if (stepAside(blocker, pushed, true)) {
                return true;
            }
        }
        return stepAside(blocker, 0, false) || stepAside(blocker, kMostPushed, false);
    }

    bool isOnAWalk(int cell) {
        return std::ranges::any_of(busy_, [&](int piece) {
            budget_.spend(walks_[piece].size() / 4);
            return std::ranges::find(walks_[piece], cell) != walks_[piece].end();
        });
    }

    /// Moves an idle piece, if need be after up to `pushed` others have made room.
    bool stepAside(int piece, int pushed, bool avoidsWalks) {
        pushing_.push_back(piece);
        const bool hasMoved = std::ranges::any_of(builder_.grid().offsetsOf(builder_.typeOf(piece)), [&](int offset) {
            const int cell = builder_.cellOf(piece) + offset;
            if (builder_.grid().isWall(cell) || !budget_.spend() || (avoidsWalks && isOnAWalk(cell))) {
                return false;
            }
            if (const int other = builder_.occupantOf(cell); other != kNobody) {
                if (pushed == 0 || !isIdle(other) || std::ranges::find(pushing_, other) != pushing_.end()) {
                    return false;
                }
                if (pushing_.size() == 1) {
                    noteFriction(piece, other);
                }
                if (!stepAside(other, pushed - 1, avoidsWalks)) {
                    return false;
                }
                noteFriction(piece, other);
            }
            builder_.move(piece, cell);
            return true;
        });
        pushing_.pop_back();
        return hasMoved;
    }

    void noteFriction(int piece, int blocker) {
        friction_.involved.insert(friction_.involved.end(), {piece, blocker});
        const Instance::Piece& start = builder_.instance().pieces[blocker];
        if (isIdle(blocker) && !start.mustMove() && start.cell == builder_.cellOf(blocker)) {
            friction_.idleBlockers.push_back(blocker);
        }
    }

    PlanBuilder& builder_;
    Budget& budget_;
    /// By piece: the cells still to visit, the next one last.
    std::vector<std::vector<int>> walks_;
    std::vector<int> busy_;
    std::vector<int> pushing_;
    int triesLeft_;
    Friction friction_;
};

} // namespace

Friction playRoutes(PlanBuilder& builder, const Routes& routes, Budget& budget) {
    return Player(builder, budget).play(routes);
}

} // namespace chessplan::capture
