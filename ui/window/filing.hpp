#pragma once

#include "core/format/reader.hpp"
#include "ui/document/recovery.hpp"

#include <QMimeData>

namespace chessplan::ui {

/// Every way in which a puzzle enters or leaves the window, with the questions and messages that keep work from being
/// lost. Whatever fails leaves the open puzzle as it was.
class Filing : public QObject {
    Q_OBJECT

public:
    Filing(Document& document, QWidget* window);

    /// The file's name, or else the puzzle's title.
    [[nodiscard]] QString displayName() const;
    /// Where file dialogs start.
    [[nodiscard]] QString folder() const;
    /// A path for this puzzle, without an ending.
    [[nodiscard]] QString suggestedStem() const;

    /// Offers to save unsaved work. False if the user wants to keep it open.
    bool mayDiscard();
    /// Puts a puzzle with no file in the window, if mayDiscard().
    bool start(Puzzle puzzle);
    /// `kind` is for a board that names none; if need be the user is asked.
    bool open(const QString& path, std::string_view kind = {});
    void askAndOpen();
    /// A file is opened. Text replaces the board, as one undo step.
    void take(const QMimeData& data);
    bool save();
    bool saveAs();
    /// Saves a copy of the puzzle, with the plan that refuted this answer and a comment that says so.
    void saveRefutation(const Solution& refuted);
    /// Offers work that a crash left behind.
    void offerRecovery();

signals:
    void nameChanged();
    /// A remark for the notice bar; empty to clear it.
    void noticed(const QString& text);
    void said(const QString& sentence);

private:
    std::optional<ReadResult> read(std::string_view bytes, std::string_view kind);
    void noticeWarnings(const ReadResult& result);
    void paste(const QString& text);
    bool saveTo(const QString& path);
    void onChangedOnDisk();
    void restore(std::unique_ptr<RecoveryCopy> copy);

    Document& document_;
    QWidget* window_;
    DocumentFile file_{document_};
    Recovery recovery_{document_, file_};
};

} // namespace chessplan::ui
