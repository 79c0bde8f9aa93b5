#pragma once

#include "ui/export/picture.hpp"
#include "ui/export/worksheet.hpp"

namespace chessplan::app {

/// The command line of `chessplan`.
struct Arguments {
    enum class Action { Window, Export, Worksheet, Print };

    Action action = Action::Window;
    /// For Action::Print: the help or the version.
    QString text;
    QStringList files;
    QString output;
    /// Null unless given.
    const PuzzleKind* kind = nullptr;
    double seconds = 60;

    ui::PictureOptions picture;
    int step = 0;
    /// An overlay's id, "solution" for none, or empty for the kind's default.
    QString overlay;
    std::optional<Square> selected;
    bool isDark = false;

    ui::WorksheetRequest worksheet;
};

/// Throws std::invalid_argument with a sentence for the user.
Arguments parseArguments(const QStringList& words);

} // namespace chessplan::app
