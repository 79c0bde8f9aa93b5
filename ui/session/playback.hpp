#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <array>

namespace chessplan::ui {

/// The clock of the playback bar. It ticks only while something moves.
class Playback : public QObject {
    Q_OBJECT

public:
    /// Multiples of 2.5 moves a second.
    static constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 40.0, 100.0, 400.0, 4000.0, 40000.0};

    Playback();

    /// For Scene::time.
    [[nodiscard]] double time() const;
    /// The step being shown or glided to.
    [[nodiscard]] int step() const;
    [[nodiscard]] int lastStep() const { return lastStep_; }
    [[nodiscard]] int firstNumber() const { return firstNumber_; }
    [[nodiscard]] bool isPlaying() const { return isPlaying_; }
    [[nodiscard]] bool isMoving() const { return ticker_.isActive(); }
    [[nodiscard]] int speedIndex() const { return speedIndex_; }
    [[nodiscard]] bool animates() const { return animates_; }

    /// Stops, and jumps to the step.
    void reset(int lastStep, int step);
    void seek(int step) { reset(lastStep_, step); }
    /// Glides from the step that it is at or heading for.
    void stepBy(int steps);
    /// From the start, if it is at the end.
    void play();
    void pause();
    /// Takes a longer plan with the same opening, and plays on to its end.
    void extend(int lastStep);

    /// Steps that are read play more slowly than moves. `firstNumber` is what a person calls step 0.
    void setReading(bool isReading, int firstNumber) {
        isReading_ = isReading;
        firstNumber_ = firstNumber;
    }
    void setSpeedIndex(int index);
    void setAnimates(bool animates);

signals:
    void changed();

private:
    void headFor(int step);
    void tick();

    int lastStep_ = 0;
    /// In steps. While playing, each step is a glide and then a rest.
    double clock_ = 0;
    int goal_ = 0;
    bool isPlaying_ = false;
    bool isReading_ = false;
    int firstNumber_ = 0;
    int speedIndex_;
    bool animates_;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
};

} // namespace chessplan::ui
