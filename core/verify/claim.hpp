#pragma once

#include "core/kind/rules.hpp"
#include "core/kind/solution.hpp"
#include "core/verify/verify.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

// What the checker of each kind is given. A check that fails throws its Verdict.
namespace chessplan::verify {

using Json = nlohmann::json;
using Number = std::int64_t;
/// A square is its Size::index.
using Squares = std::vector<int>;

/// More moves than any plan has.
constexpr Number kNever = Number{1} << 40;

template <typename... Values>
void require(bool holds, fmt::format_string<const Values&...> otherwise, const Values&... values) {
    if (!holds) [[unlikely]] {
        throw Verdict{Outcome::Wrong, fmt::format(otherwise, values...)};
    }
}

/// These, and Json::at, are the only ways to read a certificate.
Number numberIn(const Json& json, Number least, Number most);
const Json::array_t& listIn(const Json& json);
/// Each is below `count`, and none comes twice.
std::vector<int> setIn(const Json& json, int count);

struct Claim {
    const Puzzle& puzzle;
    const KindRules& kind;
    const Json& certificate;
    Budget& budget;
    const Board& board = puzzle.board;
    Size size = board.size();
    Status status = Status::Unproven;
    /// It has been replayed. A count that is claimed is its length.
    Plan plan;
    /// What is left to show: no plan is shorter than this, which is kNever for "impossible". In a placement, no longer.
    Number bound = 0;
    /// Set on starting a search that the certificate asks to have repeated. It may then pass the limits with no fault.
    bool isSearching = false;

    /// Every loop whose length the certificate decides calls this.
    void spend(std::size_t work) const {
        if (!budget.spend(work)) {
            giveUp();
        }
    }
    /// Before this much memory is taken.
    void hold(std::size_t bytes) const { spend(budget.hold(bytes) ? 0 : 1); }
    [[noreturn]] void giveUp() const;

    [[nodiscard]] int squareIn(const Json& json) const { return static_cast<int>(numberIn(json, 0, size.area() - 1)); }
    [[nodiscard]] Squares squaresIn(const Json& json) const { return setIn(json, size.area()); }
    [[nodiscard]] Item at(int square) const { return board.items()[square]; }
    [[nodiscard]] std::string name(int square) const { return nameOf(size.square(square)); }
    /// Calls `visit` with each square that the piece gets to in one move, were there nothing but walls on the board.
    void forEachMove(const MoveSet& moves, int from, const auto& visit) const {
        const auto isOpen = [&](Square square) { return board.at(square) != Item::Wall; };
        moves.forEachMove(size.square(from), size, isOpen, [&](Square to) {
            if (isOpen(to)) {
                visit(size.index(to));
            }
        });
    }
};

void checkCapture(Claim& claim, const Json& proof);
void checkHop(Claim& claim, const Json& proof);
void checkSwap(Claim& claim, const Json& proof);
void checkTour(Claim& claim, const Json& proof);
void checkPlacement(Claim& claim, const Json& proof);
void checkSurvival(Claim& claim, const Json& proof);
void checkGame(Claim& claim, const Json& proof);

} // namespace chessplan::verify
