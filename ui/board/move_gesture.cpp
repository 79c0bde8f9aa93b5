#include "ui/board/gesture.hpp"

#include "ui/render/strings.hpp"

namespace chessplan::ui {
namespace {

void tryMove(Session& session, Move move) {
    Attempt& attempt = session.attempt();
    if (attempt.position().isLegal(move)) {
        attempt.play(move);
    } else {
        emit session.said(toQString({"Not allowed: {}.", attempt.position().objection(move)}));
    }
}

/// Puts a piece down, or takes one off again.
void togglePlacing(Session& session, Square square) {
    Plan others = session.attempt().moves();
    if (std::erase(others, Move::placing(square)) > 0) {
        session.attempt().load(others);
    } else {
        tryMove(session, Move::placing(square));
    }
}

class Dragging : public Gesture {
public:
    Dragging(Session& session, Square from) : session_(session), from_(from) {}

    void moveTo(std::optional<Square> square) override { hasLeft_ = hasLeft_ || square != from_; }
    void release(std::optional<Square> square) override {
        if (square && square != from_ && session_.mode() == Mode::Try) {
            tryMove(session_, {from_, *square});
            // The hand has already made the move; gliding would show it twice.
            session_.playback().seek(session_.playback().lastStep());
        }
    }
    [[nodiscard]] std::optional<Square> carried() const override {
        return hasLeft_ ? std::optional(from_) : std::nullopt;
    }

private:
    Session& session_;
    Square from_;
    bool hasLeft_ = false;
};

} // namespace

std::unique_ptr<Gesture> beginMoving(Session& session, Square square) {
    session.playback().seek(session.playback().lastStep());
    const Position& position = session.attempt().position();
    const std::optional<Square> inHand = session.shown().selected();
    const bool canPickUp = position.moverAt(square) != Item::Empty;
    if (session.look().style == PlanStyle::Placements) {
        togglePlacing(session, square);
    } else if (session.attempt().isComplete()) {
        emit session.said(toQString(Message("The puzzle is finished. Take back or restart.")));
    } else if (inHand && (position.isLegal({*inHand, square}) || !canPickUp)) {
        tryMove(session, {*inHand, square});
    } else if (canPickUp) {
        session.shown().select(square);
        return std::make_unique<Dragging>(session, square);
    } else {
        emit session.said(toQString(Message("Pick a piece first.")));
    }
    return nullptr;
}

} // namespace chessplan::ui
