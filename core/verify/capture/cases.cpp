// Splits the board into regions whose bounds add up, and each region into cases by what the pieces in the way do.
#include "core/verify/capture/routing.hpp"

#include <numeric>
#include <set>
#include <utility>

namespace chessplan::verify::capture {
namespace {

/// If all their moves lead to walls or to each other, none can be the first to move.
void wallInStuckPieces(Terrain& terrain, const Squares& stuck) {
    const Claim& claim = terrain.claim;
    for (const int square : stuck) {
        require(isPiece(claim.at(square)), "no piece stands on {}", claim.name(square));
        terrain.isWall[square] = 1;
    }
    for (const int square : stuck) {
        terrain.forEachMove(claim.at(square), square,
                            [&](int /*to*/) { require(false, "the piece on {} is not stuck", claim.name(square)); });
    }
}

void numberLayers(const Claim& claim, Region& region) {
    const auto typeOf = [&](const Piece& piece) { return claim.at(piece.square); };
    region.types =
        claim.board.pieceSet().where([&](Item type) { return std::ranges::count(region.pieces, type, typeOf) > 0; });
    for (Piece& piece : region.pieces) {
        piece.layer = static_cast<int>(std::ranges::find(region.types, typeOf(piece)) - region.types.begin());
    }
}

Region regionOf(const Terrain& terrain, const Squares& pieces, const Squares& pawns) {
    const Claim& claim = terrain.claim;
    Region region{.pawns = pawns};
    for (const int square : pieces) {
        require(isPiece(claim.at(square)) && !terrain.isWall[square], "no free piece stands on {}", claim.name(square));
        region.pieces.push_back({square});
    }
    for (const int square : pawns) {
        require(claim.at(square) == Item::Pawn, "no pawn stands on {}", claim.name(square));
    }
    numberLayers(claim, region);
    return region;
}

/// By layer, but for one piece.
std::vector<Squares> squaresOf(const Region& region, int except = -1) {
    std::vector<Squares> squares(region.types.size());
    for (const Piece& piece : region.pieces) {
        if (piece.square != except) {
            squares[piece.layer].push_back(piece.square);
        }
    }
    return squares;
}

/// Of the pawns that are `claimed`, the region's pieces get only to its own.
void checkApart(Terrain& terrain, const Region& region, const std::set<int>& claimed) {
    const std::set<int> own(region.pawns.begin(), region.pawns.end());
    for (int layer = 0; const Squares& starts : squaresOf(region)) {
        for (const int square : terrain.spread(region.types[layer++], starts)) {
            if (terrain.claim.at(square) == Item::Pawn && claimed.contains(square)) {
                require(own.contains(square), "it overlooks a piece that can get to {}", terrain.claim.name(square));
            }
        }
    }
}

/// Lets the others move for free, with only the blocker in their way. Some pawn must stay out of their reach until the
/// blocker has made its idle moves.
void checkMakingWay(Terrain& terrain, const Region& region, const Piece& blocker) {
    std::set<int> unreached(region.pawns.begin(), region.pawns.end());
    // By the blocker's square after this many moves, and by layer: where another piece may be.
    std::map<int, std::vector<Squares>> level{{blocker.square, squaresOf(region, blocker.square)}};
    for (int moves = 0; moves < blocker.idle && !level.empty(); ++moves) {
        std::size_t bytes = 0;
        for (auto& [square, others] : std::exchange(level, {})) {
            for (std::size_t layer = 0; layer < others.size(); ++layer) {
                std::erase(others[layer], square);
                terrain.isWall[square] = 1;
                const Squares& reached = terrain.spread(region.types[layer], others[layer]);
                terrain.isWall[square] = 0;
                std::ranges::for_each(reached, [&](int there) { unreached.erase(there); });
                terrain.forEachMove(region.types[blocker.layer], square, [&, count = others.size()](int to) {
                    terrain.claim.hold(bytes += 4 * sizeof(int) * reached.size() + 100);
                    Squares& next = level.try_emplace(to, count).first->second[layer];
                    next.insert(next.end(), reached.begin(), reached.end());
                });
            }
        }
        require(!unreached.empty(), "the piece on {} can make way in {} moves", terrain.claim.name(blocker.square),
                moves);
    }
}

void checkLeaf(Terrain& terrain, const Region& region, const Json& leaf, Number need) {
    Distances distances(terrain, region, leaf.at("nearby"));
    if (!leaf.contains("routes")) {
        return checkSearch(terrain, region, distances, leaf, need);
    }
    std::vector<int> pawns(region.pawns.size());
    std::iota(pawns.begin(), pawns.end(), 0);
    std::vector<Routing::Start> starts(region.pieces.size());
    std::ranges::transform(region.pieces, starts.begin(), [&](const Piece& piece) {
        return Routing::Start{piece.layer, piece.idle, &distances.from(piece.layer, piece.square)};
    });
    Routing(terrain.claim, distances, std::move(pawns), std::move(starts)).check(leaf.at("routes"), need);
}

/// A piece either stays for good, and is a wall, or it moves.
void checkCases(Terrain& terrain, const Region& whole, const Json::array_t& steps, Number need) {
    std::vector<std::pair<Region, Squares>> open{{whole, {}}};
    for (const Json& step : steps) {
        require(!open.empty(), "it has a step after its last case");
        terrain.claim.spend(whole.pieces.size() + whole.pawns.size() + 1);
        terrain.claim.hold(open.size() * (16 * (whole.pieces.size() + whole.pawns.size()) + 200));
        auto [region, staying] = std::move(open.back());
        open.pop_back();
        std::ranges::for_each(staying, [&](int square) { terrain.isWall[square] = 1; });
        if (step.contains("split")) {
            const int square = terrain.claim.squareIn(step.at("split"));
            const auto blocker = std::ranges::find(region.pieces, square, &Piece::square);
            require(blocker != region.pieces.end(), "it has no piece on {} to split on", terrain.claim.name(square));
            blocker->idle = static_cast<int>(numberIn(step.at("idle"), 1, kMaxSide));
            if (blocker->idle > 1) {
                checkMakingWay(terrain, region, *blocker);
            }
            open.emplace_back(region, staying);
            region.pieces.erase(blocker);
            numberLayers(terrain.claim, region);
            open.emplace_back(region, staying).second.push_back(square);
        } else {
            checkLeaf(terrain, region, step, need);
        }
        std::ranges::for_each(staying, [&](int square) { terrain.isWall[square] = 0; });
    }
    require(open.empty(), "it leaves a case open");
}

} // namespace
} // namespace chessplan::verify::capture

