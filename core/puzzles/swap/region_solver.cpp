#include "core/puzzles/swap/region_solver.hpp"

#include "core/puzzles/swap/beam.hpp"
#include "core/puzzles/swap/exchanger.hpp"
#include "core/puzzles/swap/polisher.hpp"
#include "core/puzzles/swap/router.hpp"
#include "core/puzzles/swap/single_file.hpp"

#include <cassert>

namespace chessplan::swapping {
namespace {

constexpr int kMostRoutings = 256;
/// Routings that share a pairing.
constexpr int kRoutingsPerPairing = 4;
/// Wider beams would keep Stop waiting while they sort.
constexpr int kWidestBeam = 1 << 15;
constexpr int kMostFruitlessPolishes = 64;
constexpr std::uint64_t kLeastTurn = 20'000;
constexpr std::uint64_t kLongestTurn = 4'000'000;
/// What the pairing, the router and the exchanger hold, with their routes and the copies that reports need.
constexpr std::size_t kRoutingBytesPerVertex = 64;
constexpr std::size_t kRoutingBytesPerMove = 96;

} // namespace

RegionSolver::RegionSolver(const Region& region) : region_(region), isSingleFile_(!lineThrough(region).empty()) {
    const auto whites = std::ranges::count(region.start, Item::Knight);
    const auto blacks = std::ranges::count(region.start, Item::BlackKnight);
    hasTooManyKnights_ = !isSingleFile_ && std::max(whites, blacks) > kMostKnightsSearched;
    isRetired_[Beaming] = isRetired_[Searching] = hasTooManyKnights_ || isSingleFile_;
    // A small region is searched out before polishing could pay.
    work_[Polishing] = 16 * kLeastTurn;
    // These need the guide's tables of distances, so they start that far behind.
    work_[Beaming] = work_[Searching] = (whites + blacks) * region.arcEnds.size();
}

std::size_t RegionSolver::bytes() const {
    std::size_t total = best_ ? best_->size() * (sizeof(Hop) + 2 * sizeof(Move)) : 0;
    for (const Pairing& pairing : pairings_) {
        total += pairing.heights.size() * sizeof(int);
    }
    return total + (guide_ ? guide_->bytes() : 0) + (search_ ? search_->bytes() : 0);
}

int RegionSolver::longestOfInterest() const {
    return best_ ? static_cast<int>(best_->size()) - 2 : Search::kAnyLength;
}

/// The tool that is furthest behind its share of the work.
std::optional<RegionSolver::Tool> RegionSolver::nextTool() const {
    // Routing again gains less and less, and near the bound it is the proof that takes the time.
    const bool isClose = longestOfInterest() <= bound_ + bound_ / 16;
    const std::array<std::uint64_t, 4> weights{4U + routings_, isClose ? 4U : 1U, isClose ? 1U : 3U,
                                               1U + fruitlessPolishes_ / 4};
    std::optional<Tool> next;
    for (const Tool tool : {Routing, Searching, Beaming, Polishing}) {
        const bool isAble =
            !isRetired_[tool] && (tool != Polishing || (best_ && fruitlessPolishes_ < kMostFruitlessPolishes));
        if (isAble && (!next || work_[tool] * weights[tool] < work_[*next] * weights[*next])) {
            next = tool;
        }
    }
    return next;
}

void RegionSolver::takeTurn(Budget& budget, std::size_t maxBytes) {
    const std::optional<Tool> tool = nextTool();
    if (!tool) {
        state_ = hasTooManyKnights_ ? State::TooManyKnights : State::OutOfMemory;
        return;
    }
    if ((*tool == Beaming || *tool == Searching) && !prepareGuide(budget, maxBytes)) {
        return;
    }
    const std::uint64_t began = budget.spent();
    constexpr std::array kTurns{&RegionSolver::route, &RegionSolver::beam, &RegionSolver::search,
                                &RegionSolver::polish};
    (this->*kTurns[*tool])(budget, maxBytes);
    work_[*tool] += budget.spent() - began;
    assert(!best_ || std::ssize(*best_) >= bound_);
    if (best_ && std::ssize(*best_) == bound_) {
        state_ = State::Solved;
    }
    if (state_ != State::Working) {
        search_.reset();
        guide_.reset();
        pairings_ = {};
    }
}

bool RegionSolver::prepareGuide(Budget& budget, std::size_t maxBytes) {
    if (!guide_) {
        if (bytes() + Guide::bytesFor(region_) > maxBytes) {
            isRetired_[Beaming] = isRetired_[Searching] = true;
            return false;
        }
        guide_ = std::make_unique<Guide>(region_, budget);
        if (budget.spend()) {
            assignmentBounds_ = guide_->boundsByColour();
            bound_ = std::max(bound_, guide_->bound());
        }
    }
    return budget.spend();
}

void RegionSolver::offer(std::optional<Route> route) {
    if (route && std::ssize(*route) <= longestOfInterest()) {
        best_ = std::move(route);
        fruitlessPolishes_ = 0;
    }
}

void RegionSolver::route(Budget& budget, std::size_t maxBytes) {
    const std::size_t held = bytes() + region_.size() * kRoutingBytesPerVertex;
    if (held > maxBytes) {
        isRetired_[Routing] = true;
        return;
    }
    for (int colour = 0; colour < 2 && routings_ % kRoutingsPerPairing == 0 && budget.spend(); ++colour) {
        pairings_[colour] = pairUp(region_, kColours[colour], random_, budget);
        assignmentBounds_[colour] = std::max(assignmentBounds_[colour], pairings_[colour].bound);
        bound_ = std::max(bound_, assignmentBounds_[0] + assignmentBounds_[1]);
    }
    const std::size_t longest = (maxBytes - held) / kRoutingBytesPerMove;
    if (isSingleFile_) {
        walkInFile(longest, budget);
        return;
    }
    isRetired_[Routing] = ++routings_ == kMostRoutings || std::cmp_greater(bound_, longest);
    if (budget.spend() && std::cmp_less_equal(bound_, longest)) {
        offer(completeByExchanges(region_, routeJourneys(region_, pairings_, random_, budget), region_.goal, longest,
                                  budget));
    }
}

void RegionSolver::walkInFile(std::size_t longest, Budget& budget) {
    isRetired_[Routing] = true;
    const SingleFile file(region_, lineThrough(region_), budget);
    if (!budget.spend()) {
        return;
    }
    bound_ = static_cast<int>(std::min<std::int64_t>(file.fewestMoves(), Search::kAnyLength));
    if (std::cmp_less_equal(file.fewestMoves(), longest)) {
        if (Route route = file.route(budget); budget.spend()) {
            offer(std::move(route));
        }
    }
}

void RegionSolver::beam(Budget& budget, std::size_t maxBytes) {
    // From each end in turn, since a jam at the far end is found too late.
    const int end = guide_->isTrade() || beams_ % 2 == 0 ? kStart : kGoal;
    const int width = 1 << (guide_->isTrade() ? beams_ : beams_ / 2);
    const auto longest = static_cast<int>(std::min<std::int64_t>(longestOfInterest(), std::int64_t{4} * bound_ + 256));
    const std::size_t spare = maxBytes - std::min(maxBytes, bytes());
    if (width > kWidestBeam || beamBytes(*guide_, width, longest) > spare) {
        isRetired_[Beaming] = true;
        return;
    }
    ++beams_;
    Draft draft(end == kStart ? region_.start : region_.goal);
    draft.play(beamSearch(*guide_, end, width, longest, budget));
    const Arrangement& farEnd = end == kStart ? region_.goal : region_.start;
    const std::optional<Route> route =
        completeByExchanges(region_, std::move(draft), farEnd, spare / kRoutingBytesPerMove, budget);
    offer(route && end == kGoal ? reversed(*route) : route);
}

void RegionSolver::search(Budget& budget, std::size_t maxBytes) {
    const std::size_t allowed = maxBytes - std::min(maxBytes, bytes() - (search_ ? search_->bytes() : 0));
    if (!search_) {
        search_ = std::make_unique<Search>(*guide_, budget);
    }
    search_->restrictTo(longestOfInterest());
    search_->run(budget, std::clamp(work_[Searching] / 2, kLeastTurn, kLongestTurn), allowed);
    positions_ = search_->positions();
    offer(search_->best());
    if (search_->isFinished() && !best_) {
        state_ = State::Impossible;
        return;
    }
    bound_ = std::max(bound_, std::min(search_->unseenBound(), longestOfInterest() + 2));
    if (!search_->isFinished() && search_->bytes() >= allowed) {
        isRetired_[Searching] = true;
        search_.reset();
    }
}

void RegionSolver::polish(Budget& budget, std::size_t maxBytes) {
    if (bytes() + kPolishingBytes + region_.size() + best_->size() * 3 * sizeof(Hop) > maxBytes) {
        isRetired_[Polishing] = true;
        return;
    }
    ++fruitlessPolishes_;
    offer(polished(region_, *best_, std::clamp(work_[Polishing] / 4, kLeastTurn, kLongestTurn), random_, budget));
}

} // namespace chessplan::swapping
