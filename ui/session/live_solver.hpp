#pragma once

#include "ui/document/background.hpp"
#include "ui/document/document.hpp"
#include "ui/render/answer.hpp"

namespace chessplan::ui {

/// Solves the document again after every edit. Its answer always belongs to the document's present board.
/// A proven answer is then checked, on another thread, and withdrawn if that fails.
class LiveSolver : public QObject {
    Q_OBJECT

public:
    /// After an edit. keepSearching() lifts it.
    static constexpr double kLiveSeconds = 10;

    /// Of the answer's certificate. None is also what is left of a check that was too large.
    enum class Check { None, Running, Passed };

    explicit LiveSolver(Document& document);

    /// As findProblem(), but an empty board is one too.
    static std::optional<Message> problemOf(const Puzzle& puzzle);

    [[nodiscard]] const Answer& answer() const { return answer_; }
    /// Why there is nothing to solve, or empty.
    [[nodiscard]] const QString& problem() const { return problem_; }
    [[nodiscard]] bool isSolving() const { return isSolving_; }
    /// Whether a search has ended, and its answer stands, proven or not.
    [[nodiscard]] bool isSettled() const { return !isSolving_ && problem_.isEmpty() && !answer_.solution->refutation; }
    [[nodiscard]] bool canKeepSearching() const { return isSettled() && answer_.solution->status == Status::Unproven; }
    [[nodiscard]] Check check() const { return check_; }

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
    /// The check has ended, and the answer is as it was.
    void checked();

private:
    void onDocumentChanged();
    void restart();
    void search(double seconds);
    void accept(const Answer& answer, bool isLast);
    void startCheck();
    void cancelWork();

    Document& document_;
    Answer answer_;
    /// The best plan that challenge() has had.
    std::optional<Plan> rival_;
    QString problem_;
    bool isSolving_ = false;
    Check check_ = Check::None;
    Background background_;
    Background checker_;
};

} // namespace chessplan::ui
