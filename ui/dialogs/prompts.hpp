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
/// The index of the chosen button. The first is the default, and Escape chooses the last.
int askChoice(QWidget* parent, const QString& question, const QString& detail, const QStringList& buttons);
/// The index of the chosen entry, or nothing on Cancel.
std::optional<int> askEntry(QWidget* parent, const QString& question, const QStringList& entries, int current = 0);
/// Null on Cancel.
const PuzzleKind* askKind(QWidget* parent, const PuzzleKind& suggestion);
std::optional<Size> askSize(QWidget* parent, Size current);
/// Empty on Cancel. A name typed with no ending gets the suggestion's.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter);

} // namespace chessplan::ui
