#pragma once

#include "core/board/padded_grid.hpp"
#include "core/kind/kind_list.hpp"

namespace chessplan::placement {

Rules placingRules(const Puzzle& puzzle);

/// Which squares are free for another piece, and which of them attack each other. Pieces never shield a square: one
/// that ends a slide attacks all that lies beyond it.
class Attacks : public PaddedGrid {
public:
    /// Linear in the area, since no line holds two pieces.
    Attacks(const Board& board, const Rules& rules);

    [[nodiscard]] const ItemType& piece() const { return piece_; }
    /// As offsets between cells.
    [[nodiscard]] std::span<const int> leaps() const { return leaps_; }
    [[nodiscard]] std::span<const int> slides() const { return slides_; }

    /// No wall or piece is on it, and no piece attacks it.
    [[nodiscard]] bool isFree(int cell) const { return cells_[cell] == State::Free; }
    [[nodiscard]] bool letsPass(int cell) const { return cells_[cell] != State::Stop; }
    [[nodiscard]] int freeCount() const { return static_cast<int>(std::ranges::count(cells_, State::Free)); }
    /// In the order of Size::index.
    void forEachFree(const auto& visit) const {
        for (int cell = 0; cell < cellCount(); ++cell) {
            if (isFree(cell)) {
                visit(cell);
            }
        }
    }
    /// Visits the free cells that a piece on this one attacks, once for each way in which it does.
    void forEachAttacked(int cell, const auto& visit) const {
        const State* const cells = cells_.data();
        for (const int leap : leaps_) {
            if (cells[cell + leap] == State::Free) {
                visit(cell + leap);
            }
        }
        for (const int slide : slides_) {
            for (int to = cell + slide; cells[to] != State::Stop; to += slide) {
                if (cells[to] == State::Free) {
                    visit(to);
                }
            }
        }
    }
    [[nodiscard]] bool joins(Square from, Square to) const {
        return piece_.moves.allows(from, to, [this](Square over) { return letsPass(cellOf(over)); });
    }

    /// The square is no longer free.
    void strike(int cell) { cells_[cell] = State::Taken; }
    void place(int cell) {
        strike(cell);
        // No branch for a leap: on a walled board it could not be predicted.
        State* const cells = cells_.data();
        for (const int leap : leaps_) {
            cells[cell + leap] = std::min(cells[cell + leap], State::Taken);
        }
        if (!slides_.empty()) {
            forEachAttacked(cell, [this](int attacked) { strike(attacked); });
        }
    }

private:
    enum class State : std::uint8_t { Stop, Taken, Free };

    ItemType piece_;
    std::vector<int> leaps_;
    std::vector<int> slides_;
    std::vector<State> cells_;
};

} // namespace chessplan::placement
