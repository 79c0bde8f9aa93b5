#include "core/base/random.hpp"
#include "tests/bench/harness.hpp"
#include "ui/board/board_view.hpp"
#include "ui/window/main_window.hpp"

#include <QApplication>
#include <QTemporaryDir>
#include <fmt/core.h>

namespace chessplan::bench {
namespace {

constexpr double kFrameMilliseconds = 16;

/// A change, and the repainting of all that it touches in the whole window.
double timeFrame(const std::function<void()>& change) {
    QElapsedTimer clock;
    clock.start();
    change();
    QCoreApplication::sendPostedEvents();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

void reportFrames(std::string_view name, const std::function<void(int frame)>& change) {
    constexpr int kFrames = 600;
    std::vector<double> times;
    times.reserve(kFrames);
    for (int frame = 0; frame < kFrames; ++frame) {
        times.push_back(timeFrame([&] { change(frame); }));
    }
    std::ranges::sort(times);
    const double slow = times[kFrames * 99 / 100];
    report(name, fmt::format("median {:.1f} ms, 99% within {:.1f} ms", times[kFrames / 2], slow), "99% under 16 ms",
           slow < kFrameMilliseconds);
}

void benchFrames() {
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", qPrintable(settings.path()));
    std::string name = "bench";
    char* argument = name.data();
    int count = 1;
    const QApplication application(count, &argument);
    ui::MainWindow window;
    window.resize(1100, 800);
    window.show();
    ui::Session& session = window.session();
    window.filing().start({.kind = "tour", .board = Board({kMaxSide, kMaxSide}), .options = {{"closed", 1}}});
    while (session.solver().isSolving() || session.shown().timeline().length() == 0) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::processEvents(QEventLoop::AllEvents, 200);
    ui::Playback& playback = session.playback();
    auto& board = *window.findChild<ui::BoardView*>("board");
    Random random(1);

    reportFrames("playing", [&](int frame) { playback.seek(frame * 1600); });
    reportFrames("scrubbing", [&](int) { playback.seek(random.below(playback.lastStep())); });
    playback.seek(playback.lastStep());
    reportFrames("zooming in and out, from the whole board to single squares",
                 [&](int frame) { board.zoomBy(frame / 60 % 2 == 0 ? 1.1 : 1 / 1.1); });
    board.fit();
    board.zoomBy(40 / board.viewport().cell());
    reportFrames("scrubbing, zoomed in until squares are numbered",
                 [&](int) { playback.seek(random.below(playback.lastStep())); });

    playback.seek(playback.lastStep() - 1);
    session.shown().select(session.shown().timeline().moves().back().from);
    reportFrames("repainting with a piece selected, at the last move", [&](int) { board.update(); });

    board.fit();
    session.setMode(ui::Mode::Try);
    QCoreApplication::processEvents();
    const double opening = timeFrame([&] { session.setMode(ui::Mode::Watch); });
    report("opening the list of a million moves, with the board's repaint", fmt::format("{:.0f} ms", opening),
           "at once", opening < 100);
}

} // namespace

CHESSPLAN_BENCHMARK("window frames on the million-move tour", benchFrames)

} // namespace chessplan::bench
