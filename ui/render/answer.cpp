#include "ui/render/answer.hpp"

#include <algorithm>

namespace chessplan::ui {

Answer Answer::of(std::shared_ptr<const Puzzle> puzzle, Solution solution) {
    auto timeline = std::make_shared<const Timeline>(kindOf(*puzzle).start(*puzzle), solution.moves);
    return {std::move(puzzle), std::make_shared<const Solution>(std::move(solution)), std::move(timeline)};
}

Scene Answer::scene() const {
    return {.timeline = timeline, .style = look().style, .hasTwoPlayers = look().hasTwoPlayers};
}

bool Answer::bearsOut(const OverlaySpec* overlay) const {
    return !solution->refutation || !overlay || overlay->keepsRoutes ||
           (overlay->followsSteps && !overlay->lastStep && overlay->role == OverlaySpec::Role::Picture);
}

int Answer::lastStep(const OverlaySpec* overlay, const Overlay* picture) const {
    if (overlay && overlay->isStory()) {
        return picture ? picture->lastStep : 0;
    }
    return overlay && overlay->lastStep ? std::max(0, overlay->lastStep(*puzzle, *solution)) : timeline->length();
}

bool Answer::buildsUp(const OverlaySpec* overlay) const {
    return overlay && overlay->hasOwnSteps() ? !overlay->isStory() : look().style == PlanStyle::Placements;
}

Scene Answer::sceneAt(double time, const OverlaySpec* overlay, const std::shared_ptr<const Overlay>& picture) const {
    Scene result = scene();
    result.time = overlay && overlay->hasOwnSteps() ? 0 : time;
    result.showsRoutes = !overlay || overlay->keepsRoutes;
    result.overlay = picture;
    if (picture && picture->replay) {
        result.timeline = picture->replay->timeline;
        result.time = picture->replay->step;
        result.showsRoutes = true;
    }
    return result;
}

const OverlaySpec* defaultOverlay(const PuzzleKind& kind) {
    const auto found = std::ranges::find(kind.overlays, true, &OverlaySpec::isDefault);
    return found == kind.overlays.end() ? nullptr : &*found;
}

} // namespace chessplan::ui
