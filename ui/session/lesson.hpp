#pragma once

#include "core/engine/marking.hpp"
#include "ui/document/progress.hpp"
#include "ui/session/par_table.hpp"
#include "ui/session/session.hpp"

#include <set>

namespace chessplan::ui {

/// A pupil's way through some puzzles, with no widgets. Help once taken on a puzzle stays taken, and the best
/// finished attempt is the one that is kept.
class Lesson : public QObject {
    Q_OBJECT

public:
    enum class Stage { Trying, Answer, Proof };

    /// Each puzzle asksSomething(). It opens on the first that is not done. The name tells its progress from that of
    /// other lessons.
    Lesson(const QString& name, const Collection& playablePuzzles);

    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] LessonProgress& progress() { return progress_; }
    [[nodiscard]] Stage stage() const { return stage_; }
    /// Of what is on the board now.
    [[nodiscard]] Mark mark() const { return mark_; }
    [[nodiscard]] Help help() const { return seen_; }
    [[nodiscard]] const std::string& claim() const { return claim_; }
    /// How many steps of a hint have been given in this position.
    [[nodiscard]] int hintStep() const { return hintStep_; }
    /// Of the work that is kept.
    [[nodiscard]] Mark markOf(int index);
    /// What `chessplan-cli review` marks.
    [[nodiscard]] Collection attempts(std::string_view pupil) const;

    void go(int index);
    /// One of marking.hpp's, or a chance.
    void makeClaim(std::string_view claim);
    void hint();
    void restart();
    void show(Stage stage);
    void startAfresh();
    /// For a presenter: the puzzle, its answer move by move, its proof step by step, and the next puzzle.
    void stepOn();
    void stepBack();

signals:
    void changed();

private:
    [[nodiscard]] const Solution& best() { return *session_.solver().answer().solution; }
    [[nodiscard]] bool hasMoves() { return session_.canTry(); }
    /// The moves of a plan that one key passes.
    [[nodiscard]] int stride();
    void onMoved();
    void takeHelp(Help help);
    void assess();

    Session session_{Session::For::Pupil};
    Document& document_ = session_.document();
    LessonProgress progress_;
    ParTable pars_;
    /// By index, and null where there is none.
    std::vector<std::shared_ptr<const Puzzle>> kept_;
    Stage stage_ = Stage::Trying;
    Plan moves_;
    std::string claim_;
    /// The most help so far, and that when the moves or the claim were made.
    Help seen_ = Help::None;
    Help helpUsed_ = Help::None;
    int hintStep_ = 0;
    /// By index: the places in the plan at which the move was given.
    std::map<int, std::set<std::size_t>> hintedMoves_;
    Mark mark_;
    bool isArranging_ = false;
};

} // namespace chessplan::ui
