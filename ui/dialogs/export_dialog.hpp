#pragma once

#include "ui/export/picture.hpp"

class QWidget;

namespace chessplan::ui {

/// Asks what to export and where, with a preview, and then writes it in the background.
/// `stem` is a path without its ending, to suggest.
void runExportDialog(QWidget* parent, const Subject& subject, const QString& stem,
                     const std::function<void(const QString& path)>& onWritten);

void runPrintDialog(QWidget* parent, const Subject& subject);

} // namespace chessplan::ui
