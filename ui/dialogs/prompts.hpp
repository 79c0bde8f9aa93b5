#pragma once

#include "core/engine/kinds.hpp"

#include <QStringList>

class QWidget;

// Small modal questions. No text in them is ever taken for markup.
namespace chessplan::ui {

/// With its line, where the error has one.
QString causeOf(const std::exception& error);
void showError(QWidget* parent, const QString& what, const QString& cause);
inline void showError(QWidget* parent, const QString& what, const std::exception& error) {
    showError(parent, what, causeOf(error));
}
/// The index of the chosen button. Enter chooses the usual one, and Escape the last.
int askChoice(QWidget* parent, const QString& question, const QString& detail, const QStringList& buttons,
              int usual = 0);
/// The index of the chosen entry, or nothing on Cancel.
std::optional<int> askEntry(QWidget* parent, const QString& question, const QStringList& entries, int current = 0);
/// Null on Cancel.
const PuzzleKind* askKind(QWidget* parent, const PuzzleKind& suggestion);
std::optional<Size> askSize(QWidget* parent, Size current);
/// For a file dialog: puzzles, and boards in other forms.
QString puzzleFileFilter();
/// These three give nothing on Cancel, and otherwise paths for toPath().
QString askOpenPath(QWidget* parent, const QString& title, const QString& folder = {}, const QString& filter = {});
QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& folder, const QString& filter = {});
/// A name typed with no ending gets the suggestion's. If a file has the resulting name, the user has agreed to lose it.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter);

} // namespace chessplan::ui
