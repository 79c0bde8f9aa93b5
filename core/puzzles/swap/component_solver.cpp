#include "core/puzzles/swap/component_solver.hpp"

#include "core/puzzles/swap/planners.hpp"
#include "core/puzzles/swap/single_file.hpp"

namespace chessplan::swapping {
namespace {

constexpr int kMostRoutings = 256;
/// Routings that share an assignment.
constexpr int kRoutingsPerAssignment = 4;
/// Wider beams would keep Stop waiting while they sort.
constexpr int kWidestBeam = 1 << 15;
constexpr int kMostFruitlessPolishes = 64;
constexpr std::uint64_t kLeastTurn = 20'000;
constexpr std::uint64_t kLongestTurn = 4'000'000;
/// What the assignment, the router and the exchanger hold, with their routes and the copies that reports need.
constexpr std::size_t kRoutingBytesPerVertex = 64;
constexpr std::size_t kRoutingBytesPerMove = 96;
/// A formula for more would be too large at its first detour.
constexpr int kMostVerticesModelled = 2000;
/// Up to here the search over positions is usually done before a formula is built.
constexpr int kMostVerticesSearchedOut = 20;

} // namespace

ComponentSolver::ComponentSolver(const Component& component)
    : component_(component), isSingleFile_(!lineThrough(component).empty()) {
    const auto whites = std::ranges::count(component.start, Item::Knight);
    const auto blacks = std::ranges::count(component.start, Item::BlackKnight);
    suitsPositions_ = whites + blacks + 1 == component.size() || component.size() <= kMostVerticesSearchedOut;
    hasTooManyKnights_ = !isSingleFile_ && std::max(whites, blacks) > kMostKnightsSearched;
    isRetired_[Beaming] = isRetired_[Searching] = hasTooManyKnights_ || isSingleFile_;
    isRetired_[Modelling] = isRetired_[Searching] || component.size() > kMostVerticesModelled;
    work_[Modelling] = 4 * kLeastTurn + std::uint64_t{1} * component.size() * component.arcCount();
    // A small component is searched out before polishing could pay.
    work_[Polishing] = 16 * kLeastTurn;
    // These need the heuristic's tables of distances, so they start that far behind.
    work_[Beaming] = work_[Searching] = (whites + blacks) * component.arcCount();
}

void ComponentSolver::adopt(Route route, int bound) {
    adoptedBound_ = bound;
    work_[Modelling] = suitsPositions_ ? work_[Modelling] : 0;
    offer(std::move(route));
    state_ = std::ssize(*best_) == this->bound() ? State::Solved : state_;
}

std::size_t ComponentSolver::bytes() const {
    std::size_t total = best_ ? best_->size() * (sizeof(Hop) + 2 * sizeof(Move)) : 0;
    for (const Assignment& assignment : assignments_) {
        total += assignment.potentials.size() * sizeof(int);
    }
    return total + (heuristic_ ? heuristic_->bytes() : 0) + (search_ ? search_->bytes() : 0) +
           (detours_ ? detours_->bytes() : 0);
}

RegionBound ComponentSolver::grounds() const {
    RegionBound grounds = grounds_;
    grounds.square = component_.squares.front();
    grounds.bound = bound_;
    grounds.isRing = isSingleFile_ && component_.arcCount() == 2 * component_.size();
    return grounds;
}

int ComponentSolver::longestOfInterest() const {
    return best_ ? static_cast<int>(best_->size()) - 2 : BidirectionalSearch::kAnyLength;
}

/// The tool that is furthest behind its share of the work.
std::optional<ComponentSolver::Tool> ComponentSolver::nextTool() const {
    // Routing again gains less and less, and near the bound it is the proof that takes the time.
    const bool isClose = longestOfInterest() <= bound() + bound() / 16;
    // Of the two searches, the one that last raised the bound is likely to do so again. An adopted bound leaves
    // one narrow question, which suits the formula.
    const bool isFormulaAhead = prover() != Prover::Positions && !isRetired_[Modelling] && !suitsPositions_;
    const std::uint64_t lag = isFormulaAhead ? 3 : 1;
    const std::array<std::uint64_t, 5> weights{(4U + routings_) * lag, (isClose || isFormulaAhead ? 4U : 1U) * lag,
                                               (isClose ? 1U : 3U) * lag * lag, (1U + fruitlessPolishes_ / 4) * lag,
                                               isFormulaAhead ? 1U : 2U};
    std::optional<Tool> next;
    for (const Tool tool : {Routing, Searching, Beaming, Polishing, Modelling}) {
        const bool isAble =
            !isRetired_[tool] && (tool != Polishing || (best_ && fruitlessPolishes_ < kMostFruitlessPolishes));
        if (isAble && (!next || work_[tool] * weights[tool] < work_[*next] * weights[*next])) {
            next = tool;
        }
    }
    return next;
}

void ComponentSolver::takeTurn(Budget& budget, std::size_t maxBytes) {
    const std::optional<Tool> tool = nextTool();
    if (!tool) {
        state_ = hasTooManyKnights_ ? State::TooManyKnights : State::OutOfMemory;
        return;
    }
    try {
        if ((*tool == Beaming || *tool == Searching) && !prepareHeuristic(budget, maxBytes)) {
            return;
        }
        const std::uint64_t began = budget.spent();
        constexpr std::array kTurns{&ComponentSolver::route, &ComponentSolver::beam, &ComponentSolver::search,
                                    &ComponentSolver::polish, &ComponentSolver::model};
        (this->*kTurns[*tool])(budget, maxBytes);
        work_[*tool] += budget.spent() - began;
    } catch (const std::bad_alloc&) {
        // The searches and the heuristic may be half changed. Without them, the other tools have room to go on.
        isRetired_[*tool] = isRetired_[Modelling] = true;
        detours_.reset();
        isRetired_[Searching] = isRetired_[Searching] || search_;
        search_.reset();
        heuristic_.reset();
    }
    assert(!best_ || std::ssize(*best_) >= bound_);
    if (best_ && std::ssize(*best_) == bound()) {
        state_ = State::Solved;
    }
    if (state_ != State::Working) {
        dropTables();
    }
}

void ComponentSolver::dropTables() {
    detours_.reset();
    search_.reset();
    heuristic_.reset();
    assignments_ = {};
}

bool ComponentSolver::prepareHeuristic(Budget& budget, std::size_t maxBytes) {
    if (!heuristic_) {
        if (bytes() + Heuristic::bytesFor(component_) > maxBytes) {
            isRetired_[Beaming] = isRetired_[Searching] = true;
            return false;
        }
        heuristic_ = std::make_unique<Heuristic>(component_, budget);
        if (budget.spend()) {
            assignmentBounds_ = heuristic_->boundsByColour();
            bound_ = std::max(bound_, heuristic_->bound());
        }
    }
    return budget.spend();
}

void ComponentSolver::offer(std::optional<Route> route) {
    if (route && std::ssize(*route) <= longestOfInterest()) {
        adoptedBound_ = std::ssize(*route) < adoptedBound_ ? 0 : adoptedBound_;
        best_ = std::move(route);
        fruitlessPolishes_ = 0;
    }
}

void ComponentSolver::route(Budget& budget, std::size_t maxBytes) {
    const std::size_t held = bytes() + component_.size() * kRoutingBytesPerVertex;
    if (held > maxBytes) {
        isRetired_[Routing] = true;
        return;
    }
    for (int colour = 0; colour < 2 && routings_ % kRoutingsPerAssignment == 0 && budget.spend(); ++colour) {
        assignments_[colour] = cheapestAssignment(component_, kColours[colour], random_, budget);
        keepPotentials(colour);
        assignmentBounds_[colour] = std::max(assignmentBounds_[colour], assignments_[colour].bound);
        bound_ = std::max(bound_, assignmentBounds_[0] + assignmentBounds_[1]);
    }
    const std::size_t longest = (maxBytes - held) / kRoutingBytesPerMove;
    if (isSingleFile_) {
        walkInFile(longest, budget);
        return;
    }
    isRetired_[Routing] = ++routings_ == kMostRoutings || std::cmp_greater(bound_, longest);
    if (budget.spend() && std::cmp_less_equal(bound_, longest)) {
        offer(completeByExchanges(component_, routeJourneys(component_, assignments_, random_, budget), component_.goal,
                                  longest, budget));
    }
}

/// Those of the misplaced knights are enough: the highest potentials that agree with them prove as much.
void ComponentSolver::keepPotentials(int colour) {
    const Assignment& assignment = assignments_[colour];
    if (assignment.bound <= grounds_.climbs[colour]) {
        return;
    }
    std::vector<std::pair<Square, int>> potentials;
    for (const int vertex : verticesOf(component_.start, kColours[colour])) {
        if (component_.goal[vertex] != kColours[colour]) {
            potentials.emplace_back(component_.squares[vertex], assignment.potentials[vertex]);
        }
    }
    grounds_.potentials[colour] = std::move(potentials);
    grounds_.climbs[colour] = assignment.bound;
}

void ComponentSolver::walkInFile(std::size_t longest, Budget& budget) {
    isRetired_[Routing] = true;
    const SingleFile file(component_, lineThrough(component_), budget);
    if (!budget.spend()) {
        return;
    }
    bound_ = static_cast<int>(std::min<std::int64_t>(file.fewestMoves(), BidirectionalSearch::kAnyLength));
    if (std::cmp_less_equal(file.fewestMoves(), longest)) {
        if (Route route = file.route(budget); budget.spend()) {
            offer(std::move(route));
        }
    }
}

void ComponentSolver::beam(Budget& budget, std::size_t maxBytes) {
    // From each end in turn, since a jam at the far end is found too late.
    const int end = heuristic_->isTrade() || beams_ % 2 == 0 ? kStart : kGoal;
    const int width = 1 << (heuristic_->isTrade() ? beams_ : beams_ / 2);
    const auto longest = static_cast<int>(std::min<std::int64_t>(longestOfInterest(), std::int64_t{4} * bound_ + 256));
    const std::size_t spare = maxBytes - std::min(maxBytes, bytes());
    if (width > kWidestBeam || beamBytes(*heuristic_, width, longest) > spare) {
        isRetired_[Beaming] = true;
        return;
    }
    ++beams_;
    Draft draft(end == kStart ? component_.start : component_.goal);
    draft.play(beamSearch(*heuristic_, end, width, longest, budget));
    const Arrangement& farEnd = end == kStart ? component_.goal : component_.start;
    const std::optional<Route> route =
        completeByExchanges(component_, std::move(draft), farEnd, spare / kRoutingBytesPerMove, budget);
    offer(route && end == kGoal ? reversed(*route) : route);
}

void ComponentSolver::search(Budget& budget, std::size_t maxBytes) {
    const std::size_t allowed = maxBytes - std::min(maxBytes, bytes() - (search_ ? search_->bytes() : 0));
    if (!search_) {
        search_ = std::make_unique<BidirectionalSearch>(*heuristic_, budget);
    }
    search_->restrictTo(longestOfInterest());
    search_->run(budget, std::clamp(work_[Searching] / 2, kLeastTurn, kLongestTurn), allowed);
    positions_ = search_->positions();
    offer(search_->best());
    if (search_->isFinished() && !best_) {
        state_ = State::Impossible;
        return;
    }
    const int before = bound_;
    bound_ = std::max(bound_, std::min(search_->unseenBound(), longestOfInterest() + 2));
    if (bound_ > before) {
        grounds_.positions = search_->positionsWithImages();
        prover_ = Prover::Positions;
    }
    if (!search_->isFinished() && search_->bytes() >= allowed) {
        isRetired_[Searching] = true;
        search_.reset();
    }
}

void ComponentSolver::model(Budget& budget, std::size_t maxBytes) {
    const std::size_t allowed = maxBytes - std::min(maxBytes, bytes() - (detours_ ? detours_->bytes() : 0));
    if (!detours_) {
        detours_ = std::make_unique<DetourSearch>(component_, budget);
    }
    if (!budget.spend()) {
        return;
    }
    detours_->run(budget, std::clamp(work_[Modelling] / 2, 10 * kLeastTurn, kLongestTurn), bound(), allowed);
    offer(detours_->best());
    conflicts_ = detours_->conflicts();
    if (detours_->bound() > bound_) {
        bound_ = detours_->bound();
        grounds_.positions = search_ ? search_->positionsWithImages() : positions_;
        prover_ = Prover::Formula;
    }
    if (detours_->isTooLarge() || detours_->best()) {
        isRetired_[Modelling] = true;
        detours_.reset();
    }
}

void ComponentSolver::polish(Budget& budget, std::size_t maxBytes) {
    if (bytes() + kPolishingBytes + component_.size() + best_->size() * 3 * sizeof(Hop) > maxBytes) {
        isRetired_[Polishing] = true;
        return;
    }
    ++fruitlessPolishes_;
    offer(polished(component_, *best_, std::clamp(work_[Polishing] / 4, kLeastTurn, kLongestTurn), random_, budget));
}

} // namespace chessplan::swapping
