#pragma once

#include "ui/document/background.hpp"
#include "ui/render/answer.hpp"

namespace chessplan::ui {

/// Computes an overlay's pictures off the UI thread. While the next is on its way the last one stays, but never one of
/// another puzzle or overlay, nor a hint.
class OverlayFeed : public QObject {
    Q_OBJECT

public:
    /// Null when there is none yet.
    [[nodiscard]] const std::shared_ptr<const Overlay>& overlay() const { return overlay_; }

    /// Null unless it is the picture last asked for.
    [[nodiscard]] std::shared_ptr<const Overlay> currentOverlay() const {
        return delivered_ == requested_ ? overlay_ : nullptr;
    }

    [[nodiscard]] bool isFor(const Answer& answer, const OverlaySpec* spec) const;
    /// Does nothing if nothing that matters has changed. A null spec shows none.
    void show(const Answer& answer, const OverlaySpec* spec, OverlayQuery query);

signals:
    void changed();

private:
    struct Source;

    std::shared_ptr<Source> source_;
    OverlayQuery query_;
    std::shared_ptr<const Overlay> overlay_;
    std::uint64_t requested_ = 0;
    std::uint64_t delivered_ = 0;
    Background background_;
};

} // namespace chessplan::ui
