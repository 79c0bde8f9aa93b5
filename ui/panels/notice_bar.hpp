#pragma once

#include "ui/panels/controls.hpp"

class QPlainTextEdit;

namespace chessplan::ui {

/// A remark above the board that needs no answer, such as what a paste was read as. It stays until dismissed or
/// replaced.
class NoticeBar : public Card {
    Q_OBJECT

public:
    NoticeBar();

    /// An empty text hides it. A button shows the warnings, of which there are `count` in all.
    void present(const QString& text, const QStringList& warnings, int count);
    void offerUndo(bool isOffered) { undo_->setVisible(isOffered); }

signals:
    void undoRequested();

private:
    void showWarnings(bool areShown);

    QLabel* label_ = makeLabel("notice");
    QToolButton* warningsButton_ = makeButton("show warnings", {});
    QToolButton* undo_ = makeButton("undo notice", tr("Undo"));
    QStringList warnings_;
    /// Made on first use, to keep it out of the start-up.
    QPlainTextEdit* list_ = nullptr;
};

} // namespace chessplan::ui
