#include "core/engine/marking.hpp"

#include "core/board/replay.hpp"
#include "core/engine/refutation.hpp"

#include <gmpxx.h>

namespace chessplan {
namespace {

constexpr std::array<std::string_view, 3> kHelpWords{"", "hint", "shown"};

Mark::Result resultOfClaim(std::string_view claim, const Solution& best) {
    using enum Mark::Result;
    if (best.status == Status::Unproven) {
        return claim == kClaimImpossible && best.count() ? Wrong : Unproven;
    }
    const auto* winner = std::get_if<Winner>(&best.value);
    const bool isRight = winner ? claim == (*winner == Winner::First ? kClaimFirst : kClaimSecond)
                         : std::holds_alternative<Probability>(best.value)
                             ? givesChance(claim, best).value_or(false)
                             : claim == kClaimImpossible && best.status == Status::Impossible;
    return isRight ? Right : Wrong;
}

Mark::Result resultOfPlan(const Puzzle& work, const Solution& best) {
    using enum Mark::Result;
    const PuzzleKind& kind = kindOf(work);
    if (kind.objective == Objective::None || kind.objective == Objective::Win) {
        return work.plan.empty() ? Untried : Unfinished; // they ask for a claim
    }
    Position position = kind.start(work);
    if (replay(position, work.plan)) {
        return Illegal;
    }
    if (!kind.isComplete(work, position)) {
        return work.plan.empty() ? Untried : Unfinished;
    }
    const std::int64_t length = std::ssize(work.plan);
    const bool meetsPar = best.status == Status::Solved ? length == best.count() : length == best.bound;
    if (meetsPar || (kind.objective == Objective::Finish && best.status != Status::Impossible)) {
        return Right;
    }
    return best.count() && isBetter(kind, *best.count(), length) ? Finished : Unproven;
}

} // namespace

Help helpIn(const Puzzle& work, std::string_view key) {
    const std::string word = toLower(work.tag(key));
    return word.empty() || word == "none" ? Help::None : word == kHelpWords[1] ? Help::Hint : Help::Shown;
}

void setHelp(Puzzle& work, Help help, std::string_view key) {
    work.setTag(key, kHelpWords[static_cast<int>(help)]);
}

bool asksSomething(const Puzzle& puzzle) {
    const PuzzleKind& kind = kindOf(puzzle);
    const bool asksForMoves = kind.objective != Objective::None && kind.objective != Objective::Win;
    return !findProblem(puzzle) && !(asksForMoves && kind.isComplete(puzzle, kind.start(puzzle)));
}

bool isSameQuestion(const Puzzle& one, const Puzzle& other) {
    if (one.kind != other.kind || one.piece != other.piece || one.board != other.board || one.unread != other.unread) {
        return false;
    }
    const PuzzleKind& kind = kindOf(one);
    const auto isSame = [&](const OptionSpec& option) { return option.valueIn(one) == option.valueIn(other); };
    return std::ranges::all_of(kind.options, isSame) && kind.goalOf(one) == kind.goalOf(other);
}

std::optional<bool> givesChance(std::string_view text, const Solution& solution) {
    constexpr std::size_t kLongest = 10'000;
    const bool isPercent = trim(text).ends_with('%');
    text = trim(trim(text).substr(0, trim(text).size() - (isPercent ? 1 : 0)));
    const std::size_t mark = std::min(text.find_first_of("/.,"), text.size());
    const bool isFraction = text.substr(mark).starts_with('/');
    const std::string before(trim(text.substr(0, mark)));
    const std::string after(trim(text.substr(std::min(mark + 1, text.size()))));
    if (text.size() > kLongest || (before + after).empty() || !holdsOnly(before + after, kDigits) ||
        (isFraction && (before.empty() || holdsOnly(after, "0")))) {
        return std::nullopt;
    }
    const mpz_class digits(isFraction ? before : before + after, 10);
    const mpz_class scale =
        mpz_class(isFraction ? after : '1' + std::string(after.size(), '0'), 10) * (isPercent ? 100 : 1);
    const auto* chance = std::get_if<Probability>(&solution.value);
    if (!chance) {
        return false;
    }
    const mpq_class truth = solution.fraction ? mpq_class(*solution.fraction, 10) : mpq_class(chance->toDouble());
    const mpq_class error = abs(truth * scale - digits); // in units of the last digit
    return error == 0 || (!isFraction && (digits >= 10 || (digits > 0 && scale >= 100)) && 2 * error <= 1);
}

std::string_view Mark::word() const {
    constexpr std::array<std::string_view, 8> kWords{"untried",  "unfinished", "illegal",  "wrong",
                                                     "unproven", "shown",      "finished", "right"};
    return kWords[static_cast<int>(result)];
}

Mark markWork(const Puzzle& work, const Solution& best) {
    const std::string claim = toLower(work.tag(Puzzle::kClaim));
    Mark mark{claim.empty() ? resultOfPlan(work, best) : resultOfClaim(claim, best)};
    const Help help = helpIn(work);
    if (help == Help::Shown && mark.result != Mark::Result::Illegal && mark.result != Mark::Result::Wrong) {
        mark.result = Mark::Result::Shown;
    } else if (mark.result >= Mark::Result::Finished) {
        mark.stars = Mark::kMostStars - (help == Help::Hint ? 1 : 0) - (mark.result == Mark::Result::Finished ? 1 : 0);
    }
    return mark;
}

} // namespace chessplan
