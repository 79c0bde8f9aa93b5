#include "core/verify/claim.hpp"

namespace chessplan::verify {

void checkGame(Claim& /*claim*/, const Json& /*proof*/) {
    throw Verdict{Outcome::TooLarge, "this kind has no checker yet"};
}

} // namespace chessplan::verify
