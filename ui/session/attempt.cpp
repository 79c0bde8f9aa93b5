#include "ui/session/attempt.hpp"

namespace chessplan::ui {
namespace {

constexpr double kJudgingSeconds = 20;

/// The best plan that starts with these moves, when the verdict shows it to be as good as the best of all.
std::shared_ptr<const Solution> lineThrough(const Solution& best, Plan moves, const Verdict& verdict) {
    if (verdict.outlook != Outlook::OnTrack || best.status != Status::Solved) {
        return nullptr;
    }
    moves.insert(moves.end(), verdict.rest.moves.begin(), verdict.rest.moves.end());
    return std::make_shared<const Solution>(
        Solution{.status = best.status, .value = best.value, .moves = std::move(moves)});
}

} // namespace

void Attempt::begin(const Answer& best) {
    const Plan earlier = best.puzzle == best_.puzzle ? moves() : Plan{};
    if (best.puzzle != best_.puzzle) {
        audit_ = {};
        earlier_.reset();
        help_ = Help::None;
    }
    best_ = best;
    line_ = best.solution;
    load(earlier);
}

void Attempt::setBest(const Answer& best) {
    const bool isRefuted = best.solution->refutation.has_value();
    const bool matters = (best.solution->status != Status::Unproven || isRefuted) && best.solution != best_.solution;
    best_ = best;
    earlier_ = isRefuted ? nullptr : earlier_;
    if (line_->status == Status::Unproven || isRefuted) {
        line_ = best.solution;
    }
    if (matters) {
        judge();
    }
    emit changed();
}

std::span<const Move> Attempt::wayOn() const {
    if (verdict_ && (verdict_->rest.status != Status::Unproven || !verdict_->rest.moves.empty())) {
        return verdict_->rest.moves;
    }
    const auto [made, known] = std::ranges::mismatch(moves(), line_->moves);
    return made == moves().end() ? std::span(known, line_->moves.end()) : std::span<const Move>();
}

std::optional<Move> Attempt::hint() const {
    if ((wish_ != Wish::Piece && wish_ != Wish::Hint) || wayOn().empty()) {
        return std::nullopt;
    }
    return wish_ == Wish::Piece ? Move::placing(wayOn().front().from) : wayOn().front();
}

void Attempt::restart() {
    help_ = Help::None;
    load({});
}

void Attempt::setSide(Winner side) {
    side_ = side;
    restart();
}

bool Attempt::isPersonsTurn() const {
    return !kind().look.hasTwoPlayers || (moves().size() % 2 == 0) == (side_ == Winner::First);
}

void Attempt::play(Move move) {
    if (!isComplete_ && isPersonsTurn() && position_->isLegal(move)) {
        append({&move, 1});
    }
}

std::optional<IllegalMove> Attempt::load(const Plan& moves) {
    position_ = kind().start(*best_.puzzle);
    std::optional<IllegalMove> illegal = replay(*position_, moves);
    setMoves(Plan(moves.begin(), moves.begin() + position_->movesMade()), false);
    return illegal;
}

std::size_t Attempt::movesToTakeBack() const {
    return kind().look.hasTwoPlayers && isPersonsTurn() ? 2 : 1;
}

void Attempt::takeBack() {
    if (canTakeBack()) {
        load(Plan(moves().begin(), moves().end() - movesToTakeBack()));
    }
}

void Attempt::append(std::span<const Move> added) {
    replay(*position_, added);
    Plan all = moves();
    all.insert(all.end(), added.begin(), added.end());
    setMoves(std::move(all), true);
}

void Attempt::setMoves(Plan moves, bool extended) {
    Solution solution;
    solution.setPlan(std::move(moves));
    played_ = Answer::of(best_.puzzle, std::move(solution));
    isComplete_ = kind().isComplete(*best_.puzzle, *position_);
    wish_ = Wish::None;
    judge();
    emit movesChanged(extended);
    // At once, since the judge's work is dropped if the person moves on.
    if (const std::optional<Plan> finished = finishedPart(*best_.puzzle, played_.solution->moves)) {
        if (const std::optional<Solution> left = audit_.notePlan(kind(), best(), *finished)) {
            emit refuted(*left);
        }
        emit foundPlan(*finished);
    }
    emit changed();
}

void Attempt::judge() {
    verdict_.reset();
    firstWasted_ = {};
    background_.replace([this, played = played_, line = line_, earlier = earlier_,
                         isComplete = isComplete_](const std::stop_token& stop, const Background::Post& post) {
        const Plan& moves = played.solution->moves;
        Budget budget({.seconds = kJudgingSeconds, .threads = availableThreads()}, stop);
        try {
            const auto verdict =
                std::make_shared<const Verdict>(judgeMoves(*played.puzzle, *line, moves, budget, earlier.get()));
            post([this, verdict, newLine = lineThrough(*line, moves, *verdict)] { accept(verdict, newLine); });
            if (verdict->outlook == Outlook::OffTrack && (isComplete || verdict->rest.status == Status::Impossible)) {
                post([this, wasted = findFirstWasted(*played.puzzle, *line, moves, budget)] {
                    firstWasted_ = wasted;
                    if (wasted.refuted) {
                        emit refuted(*wasted.refuted);
                    }
                    emit changed();
                });
            }
        } catch (const std::exception& error) {
            post([this, unsure = Verdict{.rest = {.caveat = messageOf(error)}}] {
                verdict_ = std::make_shared<const Verdict>(unsure);
                emit changed();
            });
        }
    });
}

void Attempt::accept(const std::shared_ptr<const Verdict>& verdict, const std::shared_ptr<const Solution>& newLine) {
    if (const std::optional<Solution> left = audit_.note(kind(), best(), moves(), verdict->rest)) {
        emit refuted(*left); // the new answer brings a new verdict
        return;
    }
    verdict_ = verdict;
    earlier_ = verdict->rest.status == Status::Solved ? verdict : earlier_;
    line_ = newLine ? newLine : line_;
    if (const std::optional<Plan> finished = joined(moves(), verdict->rest)) {
        emit foundPlan(*finished);
    }
    act();
}

void Attempt::wish(Wish wanted) {
    wish_ = wanted;
    help_ = std::max(help_, wanted == Wish::Claim ? Help::None : Help::Hint);
    act();
}

void Attempt::act() {
    if (const std::span<const Move> rest = wayOn(); !rest.empty() && (wish_ == Wish::Finish || !isPersonsTurn())) {
        help_ = wish_ == Wish::Finish ? Help::Shown : help_;
        append(wish_ == Wish::Finish ? rest : rest.first(1));
    } else {
        emit changed();
    }
}

} // namespace chessplan::ui
