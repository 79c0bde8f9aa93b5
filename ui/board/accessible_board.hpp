#pragma once

namespace chessplan::ui {

class BoardView;

/// Lets screen readers see every BoardView's squares as its children, top rank first.
void installAccessibleBoard();
void announceCursor(BoardView& view);
void announceNewSize(BoardView& view);

} // namespace chessplan::ui
