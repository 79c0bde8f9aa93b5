#pragma once

#include "core/import/drawing.hpp"

namespace chessplan::io {

/// Comments and blank lines aside. No board needs a fiftieth of this.
constexpr int kMaxLines = 100'000;

struct HeaderLine {
    /// In lower case.
    std::string key;
    std::string_view keyAsTyped;
    Line value;
};

/// A text's lines sorted by what they are, and not yet understood. It points into the text.
struct Sections {
    bool hasVersion = false;
    std::vector<HeaderLine> header;
    std::string comments;
    std::vector<BodyLine> board;
    /// The number of the line "goal:", or 0.
    int goalLine = 0;
    std::vector<BodyLine> goal;
};

/// Throws InputError.
Sections splitSections(std::string_view text);

} // namespace chessplan::io
