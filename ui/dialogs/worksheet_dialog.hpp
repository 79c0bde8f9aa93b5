#pragma once

#include "core/kind/kind.hpp"

class QString;
class QWidget;

namespace chessplan::ui {

/// Asks what to put on a worksheet and where to save it, and then writes it in the background.
void runWorksheetDialog(QWidget* parent, const PuzzleKind& suggestion, const QString& folder,
                        const std::function<void(const QString& path)>& onWritten);

} // namespace chessplan::ui
