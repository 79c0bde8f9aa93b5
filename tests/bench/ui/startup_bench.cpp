#include "tests/bench/harness.hpp"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <fmt/core.h>

namespace chessplan::bench {
namespace {

struct Probe {
    QString program;
    std::vector<double> milliseconds;
    double megabytes = 0;
    double idleMilliseconds = 0;

    void launch(bool rests) {
        QProcess process;
        QElapsedTimer clock;
        clock.start();
        process.start(CHESSPLAN_PROBE_DIR "/" + program, rests ? QStringList{"rest"} : QStringList{});
        process.waitForReadyRead();
        milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        process.waitForFinished();
        const QList<QByteArray> words = process.readAll().simplified().split(' ');
        megabytes = words.value(1).toDouble() * 1024 / 1e6;
        idleMilliseconds = words.value(2).toDouble() / 1000;
    }
    double median() {
        std::ranges::sort(milliseconds);
        return milliseconds[milliseconds.size() / 2];
    }
};

void benchStartup() {
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", qPrintable(settings.path()));
    Probe empty{"start_empty"};
    Probe menu{"start_menu"};
    Probe product{"start_chessplan"};
    constexpr int kLaunches = 41;
    for (int launch = 1; launch <= kLaunches; ++launch) {
        empty.launch(launch == kLaunches);
        menu.launch(false);
        product.launch(launch == kLaunches);
    }
    const auto compare = [](std::string_view measure, double ours, double theirs, std::string_view unit) {
        report(measure, fmt::format("{:.2f}x ({:.0f} against {:.0f} {})", ours / theirs, ours, theirs, unit), "1.5x",
               ours <= 1.5 * theirs);
    };
    compare("first painted window, against an empty QMainWindow", product.median(), empty.median(), "ms");
    report("for comparison, a QMainWindow with one menu and nothing else",
           fmt::format("{:.2f}x ({:.0f} ms)", menu.median() / empty.median(), menu.median()));
    compare("resident memory, against the same", product.megabytes, empty.megabytes, "MB");
    report("CPU time in two idle seconds",
           fmt::format("{:.2f} ms (empty window: {:.2f} ms)", product.idleMilliseconds, empty.idleMilliseconds), "none",
           product.idleMilliseconds < empty.idleMilliseconds + 1);
}

} // namespace

CHESSPLAN_BENCHMARK("window start-up", benchStartup)

} // namespace chessplan::bench
