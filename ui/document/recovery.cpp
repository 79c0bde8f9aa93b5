#include "ui/document/recovery.hpp"

#include "ui/render/strings.hpp"

namespace chessplan::ui {
namespace {

/// The most work that a crash can cost; it spares the disk during a drag.
constexpr int kCopyDelayMilliseconds = 200;

} // namespace

Recovery::Recovery(Document& document, const DocumentFile& file) : document_(document), file_(file) {
    delay_.setSingleShot(true);
    delay_.setInterval(kCopyDelayMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &Recovery::update);
    connect(&document, &Document::changed, this, [this] {
        if (attempt_ && !tried_->asksTheSame(document_.puzzle())) {
            attempt_.reset();
        }
        updateSoon();
    });
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Recovery::updateSoon);
    connect(&file, &DocumentFile::pathChanged, this, &Recovery::updateSoon);
}

Recovery::~Recovery() {
    background_.reset(); // or a write under way could bring the copy back
    store({}, {});
    if (superseded_) {
        superseded_->remove();
    }
}

void Recovery::keepAttempt(std::shared_ptr<const Solution> played, Winner side) {
    attempt_ = std::move(played);
    tried_ = document_.snapshot();
    side_ = side;
    updateSoon();
}

void Recovery::supersede(std::shared_ptr<const RecoveryCopy> copy) {
    superseded_ = std::move(copy);
    updateSoon();
}

void Recovery::updateSoon() {
    if (!delay_.isActive()) {
        delay_.start();
    }
}

void Recovery::update() {
    UnsavedWork work{.index = document_.index(),
                     .isEdited = document_.isModified(),
                     .attempt = attempt_ ? attempt_->moves : Plan(),
                     .side = side_};
    if (work.isEdited || (!work.attempt.empty() && work.attempt != document_.puzzle().plan)) {
        work.puzzles = document_.contents();
    }
    hasHadWork_ = hasHadWork_ || work.puzzles || superseded_;
    if (!hasHadWork_) {
        return; // with no thread started
    }
    background_->follow([this, work = std::move(work), path = file_.savedPath(),
                         old = superseded_](const auto& /*stop*/, const auto& post) {
        QString cause;
        try {
            store(work, path);
            if (old) {
                old->remove();
            }
        } catch (const std::exception& error) {
            cause = toQString(messageOf(error));
        }
        post([this, cause, old] {
            if (cause.isEmpty() && superseded_ == old) {
                superseded_.reset();
            }
            if (!std::exchange(isFailing_, !cause.isEmpty()) && isFailing_) {
                emit failed(cause);
            }
        });
    });
}

void Recovery::store(const UnsavedWork& work, const QString& originalPath) {
    if (work.puzzles) {
        copy_ = copy_ ? copy_ : RecoveryCopy::create();
        copy_->write(work, originalPath);
    } else if (copy_) {
        std::exchange(copy_, nullptr)->remove();
    }
}

} // namespace chessplan::ui
