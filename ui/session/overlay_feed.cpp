#include "ui/session/overlay_feed.hpp"

namespace chessplan::ui {

struct OverlayFeed::Source {
    const Answer answer;
    const OverlaySpec* const spec;
    /// Touched by the worker alone.
    OverlaySource make;
};

bool OverlayFeed::isFor(const Answer& answer, const OverlaySpec* spec) const {
    return source_ && source_->spec == spec && source_->answer.puzzle == answer.puzzle;
}

void OverlayFeed::show(const Answer& answer, const OverlaySpec* spec, OverlayQuery query) {
    const bool isSameSubject = isFor(answer, spec);
    if (!isSameSubject || source_->answer.solution != answer.solution) {
        background_.cancel();
        source_ = spec ? std::make_shared<Source>(Source{answer, spec}) : nullptr;
    } else if ((!spec->followsSteps || query.step == query_.step) && query.entry == query_.entry &&
               (!spec->followsSelection || query.selected == query_.selected)) {
        return;
    }
    query_ = query;
    const bool isHint = spec && spec->role == OverlaySpec::Role::Hint;
    if (isHint) {
        background_.cancel();
    }
    if (spec) {
        // Following, not replacing: during playback each step would otherwise cancel the last, and none would show.
        background_.follow([this, source = source_, query, request = ++requested_](const std::stop_token& stop,
                                                                                   const Background::Post& post) {
            auto picture = std::make_shared<Overlay>();
            try {
                if (!source->make) {
                    source->make = source->spec->open(*source->answer.puzzle, *source->answer.solution);
                }
                Budget budget({}, stop);
                *picture = source->make(query, budget);
            } catch (const std::exception& error) {
                picture->caption = {"This view failed: {}.", messageOf(error)};
            }
            post([this, picture, request] {
                delivered_ = request;
                overlay_ = picture;
                emit changed();
            });
        });
    }
    if ((!isSameSubject || isHint) && overlay_) {
        overlay_.reset();
        emit changed();
    }
}

} // namespace chessplan::ui
