#pragma once

#include "core/format/reader.hpp"
#include "ui/render/answer.hpp"

#include <QString>

namespace chessplan::ui {

struct SolvedFile {
    Answer answer;
    std::vector<Warning> warnings;
};

/// Reads and solves. `kind` is for a board that names none.
/// Throws a std::exception whose text is "FILE:LINE: cause", or says why the file cannot be read.
SolvedFile solveFile(const QString& path, std::string_view kind, Budget& budget);

} // namespace chessplan::ui
