#pragma once

#include "core/base/budget.hpp"
#include "core/board/puzzle.hpp"
#include "core/platform/files.hpp"

#include <functional>
#include <string>
#include <string_view>

// Benchmarks compare the product with a baseline in the same run, and print one table row for each target.
namespace chessplan::bench {

/// Boards from this seed and the next ones are for reporting. Tune on others.
constexpr std::uint64_t kUntunedSeed = 7'000'000;

/// Makes a benchmark runnable by name; with no names on the command line, all of them run.
bool registerBenchmark(std::string_view name, void (*run)());

/// Prints a row of the table. A miss that is not a known one makes the program exit with 1.
void report(std::string_view measure, std::string_view figure, std::string_view target, bool isMet);
/// Prints a row that has no target.
void report(std::string_view measure, std::string_view figure);

double medianOf(std::vector<double> values);
/// Wall time, in this process.
double secondsOf(const std::function<void()>& work);
/// Of runs for about `patience` seconds, each in a child process that has not done the work before. Then it does the
/// work here, for its results; with no patience, that is the one run.
double medianSeconds(const std::function<void()>& work, double patience = 0.5);
/// The peak resident memory, in MB, of a child process that does only this work.
double peakMegabytes(const std::function<void()>& work);

struct FreshSolve {
    /// The median, as the program reports it.
    double seconds = 0;
    bool isProven = false;
    int value = 0;
    int bound = 0;
};
/// By chessplan-cli, of this build or another.
FreshSolve solveInFreshProcess(const Puzzle& puzzle, const Limits& limits, const std::string& build = "");
/// The folder in which release 1 is built, or "" after a row that says so.
std::string releaseOneBuild();

/// The path of a file in the folder of published test data, or "" when it is absent.
std::string sharedPath(std::string_view relative);

} // namespace chessplan::bench

#define CHESSPLAN_BENCHMARK(name, function)                                                                            \
    [[maybe_unused]] static const bool registered##function = chessplan::bench::registerBenchmark(name, function);
