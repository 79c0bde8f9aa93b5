#pragma once

#include "core/platform/files.hpp"

#include <functional>
#include <string>
#include <string_view>

// Benchmarks compare the product with a baseline in the same run, and print one table row for each target.
namespace chessplan::bench {

/// Makes a benchmark runnable by name; with no names on the command line, all of them run.
bool registerBenchmark(std::string_view name, void (*run)());

/// Prints a row of the table. A miss that is not a known one makes the program exit with 1.
void report(std::string_view measure, std::string_view figure, std::string_view target, bool isMet);
/// Prints a row that has no target.
void report(std::string_view measure, std::string_view figure);

/// The shortest wall time of the work, repeated for about `patience` seconds and at least once.
double bestSeconds(const std::function<void()>& work, double patience = 0.5);
/// The peak resident memory, in MB, of a child process that does only this work.
double peakMegabytes(const std::function<void()>& work);

/// The path of a file in the folder of published test data, or "" when it is absent.
std::string sharedPath(std::string_view relative);

} // namespace chessplan::bench

#define CHESSPLAN_BENCHMARK(name, function)                                                                            \
    [[maybe_unused]] static const bool registered##function = chessplan::bench::registerBenchmark(name, function);
