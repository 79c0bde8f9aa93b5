#pragma once

#include "core/kind/rules.hpp"

// The vocabulary of a puzzle file's header, shared by the reader and the writer.
namespace chessplan::io {

constexpr int kFormatVersion = 1;

struct ListKey {
    std::string_view key;
    Item item;
};

/// The target comes last, so that it can go under a piece.
inline constexpr std::array<ListKey, 6> kListKeys{{{"kings", Item::King},
                                                   {"knights", Item::Knight},
                                                   {"black-knights", Item::BlackKnight},
                                                   {"pawns", Item::Pawn},
                                                   {"walls", Item::Wall},
                                                   {"target", Item::Target}}};

/// The keys that mean something in a puzzle of this kind or, for null, of any kind.
std::vector<std::string_view> knownKeys(const KindRules* kind);
/// Whether the text can stand before the colon of a header line.
bool canBeKey(std::string_view text);

} // namespace chessplan::io
