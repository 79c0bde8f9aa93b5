#pragma once

#include "core/engine/marking.hpp"
#include "core/engine/review.hpp"
#include "ui/document/background.hpp"
#include "ui/render/answer.hpp"

namespace chessplan::ui {

/// A person's own try at a puzzle, which it never alters. Moves are made at once, and judged afterwards in a worker.
class Attempt : public QObject {
    Q_OBJECT

public:
    /// Takes up the moves made earlier on this puzzle, or else starts afresh. It must have no problem.
    void begin(const Answer& best);
    /// Ends all judging.
    void end() { background_.cancel(); }
    /// A better solution of the same puzzle.
    void setBest(const Answer& best);

    /// The moves so far, as an unproven answer.
    [[nodiscard]] const Answer& played() const { return played_; }
    [[nodiscard]] const Plan& moves() const { return played_.solution->moves; }
    [[nodiscard]] const Position& position() const { return *position_; }
    [[nodiscard]] const Solution& best() const { return *best_.solution; }
    [[nodiscard]] const PuzzleKind& kind() const { return best_.kind(); }
    [[nodiscard]] std::string_view unit() const { return kind().unitOf(*best_.puzzle); }
    [[nodiscard]] bool isComplete() const { return isComplete_; }
    /// Null while the judge is at work.
    [[nodiscard]] const Verdict* verdict() const { return verdict_.get(); }
    /// Known once the attempt is complete or cannot be finished.
    [[nodiscard]] const WastedMove& firstWasted() const { return firstWasted_; }
    /// After showPiece(), both its squares are the piece's.
    [[nodiscard]] std::optional<Move> hint() const;
    /// Since the last restart.
    [[nodiscard]] Help help() const { return help_; }
    /// Whether, since the last move, the person has said that it cannot be done, or has asked for the way on.
    [[nodiscard]] bool hasClaimed() const { return wish_ == Wish::Claim; }
    [[nodiscard]] bool hasAsked() const { return wish_ != Wish::None; }
    /// A hint or the finish has been asked for, and no way on is known yet.
    [[nodiscard]] bool isKeptWaiting() const { return hasAsked() && !hasClaimed() && !verdict_ && wayOn().empty(); }
    /// As far as the person may know.
    [[nodiscard]] bool canGoOn() const {
        return !isComplete_ && (!verdict_ || !wayOn().empty() || best().status == Status::Impossible);
    }
    [[nodiscard]] bool canTakeBack() const { return moves().size() >= movesToTakeBack(); }

    /// In a game: the person's side. The other is played perfectly.
    [[nodiscard]] Winner side() const { return side_; }
    void setSide(Winner side);
    [[nodiscard]] bool isPersonsTurn() const;

    /// Does nothing unless the move is legal and it is the person's turn.
    void play(Move move);
    /// Takes the moves up to the first illegal one, which it returns.
    std::optional<IllegalMove> load(const Plan& moves);
    /// In a game, the reply too.
    void takeBack();
    void restart();
    void claimImpossible() { wish(Wish::Claim); }
    /// These take effect as soon as a way on is known.
    void showPiece() { wish(Wish::Piece); }
    void showHint() { wish(Wish::Hint); }
    void finish() { wish(Wish::Finish); }

signals:
    /// `extended`: the old moves are the opening of the new.
    void movesChanged(bool extended);
    void changed();
    /// The moves finish the puzzle, by themselves or with the judge's way on.
    void foundPlan(const chessplan::Plan& finished);
    /// A plan and a proof that came up in the attempt contradict each other, and this is left of the answer.
    void refuted(const chessplan::Solution& left);

private:
    enum class Wish { None, Claim, Piece, Hint, Finish };

    /// The judge's, or until then the rest of the known plan that the person is following.
    [[nodiscard]] std::span<const Move> wayOn() const;
    [[nodiscard]] std::size_t movesToTakeBack() const;
    void append(std::span<const Move> added);
    void setMoves(Plan moves, bool extended);
    void judge();
    void accept(const std::shared_ptr<const Verdict>& verdict, const std::shared_ptr<const Solution>& newLine);
    void wish(Wish wanted);
    void act();

    Answer best_;
    Answer played_;
    /// A best plan that the person may be following: judging it needs no search.
    std::shared_ptr<const Solution> line_;
    std::optional<Position> position_;
    bool isComplete_ = false;
    std::shared_ptr<const Verdict> verdict_;
    /// The last with a proven way on, whatever moves have been made since.
    std::shared_ptr<const Verdict> earlier_;
    WastedMove firstWasted_;
    Audit audit_;
    Winner side_ = Winner::First;
    Wish wish_ = Wish::None;
    Help help_ = Help::None;
    Background background_;
};

} // namespace chessplan::ui
