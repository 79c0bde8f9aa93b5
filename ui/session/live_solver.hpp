#pragma once

#include "ui/document/background.hpp"
#include "ui/document/document.hpp"
#include "ui/render/answer.hpp"

namespace chessplan::ui {

/// Solves the document again after every edit. Its answer always belongs to the document's present board.
class LiveSolver : public QObject {
    Q_OBJECT

public:
    /// After an edit. keepSearching() lifts it.
    static constexpr double kLiveSeconds = 10;

    explicit LiveSolver(Document& document);

    [[nodiscard]] const Answer& answer() const { return answer_; }
    /// Why there is nothing to solve, or empty.
    [[nodiscard]] const QString& problem() const { return problem_; }
    [[nodiscard]] bool isSolving() const { return isSolving_; }
    [[nodiscard]] bool canKeepSearching() const {
        return !isSolving_ && problem_.isEmpty() && answer_.solution->status == Status::Unproven;
    }

    /// Ends the search, keeping its best plan.
    void stop() { background_.stop(); }
    /// Searches again with no time limit. The best plan and bound so far stay until they are beaten.
    void keepSearching();

signals:
    /// The question has changed, and the answer is empty. changed() follows.
    void restarted();
    void changed();

private:
    void onDocumentChanged();
    void restart();
    void search(double seconds);

    Document& document_;
    Answer answer_;
    QString problem_;
    bool isSolving_ = false;
    Background background_;
};

} // namespace chessplan::ui
