// Some pieces, the members, move first and block only each other. One that leaves the zone is released and moves no
// more for now. Then those still in the zone stop, and the rest is a routing. Any plan can be put in that order. With
// all pieces and no zone, these are the true rules.
#include "core/verify/capture/routing.hpp"

#include <numeric>
#include <unordered_set>
#include <utility>

namespace chessplan::verify::capture {
namespace {

enum class State { Free, MustMove, Released };

/// A word for each member, sorted since like pieces are interchangeable, and then a bit for each pawn landed on.
using Position = std::u32string;

struct Member {
    int square = 0;
    int layer = 0;
    State state = State::Free;

    static Member of(char32_t word) {
        return {static_cast<int>(word >> 6), static_cast<int>(word >> 2 & 15), static_cast<State>(word & 3)};
    }
    [[nodiscard]] char32_t word() const { return square << 6 | layer << 2 | static_cast<int>(state); }
};

class Search {
public:
    Search(Terrain& terrain, const Region& region, Distances& distances, const Json& proof)
        : terrain_(terrain), claim_(terrain.claim), region_(region), distances_(distances),
          isPlain_(!proof.contains("members")), members_(region.pieces.size()) {
        std::iota(members_.begin(), members_.end(), 0);
        if (!isPlain_) {
            members_ = setIn(proof.at("members"), static_cast<int>(region.pieces.size()));
            radius_ = numberIn(proof.at("radius"), 0, kNever);
            std::ranges::for_each(listIn(proof.at("positions")), [&](const Json& listed) { learn(listed); });
        }
        for (int number = 0; const int pawn : region.pawns) {
            pawnNumbers_[pawn] = number++;
        }
    }

    // Breadth first, so each position is met with its fewest moves.
    void run(Number need) {
        Position start = blank();
        std::ranges::transform(members_, start.begin(), [&](int member) {
            const Piece& piece = region_.pieces[member];
            return Member{piece.square, piece.layer, piece.idle > 0 ? State::MustMove : State::Free}.word();
        });
        std::unordered_set<Position> seen{sorted(start)};
        std::vector<const Position*> level{&*seen.begin()};
        claim_.isSearching = true;
        for (Number moves = 0; moves < need && !level.empty(); ++moves) {
            for (const Position* position : std::exchange(level, {})) {
                claim_.hold(seen.size() * (sizeof(char32_t) * start.size() + 120));
                if (isBounded(*position, false, need - moves)) {
                    continue;
                }
                require(std::ranges::count(membersIn(*position), State::MustMove, stateOf) > 0 ||
                            isBounded(*position, true, need - moves),
                        "its search leaves open a plan of fewer moves, which it meets after {}", moves);
                forEachSuccessor(*position, [&](const Position& next) {
                    if (const auto [found, isNew] = seen.insert(next); isNew) {
                        level.push_back(&*found);
                    }
                });
            }
        }
        claim_.isSearching = false;
    }

private:
    static State stateOf(char32_t word) { return Member::of(word).state; }
    [[nodiscard]] Position blank() const { return Position(members_.size() + region_.pawns.size() / 32 + 1, 0); }
    [[nodiscard]] std::u32string_view membersIn(const Position& position) const {
        return {position.data(), members_.size()};
    }
    [[nodiscard]] Position sorted(Position position) const {
        std::sort(position.begin(), position.begin() + std::ssize(members_));
        return position;
    }
    [[nodiscard]] bool isLeft(const Position& position, int pawn) const {
        return (position[members_.size() + pawn / 32] >> pawn % 32 & 1) == 0;
    }
    void take(Position& position, int pawn) const { position[members_.size() + pawn / 32] |= 1U << pawn % 32; }

