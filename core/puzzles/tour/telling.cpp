// The arguments that a person can follow get their facts shown first, one at a time.
#include "core/puzzles/tour/telling.hpp"

#include "core/puzzles/tour/proofs.hpp"

namespace chessplan::tour {
namespace {

/// Numbers the open squares that are among these, and then the others.
void countBothGroups(Story& story, const std::vector<Square>& marked, const Message& one, const Message& other) {
    const Size size = story.board.size();
    story.clear({one, other});
    for (const int group : {0, 1}) {
        int count = 0;
        for (int index = 0; index < size.area(); ++index) {
            const Square square = size.square(index);
            if (story.board.isOpen(square) && std::ranges::count(marked, square) == 1 - group) {
                story.shade(square, group);
                story.label(square, std::to_string(++count));
            }
        }
        story.say({"Count the {}: {}.", group == 0 ? one : other, count});
    }
}

} // namespace

void tellProof(Story& story, Budget& /*budget*/) {
    const Proof& proof = story.solution.proof;
    const bool isSmall = story.board.size().area() <= Story::kMostSquares;
    if (const auto* colours = proof.as<ColourCount>(); colours && isSmall) {
        const auto name = [&](bool isMarked) -> Message {
            return !colours->isChess                               ? (isMarked ? "marked squares" : "unmarked squares")
                   : colours->squares.front().isDark() == isMarked ? "dark squares"
                                                                   : "light squares";
        };
        countBothGroups(story, colours->squares, name(true), name(false));
    } else if (const auto* lines = proof.as<OuterLines>(); lines && isSmall) {
        countBothGroups(story, lines->squares, "outer squares", "inner squares");
    } else if (const auto* cuts = proof.as<CutVertices>()) {
        for (const auto& [gate, first, size] : cuts->deadEnds) {
            story.light({gate, first});
            story.say({"Without {}, {} is cut off, in a pocket of {}.", nameOf(gate), nameOf(first),
                       counted(size, "square")});
        }
    }
    story.sayArgument();
}

} // namespace chessplan::tour
