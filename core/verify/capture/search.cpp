// Some pieces, the members, move first and block only each other. One that leaves the zone is released and moves no
// more for now. Then those still in the zone stop, and the rest is a routing. Any plan can be put in that order. With
// all pieces and no zone, these are the true rules.
#include "core/verify/capture/routing.hpp"

#include <unordered_set>
#include <utility>

namespace chessplan::verify::capture {
namespace {

/// A word for each member, and then the place of each pawn that none has landed on.
using Position = std::u32string;
enum class State { Free, MustMove, Released };

struct Member {
    int square = 0;
    Item type = Item::Empty;
    State state = State::Free;

    static Member of(char32_t word) {
        return {static_cast<int>(word >> 8), static_cast<Item>(word >> 2 & 63), static_cast<State>(word & 3)};
    }
    [[nodiscard]] char32_t word() const { return square << 8 | static_cast<int>(type) << 2 | static_cast<int>(state); }
};

struct Search {
    Terrain& terrain;
    const Region& region;
    std::deque<Layer>& layers;
    const Json& proof;
    Claim& claim = terrain.claim;
    const bool isPlain = !proof.contains("members");
    const int pieceCount = static_cast<int>(region.pieces.size());
    const std::vector<int> members = isPlain ? upTo(pieceCount) : setIn(proof.at("members"), pieceCount);
    const int count = static_cast<int>(members.size());
    const Number radius = isPlain ? kNever : numberIn(proof.at("radius"), 0, kNever);
    /// The moves that are left at least, by position and by whether the members stop there.
    std::map<std::pair<Position, bool>, Number> known;

    [[nodiscard]] Position start() const {
        Position position;
        for (const int member : members) {
            const Piece& piece = region.pieces[member];
            position += Member{piece.square, piece.type, piece.idle > 0 ? State::MustMove : State::Free}.word();
        }
        std::ranges::copy(upTo(region.pawns.size()), std::back_inserter(position));
        return position;
    }
    /// Like pieces are interchangeable.
    [[nodiscard]] Position sorted(Position position) const {
        std::sort(position.begin(), position.begin() + count);
        return position;
    }

    [[nodiscard]] Routing routingAt(const Position& position, bool membersStop) const {
        claim.spend(region.pawns.size() + 20);
        std::vector<Piece> pieces = region.pieces;
        for (int place = 0; place < count; ++place) {
            const auto [square, type, state] = Member::of(position[place]);
            pieces[members[place]] = {square, type, state == State::MustMove, !membersStop || state == State::Released};
        }
        return {claim, layers, {position.begin() + count, position.end()}, std::move(pieces)};
    }

    void learn(const Json& listed) {
        Position position = start();
        for (int place = 0; place < count; ++place) {
            const Json& member = listed.at("members").at(place);
            const auto state = static_cast<State>(numberIn(member.at(1), 0, 2));
            position[place] = Member{claim.squareIn(member.at(0)), Member::of(position[place]).type, state}.word();
        }
        for (const int pawn : setIn(listed.at("taken"), static_cast<int>(region.pawns.size()))) {
            position.erase(position.find(pawn, count), 1);
        }
        const bool membersStop = listed.at("stop").get<bool>();
        const Number bound = numberIn(listed.at("bound"), 0, kNever);
        routingAt(position, membersStop).check(listed.at("routes"), bound);
        Number& best = known[{sorted(position), membersStop}];
        best = std::max(best, bound);
    }

    /// Each pawn takes a move, which needs no distances to see.
    [[nodiscard]] bool isBounded(const Position& position, bool membersStop, Number need) const {
        const auto found = known.empty() ? known.end() : known.find({position, membersStop});
        return std::ssize(position) - count >= need || (found != known.end() && found->second >= need) ||
               routingAt(position, membersStop).forestBound() >= need;
    }

    [[nodiscard]] bool isInZone(int square) const {
        return std::ranges::any_of(members, [&](int member) {
            const Step away = claim.size.square(square) - claim.size.square(region.pieces[member].square);
            return std::max(std::abs(away.files), std::abs(away.ranks)) <= radius;
        });
    }

    void forEachSuccessor(const Position& position, const auto& visit) {
        std::vector<std::pair<int, Member>> movers;
        for (int place = 0; place < count; ++place) {
            if (const Member member = Member::of(position[place]); member.state != State::Released) {
                movers.emplace_back(place, member);
                terrain.isWall[member.square] = 1;
            }
        }
        // Where the position has the pawn on this square, or else its end.
        const auto pawnOn = [&](int square) {
            const auto isThere = [&](char32_t pawn) { return region.pawns[pawn] == square; };
            return claim.at(square) == Item::Pawn ? std::find_if(position.begin() + count, position.end(), isThere)
                                                  : position.end();
        };
        // Unless all pieces are members, another may have captured the pawn by now.
        const auto stopsSlide = [&](int square) { return isPlain && pawnOn(square) != position.end(); };
        for (const auto& [place, mover] : movers) {
            for (const int to : terrain.movesFrom(mover.type, mover.square, stopsSlide)) {
                claim.spend(position.size());
                Position next = position;
                next[place] = Member{to, mover.type, isInZone(to) ? State::Free : State::Released}.word();
                visit(sorted(std::move(next.erase(pawnOn(to) - position.begin(), 1))));
            }
        }
        std::ranges::for_each(movers, [&](const auto& mover) { terrain.isWall[mover.second.square] = 0; });
    }
};

} // namespace

// Breadth first, so each position is met with its fewest moves.
void checkSearch(Terrain& terrain, const Region& region, std::deque<Layer>& layers, const Json& proof, Number need) {
    Search search{terrain, region, layers, proof};
    std::unordered_set<Position> seen{search.sorted(search.start())};
    std::vector<const Position*> level{&*seen.begin()};
    const std::size_t bytes = sizeof(char32_t) * seen.begin()->size() + 120;
    const auto holdOneMore = [&] { terrain.claim.hold((search.known.size() + seen.size() + 1) * bytes); };
    for (std::size_t next = 0; !search.isPlain && next < listIn(proof.at("positions")).size(); ++next) {
        holdOneMore();
        search.learn(proof.at("positions").at(next));
    }
    const auto mustMove = [](char32_t word) { return Member::of(word).state == State::MustMove; };
    terrain.claim.isSearching = true;
    for (Number moves = 0; moves < need && !level.empty(); ++moves) {
        for (const Position* position : std::exchange(level, {})) {
            if (search.isBounded(*position, false, need - moves)) {
                continue;
            }
            require(std::any_of(position->begin(), position->begin() + search.count, mustMove) ||
                        search.isBounded(*position, true, need - moves),
                    "its search leaves open a plan of fewer moves, which it meets after {}", moves);
            search.forEachSuccessor(*position, [&](Position next) {
                holdOneMore();
                if (const auto [found, isNew] = seen.insert(std::move(next)); isNew) {
                    level.push_back(&*found);
                }
            });
        }
    }
    terrain.claim.isSearching = false;
}

} // namespace chessplan::verify::capture
