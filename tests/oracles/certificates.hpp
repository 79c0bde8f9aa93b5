#pragma once

#include "core/engine/certificate.hpp"
#include "core/verify/verify.hpp"

namespace chessplan::test {

/// With the verifier's own memory limit, and this much work in place of its time limit.
verify::Verdict verdictOn(const Puzzle& puzzle, std::string_view certificate, std::uint64_t work = 20'000'000'000);
std::string certificateOf(const Puzzle& puzzle, const Solution& solution);
/// Why the solution's certificate is not verified, or nothing. A search that is too large is no fault.
std::string faultInCertificate(const Puzzle& puzzle, const Solution& solution);
/// Gives the solution back, or throws if it is proven and has such a fault.
Solution verified(const Puzzle& puzzle, Solution solution);

} // namespace chessplan::test
