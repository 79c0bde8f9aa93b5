#pragma once

#include "core/format/header.hpp"
#include "core/import/drawing.hpp"

namespace chessplan::io {

struct HeaderLine {
    /// In lower case.
    std::string key;
    std::string_view keyAsTyped;
    Line value;
    /// It comes from a drawing, and was no line of a header.
    const Entry* entry = nullptr;
};

/// A text's lines sorted by what they are, and not yet understood. It points into the text.
struct Sections {
    bool hasVersion = false;
    /// It decides which keys count.
    int version = kFormatVersion;
    /// The version line ends in a spreadsheet's empty cells.
    bool isPadded = false;
    std::vector<HeaderLine> header;
    /// What the header defines, since its letters tell rows and moves from prose.
    PieceSet pieces;
    std::string comments;
    std::vector<BodyLine> board;
    /// The number of the line "goal:", or 0.
    int goalLine = 0;
    std::vector<BodyLine> goal;
    /// The first line that starts with a key and lacks the colon.
    std::optional<Warning> slip;
};

bool isVersionLine(std::string_view text);
/// Throws InputError.
Sections splitSections(std::string_view text, int firstLine);

} // namespace chessplan::io
