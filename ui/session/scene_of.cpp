#include "ui/session/session.hpp"

namespace chessplan::ui {

Scene sceneOf(const Session& state) {
    const Playback& playback = state.playback_;
    Scene scene = state.shown_.answer().sceneAt(playback.time(), state.shown_.activeOverlay());
    scene.overlay = state.shown_.overlay();
    scene.marks = state.shown_.selectionMarks();
    if (state.tools_.explains) {
        scene.marks.evidence = state.solver_.answer().solution->proof;
    }
    if (state.mode() == Mode::Try) {
        scene.marks.hint = playback.step() == playback.lastStep() ? state.attempt_.hint() : std::nullopt;
        if (const std::optional<int> wasted = state.attempt_.firstWasted().number) {
            scene.marks.mistake = state.attempt_.moves()[*wasted - 1];
        }
    }
    return scene;
}

} // namespace chessplan::ui
