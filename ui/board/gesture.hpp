#pragma once

#include "ui/session/session.hpp"

namespace chessplan::ui {

/// What one press of a mouse button does until its release. The keyboard's Enter is a press and release in one place.
class Gesture {
public:
    virtual ~Gesture() = default;

    /// The square is absent off the board.
    virtual void moveTo(std::optional<Square> /*square*/) {}
    virtual void release(std::optional<Square> /*square*/) {}
    /// The square whose item follows the pointer.
    [[nodiscard]] virtual std::optional<Square> carried() const { return std::nullopt; }
};

/// Applies the brush, or erases. One gesture is one undo step.
std::unique_ptr<Gesture> beginEditing(Session& session, Side side, Square square, bool erases);
/// Picks a piece up, or moves the one in hand. Null when the press has done all there is to do.
std::unique_ptr<Gesture> beginMoving(Session& session, Square square);

} // namespace chessplan::ui