namespace chessplan::verify {

void checkCapture(Claim& claim, const Json& proof) {
    using namespace capture;
    if (claim.bound <= claim.board.count(Item::Pawn)) {
        return; // A move captures at most one pawn.
    }
    Terrain terrain(claim);
    wallInStuckPieces(terrain, claim.squaresIn(proof.at("stuck")));
    std::vector<Region> regions;
    std::set<int> claimed;
    Number sum = 0;
    for (const Json& part : listIn(proof.at("regions"))) {
        const Squares pieces = claim.squaresIn(part.at("pieces"));
        const Squares pawns = claim.squaresIn(part.at("pawns"));
        const Number bound = numberIn(part.at("bound"), 0, kNever);
        const Region& region = regions.emplace_back(regionOf(terrain, pieces, pawns));
        // Groups that fail alone to get to one pawn fail together too, so they may share it, and pieces.
        const bool mayShare = claim.status == Status::Impossible;
        require(!mayShare || (bound == kNever && pawns.size() == 1 && pawns == regions[0].pawns),
                "its groups do not all fail to get to one pawn");
        for (const Squares* squares : {&pieces, &pawns}) {
            for (const int square : *squares) {
                require(claimed.insert(square).second || mayShare, "{} is in two regions", claim.name(square));
            }
        }
        if (bound > std::ssize(pawns)) {
            checkCases(terrain, region, listIn(part.at("cases")), bound);
        }
        sum = std::min(sum + bound, kNever);
    }
    require(sum >= claim.bound, "its regions need only {} moves", sum);
    Squares others;
    for (int square = 0; square < claim.size.area(); ++square) {
        if (isPiece(claim.at(square)) && !terrain.isWall[square] && !claimed.contains(square)) {
            others.push_back(square);
        }
    }
    regions.push_back(regionOf(terrain, others, {}));
    std::ranges::for_each(regions, [&](const Region& region) { checkApart(terrain, region, claimed); });
}

} // namespace chessplan::verify
