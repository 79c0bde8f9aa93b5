#include "core/base/text.hpp"
#include "core/format/reader.hpp"
#include "core/puzzles/capture/solver.hpp"
#include "tests/bench/harness.hpp"
#include "tests/oracles/capture_oracle.hpp"

#include <cmath>
#include <filesystem>
#include <fmt/core.h>
#include <sstream>
#include <thread>

namespace chessplan::bench {
namespace {

using test::solveOnly;

struct CaptureFile {
    std::string path;
    /// The file name's first two words, such as "full8-mixed".
    std::string family;
    Puzzle puzzle;
};

/// The boards in a folder of the published data and below it. Reports their absence.
std::vector<CaptureFile> captureFilesIn(std::string_view folder) {
    std::vector<CaptureFile> files;
    const std::string root = sharedPath(folder);
    if (root.empty()) {
        report(folder, "skipped: the published boards are absent");
        return files;
    }
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        if (entry.path().extension() == ".chessplan") {
            const std::string name = entry.path().stem().string();
            files.push_back({entry.path().string(), name.substr(0, name.find('-', name.find('-') + 1)),
                             readPuzzle(readFile(entry.path().string())).puzzle});
        }
    }
    std::ranges::sort(files, {}, &CaptureFile::path);
    return files;
}

Puzzle captureOf(const test::CaptureRecipe& recipe, std::uint64_t seed = 1) {
    Random random(seed);
    return {.kind = "capture", .board = test::randomCaptureBoard(recipe, random)};
}

class GeometricMean {
public:
    void add(double value) {
        logSum_ += std::log(value);
        ++count_;
    }
    [[nodiscard]] double value() const { return std::exp(logSum_ / count_); }

private:
    double logSum_ = 0;
    int count_ = 0;
};

struct CpSatResult {
    std::int64_t value = 0;
    bool isProven = false;
    double seconds = 0;
};

std::string quotedForShell(std::string_view word) {
    std::string text = "'";
    for (const char letter : word) {
        text += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return text + "'";
}

std::optional<CpSatResult> runCpSat(const std::string& path) {
    const char* python = std::getenv("CHESSPLAN_ORTOOLS_PYTHON");
    const std::string command =
        fmt::format("{} {} {} 2>/dev/null", quotedForShell(python ? python : "python3"),
                    quotedForShell(CHESSPLAN_SOURCE_DIR "/tests/bench/peers/cpsat.py"), quotedForShell(path));
    std::array<char, 200> line{};
    if (FILE* output = popen(command.c_str(), "r")) {
        line[std::fread(line.data(), 1, line.size() - 1, output)] = '\0';
        pclose(output);
    }
    CpSatResult result;
    std::istringstream words(line.data());
    return words >> result.value >> result.isProven >> result.seconds ? std::optional(result) : std::nullopt;
}

void benchCaptureAgainstCpSat() {
    struct Times {
        GeometricMean ours;
        GeometricMean theirs;
    };
    std::map<std::string, Times> families;
    Times all;
    bool hasCpSat = true;
    for (const char* folder : {"bench/capture/full8", "bench/capture/mid", "bench/capture/large"}) {
        for (const CaptureFile& file : captureFilesIn(folder)) {
            if (file.family == "large-mixed") {
                continue;
            }
            const double seconds = bestSeconds([&] { solveOnly(file.puzzle); }, 0.1);
            const std::optional<CpSatResult> peer = hasCpSat ? runCpSat(file.path) : std::nullopt;
            hasCpSat = peer.has_value();
            if (peer && peer->isProven && peer->value != solveOnly(file.puzzle).count()) {
                report(file.path, "CP-SAT has another value", "the same", false);
            }
            for (Times* times : {&families[file.family], &all}) {
                times->ours.add(seconds);
                times->theirs.add(peer ? peer->seconds : 1);
            }
        }
    }
    if (!hasCpSat) {
        report("CP-SAT", "skipped: OR-Tools is absent; set CHESSPLAN_ORTOOLS_PYTHON to a Python that has it");
    }
    const auto reportTimes = [&](std::string_view name, const Times& times, int target) {
        const std::string ours = fmt::format("{:.2f} ms", times.ours.value() * 1e3);
        const double ratio = times.theirs.value() / times.ours.value();
        if (hasCpSat) {
            report(name,
                   fmt::format("{}, CP-SAT {:.0f} ms: {:.0f} times as fast", ours, times.theirs.value() * 1e3, ratio),
                   fmt::format("{} times", target), ratio >= target);
        } else {
            report(name, ours);
        }
    };
    for (const auto& [name, times] : families) {
        reportTimes(name, times, 50);
    }
    if (!families.empty()) {
        reportTimes("geometric mean", all, 100);
    }
}

void benchCaptureContest() {
    GeometricMean ours;
    GeometricMean theirs;
    const std::vector<CaptureFile> files = captureFilesIn("bench/capture/contest");
    for (const CaptureFile& file : files) {
        ours.add(bestSeconds([&] { solveOnly(file.puzzle); }, 0.05));
        theirs.add(bestSeconds([&] { test::captureByTextbookTable(file.puzzle.board); }, 0.05));
    }
    if (!files.empty()) {
        const double ratio = theirs.value() / ours.value();
        report("contest",
               fmt::format("{:.0f} µs, textbook DP {:.0f} µs: {:.1f} times as fast", ours.value() * 1e6,
                           theirs.value() * 1e6, ratio),
               "5 times", ratio >= 5);
    }
    double slowest = 0;
    for (int seed = 0; seed < 2000; ++seed) {
        const Puzzle puzzle = captureOf({{8, 8}, 1 + seed % 5, seed % 4, 10, seed % 13}, seed);
        slowest = std::max(slowest, bestSeconds([&] { solveOnly(puzzle); }, 1e-4));
    }
    report("the slowest of 2,000 mixed 8x8 boards with 10 pawns", fmt::format("{:.2f} ms", slowest * 1e3), "16 ms",
           slowest < 0.016);
}

void benchCaptureProofs() {
    const std::vector<CaptureFile> files = captureFilesIn("bench/capture");
    std::ptrdiff_t proven = 0;
    double slowest = 0;
    for (const CaptureFile& file : files) {
        const Solution solution = solveOnly(file.puzzle, {.seconds = 20});
        proven += solution.status == Status::Solved ? 1 : 0;
        slowest = std::max(slowest, solution.seconds);
    }
    if (!files.empty()) {
        report("proven on one thread within 20 s",
               fmt::format("{} of {}, the slowest in {:.1f} s", proven, files.size(), slowest), "all",
               proven == std::ssize(files));
    }
}

std::string describeGap(const Solution& solution) {
    if (solution.status == Status::Solved) {
        return fmt::format("{}, proven in {:.1f} s", counted(*solution.count(), "move"), solution.seconds);
    }
    if (!solution.count()) {
        return "no plan";
    }
    const double gap =
        100.0 * static_cast<double>(*solution.count() - *solution.bound) / static_cast<double>(*solution.bound);
    return fmt::format("{}, at least {}: {:.1f}%", counted(*solution.count(), "move"), grouped(*solution.bound), gap);
}

void benchCaptureTangles() {
    constexpr std::size_t kMostPositions = 5'000'000;
    GeometricMean gain;
    const std::vector<CaptureFile> files = captureFilesIn("more/tangles");
    for (const CaptureFile& file : files) {
        std::optional<std::optional<int>> optimum;
        const double plain =
            bestSeconds([&] { optimum = test::captureByPlainAStarWithin(file.puzzle.board, kMostPositions); });
        Solution solution;
        const double ours = bestSeconds([&] { solution = solveOnly(file.puzzle, {.seconds = 20}); });
        if (!optimum) {
            report(file.family + ", beyond plain A*, with 20 s", describeGap(solution));
            continue;
        }
        gain.add(plain / ours);
        report(file.family, fmt::format("{:.2f} s, plain A* {:.2f} s", ours, plain), "proven in 1 s",
               solution.status == Status::Solved && solution.count() == *optimum && ours <= 1);
    }
    if (!files.empty()) {
        report("geometric mean", fmt::format("{:.1f} times as fast", gain.value()), "as fast", gain.value() >= 1);
    }
}

void benchCaptureAnytime() {
    for (const CaptureFile& file : captureFilesIn("frontier")) {
        const Solution solution = solveOnly(file.puzzle, {.seconds = 2, .threads = availableThreads()});
        report(file.family + " with 2 s", describeGap(solution), "3%",
               solution.count() && *solution.count() * 100 <= *solution.bound * 103);
    }
    const Puzzle vast = captureOf({{kMaxSide, kMaxSide}, 4, 4, 5000, 100'000});
    for (const double seconds : {0.3, 5.0}) {
        report(fmt::format("1000x1000, walls, 5,000 pawns, with {} s", seconds),
               describeGap(solveOnly(vast, {.seconds = seconds, .threads = availableThreads()})));
    }
}

void benchCaptureFrontier() {
    for (const CaptureFile& file : captureFilesIn("frontier")) {
        report(file.family + " with 60 s",
               describeGap(solveOnly(file.puzzle, {.seconds = 60, .threads = availableThreads()})));
    }
}

void benchCaptureMemory() {
    for (const auto& [side, pawns, target] : {std::array{64, 250, 100}, std::array{128, 1000, 500}}) {
        const Puzzle puzzle = captureOf({{side, side}, 3, 3, pawns});
        const double megabytes =
            peakMegabytes([&] { solveOnly(puzzle, {.seconds = 5, .threads = availableThreads()}); });
        report(fmt::format("peak memory, {}, mixed, 5 s", counted(pawns, "pawn")), fmt::format("{:.0f} MB", megabytes),
               fmt::format("{} MB", target), megabytes <= target);
    }
}

double secondsToStop(const Puzzle& puzzle, double after) {
    std::jthread solver([&](const std::stop_token& stop) {
        Budget budget({.threads = availableThreads()}, stop);
        solve(puzzle, budget, [](const Solution&) {});
    });
    std::this_thread::sleep_for(std::chrono::duration<double>(after));
    return bestSeconds(
        [&] {
            solver.request_stop();
            solver.join();
        },
        0);
}

void benchCaptureStop() {
    const std::array<test::CaptureRecipe, 3> recipes{{{{128, 128}, 4, 4, 1000},
                                                      {{kMaxSide, kMaxSide}, 4, 4, 5000, 100'000},
                                                      {{kMaxSide, kMaxSide}, 4, 4, capture::kMaxPawns}}};
    for (const test::CaptureRecipe& recipe : recipes) {
        const Puzzle puzzle = captureOf(recipe);
        double slowest = 0;
        for (const double after : {0.002, 0.02, 0.1, 0.4, 1.0, 3.0}) {
            slowest = std::max(slowest, secondsToStop(puzzle, after));
        }
        report(fmt::format("from Stop to the result, {}, {}", nameOf(recipe.size), counted(recipe.pawns, "pawn")),
               fmt::format("{:.0f} ms at worst", slowest * 1e3), "50 ms", slowest <= 0.05);
    }
}

} // namespace

CHESSPLAN_BENCHMARK("capture-anytime", benchCaptureAnytime)
CHESSPLAN_BENCHMARK("capture-contest", benchCaptureContest)
CHESSPLAN_BENCHMARK("capture-cpsat", benchCaptureAgainstCpSat)
CHESSPLAN_BENCHMARK("capture-frontier", benchCaptureFrontier)
CHESSPLAN_BENCHMARK("capture-memory", benchCaptureMemory)
CHESSPLAN_BENCHMARK("capture-proofs", benchCaptureProofs)
CHESSPLAN_BENCHMARK("capture-stop", benchCaptureStop)
CHESSPLAN_BENCHMARK("capture-tangles", benchCaptureTangles)

} // namespace chessplan::bench
