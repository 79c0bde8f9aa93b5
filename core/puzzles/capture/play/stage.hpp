#pragma once

#include "core/board/move.hpp"
#include "core/puzzles/capture/terrain/flood.hpp"
#include "core/puzzles/capture/terrain/scene.hpp"

#include <cassert>

namespace chessplan::capture {

/// A scene in play, with the moves made so far. Pieces keep their numbers.
class Stage {
public:
    static constexpr int kNobody = -1;

    explicit Stage(const Scene& scene)
        : scene_(scene), occupants_(scene.grid.cellCount(), kNobody), hasPawn_(scene.grid.cellCount()),
          pawnsLeft_(static_cast<int>(scene.pawns.size())) {
        cells_.reserve(scene.pieces.size());
        for (const Scene::Piece& piece : scene.pieces) {
            occupants_[piece.cell] = pieceCount();
            cells_.push_back(piece.cell);
        }
        for (const int cell : scene.pawns) {
            hasPawn_[cell] = 1;
        }
        plan_.reserve(2 * scene.pawns.size());
    }

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Grid& grid() const { return scene_.grid; }
    [[nodiscard]] int pieceCount() const { return static_cast<int>(cells_.size()); }
    [[nodiscard]] Item typeOf(int piece) const { return scene_.pieces[piece].type; }
    [[nodiscard]] int cellOf(int piece) const { return cells_[piece]; }
    [[nodiscard]] int occupantOf(int cell) const { return occupants_[cell]; }
    [[nodiscard]] bool hasPawn(int cell) const { return hasPawn_[cell] != 0; }
    [[nodiscard]] int pawnsLeft() const { return pawnsLeft_; }
    [[nodiscard]] const Plan& plan() const { return plan_; }
    /// A search to borrow, made on first use.
    Flood& flood() { return flood_ ? *flood_ : flood_.emplace(grid()); }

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
    const Scene& scene_;
    std::vector<int> cells_;
    std::vector<int> occupants_;
    std::vector<std::uint8_t> hasPawn_;
    int pawnsLeft_;
    Plan plan_;
    std::optional<Flood> flood_;
};

} // namespace chessplan::capture
