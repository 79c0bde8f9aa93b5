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
    const std::string text = certificateOf(puzzle, solution);
    // A search that is to be repeated gets about half a second, and any other proof what it takes.
    verify::Verdict verdict = verdictOn(puzzle, text, 50'000'000);
    verdict = verdict.outcome == verify::Outcome::Unreadable ? verdictOn(puzzle, text) : verdict;
    const bool isFine = verdict.outcome == verify::Outcome::Proven || verdict.outcome == verify::Outcome::TooLarge;
    return isFine ? "" : "the certificate is refused: " + verdict.cause;
}

Solution verified(const Puzzle& puzzle, Solution solution) {
    if (const std::string fault = solution.status == Status::Unproven ? "" : faultInCertificate(puzzle, solution);
        !fault.empty()) {
        throw std::logic_error(fault + '\n' + writePuzzle(puzzle));
    }
    return solution;
}

} // namespace chessplan::test
