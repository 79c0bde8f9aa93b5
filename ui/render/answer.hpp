#pragma once

#include "core/engine/solver.hpp"
#include "ui/render/scene.hpp"

namespace chessplan::ui {

/// A puzzle with what is known of its solution. They travel together, so an answer cannot be shown on another board.
/// No member is ever null.
struct Answer {
    std::shared_ptr<const Puzzle> puzzle;
    std::shared_ptr<const Solution> solution;
    std::shared_ptr<const Timeline> timeline;

    /// Linear in the plan's length.
    static Answer of(std::shared_ptr<const Puzzle> puzzle, Solution solution = {});

    [[nodiscard]] const PuzzleKind& kind() const { return kindOf(*puzzle); }
    [[nodiscard]] const Presentation& look() const { return kind().look; }
    /// The plan at its start, with its routes.
    [[nodiscard]] Scene scene() const;
    /// False once it is refuted, for an overlay that shows the solver's reasoning and not the plan or the position.
    [[nodiscard]] bool bearsOut(const OverlaySpec* overlay) const;
    /// The last step of the playback bar under this overlay and its picture, either of which may be null.
    [[nodiscard]] int lastStep(const OverlaySpec* overlay, const Overlay* picture) const;
    /// Whether the picture only builds up, so that it says most at the last step. Otherwise it does at the start.
    [[nodiscard]] bool buildsUp(const OverlaySpec* overlay) const;
    /// The scene at a place on the playback bar.
    [[nodiscard]] Scene sceneAt(double time, const OverlaySpec* overlay = nullptr,
                                const std::shared_ptr<const Overlay>& picture = nullptr) const;
};

/// Null when the kind shows only its routes by default.
const OverlaySpec* defaultOverlay(const PuzzleKind& kind);

} // namespace chessplan::ui
