#pragma once

#include "core/board/puzzle.hpp"
#include "core/import/input_error.hpp"

namespace chessplan {

struct KindRules;

struct ReadResult {
    /// May still have a problem (see findProblem), so that unfinished work can be saved and opened.
    Puzzle puzzle;
    std::vector<Warning> warnings;
    /// Where the board starts, to blame such a problem on.
    int boardLine = 1;
    /// False for a board in any other form, which saving must not overwrite unasked.
    bool isPuzzleFile = false;
    /// Where the stored plan is, to blame an illegal move on.
    int planLine = 1;
    /// What the input was taken for, such as "a spreadsheet".
    Message form = "a puzzle file";

    /// "Read as a spreadsheet: 8x8, 2 kings, 5 pawns".
    [[nodiscard]] Message summary() const;
};

/// Reads an input that must hold one puzzle. `kind` is for boards that name none, and
/// those of `overrides` that the kind has replace the text's options, as `piece` does its "piece:". Throws InputError.
ReadResult readPuzzle(std::string_view bytes, std::string_view kind = {}, const OptionValues& overrides = {},
                      std::string_view piece = {});

/// As readPuzzle(), for decoded text that starts on this line of its file.
ReadResult readText(std::string_view text, int firstLine, std::optional<Warning> damage, std::string_view kind,
                    const OptionValues& overrides, std::string_view piece);

/// Throws InputError, at the board's line, when the puzzle has a problem.
void requireSolvable(const ReadResult& result);

std::vector<std::string_view> kindIds();
/// The kind with this id, in any letter case. Throws InputError for that line, with the id that was probably meant.
const KindRules& kindNamed(std::string_view name, int line = 1);

} // namespace chessplan
