#include "tests/oracles/certificates.hpp"

#include "core/format/writer.hpp"

#include <stdexcept>

namespace chessplan::test {

verify::Verdict verdictOn(const Puzzle& puzzle, std::string_view certificate, std::uint64_t work) {
    Budget budget({.work = work, .memoryBytes = verify::kLimits.memoryBytes});
    return verify::check(puzzle, certificate, budget);
}

std::string certificateOf(const Puzzle& puzzle, const Solution& solution) {
    Budget budget({.work = 20'000'000'000});
    return certify(puzzle, solution, budget).text;
}

std::string faultInCertificate(const Puzzle& puzzle, const Solution& solution) {
    const auto [outcome, cause] = verdictOn(puzzle, certificateOf(puzzle, solution));
    const bool isFine = outcome == verify::Outcome::Proven || outcome == verify::Outcome::TooLarge;
    return isFine ? "" : "the certificate is refused: " + cause;
}

Solution verified(const Puzzle& puzzle, Solution solution) {
    if (const std::string fault = solution.status == Status::Unproven ? "" : faultInCertificate(puzzle, solution);
        !fault.empty()) {
        throw std::logic_error(fault + '\n' + writePuzzle(puzzle));
    }
    return solution;
}

} // namespace chessplan::test
