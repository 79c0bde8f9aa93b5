#include "core/base/random.hpp"
#include "tests/bench/harness.hpp"
#include "tests/oracles/boards.hpp"
#include "ui/board/board_view.hpp"
#include "ui/window/main_window.hpp"

#include <QApplication>
#include <QListView>
#include <QScrollBar>
#include <QTemporaryDir>
#include <fmt/format.h>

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

void withWindow(const std::function<void(ui::MainWindow&, const QTemporaryDir&)>& measure) {
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", qPrintable(settings.path()));
    std::string name = "bench";
    char* argument = name.data();
    int count = 1;
    const QApplication application(count, &argument);
    ui::MainWindow window;
    window.resize(1100, 800);
    window.show();
    measure(window, settings);
}

void benchCollection(ui::MainWindow& window, const QTemporaryDir& folder) {
    Random random(1);
    Collection puzzles;
    while (puzzles.size() < 1000) {
        Puzzle puzzle{.kind = "capture", .title = "Puzzle"};
        for (const auto& [item, count] :
             {std::pair(Item::King, 1), {Item::Knight, 1}, {Item::Pawn, 8}, {Item::Wall, 6}}) {
            test::scatter(puzzle.board, item, count, random);
        }
        puzzles.push_back(std::make_shared<const Puzzle>(std::move(puzzle)));
    }
    const auto opening = [&](const char* name, const Collection& some) {
        ui::DiskVersion::write(folder.filePath(name), some, {});
        QCoreApplication::processEvents(QEventLoop::AllEvents, 200);
        return timeFrame([&] { window.filing().open(folder.filePath(name)); });
    };
    const double one = opening("one", {puzzles.front()});
    const double all = opening("all", puzzles);
    report("opening 1,000 puzzles", fmt::format("{:.0f} ms, {:.1f} times one puzzle", all, all / one), "100 ms",
           all < 100);
    QScrollBar& bar = *window.findChild<QListView*>("puzzles")->verticalScrollBar();
    reportFrames("scrolling them, a row and a half at a time", [&](int frame) { bar.setValue(frame * 100); });
    reportFrames("jumping about in them", [&](int) { bar.setValue(random.below(bar.maximum())); });
}

void benchFrames(ui::MainWindow& window, const QTemporaryDir& /*folder*/) {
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

void withWindowFrames() {
    withWindow(benchFrames);
}

void withWindowCollection() {
    withWindow(benchCollection);
}

} // namespace

CHESSPLAN_BENCHMARK("window frames on the million-move tour", withWindowFrames)
CHESSPLAN_BENCHMARK("window with a collection", withWindowCollection)

} // namespace chessplan::bench
