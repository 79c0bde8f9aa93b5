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
        return !isSolving_ && problem_.isEmpty() && answer_.solution->status == Status::Unproven &&
               !answer_.solution->refutation;
    }

    /// Ends the search, keeping its best plan.
    void stop() { background_.stop(); }
    /// Searches again with no time limit. The best plan and bound so far stay until they are beaten.
    void keepSearching();
    /// Holds the answer, and every later one to this question, to a finished plan from elsewhere.
    void challenge(const Plan& finished);
    /// Ends the search for good, and takes what a refutation has left for the answer.
    void retract(const Solution& left);

signals:
    /// The question has changed, and the answer is empty. changed() follows.
    void restarted();
    void changed();

private:
    void onDocumentChanged();
    void restart();
    void search(double seconds);
    void accept(const Answer& answer, bool isLast);

    Document& document_;
    Answer answer_;
    /// The best plan that challenge() has had.
    std::optional<Plan> rival_;
    QString problem_;
    bool isSolving_ = false;
    Background background_;
};

} // namespace chessplan::ui
