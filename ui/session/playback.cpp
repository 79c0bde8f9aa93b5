#include "ui/session/playback.hpp"

#include "ui/document/preferences.hpp"

#include <algorithm>
#include <cmath>

namespace chessplan::ui {
namespace {

constexpr double kMovesPerSecond = 2.5;
constexpr double kSentencesPerSecond = 0.5;
constexpr double kGlideSeconds = 0.2;
constexpr double kGlideShare = kGlideSeconds * kMovesPerSecond;
constexpr int kTickMilliseconds = 16;
static_assert(preferences::kSpeed.highest + 1 == Playback::kSpeeds.size());

} // namespace

Playback::Playback() : speedIndex_(preferences::kSpeed.read()), animates_(preferences::kAnimates.read() != 0) {
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(kTickMilliseconds);
    connect(&ticker_, &QTimer::timeout, this, &Playback::tick);
}

double Playback::time() const {
    if (!animates_) {
        return step();
    }
    const double whole = std::floor(clock_);
    return isPlaying_ ? whole + std::min(1.0, (clock_ - whole) / kGlideShare) : clock_;
}

int Playback::step() const {
    return isPlaying_ ? static_cast<int>(std::ceil(clock_)) : goal_;
}

void Playback::reset(int lastStep, int step) {
    ticker_.stop();
    isPlaying_ = false;
    lastStep_ = lastStep;
    goal_ = std::clamp(step, 0, lastStep);
    clock_ = goal_;
    emit changed();
}

void Playback::headFor(int step) {
    goal_ = std::clamp(step, 0, lastStep_);
    if (goal_ == clock_ || (!animates_ && !isPlaying_)) {
        seek(goal_);
        return;
    }
    sinceTick_.start();
    ticker_.start();
    emit changed();
}

void Playback::stepBy(int steps) {
    const int from = step();
    seek(from);
    headFor(from + steps);
}

void Playback::play() {
    seek(step() == lastStep_ ? 0 : step());
    isPlaying_ = true;
    headFor(lastStep_);
}

void Playback::pause() {
    const int next = step();
    clock_ = time();
    isPlaying_ = false;
    headFor(next);
}

void Playback::extend(int lastStep) {
    // A reply or two glide on from wherever the picture is; a longer run is played with its rests.
    constexpr int kMostGlided = 2;
    const int added = lastStep - lastStep_;
    if (isPlaying_ || added > kMostGlided || clock_ < lastStep_ - 1) {
        seek(lastStep_);
    }
    lastStep_ = lastStep;
    isPlaying_ = added > kMostGlided;
    headFor(lastStep);
}

void Playback::tick() {
    const double seconds = static_cast<double>(sinceTick_.restart()) / 1000;
    const double pace = isReading_ ? kSentencesPerSecond : kMovesPerSecond;
    const double stride = seconds * (isPlaying_ ? pace * kSpeeds[speedIndex_] : 1 / kGlideSeconds);
    if (stride >= std::abs(goal_ - clock_)) {
        seek(goal_);
        return;
    }
    clock_ += std::copysign(stride, goal_ - clock_);
    emit changed();
}

void Playback::setSpeedIndex(int index) {
    speedIndex_ = std::clamp(index, 0, static_cast<int>(kSpeeds.size()) - 1);
    preferences::kSpeed.write(speedIndex_);
    emit changed();
}

void Playback::setAnimates(bool animates) {
    animates_ = animates;
    preferences::kAnimates.write(animates ? 1 : 0);
    emit changed();
}

} // namespace chessplan::ui
