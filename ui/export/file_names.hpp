#pragma once

#include <QString>
#include <filesystem>

// A file's name is bytes, and need not be UTF-8. In a QString each stray byte is held as a lone surrogate, as Python
// does, which only these functions understand: Qt's own file classes and toStdString() would lose it.
// Folders are divided by "/" there, on Windows too.
namespace chessplan::ui {

QString fromPath(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& path);

/// For a person to read, on one line.
QString shownPath(const QString& path);
/// As shownPath(), without the folder.
QString shownName(const QString& path);

/// As Qt's file dialogs spell it, with U+FFFD for the stray bytes.
QString lossyPath(const QString& path);
/// Undoes lossyPath() for each part of the path that only one file on the disk fits.
QString findLossyPath(const QString& path);

} // namespace chessplan::ui
