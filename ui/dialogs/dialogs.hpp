#pragma once

#include "ui/session/session.hpp"

class QMenuBar;
class QWidget;

// The dialogs that a menu runs with one call.
namespace chessplan::ui {

/// Invents a piece, or changes or removes an invented one, as one undo step.
void runPieceDialog(QWidget* parent, Session& session, std::optional<Item> old);

enum class Quantity { One, Several };
/// Asks for a recipe, and searches for such puzzles in the background. The open puzzle's kind and pieces are offered.
void runGenerateDialog(QWidget* parent, const Puzzle& open, Quantity quantity,
                       const std::function<void(const Collection&)>& onFound);

/// Asks what to export and where, with a preview, and then writes it in the background.
/// `stem` is a path without its ending, to suggest.
void runExportDialog(QWidget* parent, const Subject& subject, const QString& stem,
                     const std::function<void(const QString& path)>& onWritten);

/// Asks where to save the answer's certificate, and then writes it in the background. `stem` is as above.
void runCertificateDialog(QWidget* parent, Answer answer, const QString& stem,
                          const std::function<void(const QString& path)>& onWritten);

/// `onWritten` is for printing to a file.
void runPrintDialog(QWidget* parent, Subject subject, const std::function<void(const QString&)>& onWritten);

/// Asks what to put on a worksheet, with a preview, and where to save it, and then writes it in the background.
void runWorksheetDialog(QWidget* parent, const Document& open, const QString& folder,
                        const std::function<void(const QString& path)>& onWritten);

/// Lists the board's keys, and every shortcut that the menus have.
void runShortcutsDialog(QMenuBar& menus);

} // namespace chessplan::ui
