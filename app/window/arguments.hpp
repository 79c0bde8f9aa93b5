#pragma once

#include "app/common/exit.hpp"
#include "ui/export/picture.hpp"
#include "ui/export/worksheet.hpp"

namespace chessplan::app {

/// The command line of `chessplan`.
struct Arguments {
    enum class Action { Window, Export, Worksheet };

    Action action = Action::Window;
    QStringList files;
    QString output;
    /// Null unless given.
    const PuzzleKind* kind = nullptr;
    double seconds = 60;
    bool isForPupil = false;

    ui::PictureOptions picture;
    int step = 0;
    /// An overlay's id, "solution" for none, or empty for the kind's default.
    std::string overlay;
    std::optional<Square> selected;
    bool isDark = false;

    ui::WorksheetRequest worksheet;
};

/// Takes the words after the program's name. Returns nothing if it printed the help or the version. Throws Refusal.
std::optional<Arguments> parseArguments(const std::vector<std::string>& words);

/// Writes the export or the worksheet. An interrupt leaves no file behind.
Exit runHeadless(const Arguments& arguments);

} // namespace chessplan::app
