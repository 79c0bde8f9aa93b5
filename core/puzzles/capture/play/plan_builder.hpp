#pragma once

#include "core/board/move.hpp"
#include "core/puzzles/capture/terrain/instance.hpp"

#include <cassert>

namespace chessplan::capture {

/// An instance in play, with the moves made so far. Pieces keep their numbers.
class PlanBuilder {
public:
    static constexpr int kNobody = -1;

    explicit PlanBuilder(const Instance& instance)
        : instance_(instance), occupants_(instance.grid.cellCount(), kNobody), hasPawn_(instance.grid.cellCount()),
          pawnsLeft_(static_cast<int>(instance.pawns.size())) {
        cells_.reserve(instance.pieces.size());
        for (const Instance::Piece& piece : instance.pieces) {
            occupants_[piece.cell] = pieceCount();
            cells_.push_back(piece.cell);
        }
        for (const int cell : instance.pawns) {
            hasPawn_[cell] = 1;
        }
        plan_.reserve(2 * instance.pawns.size());
    }

    [[nodiscard]] const Instance& instance() const { return instance_; }
    [[nodiscard]] const WallGrid& grid() const { return instance_.grid; }
    [[nodiscard]] int pieceCount() const { return static_cast<int>(cells_.size()); }
    [[nodiscard]] Item typeOf(int piece) const { return instance_.pieces[piece].type; }
    [[nodiscard]] int cellOf(int piece) const { return cells_[piece]; }
    [[nodiscard]] int occupantOf(int cell) const { return occupants_[cell]; }
    [[nodiscard]] bool hasPawn(int cell) const { return hasPawn_[cell] != 0; }
    [[nodiscard]] int pawnsLeft() const { return pawnsLeft_; }
    [[nodiscard]] const Plan& plan() const { return plan_; }
    /// A search to borrow, made on first use.
    GridBfs& bfs() { return bfs_ ? *bfs_ : bfs_.emplace(grid()); }

    /// The move must be legal.
    void move(int piece, int to) {
        assert(occupants_[to] == kNobody && !grid().isWall(to));
        plan_.push_back({grid().squareOf(cells_[piece]), grid().squareOf(to)});
        occupants_[cells_[piece]] = kNobody;
        occupants_[to] = piece;
        cells_[piece] = to;
        pawnsLeft_ -= hasPawn_[to];
        hasPawn_[to] = 0;
    }

private:
    const Instance& instance_;
    std::vector<int> cells_;
    std::vector<int> occupants_;
    std::vector<std::uint8_t> hasPawn_;
    int pawnsLeft_;
    Plan plan_;
    std::optional<GridBfs> bfs_;
};

} // namespace chessplan::capture
