#include "tests/bench/harness.hpp"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <fmt/format.h>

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
        process.start(program, rests ? QStringList{"rest"} : QStringList{});
        process.waitForReadyRead();
        milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        process.waitForFinished();
        const QList<QByteArray> words = process.readAll().simplified().split(' ');
        megabytes = words.value(1).toDouble() * 1024 / 1e6;
        idleMilliseconds = words.value(2).toDouble() / 1000;
    }
};

void benchStartup() {
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", qPrintable(settings.path()));
    const std::string release = releaseOneBuild();
    Probe empty{CHESSPLAN_PROBE_DIR "/start_empty"};
    Probe product{CHESSPLAN_PROBE_DIR "/start_chessplan"};
    Probe before{QString::fromStdString(release) + "/tests/start_chessplan"};
    constexpr int kLaunches = 41;
    for (int launch = 1; launch <= kLaunches; ++launch) {
        empty.launch(launch == kLaunches);
        product.launch(launch == kLaunches);
        if (!release.empty()) {
            before.launch(launch == kLaunches);
        }
    }
    const auto compare = [&](std::string_view measure, std::string_view unit, const auto& figureOf) {
        const double ours = figureOf(product);
        const std::string figure =
            fmt::format("{:.0f} {}, {:.2f}x an empty QMainWindow", ours, unit, ours / figureOf(empty));
        release.empty() ? report(measure, figure)
                        : report(measure, fmt::format("{}, {:.2f}x release 1", figure, ours / figureOf(before)),
                                 "1.1x release 1", ours <= 1.1 * figureOf(before));
    };
    compare("first painted window", "ms", [](const Probe& probe) { return medianOf(probe.milliseconds); });
    compare("resident memory", "MB", [](const Probe& probe) { return probe.megabytes; });
    report("CPU time in two idle seconds",
           fmt::format("{:.2f} ms (empty window: {:.2f} ms)", product.idleMilliseconds, empty.idleMilliseconds), "none",
           product.idleMilliseconds < empty.idleMilliseconds + 1);
}

} // namespace

CHESSPLAN_BENCHMARK("window start-up", benchStartup)

} // namespace chessplan::bench
