#include "ui/board/gesture.hpp"

#include "ui/render/strings.hpp"

namespace chessplan::ui {
namespace {

QString stepName(Session& session, Item item) {
    const Board& board = session.document().puzzle().board;
    return toQString(item == Item::Empty ? Message("erase") : Message("place {}", board.nameOf(item)));
}

void selectIfPiece(Session& session, Side side, Square square) {
    const bool selects = side == Side::Start && isPiece(session.document().puzzle().board.at(square));
    session.shown().select(selects ? std::optional(square) : std::nullopt);
}

class Painting : public Gesture {
public:
    Painting(Session& session, Side side, Square square, Item item)
        : session_(session), side_(side), item_(item), last_(square) {
        session_.document().endGesture();
        session_.document().editInGesture(stepName(session_, item_),
                                          [&](Puzzle& puzzle) { placeItem(puzzle, side_, square, item_); });
        selectIfPiece(session_, side_, square);
    }

    void moveTo(std::optional<Square> square) override {
        if (square && square != last_) {
            session_.document().editInGesture(stepName(session_, item_),
                                              [&](Puzzle& puzzle) { paintLine(puzzle, *square); });
        }
        last_ = square;
    }
    void release(std::optional<Square> /*square*/) override { session_.document().endGesture(); }

private:
    /// Mouse events skip squares. A stroke passes over what is already there, unless it erases.
    void paintLine(Puzzle& puzzle, Square end) const {
        const Board before = boardOn(puzzle, side_);
        const Square start = last_.value_or(end);
        const Step span = end - start;
        const int steps = std::max({std::abs(span.files), std::abs(span.ranks), 1});
        for (int step = 1; step <= steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            const Square square = start + Step{qRound(span.files * share), qRound(span.ranks * share)};
            if ((before.topItem(square) == Item::Empty) != (item_ == Item::Empty)) {
                placeItem(puzzle, side_, square, item_);
            }
        }
    }

    Session& session_;
    Side side_;
    Item item_;
    std::optional<Square> last_;
};

class Carrying : public Gesture {
public:
    Carrying(Session& session, Side side, Square from, Item item)
        : session_(session), side_(side), from_(from), item_(item) {
        selectIfPiece(session_, side_, from_);
    }

    void moveTo(std::optional<Square> square) override { hasLeft_ = hasLeft_ || square != from_; }
    [[nodiscard]] std::optional<Square> carried() const override {
        return hasLeft_ ? std::optional(from_) : std::nullopt;
    }

    void release(std::optional<Square> square) override {
        if (!square) {
            place(Item::Empty);
        } else if (square != from_) {
            session_.document().edit(toQString({"move {}", session_.document().puzzle().board.nameOf(item_)}),
                                     [&](Puzzle& puzzle) { carryItem(puzzle, side_, from_, *square); });
        } else if (!hasLeft_) {
            place(session_.tools().brush == item_ ? Item::Empty : session_.tools().brush);
        }
        selectIfPiece(session_, side_, square.value_or(from_));
    }

private:
    void place(Item item) {
        session_.document().edit(stepName(session_, item),
                                 [&](Puzzle& puzzle) { placeItem(puzzle, side_, from_, item); });
    }

    Session& session_;
    Side side_;
    Square from_;
    Item item_;
    bool hasLeft_ = false;
};

} // namespace

std::unique_ptr<Gesture> beginEditing(Session& session, Side side, Square square, bool erases) {
    const Item held = boardOn(session.document().puzzle(), side).topItem(square);
    const Item brush = session.tools().brush;
    if (erases || brush == Item::Empty || (brush == Item::Wall && held == Item::Wall)) {
        return std::make_unique<Painting>(session, side, square, Item::Empty);
    }
    if (held == Item::Empty || held == Item::Wall) {
        return std::make_unique<Painting>(session, side, square, brush);
    }
    return std::make_unique<Carrying>(session, side, square, held);
}

} // namespace chessplan::ui
