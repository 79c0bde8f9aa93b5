#include "core/puzzles/tour/rules.hpp"
#include "core/puzzles/tour/telling.hpp"

namespace chessplan::tour {
namespace {

constexpr int kMostTries = 200'000;

class Warnsdorff {
public:
    Warnsdorff(Story& story, Budget& budget)
        : story_(story), budget_(budget), board_(story.board), moves_(board_.movesOf(touringPiece(story.puzzle))),
          isVisited_(board_.size().area()) {}

    bool tell() {
        story_.say("Warnsdorff's rule always goes to the square with the fewest moves onward, before that one is cut "
                   "off. At a dead end it backs out, and tries the next best.");
        const std::optional<Square> given = pieceOn(board_);
        std::vector<Square> starts = given ? std::vector{*given} : board_.squaresOf(Item::Empty);
        std::ranges::stable_sort(starts, {}, [&](Square start) { return onwardFrom(start).size(); });
        starts.resize(wantsClosed(story_.puzzle) ? 1 : starts.size()); // it passes every square anyway
        for (const Square start : starts) {
            if (goOnFrom(start)) {
                stageRoute();
                story_.conclude({"Every square is visited{}: a tour of {}, after {}.",
                                 wantsClosed(story_.puzzle) ? ", and the start is a move away" : "",
                                 counted(std::ssize(plan_), "move"), counted(deadEnds_, "dead end")});
                return true;
            }
        }
        story_.clear();
        story_.conclude(
            isCutShort()
                ? Message("After {} it has neither a tour nor an end in sight.", counted(deadEnds_, "dead end"))
                : Message("Every way has been tried, with {}, so it is impossible.", counted(deadEnds_, "dead end")));
        return !isCutShort();
    }

private:
    bool isCutShort() { return tries_ >= kMostTries || !budget_.spend(64); }

    [[nodiscard]] std::vector<Square> onwardFrom(Square from) const {
        std::vector<Square> squares;
        for (const Step step : moves_.steps()) {
            if (board_.isOpen(from + step) && !isVisited_[board_.size().index(from + step)]) {
                squares.push_back(from + step);
            }
        }
        return squares;
    }

    void stageRoute() {
        story_.clear();
        story_.stage.replay = story_.replayOf(plan_);
    }

    bool goOnFrom(Square here) {
        if (isCutShort()) {
            return false;
        }
        ++tries_;
        const Square start = plan_.empty() ? here : plan_.front().from;
        const bool isLast = std::ssize(plan_) + 1 == openCount_;
        if (isLast && !wantsClosed(story_.puzzle)) {
            return true;
        }
        if (isLast && moves_.contains(start - here)) {
            plan_.push_back({here, start});
            return true;
        }
        isVisited_[board_.size().index(here)] = true;
        std::vector<Square> choices = onwardFrom(here);
        std::ranges::stable_sort(choices, {}, [&](Square to) { return onwardFrom(to).size(); });
        if (choices.empty()) {
            ++deadEnds_;
            sayDeadEnd(here, isLast);
        }
        for (std::size_t tried = 0; tried < choices.size() && !isCutShort(); ++tried) {
            sayChoice(here, choices, tried);
            plan_.push_back({here, choices[tried]});
            if (goOnFrom(choices[tried])) {
                return true;
            }
            plan_.pop_back();
        }
        isVisited_[board_.size().index(here)] = false;
        return false;
    }

    void sayDeadEnd(Square here, bool isLast) {
        if (!story_.skips()) {
            stageRoute();
            story_.light({here});
            story_.say(isLast
                           ? Message("A dead end: {} is the last square, and the start is no move away.", nameOf(here))
                           : Message("A dead end: no move is left from {}, with {} still to visit.", nameOf(here),
                                     counted(openCount_ - 1 - std::ssize(plan_), "square")));
        }
    }

    void sayChoice(Square here, const std::vector<Square>& choices, std::size_t tried) {
        if (story_.skips()) {
            return;
        }
        stageRoute();
        story_.stage.legend = {"chosen", "open, with its moves onward", "×: tried in vain", "visited"};
        story_.stage.colours = {0, 1, 2, 7};
        std::ranges::for_each(plan_, [&](Move move) { story_.shade(move.from, 3); });
        for (std::size_t index = 0; index < choices.size(); ++index) {
            story_.shade(choices[index], index == tried ? 0 : index > tried ? 1 : 2);
            story_.label(choices[index], index < tried ? "×" : std::to_string(onwardFrom(choices[index]).size()));
        }
        const Square to = choices[tried];
        story_.stage.route = {{here, to}};
        const Message onward = counted(std::ssize(onwardFrom(to)), "move");
        story_.say(tried > 0 ? Message("Back out to {}, and try the next best: {}, with {} onward.", nameOf(here),
                                       nameOf(to), onward)
                   : choices.size() == 1 ? Message("From {} the only move is to {}.", nameOf(here), nameOf(to))
                                         : Message("From {} go to {}: it has {} onward, and no other has fewer.",
                                                   nameOf(here), nameOf(to), onward));
    }

    Story& story_;
    Budget& budget_;
    const Board& board_;
    const MoveSet& moves_;
    int openCount_ = board_.openCount();
    std::vector<bool> isVisited_;
    Plan plan_;
    int tries_ = 0;
    int deadEnds_ = 0;
};

} // namespace

bool tellMethod(Story& story, Budget& budget) {
    return Warnsdorff(story, budget).tell();
}

} // namespace chessplan::tour