    [[nodiscard]] Routing routingAt(const Position& position, bool membersStop) const {
        std::vector<int> pawnsLeft(region_.pawns.size());
        std::iota(pawnsLeft.begin(), pawnsLeft.end(), 0);
        std::erase_if(pawnsLeft, [&](int pawn) { return !isLeft(position, pawn); });
        std::vector<Routing::Start> starts(region_.pieces.size());
        for (std::size_t piece = 0; piece < starts.size() && !isPlain_; ++piece) {
            const auto [square, layer, idle] = region_.pieces[piece];
            starts[piece] = {layer, idle, &distances_.from(layer, square)};
        }
        for (std::size_t place = 0; place < members_.size(); ++place) {
            const auto [square, layer, state] = Member::of(position[place]);
            starts[members_[place]] = {layer, state == State::MustMove ? 1 : 0,
                                       membersStop && state != State::Released ? nullptr
                                                                               : &distances_.from(layer, square)};
        }
        claim_.spend(region_.pawns.size() + 20);
        return {claim_, distances_, std::move(pawnsLeft), std::move(starts)};
    }

    void learn(const Json& listed) {
        Position position = blank();
        for (std::size_t place = 0; place < members_.size(); ++place) {
            const Json& member = listed.at("members").at(place);
            position[place] = Member{claim_.squareIn(member.at(0)), region_.pieces[members_[place]].layer,
                                     static_cast<State>(numberIn(member.at(1), 0, 2))}
                                  .word();
        }
        for (const int pawn : setIn(listed.at("taken"), static_cast<int>(region_.pawns.size()))) {
            take(position, pawn);
        }
        const bool membersStop = listed.at("stop").get<bool>();
        const Number bound = numberIn(listed.at("bound"), 0, kNever);
        routingAt(position, membersStop).check(listed.at("routes"), bound);
        claim_.hold(known_.size() * (sizeof(char32_t) * position.size() + 120));
        Number& known = known_[{sorted(position), membersStop}];
        known = std::max(known, bound);
    }

    [[nodiscard]] bool isBounded(const Position& position, bool membersStop, Number need) const {
        const auto found = known_.empty() ? known_.end() : known_.find({position, membersStop});
        return (found != known_.end() && found->second >= need) ||
               routingAt(position, membersStop).forestBound() >= need;
    }

    [[nodiscard]] bool isInZone(int square) const {
        return std::ranges::any_of(members_, [&](int member) {
            const Step away = claim_.size.square(square) - claim_.size.square(region_.pieces[member].square);
            return std::max(std::abs(away.files), std::abs(away.ranks)) <= radius_;
        });
    }

    void forEachSuccessor(const Position& position, const auto& visit) {
        const auto block = [&](bool isWall) {
            for (const char32_t word : membersIn(position)) {
                if (stateOf(word) != State::Released) {
                    terrain_.isWall[Member::of(word).square] = isWall ? 1 : 0;
                }
            }
        };
        const auto pawnAt = [&](int square) {
            const auto found = claim_.at(square) == Item::Pawn ? pawnNumbers_.find(square) : pawnNumbers_.end();
            return found != pawnNumbers_.end() && isLeft(position, found->second) ? found->second : -1;
        };
        // Otherwise another piece may have captured the pawn by now.
        const auto stopsSlide = [&](int square) { return isPlain_ && pawnAt(square) >= 0; };
        block(true);
        for (std::size_t place = 0; place < members_.size(); ++place) {
            const Member member = Member::of(position[place]);
            if (member.state == State::Released) {
                continue;
            }
            terrain_.forEachMove(region_.types[member.layer], member.square, stopsSlide, [&](int to) {
                claim_.spend(position.size());
                Position next = position;
                next[place] = Member{to, member.layer, isInZone(to) ? State::Free : State::Released}.word();
                if (pawnAt(to) >= 0) {
                    take(next, pawnAt(to));
                }
                visit(sorted(std::move(next)));
            });
        }
        block(false);
    }

    Terrain& terrain_;
    Claim& claim_;
    const Region& region_;
    Distances& distances_;
    bool isPlain_;
    std::vector<int> members_;
    Number radius_ = kNever;
    std::map<int, int> pawnNumbers_;
    /// The moves that are left at least, by position and by whether the members stop there.
    std::map<std::pair<Position, bool>, Number> known_;
};

} // namespace

void checkSearch(Terrain& terrain, const Region& region, Distances& distances, const Json& proof, Number need) {
    Search(terrain, region, distances, proof).run(need);
}

} // namespace chessplan::verify::capture
