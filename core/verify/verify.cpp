// What all kinds share: reading the claim, and replaying the plan.
#include "core/board/replay.hpp"
#include "core/rules/registry.hpp"
#include "core/verify/claim.hpp"

namespace chessplan::verify {
namespace {

/// The parser does not recurse, so only its memory needs a limit. No value takes more than this counts for it.
std::size_t bytesToParse(std::string_view text) {
    std::size_t bytes = 3 * text.size();
    for (int depth = 0; const char next : text) {
        depth += next == '[' || next == '{' ? 1 : (next == ']' || next == '}') && depth > 0 ? -1 : 0;
        if (depth > 100) {
            throw Verdict{Outcome::Unreadable, "it is damaged: its brackets are nested more than 100 deep"};
        }
        bytes += next == ',' ? 48 : next == '[' || next == '{' || next == ':' || next == '"' ? 128 : 0;
    }
    return bytes;
}

void readClaim(Claim& claim) {
    const Json& json = claim.certificate;
    if (json.at("certificate") != 1) {
        throw Verdict{Outcome::Unreadable, "its format is not version 1"};
    }
    require(json.at("puzzle") == claim.puzzle.kind, "it is not about a {} puzzle", claim.puzzle.kind);
    const Json& status = json.at("status");
    claim.status = status == "solved" ? Status::Solved : status == "impossible" ? Status::Impossible : Status::Unproven;
    require(status == statusName(claim.status), "its status is not solved, impossible or unproven");
    const Json::array_t& plan = listIn(json.at("plan"));
    require(plan.size() % 2 == 0, "its plan ends with half a move");
    for (std::size_t next = 0; next < plan.size(); next += 2) {
        claim.plan.push_back(
            {claim.size.square(claim.squareIn(plan[next])), claim.size.square(claim.squareIn(plan[next + 1]))});
    }
}

/// Leaves Claim::bound to be shown. A winner and a chance are for their kinds to check.
void checkPlan(Claim& claim) {
    const Json& json = claim.certificate;
    const Objective objective = claim.kind.objective;
    if (!json.contains("value") || objective == Objective::None) {
        require(claim.plan.empty(), "it has a plan that counts for nothing");
    } else {
        Position position = claim.kind.start(claim.puzzle);
        const std::optional<IllegalMove> illegal = replay(position, claim.plan);
        require(!illegal, "its plan is illegal at {}", illegal ? illegal->text() : "");
        require(objective == Objective::MostMoves || claim.kind.isComplete(claim.puzzle, position),
                "its plan does not finish the puzzle");
        require(objective == Objective::Win || numberIn(json.at("value"), 0, kNever) == std::ssize(claim.plan),
                "its plan has the length {}, which is not its value", claim.plan.size());
    }
    require(claim.status == Status::Unproven || json.contains("value") == (claim.status == Status::Solved),
            "its value does not go with its status");
    const Number nothing = objective == Objective::MostMoves ? kNever : 0;
    const Number stated = json.contains("bound") ? numberIn(json.at("bound"), 0, kNever) : nothing;
    claim.bound = claim.status == Status::Solved ? std::ssize(claim.plan) : stated;
    if (claim.status == Status::Impossible) {
        require(objective == Objective::FewestMoves || objective == Objective::Finish, "this kind is never impossible");
        claim.bound = kNever;
    } else if (json.contains("bound")) {
        require(objective == Objective::FewestMoves || objective == Objective::MostMoves, "this kind has no bound");
        require(stated == claim.bound, "its bound is not its value");
    }
}

std::string wordsFor(const Claim& claim) {
    const Json& json = claim.certificate;
    const std::string value = json.contains("value") ? json.at("value").dump() : "";
    if (claim.status != Status::Unproven) {
        return claim.status == Status::Solved ? "the answer is " + value : "it is impossible";
    }
    return (claim.plan.empty() ? "it has no plan" : "its plan is legal") +
           (json.contains("bound") ? fmt::format(", and none is better than {}", claim.bound) : ", and no bound");
}

Verdict checkOrThrow(const Puzzle& puzzle, std::string_view text, Budget& budget) {
    const std::size_t bytes = bytesToParse(text);
    if (text.size() > kMaxCertificateBytes || !budget.fits(bytes)) {
        return {Outcome::Unreadable, "it is larger than a certificate may be"};
    }
    const Budget::Reservation parsed(budget, bytes);
    const Json certificate = Json::parse(text);
    Claim claim{puzzle, rulesOf(puzzle), certificate, budget};
    readClaim(claim);
    checkPlan(claim);
    if (certificate.at("proof").is_null()) {
        return {Outcome::TooLarge, "it holds no proof that nothing is better"};
    }
    const std::map<std::string_view, void (*)(Claim&, const Json&)> checkers{
        {"capture", checkCapture},     {"hop", checkHop},           {"swap", checkSwap}, {"tour", checkTour},
        {"placement", checkPlacement}, {"survival", checkSurvival}, {"game", checkGame}};
    checkers.at(puzzle.kind)(claim, certificate.at("proof"));
    return {Outcome::Proven, wordsFor(claim)};
}

} // namespace

Number numberIn(const Json& json, Number least, Number most) {
    const bool fits = json.is_number_unsigned() ? json.get<std::uint64_t>() <= INT64_MAX : json.is_number_integer();
    require(fits && json.get<Number>() >= least && json.get<Number>() <= most,
            "it lacks a whole number from {} to {} where one is due", least, most);
    return json.get<Number>();
}

const Json::array_t& listIn(const Json& json) {
    return json.get_ref<const Json::array_t&>();
}

std::vector<int> setIn(const Json& json, int count) {
    std::vector<int> members;
    std::ranges::transform(listIn(json), std::back_inserter(members),
                           [&](const Json& member) { return static_cast<int>(numberIn(member, 0, count - 1)); });
    std::vector<int> sorted = members;
    std::ranges::sort(sorted);
    require(std::ranges::adjacent_find(sorted) == sorted.end(), "one of its sets has a member twice");
    return members;
}

void Claim::giveUp() const {
    throw isSearching ? Verdict{Outcome::TooLarge, "the search that it asks for is too large to repeat"}
                      : Verdict{Outcome::Unreadable, "it takes more time or memory to check than is allowed"};
}

Verdict check(const Puzzle& puzzle, std::string_view certificate, Budget& budget) {
    try {
        return checkOrThrow(puzzle, certificate, budget);
    } catch (const Verdict& verdict) {
        return verdict;
    } catch (const Json::exception& error) {
        // After the library's own label. It may quote a token of any length.
        const std::string_view cause = error.what();
        return {Outcome::Unreadable, "it is damaged: " + printable(cause.substr(cause.find(']') + 2, 160))};
    } catch (const std::bad_alloc&) {
        return {Outcome::Unreadable, "there is not enough memory to check it"};
    }
}

} // namespace chessplan::verify
