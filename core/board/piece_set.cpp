#include "core/board/piece_set.hpp"

#include <cassert>

namespace chessplan {
namespace {

/// "type-A piece" and so on, for pieces that are no preset.
constexpr auto kLetterNames = [] {
    std::array<std::array<char, 13>, 26> names{};
    for (char letter = 'A'; auto& name : names) {
        name = std::to_array("type-A piece");
        *std::ranges::find(name, 'A') = letter++;
    }
    return names;
}();

} // namespace

Item PieceSet::define(char letter, const MoveSet& moves) {
    assert(isFreeLetter(letter) && moves.reach() > 0);
    const Item piece = inventedItem(letter);
    forget(piece);
    if (invented_.size() == kMostInvented) {
        throw Refusal({"a puzzle can have at most {} pieces of its own, and {} is one more", kMostInvented, letter});
    }
    const auto* preset = std::ranges::find(kPresetPieces, moves, &ItemType::moves);
    const char* name = preset != kPresetPieces.end() ? preset->name : kLetterNames.at(letter - 'A').data();
    invented_.insert(std::ranges::lower_bound(invented_, letter, {}, &ItemType::symbol),
                     {.symbol = letter, .name = name, .moves = moves, .formatVersion = 2});
    return piece;
}

void PieceSet::forget(Item piece) {
    std::erase_if(invented_, [=](const ItemType& type) { return type.symbol == symbolOf(piece); });
}

std::string notationOf(const MoveSet& moves) {
    std::string text;
    for (const auto& [word, steps] : {std::pair(" slides", moves.slides()), std::pair(" leaps", moves.leaps())}) {
        text += steps.empty() ? "" : word;
        for (const Step step : steps) {
            text += step == MoveSet::written(step) ? fmt::format(" {},{}", step.files, step.ranks) : "";
        }
    }
    return text.erase(0, 1);
}

} // namespace chessplan
