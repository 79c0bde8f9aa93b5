// An input is a puzzle file, a form feed and a certificate. Any bytes must get a verdict that is safe to print, and a
// claim that passes must agree with the solver. An input with no certificate gets the solver's, to be mutated from
// there.
#include "core/base/text.hpp"
#include "core/engine/certificate.hpp"
#include "core/engine/solver.hpp"
#include "core/format/reader.hpp"
#include "core/verify/verify.hpp"

#include <nlohmann/json.hpp>

using namespace chessplan;

// NOLINTBEGIN(readability-identifier-naming): libFuzzer sets the names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {

constexpr Limits kFuzzLimits{.work = 100'000, .memoryBytes = 100'000'000};

std::optional<Puzzle> smallPuzzleIn(std::string_view bytes) try {
    Puzzle puzzle = readPuzzle(bytes.substr(0, bytes.find('\f'))).puzzle;
    puzzle.plan.clear();
    return puzzle.board.size().area() > 150 || findProblem(puzzle) ? std::nullopt : std::optional(puzzle);
} catch (const InputError&) {
    return std::nullopt;
}

bool contradicts(const Puzzle& puzzle, const nlohmann::json& claim) {
    Budget budget(kFuzzLimits);
    const Solution truth = solve(puzzle, budget);
    if (truth.status == Status::Unproven) {
        return false;
    }
    if (claim.at("status") == "unproven") {
        const int sign = kindOf(puzzle).objective == Objective::MostMoves ? -1 : 1;
        return truth.count() && claim.contains("bound") &&
               sign * claim.at("bound").get<std::int64_t>() > sign * *truth.count();
    }
    const auto* winner = std::get_if<Winner>(&truth.value);
    return claim.at("status") != statusName(truth.status) || (truth.count() && claim.at("value") != *truth.count()) ||
           (winner && claim.at("value") != (*winner == Winner::First ? "first" : "second"));
}

} // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const bool isDue = bytes.find('\f') == std::string_view::npos || seed % 200 == 0;
    if (const std::optional<Puzzle> puzzle = isDue ? smallPuzzleIn(bytes) : std::nullopt) {
        Budget solving(kFuzzLimits);
        Budget writing(kFuzzLimits);
        const std::string whole = std::string(bytes.substr(0, bytes.find('\f'))) + '\f' +
                                  certify(*puzzle, solve(*puzzle, solving), writing).text;
        return whole.copy(reinterpret_cast<char*>(data), room);
    }
    // Most changes of bytes spoil the JSON. A changed digit never does.
    for (std::size_t place = seed / 32 % (size + 1); seed % 2 == 1 && place < size; ++place) {
        if (isDigit(bytes[place])) {
            data[place] = '0' + seed / 2 % 10;
            return size;
        }
    }
    // The puzzle is seldom changed, since the readers have a fuzzer of their own.
    const std::size_t kept = seed % 10 == 0 ? 0 : bytes.find('\f') + 1;
    return kept < room ? kept + LLVMFuzzerMutate(data + kept, size - kept, room - kept) : size;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const std::optional<Puzzle> puzzle = smallPuzzleIn(bytes);
    if (!puzzle) {
        return -1; // Not worth keeping.
    }
    const std::string_view text = bytes.substr(bytes.find('\f') + 1);
    Budget budget(kFuzzLimits);
    const auto [outcome, cause] = verify::check(*puzzle, text, budget);
    if (cause.empty() || printable(cause) != cause ||
        (outcome == verify::Outcome::Proven && contradicts(*puzzle, nlohmann::json::parse(text)))) {
        std::abort();
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
