// Splits the board into regions whose bounds add up, and each region into cases by what the pieces in the way do.
#include "core/verify/capture/routing.hpp"

#include <set>
#include <utility>

namespace chessplan::verify {
namespace capture {
namespace {

/// Lets the others move for free, with only the blocker in their way. Some pawn must stay out of their reach until the
/// blocker has made its idle moves.
void checkMakingWay(Terrain& terrain, const Region& region, const Piece& blocker) {
    const Claim& claim = terrain.claim;
    std::set<int> unreached(region.pawns.begin(), region.pawns.end());
    // By the blocker's square after this many moves, and by type: where another piece may be.
    std::map<int, std::map<Item, Squares>> level{{blocker.square, region.piecesByType()}};
    for (int moves = 0; moves < blocker.idle; ++moves) {
        std::size_t bytes = 0;
        for (auto& [square, others] : std::exchange(level, {})) {
            for (auto& [type, starts] : others) {
                std::erase(starts, square);
                terrain.isWall[square] = 1;
                const Squares& reached = terrain.spread(type, starts);
                terrain.isWall[square] = 0;
                std::ranges::for_each(reached, [&](int there) { unreached.erase(there); });
                for (const int to : terrain.movesFrom(blocker.type, square)) {
                    claim.spend(reached.size());
                    claim.hold(bytes += 4 * sizeof(int) * reached.size() + 400);
                    Squares& next = level[to][type];
                    next.insert(next.end(), reached.begin(), reached.end());
                }
            }
        }
        require(!unreached.empty(), "the piece on {} can make way in {} moves", claim.name(blocker.square), moves);
    }
}

void checkLeaf(Terrain& terrain, const Region& region, const Json& leaf, Number need) {
    std::deque<Layer> layers;
    for (const auto& [type, pieces] : region.piecesByType()) {
        const Number nearby = numberIn(leaf.at("nearby").at(layers.size()), 0, kNever);
        layers.emplace_back(terrain, type, pieces, region.pawns, nearby);
    }
    if (!leaf.contains("routes")) {
        return checkSearch(terrain, region, layers, leaf, need);
    }
    Routing(terrain.claim, layers, upTo(region.pawns.size()), region.pieces).check(leaf.at("routes"), need);
}

/// A piece either stays for good, and is a wall, or it moves.
void checkCases(Terrain& terrain, const Region& whole, const Json::array_t& steps, Number need) {
    const Claim& claim = terrain.claim;
    std::vector<std::pair<Region, Squares>> open{{whole, {}}};
    for (const Json& step : steps) {
        require(!open.empty(), "it has a step after its last case");
        claim.spend(whole.pieces.size() + whole.pawns.size() + 1);
        claim.hold(open.size() * (20 * (whole.pieces.size() + whole.pawns.size()) + 200));
        auto [region, staying] = std::move(open.back());
        open.pop_back();
        std::ranges::for_each(staying, [&](int square) { terrain.isWall[square] = 1; });
        if (step.contains("split")) {
            const int square = claim.squareIn(step.at("split"));
            const auto blocker = std::ranges::find(region.pieces, square, &Piece::square);
            require(blocker != region.pieces.end(), "it has no piece on {} to split on", claim.name(square));
            blocker->idle = static_cast<int>(numberIn(step.at("idle"), 1, kMaxSide));
            if (blocker->idle > 1) {
                checkMakingWay(terrain, region, *blocker);
            }
            open.emplace_back(region, staying);
            region.pieces.erase(blocker);
            open.emplace_back(region, staying).second.push_back(square);
        } else {
            checkLeaf(terrain, region, step, need);
        }
        std::ranges::for_each(staying, [&](int square) { terrain.isWall[square] = 0; });
    }
    require(open.empty(), "it leaves a case open");
}

/// Adds its squares to those that are `claimed`.
Region regionIn(const Terrain& terrain, const Json& part, bool mayShare, std::set<int>& claimed) {
    const Claim& claim = terrain.claim;
    Region region{.pawns = claim.squaresIn(part.at("pawns"))};
    for (const int square : claim.squaresIn(part.at("pieces"))) {
        require(isPiece(claim.at(square)) && !terrain.isWall[square], "no free piece stands on {}", claim.name(square));
        require(claimed.insert(square).second || mayShare, "{} is in two regions", claim.name(square));
        region.pieces.push_back({square, claim.at(square)});
    }
    for (const int square : region.pawns) {
        require(claim.at(square) == Item::Pawn, "no pawn stands on {}", claim.name(square));
        require(claimed.insert(square).second || mayShare, "{} is in two regions", claim.name(square));
    }
    return region;
}

/// Of the pawns that are `claimed`, the region's pieces get only to its own.
void checkApart(Terrain& terrain, const Region& region, const std::set<int>& claimed) {
    const std::set<int> own(region.pawns.begin(), region.pawns.end());
    for (const auto& [type, pieces] : region.piecesByType()) {
        for (const int square : terrain.spread(type, pieces)) {
            if (terrain.claim.at(square) == Item::Pawn && claimed.contains(square)) {
                require(own.contains(square), "it overlooks a piece that can get to {}", terrain.claim.name(square));
            }
        }
    }
}

} // namespace
} // namespace capture

void checkCapture(Claim& claim, const Json& proof) {
    using namespace capture;
    if (claim.bound <= claim.board.count(Item::Pawn)) {
        return; // A move captures at most one pawn.
    }
    Terrain terrain(claim);
    const Squares stuck = claim.squaresIn(proof.at("stuck"));
    std::ranges::for_each(stuck, [&](int square) { terrain.isWall[square] = 1; });
    for (const int square : stuck) { // None of them can be the first to move.
        require(isPiece(claim.at(square)), "no piece stands on {}", claim.name(square));
        require(terrain.movesFrom(claim.at(square), square).empty(), "the piece on {} is not stuck",
                claim.name(square));
    }
    // Groups that fail alone to get to one pawn fail together too, so they may share it, and pieces.
    const bool mayShare = claim.status == Status::Impossible;
    std::vector<Region> regions;
    std::set<int> claimed;
    Number sum = 0;
    for (const Json& part : listIn(proof.at("regions"))) {
        const Region& region = regions.emplace_back(regionIn(terrain, part, mayShare, claimed));
        const Number bound = numberIn(part.at("bound"), 0, kNever);
        require(!mayShare || (bound == kNever && region.pawns.size() == 1 && region.pawns == regions[0].pawns),
                "its groups do not all fail to get to one pawn");
        if (bound > std::ssize(region.pawns)) {
            checkCases(terrain, region, listIn(part.at("cases")), bound);
        }
        sum = std::min(sum + bound, kNever);
    }
    require(sum >= claim.bound, "its regions need only {} moves", sum);
    Region& rest = regions.emplace_back();
    for (int square = 0; square < claim.size.area(); ++square) {
        if (isPiece(claim.at(square)) && !terrain.isWall[square] && !claimed.contains(square)) {
            rest.pieces.push_back({square, claim.at(square)});
        }
    }
    std::ranges::for_each(regions, [&](const Region& region) { checkApart(terrain, region, claimed); });
}

} // namespace chessplan::verify
