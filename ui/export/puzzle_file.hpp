#pragma once

#include "core/format/collection.hpp"

#include <QString>

namespace chessplan::ui {

/// The puzzles of a file, or for "-" of standard input. `kind` is for a board that names none. Of several, some may
/// have problems. Throws a std::exception whose text is "FILE:LINE: cause", or says why the file cannot be read.
std::vector<ReadResult> readPuzzleFile(const QString& path, std::string_view kind);
/// "FILE:LINE: cause", if it cannot be solved.
std::optional<Message> problemIn(const QString& path, const ReadResult& read);

} // namespace chessplan::ui
