#include "core/base/text.hpp"
#include "core/format/reader.hpp"
#include "tests/bench/harness.hpp"
#include "tests/oracles/capture_oracle.hpp"

#include <cmath>
#include <filesystem>
#include <fmt/format.h>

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

void benchCaptureContest() {
    GeometricMean ours;
    GeometricMean theirs;
    const std::vector<CaptureFile> files = captureFilesIn("bench/capture/contest");
    for (const CaptureFile& file : files) {
        // Many in one process, as `stress` asks them. Alone, either takes less than the process's first page faults.
        constexpr int kRepeats = 200;
        const auto each = [](const auto& work) {
            return medianSeconds(
                       [&] {
                           for (int repeat = 0; repeat < kRepeats; ++repeat) {
                               work();
                           }
                       },
                       0.05) /
                   kRepeats;
        };
        ours.add(each([&] { solveOnly(file.puzzle); }));
        theirs.add(each([&] { test::captureByTextbookTable(file.puzzle.board); }));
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
        slowest = std::max(slowest, medianSeconds([&] { solveOnly(puzzle); }, 1e-4));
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
            medianSeconds([&] { optimum = test::captureByPlainAStarWithin(file.puzzle.board, kMostPositions); });
        Solution solution;
        const double ours = medianSeconds([&] { solution = solveOnly(file.puzzle, {.seconds = 20}); });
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
    for (const char* folder : {"frontier", "more/single"}) {
        for (const CaptureFile& file : captureFilesIn(folder)) {
            if (folder == std::string_view("frontier") || file.puzzle.board.count(Item::Pawn) == 1000) {
                const auto [seconds, isProven, value, bound] =
                    solveInFreshProcess(file.puzzle, {.seconds = 60, .threads = 2});
                report(file.family + " on two threads",
                       fmt::format("{} moves, at least {}, {:.1f} s", value, bound, seconds), "proven in 60 s",
                       isProven);
            }
        }
    }
}

void benchCaptureAgainstReleaseOne() {
    const std::string release = releaseOneBuild();
    const auto compare = [&](const std::string& name, const std::vector<Puzzle>& puzzles) {
        std::vector<double> times;
        std::vector<double> ratios;
        int unprovenThen = 0;
        for (const Puzzle& puzzle : puzzles) {
            const FreshSolve before = solveInFreshProcess(puzzle, {.seconds = 20}, release);
            times.push_back(solveInFreshProcess(puzzle, {.seconds = 20}).seconds);
            ratios.push_back(before.seconds / times.back());
            unprovenThen += before.isProven ? 0 : 1;
        }
        report(name,
               fmt::format("{:.1f} ms, {}{:.1f} times as fast", medianOf(times) * 1e3,
                           unprovenThen > 0 ? "at least " : "", medianOf(ratios)),
               "4 times", medianOf(ratios) >= 4);
    };
    if (release.empty()) {
        return;
    }
    std::vector<Puzzle> published;
    for (const CaptureFile& file : captureFilesIn("more/single")) {
        if (file.puzzle.board.count(Item::Pawn) <= 500) {
            published.push_back(file.puzzle);
        }
    }
    if (!published.empty()) {
        compare("one piece, published boards of up to 500 pawns", published);
    }
    for (const auto& [side, pawns, count] : {std::array{32, 100, 40}, {64, 250, 30}, {90, 500, 12}}) {
        std::vector<Puzzle> puzzles(count);
        for (int board = 0; board < count; ++board) {
            puzzles[board] = captureOf({{side, side}, board % 2, 1 - board % 2, pawns}, kUntunedSeed + board);
        }
        compare(fmt::format("one piece, {} pawns", pawns), puzzles);
    }
}

void benchCaptureMemory() {
    for (const auto& [side, pawns, target] : {std::array{64, 250, 100}, std::array{128, 1000, 200}}) {
        const Puzzle puzzle = captureOf({{side, side}, 3, 3, pawns});
        const double megabytes =
            peakMegabytes([&] { solveOnly(puzzle, {.seconds = 5, .threads = availableThreads()}); });
        report(fmt::format("peak memory, {}, mixed, 5 s", counted(pawns, "pawn")), fmt::format("{:.0f} MB", megabytes),
               fmt::format("{} MB", target), megabytes <= target);
    }
}

} // namespace

CHESSPLAN_BENCHMARK("capture-anytime", benchCaptureAnytime)
CHESSPLAN_BENCHMARK("capture-contest", benchCaptureContest)
CHESSPLAN_BENCHMARK("capture-frontier", benchCaptureFrontier)
CHESSPLAN_BENCHMARK("capture-memory", benchCaptureMemory)
CHESSPLAN_BENCHMARK("capture-proofs", benchCaptureProofs)
CHESSPLAN_BENCHMARK("capture-single", benchCaptureAgainstReleaseOne)
CHESSPLAN_BENCHMARK("capture-tangles", benchCaptureTangles)

} // namespace chessplan::bench
