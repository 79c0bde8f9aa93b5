#include "tests/bench/harness.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <fmt/core.h>
#include <limits>
#include <malloc.h>
#include <map>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace chessplan::bench {
namespace {

std::map<std::string_view, void (*)()>& benchmarks() {
    static std::map<std::string_view, void (*)()> all;
    return all;
}

/// docs/performance.md says why. Any other miss fails the run.
constexpr std::array<std::string_view, 4> kKnownMisses{
    "resident memory, against the same", "swap 7th-guest-5x5, against plain A*",
    "more/tangles: checking, over 5 solves or 1 s", "first painted window, against an empty QMainWindow"};
bool hasFailed = false;

void printRow(std::string_view measure, std::string_view figure, std::string_view target, std::string_view verdict) {
    fmt::print("| {} | {} | {} | {} |\n", measure, figure, target, verdict);
    std::fflush(stdout);
}

} // namespace

bool registerBenchmark(std::string_view name, void (*run)()) {
    return benchmarks().emplace(name, run).second;
}

void report(std::string_view measure, std::string_view figure, std::string_view target, bool isMet) {
    const bool isKnown = std::ranges::count(kKnownMisses, measure) > 0;
    printRow(measure, figure, target, isMet ? "met" : isKnown ? "missed, as known" : "MISSED");
    hasFailed = hasFailed || !(isMet || isKnown);
}

void report(std::string_view measure, std::string_view figure) {
    printRow(measure, figure, "", "");
}

double bestSeconds(const std::function<void()>& work, double patience) {
    double best = std::numeric_limits<double>::infinity();
    double total = 0;
    do {
        const auto start = std::chrono::steady_clock::now();
        work();
        const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        best = std::min(best, seconds);
        total += seconds;
    } while (total < patience);
    return best;
}

double peakMegabytes(const std::function<void()>& work) {
    malloc_trim(0); // or the child would start with what earlier benchmarks freed
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

std::string sharedPath(std::string_view relative) {
    const auto path = std::filesystem::path(CHESSPLAN_SOURCE_DIR) / ".." / "shared" / relative;
    return std::filesystem::exists(path) ? path.string() : "";
}

} // namespace chessplan::bench

int main(int argc, char** argv) {
    const std::vector<std::string_view> wanted(argv + 1, argv + argc);
    for (const std::string_view prefix : wanted) {
        const auto& all = chessplan::bench::benchmarks();
        if (const auto next = all.lower_bound(prefix); next == all.end() || !next->first.starts_with(prefix)) {
            fmt::print(stderr, "No benchmark's name starts with \"{}\".\n", prefix);
            return 1;
        }
    }
    for (const auto& [name, run] : chessplan::bench::benchmarks()) {
        const auto matches = [title = name](std::string_view prefix) { return title.starts_with(prefix); };
        if (wanted.empty() || std::ranges::any_of(wanted, matches)) {
            fmt::print("\n### {}\n\n| measure | figure | target | |\n|---|---|---|---|\n", name);
            std::fflush(stdout);
            run();
        }
    }
    return chessplan::bench::hasFailed ? 1 : 0;
}
