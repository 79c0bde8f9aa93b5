#pragma once

#include "core/format/collection.hpp"
#include "ui/document/recovery.hpp"
#include "ui/session/session.hpp"

#include <QMimeData>

namespace chessplan::ui {

/// Every way in which a puzzle enters or leaves the window, with the questions and messages that keep work from being
/// lost. Whatever fails or is cancelled leaves the open puzzle as it was. All reading and writing is in errands.
class Filing : public QObject {
    Q_OBJECT

public:
    using For = Session::For;

    Filing(Session& session, QWidget* window);

    /// The file's name, or else the puzzle's title.
    [[nodiscard]] QString displayName() const;
    /// The same, with no ending or folder.
    [[nodiscard]] QString stem() const;
    /// Where file dialogs start.
    [[nodiscard]] QString folder() const;
    /// A path for this puzzle, without an ending.
    [[nodiscard]] QString suggestedStem() const;

    /// Offers to save unsaved work. False if the user wants to keep it open.
    bool mayDiscard();
    /// Puts a puzzle with no file in the window, if mayDiscard().
    bool start(Puzzle puzzle);
    /// As start(), and says what was read.
    bool import(ReadResult result);
    /// `kind` is for a board that names none; if need be the user is asked.
    bool open(const QString& path, std::string_view kind = {}, For user = For::Author);
    void askAndOpen(For user = For::Author);
    /// Adds the puzzles of some files to the collection, as one undo step.
    void askAndAdd();
    /// A file is opened. Text replaces the board or, if it is a collection, is added, as one undo step.
    void take(const QMimeData& data);
    /// Brings back the puzzle from before the last notice, while undoOffered().
    void undoNoticed();
    bool save();
    bool saveAs();
    /// Saves a copy of the puzzle, with the plan that refuted this answer and a comment that says so.
    void saveRefutation(const Solution& refuted);
    /// Offers work that a crash left behind.
    void offerRecovery();

signals:
    void nameChanged();
    /// Other puzzles have taken the place of those that were open.
    void replaced();
    /// The open puzzles are to be shown in the pupil's view.
    void openedForPupils();
    /// A remark for the notice bar; empty to clear it. It lists the first of `count` warnings.
    void noticed(const QString& text, const QStringList& warnings = {}, int count = 0);
    void undoOffered(bool isOffered);
    void said(const QString& sentence);

private:
    struct Reading;
    /// Runs in an errand.
    using Source = std::function<std::pair<DiskVersion, std::string>(const Task&)>;

    /// Both give nothing if the user cancels, and throw what reading does.
    std::optional<Reading> read(const QString& doing, const Source& source, std::string_view kind);
    std::optional<Reading> readPath(const QString& path, std::string_view kind);
    void replaceDocument(const Reading& reading, bool isNoticed);
    /// For a change of one undo step, or none.
    void editDocument(const Reading& reading, bool isNoticed, const std::function<void()>& change);
    void notice(const Reading& reading, std::function<void()> undo);
    void offerUndo(std::function<void()> undo);
    void paste(const QString& text);
    /// Nothing if it fails, which it reports, or if the user cancels.
    std::optional<DiskVersion> write(const QString& path, const std::shared_ptr<const Collection>& puzzles);
    bool saveTo(const QString& path);
    void onChangedOnDisk();
    void restore(const std::shared_ptr<const RecoveryCopy>& copy);

    Session& session_;
    Document& document_ = session_.document();
    QWidget* window_;
    DocumentFile file_{document_};
    Recovery recovery_{document_, file_};
    std::function<void()> undo_;
};

} // namespace chessplan::ui
