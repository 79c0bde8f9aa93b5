#pragma once

#include "core/board/square.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace chessplan {

/// Whatever can be put on a square.
enum class Item : std::uint8_t { Empty, King, Knight, BlackKnight, Pawn, Wall, Target };

inline constexpr std::array<Step, 8> kKingSteps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
inline constexpr std::array<Step, 8> kKnightSteps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// Pieces are the items that move. Pawns do not.
constexpr bool isPiece(Item item) {
    return item == Item::King || item == Item::Knight || item == Item::BlackKnight;
}

constexpr std::span<const Step> stepsOf(Item piece) {
    return piece == Item::King ? kKingSteps : kKnightSteps;
}

/// The item's character in a puzzle file's grid.
constexpr char symbolOf(Item item) {
    return std::string_view(".KNnP#*")[static_cast<std::size_t>(item)];
}

constexpr std::string_view nameOf(Item item) {
    constexpr std::array<std::string_view, 7> kNames{"empty", "king", "knight", "black knight",
                                                     "pawn",  "wall", "target"};
    return kNames[static_cast<std::size_t>(item)];
}

} // namespace chessplan
